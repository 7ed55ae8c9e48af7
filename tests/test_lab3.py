"""Lab 3's numbers against independent sources, and the marking of its open-ended answers."""

import re
import runpy
from decimal import Decimal
from functools import partial
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pytest
import statsmodels.api as sm
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from helpers import as_in_the_zip, built, lost, right_option, solution, solution_globals
from labkit.check import Failed
from logitlab import kit
from logitlab.bank import as_notebook, with_answers
from logitlab.judge import open_judge
from logitlab.sandbox import TRUSTED


@pytest.fixture(scope="module")
def solved():
    return SimpleNamespace(**solution_globals(built("lab3")))


@pytest.fixture(scope="module")
def marking(solved):
    lab = built("lab3").scheme
    answers = {name: reference.answer for name, reference in lab.references.items()}
    [rmse_cost] = lab.questions["car_fit"].given
    data = {"KIDNEY": (solved.hemoglobin, solved.appetite_d), "CARS": (solved.mpg, solved.manual)}
    return SimpleNamespace(**answers, **data, lab=lab, rmse_cost=rmse_cost)


def earns(marking, name, answer, trial=0):
    try:
        with as_in_the_zip("lab3"):
            marking.lab.check({name: answer}, name, trial)
    except Failed:
        return False
    return True


def assert_fit(fit, parameters, cost):
    assert fit.x == pytest.approx(parameters, abs=1e-3)
    assert fit.fun == pytest.approx(cost, abs=1e-7)


def test_the_stable_cost_recovers_from_the_far_start(solved):
    assert_fit(solved.stable_fit, [-7.2919, 0.7992], 29.1679939)


def test_the_cars_give_the_known_fits(solved):
    assert solved.car_fit.success and solved.car_fit.nit > 0
    assert solved.car_fit.x == pytest.approx([0.664, -2.560], rel=0.03)
    assert solved.car_fit.fun == pytest.approx(0.6373774, abs=1e-7)
    assert_fit(solved.rescued_fit, [-6.1644, 0.2819], 0.3914367)
    likeliest = solved.best_of_starts(
        solved.stable_cost, solved.car_starts, solved.mpg, solved.manual
    )
    assert_fit(likeliest, [-6.6035, 0.3070], 14.8375838)


@pytest.mark.parametrize("data", ["KIDNEY", "CARS"])
def test_the_reference_agrees_with_statsmodels_and_scikit_learn(marking, data):
    x, y = getattr(marking, data)
    model = sm.Logit(y, sm.add_constant(x))
    fit = minimize(marking.stable_cost, [6, 3], args=(x, y))
    assert fit.x == pytest.approx(model.fit(disp=0).params, rel=1e-4)
    learnt = LogisticRegression(C=1e12, tol=1e-10).fit(x[:, None], y)
    assert fit.x == pytest.approx([learnt.intercept_[0], learnt.coef_[0, 0]], rel=1e-4)
    at = np.array([-2, 0.3])
    assert marking.stable_cost(at, x, y) == pytest.approx(-model.loglike(at))
    assert marking.cost_gradient(at, x, y) == pytest.approx(-model.score(at))


@pytest.mark.parametrize("c_s", [(6, 3), (1000, 0), (-1000, 0), (-900, 70)])
def test_the_costs_are_exact_where_floats_saturate(solved, marking, c_s):
    x, y = marking.KIDNEY
    odds = [(c_s[0] + c_s[1] * Decimal(each)).exp() for each in x]
    exact = -sum(((o if good else 1) / (1 + o)).ln() for o, good in zip(odds, y, strict=True))
    for cost in (solved.stable_cost, marking.stable_cost):
        assert cost(np.array(c_s), x, y) == pytest.approx(float(exact), rel=1e-13)


def test_descent_arrives_only_once_the_predictor_is_standardized(solved, marking):
    x, y = marking.KIDNEY

    def descend(predictor, rate):
        return solved.gradient_descent(solved.cost_gradient, np.zeros(2), predictor, y, rate, 200)

    end = solved.unstandardize(descend(solved.hemoglobin_std, 0.03), x.mean(), x.std())
    assert end == pytest.approx(solved.stable_fit.x, abs=1e-3)
    for rate in (0.0002, 0.001, 0.003):
        assert solved.stable_cost(descend(x, rate), x, y) > solved.stable_fit.fun + 1


def test_one_threshold_splits_the_cylinders(solved):
    eight = solved.eight_cylinders == 1
    assert solved.litres[~eight].max() < solved.litres[eight].min()


def test_the_stuck_car_run_is_accepted_however_the_cost_is_rounded(marking):
    x, y = marking.CARS
    random = np.random.default_rng(0)

    def jittery(c_s, x, y):
        return marking.rmse_cost(c_s, x, y) * (1 + 2e-16 * random.integers(-1, 2))

    fits = [minimize(jittery, [1, 1], args=(x, y)) for _ in range(40)]
    assert np.ptp([fit.x[0] for fit in fits]) > 0.01
    assert all(earns(marking, "car_fit", fit) for fit in fits)


def test_fewer_than_one_random_pair_in_ten_earns_full_marks(solved, marking):
    pairs = np.random.default_rng(0).uniform([-20, -3], [20, 3], (1000, 2, 2))
    large = [solved.convexity_gap(solved.rmse_cost, *pair, *marking.KIDNEY) > 0.3 for pair in pairs]
    assert 20 < sum(large) < 100
    assert [earns(marking, "nonconvex_pair", pair, 2) for pair in pairs[:150]] == large[:150]


def test_centring_alone_lets_descent_arrive_and_scaling_alone_does_not(solved):
    def lowest(x, rates):
        data = (x, solved.appetite_d)
        descend = partial(solved.gradient_descent, solved.cost_gradient, np.zeros(2), *data)
        return min(solved.stable_cost(descend(rate, 200), *data) for rate in rates)

    x = solved.hemoglobin
    assert lowest(x - x.mean(), [0.01]) < 29.2
    assert lowest(x / x.std(), [0.001, 0.003, 0.01]) > 29.2
    assert right_option("lab3", "each_alone") == "Centring alone: yes. Scaling alone: no."


def test_only_the_right_extra_car_makes_the_outcomes_overlap(solved):
    eights = solved.eight_cylinders == 1
    for option in built("lab3").scheme.options["extra_car"].values():
        litres, cylinders = map(float, re.findall(r"\d[\d.]*", option.text))
        sizes, eight = np.append(solved.litres, litres), np.append(eights, cylinders == 8)
        overlap = sizes[eight].min() < sizes[~eight].max()
        assert overlap == (option.text == right_option("lab3", "extra_car"))


def test_how_many_starts_are_enough():
    enough = next(n for n in range(225) if (136 / 225) ** n <= 0.001)
    assert right_option("lab3", "starts_needed") == str(enough)


@pytest.mark.parametrize("junk", [None, "a", {}, 0.3, [[1, 2], [3]], [[np.nan, 0], [1, 1]], len])
def test_what_is_not_a_pair_fails_cleanly(marking, junk):
    assert not earns(marking, "nonconvex_pair", junk)


def draw_map(solved, **settings):
    """The titles of the map's two panels, and how many starts each kind of marker shows."""
    draw = runpy.run_path(str(kit.lab_folder("lab3") / "plots.py"))["start_map"].__wrapped__
    draw.__globals__.update(settings)
    plt.switch_backend("agg")
    data = (solved.hemoglobin, solved.appetite_d)
    draw(solved.best_of_starts, solved.rmse_cost, solved.stable_cost, *data, None)
    panels = plt.gcf().axes
    plt.close()
    counts = [[len(dots.get_offsets()) for dots in axes.collections] for axes in panels]
    return [axes.get_title() for axes in panels], counts


def test_the_map_shows_the_known_counts(solved):
    titles, counts = draw_map(solved, MAP_SECONDS=np.inf)
    assert counts[0] == [89, 136]
    assert "89 of 225" in titles[0]
    assert "225 of 225" in titles[1]


def test_a_map_that_runs_out_of_time_shows_what_it_has(solved, capsys):
    _, counts = draw_map(solved, MAP_SECONDS=-1)
    assert counts == [[1], [1]]
    assert "this map shows 1 of the starts" in capsys.readouterr().out


def test_an_answer_that_follows_from_an_earlier_mistake_keeps_its_marks():
    def of_the_mean(name, total):
        return f"def {name}(c_s, x, y):\n    z = c_s[0] + c_s[1] * x\n    return {total} / len(y)"

    cost = "q02_stable_cost", of_the_mean("stable_cost", "np.sum(softplus((1 - 2 * y) * z))")
    gradient = (
        "q05_cost_gradient",
        of_the_mean("cost_gradient", "np.array([x**0, x]) @ (expit(z) - y)"),
    )
    gap = (
        "q09_convexity_gap",
        "def convexity_gap(f, a, b, x, y):\n"
        "    return abs(f((a + b) / 2, x, y) - f(a, x, y) / 2 - f(b, x, y) / 2)",
    )
    pair = "q10_nonconvex_pair", "nonconvex_pair = [[-5.3, -0.8], [-5.3, 2]]"
    cases = [[cost, gradient], [gradient], [gap, pair], [pair]]
    notebooks = [as_notebook(with_answers(solution("lab3"), case)) for case in cases]
    with open_judge(built("lab3").autograder, TRUSTED) as judge:
        for index, result in judge.grade(enumerate(notebooks)):
            assert lost(result) == [cases[index][0][0]]
