"""What many tests share: built labs, notebooks made from them, and grading those."""

import contextlib
import functools
import io
import os
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path
from unittest import mock

from logitlab import kit
from logitlab.bank import as_notebook, with_answers
from logitlab.build import build_lab
from logitlab.files import write_tree

LABS = kit.lab_names()


@functools.cache
def built(name):
    return build_lab(kit.lab_folder(name))


def solution(name="lab1"):
    return built(name).solution[f"{name}.ipynb"]


def blank(name="lab1"):
    return built(name).student[f"{name}.ipynb"]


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
            for cell in as_notebook(lab.solution[f"{lab.name}.ipynb"]).cells:
                if cell.kind == "code":
                    exec(cell.source, names)
        finally:
            os.chdir(home)
            sys.modules.pop("plots", None)
    return names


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
