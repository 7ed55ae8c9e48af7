"""Lab 1's solution against the published figures and two independent libraries."""

import re
from functools import partial

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from helpers import built, right_option, solution_globals
from markkit.reference import quietly


@pytest.fixture(scope="module")
def lab():
    return solution_globals(built("lab1"))


def test_the_data(lab):
    assert (len(lab["appetite_d"]), sum(lab["appetite_d"])) == (158, 139)


@pytest.mark.parametrize(
    ("name", "ends_at", "cost", "status"),
    [
        ("line_fit", [-0.0790, 0.0700], 0.2555152, 0),
        ("rmse_fit", [-5.2809, 0.5849], 0.2467703, 0),
        ("stuck_fit", [6, 2.5], 0.3467754, 0),
        ("ml_fit", [-7.2919, 0.7992], 29.1679939, 0),
        ("far_fit", [6, 3], np.inf, 3),
    ],
)
def test_the_kidney_table(lab, name, ends_at, cost, status):
    assert lab[name].x == pytest.approx(ends_at, abs=1e-4)
    assert lab[name].fun == pytest.approx(cost, abs=1e-7)
    assert (lab[name].status, lab[name].success) == (status, status == 0)


def test_the_stuck_run_takes_no_steps_and_is_caught(lab):
    assert lab["stuck_fit"].nit == 0
    assert lab["is_stuck"](lab["stuck_fit"], lab["rmse_fit"].fun)


def test_the_fits_agree_with_statsmodels_and_scikit_learn(lab):
    x, y = lab["hemoglobin"], lab["appetite_d"]
    logit = sm.Logit(y, sm.add_constant(x)).fit(disp=False)
    model = LogisticRegression(C=1e12, tol=1e-10).fit(x[:, None], y)
    assert lab["ml_fit"].x == pytest.approx(logit.params, abs=1e-4)
    assert lab["ml_fit"].fun == pytest.approx(-logit.llf)
    assert lab["ml_fit"].x == pytest.approx([*model.intercept_, *model.coef_[0]], abs=1e-4)
    assert lab["line_fit"].x == pytest.approx(sm.OLS(y, sm.add_constant(x)).fit().params, abs=1e-4)


def test_the_colleagues_log_holds_real_runs_and_the_answer_follows_from_it(lab):
    outcomes = {"swollen feet": "Pedal Edema", "diabetes": "Diabetes Mellitus"}
    prompt = next(q.prompt for q in built("lab1").manifest.questions if q.name == "stuck_runs")
    log = re.findall(r"\| (\d) \| ([a-z ]+) \| (\d+) \| ([\d.]+) \| (\w+) \|", prompt)
    starts = [[1, 1], None, [0, 0], [1, 1], [-9, -2], [-8, 1], [0, 0], [-8, 1]]
    runs = {}
    for (number, outcome, steps, cost, success), start in zip(log, starts, strict=True):
        y = (lab["ckd"][outcomes[outcome]] == "yes").to_numpy().astype(int)
        fit = partial(minimize, lab["rmse_logit_cost"], args=(lab["hemoglobin"], y))
        limit = {"maxiter": int(steps)} if success == "False" else {}
        run = runs[int(number), outcome] = fit(start or fit([0, 0]).x, options=limit)
        assert (f"{run.fun:.4f}", str(run.success), run.nit > 0) == (cost, success, steps != "0")
    assert lab["stuck_runs"] == [
        number
        for (number, outcome), run in runs.items()
        if lab["is_stuck"](run, min(other.fun for key, other in runs.items() if key[1] == outcome))
    ]


def test_only_multiplying_the_errors_frees_the_stuck_run(lab):
    cost, data = lab["rmse_logit_cost"], (lab["hemoglobin"], lab["appetite_d"])

    def magnified(c_s):
        return np.sqrt(np.mean((1000 * (data[1] - lab["params2pps"](*c_s, data[0]))) ** 2))

    runs = {
        "Add": minimize(lambda c_s: cost(c_s, *data) + 1000, [6, 2.5]),
        "Divide": minimize(lambda c_s: cost(c_s, *data) / 1000, [6, 2.5]),
        "Allow": minimize(cost, [6, 2.5], args=data, options={"maxiter": 1400}),
        "Multiply": quietly(minimize, magnified, [6, 2.5]),
    }
    assert [name for name, run in runs.items() if run.nit] == ["Multiply"]
    assert right_option("lab1", "why_success").startswith("Multiply")


def test_the_height_of_the_other_wards_plateau(lab):
    height = lab["rmse_logit_cost"]([50, 0.58], lab["hemoglobin"][:100], np.arange(100) >= 36)
    assert right_option("lab1", "why_plateau") == f"{height:.2f}"
