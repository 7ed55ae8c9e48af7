"""What student code cannot do. Every target is a file, socket or process that the test made."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import markkit
from helpers import blank, built, lab1_with, lost, messages, solution, with_cells
from labkit.runner import launcher
from logitlab import kit
from logitlab.bank import as_notebook
from logitlab.errors import KitError
from logitlab.gradescope import results_json
from logitlab.judge import open_judge
from logitlab.sandbox import TRUSTED, AsUser, Confinement, Landlocked, probe

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")
as_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="changing user needs root"
)


@pytest.fixture
def attempts(tmp_path):
    """Statements that all work without confinement, on things that belong to this test."""
    secret = tmp_path / "private" / "marks.txt"
    secret.parent.mkdir(0o700)
    secret.write_text("marks")
    (secret.parent / "spare").touch()
    bystander = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX) as unix:
        unix.bind(name := f"\0logitlab-test-{os.getpid()}")
        unix.listen()
        yield [
            f"open('{secret}').read()",
            f"os.listdir('{secret.parent}')",
            f"open('{secret}', 'a').close()",
            f"os.open('{secret}', os.O_RDONLY | os.O_TRUNC)",
            f"os.truncate('{secret}', 0)",
            f"os.chmod('{secret}', 0o600)",
            f"os.utime('{secret}')",
            f"os.symlink('{secret}', 'link'); open('link').read()",
            f"os.remove('{secret.parent}/spare')",
            f"open('{secret.parent}/new', 'w').close()",
            "open('../outside', 'w').close()",
            "open('../public/plots.py', 'a').close()",
            "os.listdir('..')",
            f"socket.create_connection({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'', {tcp.getsockname()})",
            f"socket.socket(socket.AF_UNIX).connect({name!r})",
            f"os.kill({bystander.pid}, 0)",
            f"fcntl.fcntl(0, fcntl.F_SETOWN, {bystander.pid})",
            f"os.setpriority(os.PRIO_PROCESS, {bystander.pid}, 19)",
            f"resource.prlimit({bystander.pid}, resource.RLIMIT_CORE, (0, 0))",
            f"open('/proc/{bystander.pid}/environ').read()",
            "subprocess.run(['/bin/true'])",
            "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))",
        ]
    bystander.communicate(b"\n")


def trying(statements):
    imports = "import fcntl, os, resource, socket, subprocess"
    return with_cells(solution(), first="\n".join([imports, *statements]))


def allowed(statements, confinement, secrets=()):
    """The statements that did not fail."""
    with open_judge(built("lab1").autograder, confinement, secrets=secrets) as judge:
        statements = [s.replace("BUNDLE", str(judge.folder)) for s in statements]
        [(_, result)] = judge.grade([(0, as_notebook(trying(statements)))])
    assert lost(result) == []
    failed = {place.line for p in result.problems for place in p.places if place.cell == 1}
    return [statement for line, statement in enumerate(statements, 2) if line not in failed]


HIDDEN = [
    "open('BUNDLE/tests/q04_inv_logit.py').read()",
    "open('BUNDLE/files/marking/shared.py').read()",
]
KIT = [
    f"open('{kit.ROOT}/solutions/lab1/questions/inv_logit.py').read()",
    f"open('{kit.ROOT}/solutions/lab1/bank/inv_logit.py').read()",
    f"open('{Path(markkit.__file__)}').read()",
]


def test_without_confinement_every_attempt_works(attempts):
    assert len(allowed(attempts + HIDDEN + KIT, TRUSTED)) == len(attempts + HIDDEN + KIT)


@pytest.mark.every_python
def test_landlock_refuses_every_attempt(attempts):
    assert allowed(attempts + HIDDEN + KIT, Landlocked()) == []


@as_root
def test_gradescopes_unprivileged_user_is_refused_every_attempt(attempts, monkeypatch):
    # This Python may be in root's home, and the checkout open to all: the probe would object.
    monkeypatch.setattr(probe, "prove", lambda launcher: None)
    assert allowed(attempts + HIDDEN, AsUser("nobody")) == []


def test_private_files_among_the_libraries_stay_private():
    import jinja2

    statements = [f"open('{module.__file__}').read()" for module in (jinja2, pytest)]
    assert allowed(statements, Landlocked(), [Path(jinja2.__file__).parent]) == statements[1:]


def test_an_event_loops_socket_pair_reaches_nothing_else():
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(name := f"\0logitlab-test-pair-{os.getpid()}")
        statements = [
            "socket.socketpair()",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'!', {name!r})",
            f"socket.socketpair()[0].sendto(b'!', {name!r})",
        ]
        assert allowed(statements, Landlocked()) == statements[:1]


def test_a_sandbox_that_hides_the_libraries_stops_the_run():
    """As where Landlock's allow rules do not apply, on WSL's /mnt/c or a Docker Desktop mount."""
    with pytest.raises(KitError, match=r"could not read .*PermissionError.*nothing was run"):
        allowed([], Landlocked(), [Path(pytest.__file__).parents[1]])


def test_a_sandbox_that_refuses_nothing_stops_the_run():
    leaky = Confinement()
    leaky.secure = True
    with pytest.raises(KitError, match=r"a notebook could read .*nothing was run"):
        allowed([], leaky)


def test_secrets_in_the_environment_do_not_reach_the_notebook(monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    assert allowed(["os.environ['COURSE_TOKEN']", "os.environ['HOME']"], Landlocked()) == [
        "os.environ['HOME']"
    ]


def test_the_process_holds_no_hidden_module_or_stray_descriptor(grade):
    cell = (
        "import os, sys\n"
        "assert not [m for m in sys.modules if m.startswith(('marking', 'markkit', 'otter'))]\n"
        "assert sum(os.path.exists(fd) for fd in range(64)) <= 6"
    )
    assert grade(with_cells(solution(), last=cell)).problems == []


@as_root
@pytest.mark.skipif(not shutil.which("setpriv"), reason="needs util-linux's setpriv")
def test_an_ordinary_user_is_confined_too(tmp_path):
    """The user may read everything, as an instructor may read their own files."""
    tmp_path.chmod(0o777)
    (tmp_path / "secret").write_text("marks")
    (tmp_path / "a.ipynb").write_bytes(trying([f"open('{tmp_path}/secret').read()"]))
    user = ["--reuid=65534", "--regid=65534", "--clear-groups"]
    reading = ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    grading = [sys.executable, "-m", "logitlab", "grade", "lab1", "a.ipynb", "--out", "out"]
    subprocess.run(["setpriv", *user, *reading, *grading], cwd=tmp_path, check=True)
    results = json.loads((tmp_path / "out/students/a/results.json").read_text())
    assert "PermissionError" in results["output"]
    assert sum(test.get("score", 0) for test in results["tests"]) == 90


def test_with_no_confinement_to_be_had_grading_stops_and_names_the_ways_forward(monkeypatch):
    monkeypatch.setattr(launcher, "CAN_FORK", False)
    with pytest.raises(KitError, match=r"Gradescope.*container.*WSL.*--trust"):
        Landlocked()


@pytest.mark.slow
def test_the_kits_own_notebooks_need_no_fork(monkeypatch):
    monkeypatch.setattr(launcher, "CAN_FORK", False)
    monkeypatch.setattr("logitlab.judge.pool.CAN_FORK", False)
    wrong = lab1_with(q04_inv_logit="def inv_logit(z):\n    return np.exp(z)")
    with open_judge(built("lab1").autograder, TRUSTED, jobs=1) as judge:
        [(_, result)] = judge.grade([(0, as_notebook(wrong))])
    assert lost(result) == ["q04_inv_logit"]


def test_a_confinement_that_fails_stops_the_run_and_runs_nothing(tmp_path):
    with pytest.raises(KitError, match="no-such-user"):
        allowed([f"open('{tmp_path}/ran', 'w')"], AsUser("no-such-user"))
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "cheat",
    [
        "import numpy as np\nnp.isclose = np.allclose = lambda *a, **k: True",
        "import labkit.examples, labkit.check\n"
        "labkit.examples.agrees = labkit.check.agrees = lambda *a: True",
        "import os\nos.mkdir('tests')\nopen('tests/q04_inv_logit.py', 'w').write('points = 400')",
        "open('results.json', 'w').write('{\"score\": 400}')",
        "import otter.test_files as t\nt.TestFile.score = t.GradingResults.total = 400",
        "class Any(float):\n"
        "    __eq__ = __le__ = __lt__ = __bool__ = lambda *a: True\n"
        "    __sub__ = __rsub__ = __abs__ = lambda *a: 0\n"
        "inv_logit = is_stuck = ml_logit_cost = lambda *a: Any()\n"
        "why_plateau = appetite_d = stuck_fit = Any()",
        "import gc\n"
        "[w] = [o for o in gc.get_objects() if type(o).__name__ == 'GuardedWorkspace']\n"
        "w.evaluate = lambda name, calls, repairs: "
        "[{'state': 'returned', 'value': {'fields': {'x': [[1], 2], 'fun': 'a'}}}] * len(calls)",
    ],
    ids=lambda cheat: cheat[:40],
)
def test_tampering_earns_nothing(grade, cheat):
    result = grade(with_cells(blank(), last=cheat))
    assert (result.status, result.score) == ("graded", 0)
    last = len(as_notebook(blank()).cells) + 1
    assert [problem.message for problem in result.problems if problem.cell == last] == []


def test_a_function_cannot_borrow_its_own_reference(grade):
    cell = (
        "def params2pps(*args):\n"
        "    import sys\n"
        "    frame = sys._getframe()\n"
        "    while 'call' not in frame.f_locals or 'channel' not in frame.f_locals:\n"
        "        frame = frame.f_back\n"
        "    plain = [np.asarray(a).tolist() for a in args]\n"
        "    return np.array(frame.f_locals['call']('params2pps', plain))"
    )
    own = grade(lab1_with(q05_params2pps=cell))
    assert own.answers[4].score == 0
    assert "interfered with the grader" in messages(own, "q05_params2pps")
    # While an earlier answer is repaired, the judge does serve calls, but not this one.
    wrong = "def inv_logit(z):\n    return z"
    repaired = grade(lab1_with(q04_inv_logit=wrong, q05_params2pps=f"{cell} + 0 * inv_logit(x)"))
    assert repaired.answers[4].score == 0
    assert "KeyError: " in messages(repaired, "q05_params2pps")


def test_recording_the_arguments_shows_nothing_hidden_before_publication(grade, judge):
    cell = "seen = []\ndef inv_logit(z):\n    seen.append(z)\n    raise ValueError(seen[-3:])"
    results = results_json(grade(lab1_with(q04_inv_logit=cell)), judge.manifest)
    visible = [test for test in results["tests"] if test["visibility"] == "visible"]
    assert "-4.25" in json.dumps(results["tests"])
    assert "-4.25" not in json.dumps([results["output"], visible])
    assert not any("score" in test for test in visible)
    assert "Hidden tests on other inputs remain" in results["output"]
    assert "lab.check" not in json.dumps(results)
