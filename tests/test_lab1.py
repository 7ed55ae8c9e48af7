"""Lab 1's solution against the published figures and two independent libraries."""

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression

from helpers import built, solution_globals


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
