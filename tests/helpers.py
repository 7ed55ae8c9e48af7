"""What many tests share: built labs, notebooks made from them, and grading those."""

import contextlib
import functools
import io
import json
import os
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path
from unittest import mock

import nbformat

from logitlab import kit
from logitlab.bank import as_notebook, with_answers
from logitlab.build import build_lab
from logitlab.files import write_tree
from markkit import Right

LABS = kit.lab_names()
# Kernels and `otter run` look for `python` on the path.
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
# A notebook must import the labkit that is beside it, so its kernel gets no other on its path.
KERNEL_ENV = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


@functools.cache
def built(name):
    return build_lab(kit.lab_folder(name))


def solution(name="lab1"):
    return built(name).worked


def blank(name="lab1"):
    return built(name).student[f"{name}.ipynb"]


def as_in_the_zip(name):
    """A context in which the lab's tests can be called here, with its public examples at hand."""
    return mock.patch("labkit.check.published", return_value=_published(name))


@functools.cache
def _published(name):
    return json.loads(built(name).student["labkit/published.json"])


def solution_globals(lab):
    """Run a built lab's solution cells here, drawing nothing, and return the names they make."""
    names = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, LABKIT_GRADING="1"),
        mock.patch.object(sys, "path", [*sys.path, folder]),
        contextlib.redirect_stdout(io.StringIO()),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")
        write_tree(Path(folder), lab.solution)
        home = os.getcwd()
        os.chdir(folder)
        try:
            for cell in as_notebook(lab.worked).cells:
                if cell.kind == "code":
                    exec(cell.source, names)
        finally:
            os.chdir(home)
            sys.modules.pop("plots", None)
    return names


def right_option(lab, name):
    """The text of a choice's right option."""
    options = built(lab).scheme.options[name].values()
    return next(option.text for option in options if isinstance(option, Right))


def lab1_with(**answers):
    """Lab 1's solution with some cells replaced, by cell id: `q04_inv_logit="..."`."""
    return with_answers(solution(), [(k.replace("cell_", "cell-"), v) for k, v in answers.items()])


def lost(result):
    """The questions on which a graded result lost marks."""
    assert result.status == "graded", result.reason
    return [answer.id for answer in result.answers if answer.score < answer.points]


def messages(result, question, hidden=True):
    [answer] = [answer for answer in result.answers if answer.id == question]
    return "\n".join(check.message for check in answer.checks if check.hidden == hidden)


def run_logitlab(*arguments, **options):
    command = [sys.executable, "-m", "logitlab", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def with_cells(ipynb, first=None, last=None):
    """The notebook with a code cell added at the top, the bottom, or both."""
    notebook = json.loads(ipynb)
    for at, source in [(len(notebook["cells"]), last), (0, first)]:
        if source:
            notebook["cells"].insert(at, dict(nbformat.v4.new_code_cell(source, id=f"added-{at}")))
    return json.dumps(notebook).encode()


def cell_number(cell_id):
    return [cell.id for cell in as_notebook(solution()).cells].index(cell_id) + 1


def valid_results(results):
    """Check a results.json against Gradescope's format, and return its total."""
    assert results["output_format"] == "text"
    tests = results["tests"]
    for test in tests:
        assert isinstance(test["name"], str) and isinstance(test["number"], str)
        assert test.get("status", "passed") in ("passed", "failed")
        assert test["visibility"] in ("visible", "hidden", "after_published")
        assert "score" not in test or test["visibility"] == "after_published"
        assert test["output_format"] == "text" and len(test["output"]) < 100_000
        assert 0 <= test.get("score", 0) <= test.get("max_score", 0)
    total = round(sum(test.get("score", 0) for test in tests), 6)
    assert results.get("score") == total or all("score" in test for test in tests)
    return results.get("score")


def otter_run(archive, notebook, folder):
    """Each question's score under stock `otter run`."""
    (folder / "submission.ipynb").write_bytes(notebook)
    command = [sys.executable, "-m", "otter", "run", "-a", archive, "submission.ipynb"]
    subprocess.run(command, cwd=folder, env=KERNEL_ENV, check=True, capture_output=True)
    tests = json.loads((folder / "results.json").read_text())["tests"]
    return {test["name"]: test["score"] for test in tests if "score" in test}
