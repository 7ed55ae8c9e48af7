"""A loop, crash, exit or flood costs only the marks that depend on it, and is pointed at."""

import json
import multiprocessing
import os
import shutil
import signal
import textwrap
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from helpers import built, lab1_with, lost, messages, solution, with_cells
from labkit.notebook import Cell, Notebook
from labkit.runner import limits
from labkit.runner.session import Provided, Session
from logitlab.bank import as_notebook
from logitlab.gradescope import results_json
from logitlab.judge import open_judge
from logitlab.sandbox import TRUSTED

pytestmark = pytest.mark.slow  # most wait for a limit
SIGMOID = "q04_inv_logit"
AT_SIGMOID = "Question 4, line"

FAULTS = {
    "loop": "while True: pass",
    "loop inside C": "sum(__import__('itertools').repeat(0))",
    "sleeping loop": "while True: __import__('ctypes').CDLL(None).sleep(1)",  # `time.sleep` is off
    "dozing loop": "while True: __import__('select').select([], [], [], 0.0005)",
    "wait for ever": "__import__('threading').Event().wait()",
    "exit": "exit()",
    "sys.exit": "__import__('sys').exit(0)",
    "os._exit": "__import__('os')._exit(0)",
    "segfault": "__import__('ctypes').string_at(0)",
    "abort": "__import__('os').abort()",
    "input": "input('Your name? ')",
    "interrupt": "raise KeyboardInterrupt",
    "huge allocation": "np.ones(10**11)",
    "huge exception": "raise ValueError('x' * 5_000_000)",
}
faults = pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)


@faults
def test_a_fault_in_a_function_costs_only_that_question(grade, impatient, fault):
    result = grade(lab1_with(q04_inv_logit=f"def inv_logit(z):\n    {fault}"))
    assert lost(result) == [SIGMOID]
    assert f"{AT_SIGMOID} 2" in messages(result, SIGMOID)
    assert len(messages(result, SIGMOID)) < 3000


@faults
def test_a_fault_in_a_cell_spares_the_rest_of_the_cell(grade, impatient, fault):
    cell = f"z = 1\n{fault}\ndef inv_logit(z):\n    return 1 / (1 + np.exp(-z))"
    result = grade(lab1_with(q04_inv_logit=cell))
    assert lost(result) == []
    [problem] = result.problems
    assert f"{AT_SIGMOID} 2" in problem.message


@pytest.mark.parametrize(
    "cell",
    [
        "print('x' * 200_000_000)",
        "for _ in range(200_000): print('x' * 1000)",
        "hoard = []\nwhile True: hoard.append(np.ones(10**6))",
        "hoard = []\nwhile True: hoard.append([0] * 100)",
        "for n in range(10**6): open(f'{n}.bin', 'wb').write(bytes(4_000_000))",
        "open('one.bin', 'wb').write(bytes(100_000_000))",
        "import os\nwhile True: os.mkdir('deeper', 0o700); os.chdir('deeper')",
        "import threading as t\nwhile True: t.Thread(target=t.Event().wait).start()",
        "import os\nwhile True: os.fork()",
        "import ctypes\nctypes.CDLL(None)._exit(0)",
        "import os\nos.closerange(0, 100)",
        "import os\nfor fd in range(3, 20):\n  try: os.write(fd, bytes(99))\n  except OSError: 0",
        "import signal\nsignal.signal(signal.SIGPROF, signal.SIG_IGN)\nwhile True: pass",
        "while True:\n    try:\n        int(input())\n    except:\n        pass",
        "import os\nos.chdir('/')",
        "open = 3.5\nprint = sum = None",
        "x = " + "(" * 5000 + ")" * 5000,
        "x = " + "1 + " * 200_000 + "1",
        "def forever(): return forever()\nforever()",
    ],
    ids=lambda cell: cell[:45],
)
def test_a_wild_first_cell_costs_nothing(grade, impatient, cell):
    assert lost(grade(with_cells(solution(), first=f"import numpy as np\n{cell}"))) == []


def test_harm_that_is_noticed_late_is_put_on_the_line_that_did_it(grade):
    """The quick line overfills the folder, and the slow one is running at the next look."""
    harm = "for n in range(9): open(f'{n}.bin', 'wb').truncate(8_000_000)"
    result = grade(with_cells(solution(), first=f"{harm}\ntotal = sum(range(10**7))"))
    assert lost(result) == []
    assert [place.line for each in result.problems for place in each.places] == [1]


def test_a_loop_that_swallows_interruptions_is_blamed_and_not_its_helper(grade, impatient):
    cell = (
        "def params2pps(intercept, slope, x):\n"
        "    while True:\n"
        "        try:\n"
        "            inv_logit(np.arange(5000.0))\n"
        "        except BaseException:\n"
        "            pass"
    )
    assert lost(grade(lab1_with(q05_params2pps=cell))) == ["q05_params2pps"]


def test_a_loop_on_some_inputs_keeps_the_marks_for_the_others(grade, impatient):
    cell = "def inv_logit(z):\n    while np.ndim(z): pass\n    return 1 / (1 + np.exp(-z))"
    result = grade(lab1_with(q04_inv_logit=cell))
    assert result.score == 87


def test_one_loop_that_every_test_calls_fits_in_thirty_seconds(grade, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 30.0)
    assert lost(grade(lab1_with(q04_inv_logit="def inv_logit(z):\n    while True: pass"))) == [
        SIGMOID
    ]


def test_a_submission_that_uses_all_its_time_is_held(grade, impatient, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 2.0)
    result = grade(with_cells(solution(), first="while True: line_fit = 0\n" * 50))
    assert (result.status, result.stopped) == ("graded", True)
    assert "used all of its 2 seconds" in result.problems[0].message
    assert "before every answer had been tried" in result.holds[0]


@pytest.mark.parametrize(
    "waste",
    ["while True: line_fit = 0", "line_fit = __import__('threading').Event().wait()"],
    ids=["computing", "sleeping"],
)
def test_the_worst_submission_is_ended_by_its_own_budget(judge, monkeypatch, waste):
    """Not by the wall clock, which would make it an error. Each line here is worth a restart."""
    monkeypatch.setattr(limits, "step_seconds", lambda overruns: 0.2)
    monkeypatch.setattr(limits, "SECONDS", 2.0)
    notebook = Notebook([Cell("code", f"{waste}\n" * 1000)])
    provided = Provided({"q03_line_fit": "line_fit"}, [], [])
    with closing(Session(judge.launcher, notebook, provided)) as session:
        session.run()
        [outcome] = session.evaluate("line_fit", ["line_fit"])
    assert outcome["error"] == "Stopped: it used all of its 2 seconds"


def test_one_kill_from_outside_blames_no_line(judge):
    """The notebook's first process waits at a right line, and is killed there."""
    seen = f"{judge.launcher.root}/killed-once"
    wait = f"open(f'pid-{{os.getpid()}}', 'w')\nwhile not os.path.exists({seen!r}): pass"
    cell = f"import os\ndef inv_logit(z):\n{textwrap.indent(wait, '    ')}\n    return expit(z)"

    def notebooks():
        yield 0, as_notebook(lab1_with(q04_inv_logit=f"from scipy.special import expit\n{cell}"))
        yield 1, as_notebook(solution())
        os.kill(waiting_process(judge)[1], signal.SIGKILL)
        Path(seen).touch()

    result = dict(judge.grade(notebooks()))[0]
    assert (result.score, result.problems, result.stopped) == (90, [], False)


def test_a_nearly_full_disk_is_an_error_and_not_a_mark(grade, monkeypatch):
    grade(solution())  # the start-up probe has passed
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100_000))
    result = grade(solution())
    assert (result.status, result.answers) == ("error", [])
    assert "nearly full" in result.reason


def waiting_process(judge):
    """The folder and id of the student process that has written a `pid-` file."""
    for _ in range(3000):
        if found := list(judge.launcher.root.glob("*/pid-*")):
            break
        time.sleep(0.01)
    return found[0].parent, int(found[0].name[4:])


def test_being_kept_off_the_processor_changes_no_mark(judge, impatient):
    """The process is frozen for three times the limit on a step, as on an overloaded machine."""
    cell = "import os\nopen(f'pid-{os.getpid()}', 'w')\nwhile not os.path.exists('go'): pass"

    def freeze_it():
        folder, pid = waiting_process(judge)
        os.kill(pid, signal.SIGSTOP)
        time.sleep(3)
        (folder / "go").touch()
        os.kill(pid, signal.SIGCONT)

    def notebooks():
        yield 0, as_notebook(with_cells(solution(), first=cell))
        yield 1, as_notebook(solution())
        freeze_it()

    results = dict(judge.grade(notebooks()))
    assert (results[0].score, results[0].problems) == (90, [])


def test_running_out_of_wall_clock_is_an_error_and_not_a_zero(grade, monkeypatch):
    monkeypatch.setattr(limits, "WALL_SECONDS", 0.3)
    result = grade(with_cells(solution(), first="while True: pass"))
    assert (result.status, result.answers) == ("error", [])


def test_a_killed_worker_is_an_error_and_the_class_goes_on():
    def notebooks():
        yield "stuck", as_notebook(with_cells(solution(), first="while True: pass"))
        multiprocessing.active_children()[0].kill()
        yield from ((number, as_notebook(solution())) for number in range(4))

    with open_judge(built("lab1").autograder, TRUSTED, jobs=2) as judge:
        results = dict(judge.grade(notebooks()))
    shown = results_json(results["stuck"], judge.manifest)
    assert "score" not in shown and "killed" not in shown["output"]
    assert results.pop("stuck").status == "error"
    assert [result.score for result in results.values()] == [90] * 4


def test_a_syntax_error_names_its_cell_and_line(grade):
    result = grade(lab1_with(q04_inv_logit="\ndef inv_logit(z):\n    return 1 / (1 + z))"))
    assert lost(result) == [SIGMOID]
    for hidden in (True, False):
        assert f"{AT_SIGMOID} 3" in messages(result, SIGMOID, hidden)
    assert "relies on `inv_logit`" in messages(result, "q05_params2pps", hidden=False)


def test_a_missing_name_is_traced_to_the_statement_that_raised(grade):
    cell = "start = [-0.5, 1 / 0]\nline_fit = minimize(rmse_any_line, start, (hemoglobin,))"
    said = messages(grade(lab1_with(q03_line_fit=cell)), "q03_line_fit")
    assert "ZeroDivisionError" in said
    assert "Question 3, line 1" in said


def test_nothing_outlives_a_submission_or_reaches_the_next(judge):
    spoiler = "import builtins, numpy\nbuiltins.left = numpy.exp = 1\nopen('left', 'w').close()"
    looker = "import os, builtins\nassert not (os.path.exists('left') or hasattr(builtins, 'left'))"
    notebooks = [with_cells(solution(), first=cell) for cell in [spoiler] * 2 + [looker] * 4]
    results = dict(judge.grade(enumerate(map(as_notebook, notebooks))))
    assert [(results[n].score, results[n].problems) for n in range(2, 6)] == [(90, [])] * 4
    root = judge.launcher.root
    assert {path.name for path in root.iterdir() if path.is_dir()} == {"public", "ipython"}
    [zygote] = [child for child in psutil.Process().children() if child.cwd() == str(root)]
    assert psutil.wait_procs(zygote.children(), timeout=10)[1] == []


def test_results_stay_small_whatever_is_raised(grade, judge):
    cell = "\n".join(["raise ValueError('<b>' * 1_000_000)"] * 300)
    results = results_json(grade(with_cells(solution(), first=cell)), judge.manifest)
    assert len(json.dumps(results)) < 30_000
    assert results["output_format"] == "text"
