"""What is right in Jupyter is right in the grader, and what it cannot know, it holds."""

import importlib.metadata
import re

import pytest

from helpers import lab1_with, lost, messages, with_cells
from lab1_cases import FIT, REFUSED, RIGHT, SIGMOID, before, busy, sigmoid
from labkit.runner import limits
from logitlab import kit

pytestmark = pytest.mark.every_python


@pytest.mark.parametrize("case", RIGHT)
def test_it_earns_full_marks(grade, case):
    result = grade(RIGHT[case]())
    assert (lost(result), result.holds) == ([], [])
    assert all(check.passed for answer in result.answers for check in answer.checks)


@pytest.mark.slow
def test_slow_scratch_work_leaves_a_slow_answer_all_its_time(grade, monkeypatch):
    """At a tenth of the real limits."""
    spare, step = limits.spare_seconds, limits.step_seconds
    monkeypatch.setattr(limits, "spare_seconds", lambda spent: spare(spent * 10) / 10)
    monkeypatch.setattr(limits, "step_seconds", lambda overruns: step(overruns) / 10)
    monkeypatch.setattr(limits, "SECONDS", limits.SECONDS / 10)
    slow = busy(0.25).replace("pass", f"line_fit = {FIT}")
    notebook = with_cells(lab1_with(q03_line_fit=slow), first="while True: pass\n" * 200)
    result = grade(notebook)
    assert (lost(result), result.holds) == ([], [])
    assert "no answer needs it" in result.problems[-1].message


def test_scratch_work_that_crashes_inside_an_answer_does_not_spoil_it(grade):
    crash = "if np.size(z) == 777:\n        __import__('ctypes').string_at(0)\n    return"
    result = grade(sigmoid(SIGMOID.replace("return", crash) + "\ninv_logit(np.ones(777))"))
    assert lost(result) == []
    assert "Question 4, line 5" in result.problems[0].message


def test_time_spent_importing_a_library_is_not_the_students(grade, monkeypatch):
    monkeypatch.setattr(limits, "step_seconds", lambda overruns: 0.2)
    library = f"%%writefile heavy.py\n{busy(1.5)}\nONE = 1"
    notebook = with_cells(sigmoid(f"from heavy import ONE\n{SIGMOID} * ONE"), first=library)
    assert lost(grade(notebook)) == []


@pytest.mark.parametrize(
    "cell",
    [
        f"import not_installed as ni\n{SIGMOID} * ni.one",
        "from not_installed.special import expit as inv_logit",
        "from not_installed import *",
        "def inv_logit(z):\n    from not_installed import expit\n    return expit(z)",
        "def inv_logit(z):\n    return z\nfrom not_installed import inv_logit",
    ],
)
def test_an_answer_that_rests_on_a_missing_package_is_held(grade, cell):
    result = grade(sigmoid(cell))
    [hold] = result.holds
    assert result.lacking == ["not_installed"]
    assert "`not_installed`" in hold and "Question 4." in hold


def test_a_missing_package_holds_no_mistake_that_it_has_no_part_in(grade):
    for cell in ("import not_installed", "from scipy.specail import expit"):
        result = grade(sigmoid(f"{cell}\ndef inv_logit(z):\n    return expit(z)"))
        assert (lost(result), result.holds) == (["q04_inv_logit"], [])


def test_an_answer_in_a_text_cell_is_told_so_and_flagged(grade):
    result = grade(REFUSED["a text cell"]())
    assert lost(result) == ["q04_inv_logit"]
    assert "is a text (Markdown) cell" in messages(result, "q04_inv_logit", hidden=False)
    assert "Question 4" in result.flags[0]


def test_a_place_is_named_by_its_question(grade):
    result = grade(before("def params2pps", "1 / 0"))
    assert "At a cell below Question 4, line 1: `1 / 0`" in result.problems[0].message


def test_the_graders_pins_hold_every_package_that_students_are_promised():
    def plain(name):
        return name.lower().replace("_", "-")

    pins = (kit.ROOT / "requirements/grader.txt").read_text()
    pinned = set(map(plain, re.findall(r"^[\w.-]+", pins, re.MULTILINE)))
    installed = [d for d in importlib.metadata.distributions() if plain(d.name) in pinned]
    provided = {file.parts[0].removesuffix(".py") for each in installed for file in each.files}
    assert limits.PACKAGES - provided == {"google"}  # `google.colab` is imitated
