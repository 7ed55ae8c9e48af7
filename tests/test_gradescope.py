"""The results that Gradescope gets, mostly from a stand-in for the judge."""

import contextlib
import json
import subprocess
import sys
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from helpers import built, lab1_with, valid_results
from labkit.written import Row, Written
from lms import write_files
from logitlab import gradescope
from logitlab.manifest import Manifest, Question
from logitlab.results import Answer, Check, Place, Result, Slip
from logitlab.sandbox import Landlocked

ROWS = [Row(10, "Explains the plateau", "The slope vanishes.")]
ESSAY = Written("q02_essay", "Advise a colleague", 10, "Reply.", "No marks for length.", "", ROWS)
LAB = Manifest(1, "toy", "Toy", [Question("q01_cost", "cost", "A mean cost", 6)], [ESSAY], {})
SLIP = Slip(Place(2, 2), "the sum", "return sum(e)", "return mean(e)")
WHY = "Change `return sum(e)` to `return mean(e)`."
CHECKS = [
    Check("The example", False, 0, False, "Too large."),
    Check("New data", True, 2, False, WHY, "sum", slips=[SLIP]),
    Check("New data", True, 2, True),
    Check("One value", True, 1, True),
    Check("One value", True, 1, True),
]
SLIPPED = Result("graded", answers=[Answer("q01_cost", 4, 6, CHECKS)])


def notebook(essay="It is <b>flat</b>.", banner=""):
    cells = [
        ("markdown", f"<!-- logitlab: toy -->{banner}"),
        ("code", "def cost(e):\n    return sum(e)"),
        ("markdown", f"<!-- answer: q02_essay -->{essay}<!-- end answer -->"),
    ]
    return json.dumps({"cells": [{"cell_type": kind, "source": text} for kind, text in cells]})


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Returns the exit status, and the results or None."""

    def run(result, upload=None):
        judge = SimpleNamespace(grade=lambda notebooks: [(None, result)])
        monkeypatch.setattr("logitlab.judge.Judge", lambda *_, **__: judge)
        monkeypatch.setattr(
            "logitlab.gradescope.open_launcher", lambda *_: contextlib.nullcontext()
        )
        files = {
            "source/lab.json": msgspec.json.encode(LAB),
            "submission/a.ipynb": upload or notebook(),
            "results/results.json": '{"score": 6}',
        }
        status = gradescope.main(write_files(tmp_path, files), "nobody")
        path = tmp_path / "results/results.json"
        return status, json.loads(path.read_text()) if path.exists() else None

    return run


def entry(results, name):
    [found] = [test for test in results["tests"] if test["name"] == name]
    return found


def test_entries_are_titled_as_in_the_notebook_and_keep_their_ids(run):
    status, results = run(SLIPPED)
    assert (status, valid_results(results)) == (0, 4)
    public = entry(results, "Public check: Question 1. A mean cost")
    assert (public["output"], public["extra_data"]) == ("Too large.", {"question": "q01_cost"})
    marked = entry(results, "Question 1. A mean cost")
    assert marked["output"] == f"New data: 2 of 4\n{WHY}\n\nOne value: 2 of 2"
    assert marked["extra_data"] == {"question": "q01_cost", "diagnosis": "sum", "slip": SLIP.before}
    assert entry(results, "Autograded total")["output"] == "4 of 6"


@pytest.mark.slow
def test_a_real_slips_change_is_shown_only_once_published(grade, judge):
    line = "    return 1 / 1 + np.exp(-z)"
    result = grade(lab1_with(q04_inv_logit=f"def inv_logit(z):\n{line}"))
    tests = gradescope.results_json(result, judge.manifest)["tests"]
    public, marked = [test for test in tests if test["extra_data"]["question"] == "q04_inv_logit"]
    assert marked["extra_data"]["slip"] == line
    assert marked["max_score"] / 2 <= marked["score"] < marked["max_score"]
    assert "1 / (1 + np.exp(-z))" in marked["output"]
    assert "1 / (1 + np.exp(-z))" not in json.dumps(public)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")
def test_the_runner_grades_a_real_lab(tmp_path, monkeypatch):
    # Another user may be unable to read this Python. The rehearsal tries that confinement.
    monkeypatch.setattr(gradescope, "AsUser", lambda user: Landlocked())
    write_files(tmp_path / "source", built("lab1").autograder)
    write_files(tmp_path, {"submission/a.ipynb": lab1_with(q04_inv_logit="inv_logit = None")})
    assert gradescope.main(tmp_path, "nobody") == 0
    results = json.loads((tmp_path / "results/results.json").read_text())
    lost = [test for test in results["tests"] if test.get("score") != test.get("max_score")]
    assert [test["extra_data"]["question"] for test in lost] == ["q04_inv_logit"]
    assert valid_results(results) == 90 - lost[0]["max_score"]


def test_full_marks_have_no_diagnosis():
    carried = [replace(CHECKS[0], mistake="sum"), Check("New data", True, 6, True)]
    result = Result("graded", answers=[Answer("q01_cost", 6, 6, carried)])
    marked = entry(gradescope.results_json(result, LAB), "Question 1. A mean cost")
    assert marked["extra_data"] == {"question": "q01_cost", "diagnosis": None, "slip": None}


def test_only_markers_see_the_rubric_and_the_flags(run):
    upload = notebook(banner="<!-- logitlab solution -->")
    _, results = run(replace(SLIPPED, flags=["A cell is Markdown."]), upload)
    shown = entry(results, "To mark: Question 2. Advise a colleague")["output"]
    assert all(part in shown for part in ("It is <b>flat</b>.", ROWS[0].guidance, ESSAY.rubric))
    flags = entry(results, "For staff: look at this submission")["output"]
    assert "solution notebook" in flags and "A cell is Markdown." in flags
    results["tests"] = [test for test in results["tests"] if test["visibility"] != "hidden"]
    for seen in map(json.dumps, (results, gradescope.results_json(SLIPPED, LAB))):
        assert not any(part in seen for part in ("vanishes", "length", "solution", "Markdown"))


@pytest.mark.parametrize(
    ("essay", "said"),
    [
        (" ", "No answer was found"),
        ("word " * 40_000, "Open the notebook"),
        (f"![a](data:image/png;base64,{'A' * 200_000})", "Open the notebook"),
    ],
    ids=["empty", "long", "picture"],
)
def test_the_rubric_survives_any_answer(run, essay, said):
    _, results = run(SLIPPED, notebook(essay))
    shown = entry(results, "To mark: Question 2. Advise a colleague")["output"]
    assert valid_results(results) == 4 and said in shown and shown.endswith(ESSAY.rubric)


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        (Result("error", "The disk is full."), "The disk is full."),
        (replace(SLIPPED, holds=["Question 1 needs torch."]), "Question 1 needs torch."),
    ],
)
def test_a_fault_or_a_hold_leaves_no_results_and_tells_staff(run, capsys, result, cause):
    assert run(result) == (1, None)
    assert cause in capsys.readouterr().out


def test_a_crash_leaves_no_results_and_tells_staff(tmp_path):
    write_files(tmp_path, {"source/lab.json": "{", "results/results.json": '{"score": 6}'})
    command = [sys.executable, "-m", "logitlab.gradescope", tmp_path, "nobody"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "DecodeError" in done.stdout
    assert list((tmp_path / "results").iterdir()) == []


def test_an_upload_with_nothing_to_grade_is_told_what_to_upload(run):
    status, results = run(SLIPPED, "%PDF-1.7")
    assert (status, valid_results(results)) == (0, 0)
    assert "Upload the .ipynb file itself" in results["output"]


def test_the_wrong_editions_notebook_is_told_at_once_so_that_it_can_be_replaced(run):
    status, results = run(Result("unreadable", "This notebook is from another version."))
    assert (status, valid_results(results), results["tests"]) == (0, 0, [])
    assert results["output"] == "This notebook is from another version."


@pytest.mark.parametrize("status", ["error", "missing"])
def test_a_grading_folders_results_without_a_mark_follow_the_format(status):
    results = gradescope.results_json(Result(status, "assert hidden"), LAB)
    assert valid_results(results) is None and results["tests"] == []
