"""The search for a slip: the edits that it lists, how it runs them, and the marks that follow."""

import ast
import json
import subprocess
import sys
from itertools import islice

import numpy as np
import pytest

from helpers import as_in_the_zip, built, lab1_with, lost, messages, otter_run, with_cells
from labkit import check
from labkit.runner.interface import StandIn
from labkit.slips.edits import changed_lines, edits
from labkit.slips.words import Notebook
from labkit.workspace import STAND_IN, Workspace
from logitlab.bank import read_bank
from logitlab.files import zipped

NOTEBOOK = Notebook(["np", "expit", "data"], ["expit"], ["expit"])
SIGMOID = "def inv_logit(z):\n    return {}"
RMSE = "def rmse_any_line(c_s, x, y):\n    {}"
STUCK = "def is_stuck(result, best_cost, tol=1e-4):\n    {}"
CURVE = "def cost_curve(cost_function, intercepts, slope, x, y):\n    {}"
LIKELIHOOD = "def ml_logit_cost(c_s, x, y):\n    p = params2pps(*c_s, x)\n    {}"


def function(body):
    return "def f(a, b):\n    " + body.replace("\n", "\n    ")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("return 1/1+np.exp( -a )  # é", "return 1/(1+np.exp( -a ))  # é"),
        ("π = 'é'; return a-b", "π = 'é'; return a+b"),
        ("return np.sqrt(np.sum(a))/len(a)", "return np.sqrt(np.sum(a)/len(a))"),
        ("return np.log10(a) + np.log10(b)", "return np.log(a) + np.log(b)"),
        ("return np.mean(data) * b", "return np.mean(a) * b"),
        ("return expit(expit(a + b))", "return expit(a + b)"),
        ("return np.mean((a - b)**2)", "return np.sqrt(np.mean((a - b)**2))"),
        ("for c in a:\n    b += c\n    return b", "for c in a:\n    b += c\nreturn b"),
        ("for i in range(3):\n    b = b + i", "for i in range(3):\n    b = b + a[i]"),
        ("print(a + b)", "return a + b"),
        ("return (1-a)np.log(b)", "return (1-a)*np.log(b)"),
        ("return np.sqrt(np.mean(a)", "return np.sqrt(np.mean(a))"),
        ("if a > b\n    return a", "if a > b:\n    return a"),
        ("return a − b", "return a - b"),
        ("if a:\n    b = 1\nelse\n    b = 2", "if a:\n    b = 1\nelse:\n    b = 2"),
        ("if a > 0:\n    return a\nelse:\n    return b", "return np.where(a > 0, a, b)"),
        ("return np.sum(a)\n+ b**2", "return np.sum(a) + b**2"),
        ("return a[:][1] + b", "return a[:, 1] + b"),
        ("return a / b", "return a / (a + b)"),
        ("c, d = a\nreturn c * b + d", "c, d = a\nreturn d * b + c"),
        ("return {'p': a, 'q': b}", "return {'q': b, 'p': a}"),
        ("return '1' if a else '0'", "return 1 if a else 0"),
        ("return a[1] + a[0] * b", "return a[0] + a[1] * b"),
        ("c = a[b]\nreturn a[~b] + c", "c = a[~b]\nreturn a[b] + c"),
        ("a = a + 1  # one\nb = a * 2\nreturn b", "b = a * 2\na = a + 1  # one\nreturn b"),
        ("return a - expit(b)", "return a + expit(-b)"),
        ("if not np.isnan(a):\n    return b", "if np.isfinite(a):\n    return b"),
        ("for c in a:\n    b =- c", "for c in a:\n    b -= c"),
        ("c <- a + b\nreturn c", "c = a + b\nreturn c"),
        ("if a != np.nan:\n    return b", "if np.isfinite(a):\n    return b"),
        ("if a < b:\n    return b", "if np.isfinite(a) and a < b:\n    return b"),
        ("if a:\n    c = 1\nelif b:\n    c = b", "c = np.where(a, 1, b)"),
        ("return a.reshape(len(b), 2)", "return a.T"),
        ("return minimize(a, 0, args=a, b)", "return minimize(a, 0, args=(a, b))"),
        ("return a +\n    b", "return a + \\\n    b"),
        ("return a == 'b'.astype(int)", "return (a == 'b').astype(int)"),
        ("return true if a else false", "return True if a else False"),
        ("a = a.append(b)", "a.append(b)"),
        ("if b and a < c:\n    b = a", "if b and a < c:\n    c = a\n    b = a"),
        ("c = a[~b] + a[~b]\nreturn a[~b]", "c = a[b] + a[b]\nreturn a[~b]"),
    ],
)
def test_an_edit_mends_the_slip_and_keeps_the_rest_as_it_was_typed(typed, meant):
    text = function(typed)
    assert function(meant) in [each.apply(text) for each in edits(text, NOTEBOOK)]


def test_edits_come_likeliest_first_once_each_and_are_nearly_all_python():
    sources = [each.source for each in read_bank(built("lab3")) if each.source.startswith("def ")]
    readable = total = 0
    for source in sources[::8]:
        listed = list(edits(source, NOTEBOOK))
        texts = [each.apply(source) for each in listed]
        assert [each.rank for each in listed] == sorted(each.rank for each in listed)
        assert len({source, *texts}) == len(texts) + 1
        for text in texts[::5]:
            assert changed_lines(source, text)
            total += 1
            try:
                readable += bool(ast.parse(text))
            except SyntaxError:
                continue
    assert total > 500 and readable > 0.97 * total


def test_a_new_line_is_shown_beside_one_of_the_students():
    assert changed_lines("def f():\n\n  b", "def f():\n\n  a\n  b") == [(2, "  b", "  a\n  b")]
    assert changed_lines("def f():\n  a", "def f():\n  a\n  b") == [(1, "  a", "  a\n  b")]


def test_names_inside_an_f_string_do_not_stop_the_search():
    text = function("c, d = a\nnote = f'{c} and {d}'\nreturn c - d")
    assert text.replace("c - d", "c + d") in [each.apply(text) for each in edits(text, NOTEBOOK)]


def test_lines_that_change_places_are_shown_as_one_change():
    assert changed_lines("f\na\nb\ng", "f\nb\na\ng") == [(1, "a\nb", "b\na")]


def test_no_edit_is_one_that_a_person_would_never_write():
    text = function("c = len(b)\na = expit(a)\nreturn a[0] * a[~b] / c")
    edited = "\n".join(each.apply(text) for each in edits(text, NOTEBOOK))
    assert [odd for odd in ("~~", "a = a\n", "(-a)[", "len(b) / len(b)") if odd in edited] == []


def test_the_order_of_edits_does_not_depend_on_hashing():
    text = function("t = 0\nfor i in range(len(a)):\n    t = np.log(a[i]) * data - c\nreturn t")
    here = [each.apply(text) for each in islice(edits(text, NOTEBOOK), 400)]
    script = (
        "import json, sys\nfrom labkit.slips.edits import edits, Notebook\n"
        f"print(json.dumps([e.apply({text!r}) for e in edits({text!r}, {NOTEBOOK!r})][:400]))"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert json.loads(output) == here


def checked(name, *cells):
    """Run cells as a kernel would, then a public check. Returns the failure and the globals."""
    workspace = Workspace({"__name__": "__main__"}, ["import numpy as np", *cells])
    workspace.run()
    with as_in_the_zip("lab1"), pytest.raises(check.Failed) as caught:
        check.public(StandIn(workspace), name)
    return caught.value, workspace.namespace


def test_a_public_check_shows_the_line_and_not_the_change():
    failure, _ = checked("inv_logit", SIGMOID.format("1 / 1 + np.exp(-z)"))
    assert "Look at the brackets on this line:\n`    return 1 / 1 + np.exp(-z)`" in str(failure)
    assert "(1 + np.exp" not in str(failure) + str(vars(failure))
    assert failure.places == [(2, 2)]


def test_an_error_in_another_cell_also_shows_the_line_that_led_there():
    helper = "def odds(z):\n    return np.exp(z[5])"
    failure, _ = checked("inv_logit", helper, SIGMOID.format("odds([z])"))
    assert (
        "`return np.exp(z[5])`\nReached from one of the cells, line 2: `return odds([z])`"
        in str(failure)
    )


def test_an_arrow_from_r_is_named_and_found():
    data = "appetite = np.array(['good', 'poor'])"
    failure, _ = checked("appetite_d", data, "appetite_d <- 1 * (appetite == 'good')")
    assert (failure.mistake, failure.places) == ("arrow", [(3, 1)])


def test_advice_about_a_result_is_not_given_after_an_error():
    result, _ = checked("inv_logit", SIGMOID.format("np.cos(z) * 7 + z"))
    error, _ = checked("inv_logit", SIGMOID.format("z.sigmoid()"))
    assert "Next:" in str(result) and "Next:" not in str(error)


def test_no_line_is_blamed_where_starting_afresh_is_what_helps():
    body = "for c in intercepts:\n        cs.append(cost_function([c, slope], x, y))\n    return cs"
    failure, _ = checked("cost_curve", "cs = []\n" + CURVE.format(body))
    assert failure.slips == []


def test_two_values_are_called_close_only_if_every_example_is():
    near, _ = checked("inv_logit", SIGMOID.format("1 / (1 + 2.718**-z)"))
    by_luck, _ = checked("inv_logit", SIGMOID.format("0.44 * z"))
    assert "The two are close" in str(near) and "The two are close" not in str(by_luck)


def test_a_slip_is_found_in_a_helper_in_another_cell():
    helper = "def odds(z):\n    return np.exp(-z)"
    failure, _ = checked("inv_logit", helper, SIGMOID.format("odds(z) / (1 + odds(z))"))
    assert [(slip["cell"], slip["line"]) for slip in failure.slips] == [(2, 2)]


def test_edits_leave_the_notebook_as_they_found_it(capsys):
    body = "calls.append(1)\n    table[0] += 1\n    print(1)\n    return np.cos(z) * 7 + table[1]"
    cells = "calls = []\ntable = np.zeros(2)\ncalls.append(0)", f"def inv_logit(z):\n    {body}"
    failure, names = checked("inv_logit", *cells)
    assert not failure.slips
    assert len(names["calls"]) - 1 == names["table"][0] < 10  # only the examples themselves
    assert not [name for name in names if name.startswith("__") and "step" in name]
    assert capsys.readouterr().out == ""


def test_code_that_writes_a_file_is_not_searched(tmp_path):
    path = tmp_path / "kept.txt"
    body = f"p = 1 / 1 + np.exp(-z)\n    np.savetxt({str(path)!r}, [7])\n    return p"
    failure, _ = checked("inv_logit", f"def inv_logit(z):\n    {body}")
    assert not failure.slips and np.loadtxt(path) == 7


@pytest.mark.parametrize(
    "body",
    [
        # Many edits of these never end, swallow the interruption, or double a value for ever.
        "i = 0\n    while i < len(intercepts):\n        try:\n            i += 1\n"
        "        except:\n            pass\n    return np.cos(intercepts) * i",
        "i, a = 0, [1.5]\n    while i < 2:\n        a = a + a\n        i += 1\n    return a",
        "a = []\n    for c in intercepts:\n        a.append(c * 9)\n    return np.array(a)",
    ],
)
def test_edits_that_run_away_are_given_up(body):
    failure, _ = checked("cost_curve", CURVE.format(body))
    assert "Returned:" in str(failure) and not failure.slips


def test_the_students_process_is_never_told_a_hidden_value():
    source = RMSE.format("return np.sqrt(np.mean((y - c_s[0] + c_s[1] * x) ** 2))")
    workspace = Workspace({"__name__": "__main__"}, ["import numpy as np", source])
    workspace.run()
    plans, revise = [], workspace.revise
    workspace.revise = lambda *request: plans.append(request[-1]) or revise(*request)
    with as_in_the_zip("lab1"):
        built("lab1").scheme.check_or_slip({STAND_IN: workspace}, "rmse_any_line", 0)
    assert plans and "." not in json.dumps(plans)  # names and whole numbers only


def own(result, question):
    [answer] = [answer for answer in result.answers if answer.id == question]
    return answer


def test_one_slip_earns_half_and_published_feedback_shows_the_change(grade):
    result = grade(lab1_with(q04_inv_logit=SIGMOID.format("1 / 1 + np.exp(-z)")))
    answer = own(result, "q04_inv_logit")
    assert lost(result) == [answer.id] and answer.score == answer.points / 2
    [slip] = [slip for each in answer.checks if each.hidden for slip in each.slips]
    assert slip.after == "    return 1 / (1 + np.exp(-z))"
    assert slip.after in messages(result, answer.id)
    assert slip.after not in str([each for each in answer.checks if not each.hidden])


def test_a_slip_is_found_behind_a_wrong_earlier_answer(grade):
    pps = "def params2pps(intercept, slope, x):\n    return inv_logit(intercept - slope * x)"
    result = grade(lab1_with(q04_inv_logit=SIGMOID.format("np.cos(z)"), q05_params2pps=pps))
    assert [own(result, each).score for each in lost(result)] == [0, 3]


def test_a_right_start_is_not_judged_by_a_wrong_cost(grade):
    result = grade(lab1_with(q04_inv_logit=SIGMOID.format("1 / 1 + np.exp(-z)")))
    assert "uses your `rmse_logit_cost`" in messages(result, "q15_moving_start", hidden=False)


@pytest.mark.parametrize(
    ("question", "source"),
    [
        ("q04_inv_logit", SIGMOID.format("0.5")),
        ("q04_inv_logit", SIGMOID.format("z")),
        (
            "q05_params2pps",
            "def params2pps(intercept, slope, x):\n    return intercept + slope * x",
        ),
        ("q12_is_stuck", STUCK.format("return True")),
        ("q15_moving_start", "moving_start = [8, 1.25]"),
        ("q17_stuck_runs", "stuck_runs = [2, 6, 3]"),
    ],
)
def test_a_constant_a_missing_idea_or_a_guess_earns_nothing_as_a_slip(grade, question, source):
    assert own(grade(lab1_with(**{question: source})), question).score == 0


@pytest.mark.parametrize(
    ("rule", "mistake"),
    [
        ("result.success and result.nit == 0", "counts-steps"),
        ("result.success and best_cost - result.fun > tol", None),
        ("result.success or result.fun - best_cost > tol", None),
        ("stuck_fit.success and stuck_fit.fun - best_cost > tol", None),
        ("result.success and result.fun > 0.3", None),
    ],
)
def test_a_true_or_false_answer_is_told_only_a_mistake_that_it_makes(grade, rule, mistake):
    answer = own(grade(lab1_with(q12_is_stuck=STUCK.format(f"return {rule}"))), "q12_is_stuck")
    assert {each.mistake for each in answer.checks} == {None, mistake}


def test_the_code_that_really_set_a_value_is_shown(grade):
    later = "for _ in range(2):\n    line_fit = np.cos(np.ones(5))"
    assert "`for _ in range(2):`" in messages(
        grade(with_cells(lab1_with(), last=later)), "q03_line_fit"
    )


@pytest.mark.parametrize(
    ("question", "source"),
    [
        ("q04_inv_logit", SIGMOID.format("1 / (1 + np.exp(np.float32(-z)))")),
        (
            "q12_is_stuck",
            STUCK.format(
                "print(result.message, result.nfev, result.jac, result.hess_inv, result.njev)\n"
                "    return result.success and result.fun - best_cost > tol"
            ),
        ),
        ("q13_ml_logit_cost", LIKELIHOOD.format("return [-np.log(np.where(y, p, 1 - p)).sum()]")),
    ],
)
def test_unusual_right_answers_fail_no_check(grade, question, source):
    result = grade(lab1_with(**{question: source}))
    assert all(each.passed for answer in result.answers for each in answer.checks)


@pytest.mark.parametrize(
    ("body", "fit"),
    [
        ("import math\n    return -sum(map(math.log, np.where(y, p, 1 - p)))", "q16_far_fit"),
        (
            "total = -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))\n"
            "    return np.inf if np.isnan(total) else total",
            "q14_ml_fit",
        ),
    ],
)
def test_a_fit_that_the_costs_arithmetic_breaks_is_not_blamed(grade, body, fit):
    result = grade(lab1_with(q13_ml_logit_cost=LIKELIHOOD.format(body)))
    assert all(each.passed for answer in result.answers for each in answer.checks)
    assert "the arithmetic inside that cost" in messages(result, fit, hidden=False)


def test_an_edit_that_kills_the_process_costs_nothing_more(grade):
    body = "import os\n    if z is None:\n        os._exit(1)\n    return np.cos(z) * 7"
    result = grade(lab1_with(q04_inv_logit=f"def inv_logit(z):\n    {body}"))
    assert lost(result) == ["q04_inv_logit"]
    assert not (result.stopped or result.holds or "Stopped" in str(result.answers))


def test_a_letter_may_be_followed_by_its_own_options_text():
    with as_in_the_zip("lab1"):
        options = check.published()["choices"]["why_plateau"]
        for typed in ["B", " (b) ", f"b) {options['b']}", f"B. {options['b'].upper()}"]:
            assert check.choice({"why_plateau": typed}, "why_plateau") == "b"
        for typed in [f"b) {options['a']}", "b, c", "b or c", "", 2]:
            with pytest.raises(check.Failed, match="one letter"):
                check.choice({"why_plateau": typed}, "why_plateau")


@pytest.mark.slow
def test_stock_otter_gives_the_same_credit(grade, tmp_path):
    notebook = lab1_with(
        q02_rmse_any_line=RMSE.format("return np.sqrt(np.mean((y - c_s[0] - c_s[1] * x) ** 2)"),
        q04_inv_logit=SIGMOID.format("1 / 1 + np.exp(-z)"),
        q05_params2pps="def params2pps(c, s, x):\n    return inv_logit(c - s * x)",
        q12_is_stuck=STUCK.format("return result.success and result.fun - best_cost >= tol"),
        q13_ml_logit_cost=LIKELIHOOD.format("return np.mean(np.log(np.where(y, p, 1 - p)))"),
        q14_ml_fit="ml_fit = minimize(ml_logit_cost, [0, 0], args=(hemoglobin, appetite_d))",
    )
    (archive := tmp_path / "lab1.zip").write_bytes(zipped(built("lab1").autograder))
    answers = grade(notebook).answers
    assert sum(0 < answer.score < answer.points for answer in answers) == 6
    assert otter_run(archive, notebook, tmp_path) == {each.id: each.score for each in answers}
