"""Notebooks that work where they were written get full marks here."""

import json

import pytest

from helpers import built, lab1_with, lost, messages, solution, with_cells
from logitlab.bank import as_notebook
from logitlab.judge import open_judge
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


def passes_every_check(result):
    return all(check.passed for answer in result.answers for check in answer.checks)


@pytest.mark.parametrize(
    "line",
    [
        "np = 20 * 0.5",
        "from math import exp as inv_logit",
        "hemoglobin = (hemoglobin - hemoglobin.mean()) / hemoglobin.std()",
        "hemoglobin[:] = 0",
    ],
)
def test_a_later_line_that_spoils_what_answers_need_costs_nothing_and_fails_no_check(grade, line):
    result = grade(with_cells(solution(), last=line))
    assert result.score == 90 and passes_every_check(result)


@pytest.mark.parametrize(
    ("lab", "file", "column"),
    [("lab1", "ckd_clean", "Hemoglobin"), ("lab2", "spruce_simulated", "diameter")],
)
def test_a_table_that_is_sorted_as_it_is_read_costs_nothing(lab, file, column):
    old, new = (f'{file}.csv\\"){more}'.encode() for more in ("", f".sort_values('{column}')"))
    assert old in solution(lab)
    with open_judge(built(lab).autograder, TRUSTED) as judge:
        [(_, result)] = judge.grade([(0, as_notebook(solution(lab).replace(old, new)))])
    assert result.score == 90 and passes_every_check(result)


def test_a_helper_whose_name_is_used_again_keeps_its_marks_and_the_line_is_shown(grade):
    result = grade(
        lab1_with(
            q04_inv_logit="def helper(z):\n    return np.exp(-z)\n"
            "def inv_logit(z):\n    return 1 / (1 + helper(z))",
            q17_stuck_runs="def helper(z):\n    return z\nstuck_runs = [1, 4, 5, 8]",
        )
    )
    assert result.score == 90
    assert "At Question 17, line 1: `def helper" in messages(result, "q04_inv_logit", hidden=False)


def test_a_line_pasted_into_a_later_question_with_its_old_name_costs_only_that_question(grade):
    pasted = "ml_fit = minimize(ml_logit_cost, [6, 3], args=(hemoglobin, appetite_d))"
    result = grade(lab1_with(q16_far_fit=pasted))
    assert lost(result) == ["q16_far_fit"]
    assert "At Question 16, line 1" in messages(result, "q14_ml_fit", hidden=False)


def test_an_answer_that_is_chosen_gets_no_second_guess_from_being_made_again(grade):
    def score(runs):
        return grade(lab1_with(q17_stuck_runs=f"stuck_runs = {runs}")).answers[16].score

    assert score("[1, 4] if 'plots' in dir() else [5, 8]") == score("[1, 4]") < score([1, 4, 5, 8])


def test_a_slip_in_a_helper_that_two_answers_share_is_charged_once(grade):
    cost = "def {}(c_s, x, y):\n    return rmse(y, {})"
    result = grade(
        lab1_with(
            q02_rmse_any_line="def rmse(y, fitted):\n    return np.mean((y - fitted) ** 2)\n"
            + cost.format("rmse_any_line", "c_s[0] + c_s[1] * x"),
            q06_rmse_logit_cost=cost.format("rmse_logit_cost", "params2pps(*c_s, x)"),
        )
    )
    assert lost(result) == ["q02_rmse_any_line"]
    assert "costs marks once" in result.answers[5].note


def test_a_wrong_answer_under_another_name_is_charged_once_and_excuses_no_other(grade):
    fit = "{} = minimize({}, {}, args=(hemoglobin, ckd['d'].to_numpy()))"
    result = grade(
        lab1_with(
            q01_appetite_d="ckd['d'] = ckd['Appetite'].map({'good': 0, 'poor': 1})\n"
            "appetite_d = ckd['d'].to_numpy()",
            q03_line_fit=fit.format("line_fit", "rmse_any_line", [-0.5, 0.1]),
            q07_rmse_fit=fit.format("rmse_fit", "rmse_any_line", [-7, 0.8]),
            q14_ml_fit=fit.format("ml_fit", "ml_logit_cost", [6, 2.5]),
        )
    )
    assert lost(result) == ["q01_appetite_d", "q07_rmse_fit"]
    assert "relies on `appetite_d`" in messages(result, "q03_line_fit", hidden=False)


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
    assert passes_every_check(result)
    assert "`0 * -inf`" in messages(result, "q14_ml_fit", hidden=False)


def test_an_ordinary_otter_test_runs_against_the_stand_in():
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
