"""The interface between a zip and the installed grader, used by a zip that holds none of the kit.

If this has to change, zips that were already built stop working: raise the zip's format instead.
"""

import json

from labkit.notebook import Cell, Notebook
from logitlab.judge import open_judge
from logitlab.results import Place, Slip
from logitlab.sandbox import TRUSTED

TESTS = """
from types import SimpleNamespace
from otter.test_files import test_case
OK_FORMAT, name = False, "q01_double"

@test_case(points=1, hidden=True)
def test_evaluate(env):
    import labkit
    assert labkit.OWN  # the zip's, and not the installed one
    good, bad = env["__workspace__"].evaluate("double", ["double(np.array([1, 2]))", "double()"])
    assert (good["state"], good["value"], good["changed"]) == ("returned", [3.0, 6.0], False)
    assert good["printed"] is False and bad["state"] == "raised" and "TypeError" in bad["error"]
    [absent] = env["__workspace__"].evaluate("absent", ["absent"])
    assert absent["state"] == "undefined"

@test_case(points=2, hidden=True)
def test_uses_and_repairs(env):
    assert {"factor", "times"} <= set(env["__workspace__"].uses("double"))
    assert env["__workspace__"].overwritten("double", ["double(4)"]) == []
    repairs = SimpleNamespace(
        values={"factor": 2}, functions=["times"], call=lambda name, args: args[0] * args[1]
    )
    assert env["__workspace__"].evaluate("double", ["double(4)"], repairs)[0]["value"] == 8

@test_case(points=4, hidden=True)
def test_answers_by_name(double, graded):
    assert double(1) == 3 and graded is True

@test_case(points=8, hidden=True)
def test_failing(env):
    '''Its title'''
    [raised] = env["__workspace__"].evaluate("double", ["double('a')"])
    error = AssertionError(raised["where"])
    error.mistake, error.advice, error.places = "triple", "Count again.", [raised["place"]]
    error.slips = [{"cell": 1, "line": 3, "kind": "a number", "before": "3.0", "after": "2.0"}]
    error.added_in_a_later_release = True
    raise error
"""
MANIFEST = {
    "format": 2,
    "name": "bare",
    "title": "A bare lab",
    "questions": [{"id": "q01_double", "name": "double", "title": "Double", "points": 15}],
    "written": [],
    "mistakes": {},
}
NOTEBOOK = """import os, labkit
graded = labkit.OWN and "LABKIT_GRADING" in os.environ
factor = 3.0
def times(a, b): return a * b
def double(x): return times(factor, x)
"""


def test_a_zip_needs_nothing_but_the_interface():
    files = {
        "lab.json": json.dumps(MANIFEST).encode(),
        "tests/q01_double.py": TESTS.encode(),
        "files/labkit/__init__.py": b"OWN = True",
        "files/labkit/grader.py": b"",
    }
    with open_judge(files, TRUSTED) as judge:
        [(_, result)] = judge.grade([(0, Notebook([Cell("code", NOTEBOOK)]))])
    [answer] = result.answers
    *passed, failed = answer.checks
    assert [check.message for check in passed if not check.passed] == []
    assert (answer.score, failed.title, failed.mistake) == (7, "Its title", "triple")
    assert failed.message == "Question 1, line 4: `def times(a, b): return a * b`"
    assert (failed.advice, failed.places) == ("Count again.", [Place(1, 4)])
    assert failed.slips == [Slip(Place(1, 3), "a number", "3.0", "2.0")]
