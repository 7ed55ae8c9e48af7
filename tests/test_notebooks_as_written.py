"""Notebooks that work where they were written get full marks here."""

import json

import pytest

from helpers import lab1_with, lost, messages, solution, with_cells
from logitlab.bank import as_notebook
from logitlab.sandbox import TRUSTED


def edited(old, new):
    old, new = (json.dumps(text)[1:-1].encode() for text in (old, new))
    assert old in solution()
    return solution().replace(old, new, 1)


@pytest.mark.parametrize(
    "line",
    [
        "from google.colab import drive\ndrive.mount('/content/drive')",
        "import not_installed_anywhere",
        "%matplotlib widget",
        "\n\n%load_ext autoreload\n%autoreload 2",
        "!pip install numpy==1.0",
        "%pip install -q otter-grader\n!unzip -qo lab1-student.zip\n%cd /content/lab1",
        "%%capture",
        "%%time",
        "np.mean?",
        "import otter\ngrader = otter.Notebook('renamed.ipynb')",
        "import scipy.stats, matplotlib.pyplot as plt\nplt.plot([1]); plt.savefig('a.png')",
    ],
)
def test_anything_atop_the_imports_cell(grade, line):
    assert lost(grade(edited("from labkit import", f"{line}\nfrom labkit import"))) == []


@pytest.mark.parametrize(
    "path",
    [
        r'r"C:\Users\Zoë\Downloads\lab1\ckd_clean.csv"',
        '"/content/drive/MyDrive/lab 1/ckd_clean.csv"',
        '"~/Desktop/CKD_clean.csv"',
        '__import__("pathlib").Path("..", "data", "ckd_clean.csv")',
        'filepath_or_buffer="/Users/me/ckd_clean.csv"',
        'open("D:/ckd_clean.csv")',
        '"ckd_clean (1).csv"',
        '"the table of another build.csv"',
    ],
)
def test_any_path_to_the_labs_own_data(grade, path):
    result = grade(edited('"ckd_clean.csv"', path))
    assert (result.score, result.problems) == (90, [])


@pytest.mark.parametrize(
    "cell",
    [
        "%%time\nline_fit = minimize(rmse_any_line, [-0.5, 0.1], (hemoglobin, appetite_d))",
        "%time line_fit = minimize(rmse_any_line, [-0.5, 0.1], (hemoglobin, appetite_d))",
        "line_fit = %time minimize(rmse_any_line, [-0.5, 0.1], (hemoglobin, appetite_d))",
        "  line_fit = minimize(rmse_any_line, [-0.5, 0.1], (hemoglobin, appetite_d))\n  display(1)",
    ],
)
def test_cell_syntax_that_jupyter_accepts(grade, cell):
    result = grade(lab1_with(q03_line_fit=cell))
    assert (result.score, result.problems) == (90, [])


def test_the_final_definition_is_graded(grade):
    wrong, right = (f"def inv_logit(z):\n    return 1 / (1 + np.exp({z}))" for z in ("z", "-z"))
    assert lost(grade(with_cells(lab1_with(q04_inv_logit=wrong), last=right))) == []
    assert lost(grade(with_cells(solution(), last=wrong))) == ["q04_inv_logit"]


def test_reusing_the_names_of_the_data_or_of_builtins_costs_nothing(grade):
    assert (
        lost(grade(with_cells(solution(), last="hemoglobin = ckd = x = y = abs = len = 3"))) == []
    )


def test_a_repair_follows_the_students_own_parameter_names(grade):
    result = grade(
        lab1_with(
            q05_params2pps="def params2pps(a, b, values):\n    return a + b * values",
            q06_rmse_logit_cost="def rmse_logit_cost(c_s, x, y):\n"
            "    return np.mean((y - params2pps(values=x, b=c_s[1], a=c_s[0])) ** 2) ** 0.5",
        )
    )
    assert lost(result) == ["q05_params2pps"]
    assert "costs marks once" in result.answers[5].note


@pytest.mark.every_python
def test_blanks_earn_nothing_from_repairs(grade):
    blanks = {
        "q04_inv_logit": "def inv_logit(z):\n    ...",
        "q05_params2pps": "def params2pps(intercept, slope, x):\n    return ...",
        "q07_rmse_fit": "rmse_fit = ...",
    }
    result = grade(lab1_with(**blanks))
    assert {a.id: a.score for a in result.answers if a.score < a.points} == dict.fromkeys(blanks, 0)


def test_two_mistakes_in_a_chain_cost_twice(grade):
    result = grade(
        lab1_with(
            q04_inv_logit="def inv_logit(z):\n    return np.exp(z)",
            q07_rmse_fit="rmse_fit = minimize(rmse_any_line, [-7, 0.8], (hemoglobin, appetite_d))",
        )
    )
    assert lost(result) == ["q04_inv_logit", "q07_rmse_fit"]


def test_the_two_term_likelihood_has_its_nan_explained_and_loses_nothing(grade):
    cell = (
        "def ml_logit_cost(c_s, x, y):\n"
        "    p = params2pps(*c_s, x)\n"
        "    return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))"
    )
    result = grade(lab1_with(q13_ml_logit_cost=cell))
    assert result.score == 90
    assert all(check.passed for answer in result.answers for check in answer.checks)
    assert "`0 * -inf`" in messages(result, "q14_ml_fit", hidden=False)


def test_an_ordinary_otter_test_runs_against_the_stand_in():
    from helpers import built
    from logitlab.judge import open_judge

    test = """
import numpy as np
from otter.test_files import test_case
OK_FORMAT, name = False, "q04_inv_logit"
@test_case(points=4, hidden=True)
def test_function(inv_logit, line_fit, absent):
    assert np.allclose(inv_logit(np.array([0, np.inf])), [0.5, 1]) and inv_logit(z=0) == 0.5
    assert line_fit.success and absent is None
@test_case(points=2, hidden=True)
def test_failing(inv_logit):
    assert inv_logit(0) == "a secret"
"""
    files = {**built("lab1").autograder, "tests/q04_inv_logit.py": test.encode()}
    with open_judge(files, TRUSTED) as judge:
        [(_, result)] = judge.grade([(0, as_notebook(solution()))])
    assert result.answers[3].score == 4
    assert "secret" not in result.answers[3].checks[1].message
