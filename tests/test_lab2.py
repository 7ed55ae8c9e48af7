"""Lab 2: its numbers against independent fits, and building it on an instructor's own table."""

import io
import json
import runpy
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from helpers import built, lost, right_option, solution, solution_globals
from logitlab import kit
from logitlab.bank import as_notebook, read_bank, with_answers
from logitlab.build import build_lab
from logitlab.errors import KitError
from logitlab.judge import open_judge
from logitlab.sandbox import TRUSTED

FOLDER = kit.lab_folder("lab2")
SURVEY = Path(__file__).resolve().parents[2] / "shared" / "data" / "black_spruce.csv"
STAND = pd.read_csv(kit.ROOT / "data" / "spruce_simulated.csv")
prepare = runpy.run_path(str(FOLDER / "table.py"))["prepare"]


def grade(lab, *notebooks):
    with open_judge(lab.autograder, TRUSTED) as judge:
        results = dict(judge.grade(enumerate(map(as_notebook, notebooks))))
    return [results[index] for index in range(len(notebooks))]


def total(result):
    return sum(answer.score for answer in result.answers)


def saved(folder, table):
    path = folder / "trees.csv"
    path.write_bytes(table if isinstance(table, bytes) else table.to_csv(index=False).encode())
    return path


@pytest.fixture(scope="module")
def names():
    return solution_globals(built("lab2"))


def test_the_fits_agree_with_statsmodels(names):
    for fit, features in [("spruce_fit", "log_diameter"), ("multiple_fit", "features")]:
        oracle = sm.Logit(names["fallen"], sm.add_constant(names[features])).fit(disp=0)
        assert names[fit].x == pytest.approx(oracle.params, rel=5e-4)
        assert names[fit].fun == pytest.approx(-oracle.llf / len(STAND), rel=1e-7)
    constant = names["constant_loss"](names["best_constant"](names["fallen"]), names["fallen"])
    assert constant == pytest.approx(-oracle.llnull / len(STAND))


def test_the_penalized_fit_is_scikit_learns_default(names):
    x, theta = names["log_diameter"], names["penalized_fit"].x
    oracle = LogisticRegression().fit(x[:, None], names["fallen"])
    assert theta == pytest.approx([*oracle.intercept_, *oracle.coef_[0]], rel=5e-4)
    table = oracle.predict_proba(x[:, None])
    assert names["predict_proba"](theta, x) == pytest.approx(table, abs=5e-4)
    assert (names["predict"](theta, x) == oracle.predict(x[:, None])).all()


def held_out_losses(names, X):
    return names["train_and_test"](X, names["fallen"], names["held_out"])


def test_the_held_out_loss_is_scikit_learns(names):
    X, y, held_out = names["features"], names["fallen"], names["held_out"]
    model = LogisticRegression(C=1e12, tol=1e-10).fit(X[~held_out], y[~held_out])
    oracle = [log_loss(y[rows], model.predict_proba(X[rows])) for rows in (~held_out, held_out)]
    assert held_out_losses(names, X) == pytest.approx(oracle, rel=1e-4)


def test_noise_helps_in_training_and_hurts_on_held_out_trees(names):
    plt.switch_backend("agg")
    draw = runpy.run_path(str(FOLDER / "plots.py"))["noise"].__wrapped__
    draw.__globals__.update(NOISE_SECONDS=np.inf, published=lambda: {"data": []})
    draw(None, *(names[name] for name in ("train_and_test", "features", "fallen", "held_out")))
    means = {line.get_label(): line.get_ydata() for line in plt.gca().lines}
    plt.close()
    assert (np.diff(means["Training trees"]) < 0).all()
    assert (means["Held-out trees"][1:] > 0).all()


def test_the_choices_that_are_numbers(names):
    bold = names["log_loss"](np.full(10, 0.999), np.sign(np.arange(10))).mean()
    assert bold == pytest.approx(np.log(2), abs=0.01)
    assert right_option("lab2", "one_bad_call") == "Once in 10 trees."
    assert min(49, -np.log(1e-21), 100 * 0.47) > 100 * 0.65 * np.log(2)
    assert right_option("lab2", "whose_model") == "A mean loss of 0.65, in base 2."
    stands, falls = names["predict_proba"]([-7, 3], np.log([5, 10])).T
    assert right_option("lab2", "doubling") == f"{falls[1] / stands[1] * stands[0] / falls[0]:.0f}"
    stand = (np.linspace(3, 1, 200), np.repeat([1, 0], [60, 140]), 1e-6)
    intercept = minimize(names["penalized_loss"], [0, 0], args=stand).x[0]
    assert right_option("lab2", "tiny_c") == f"${intercept:.2f}$"


def test_the_prose_quotes_the_simulated_stands_numbers(names):
    text = solution("lab2").decode()
    plain, penalized = names["spruce_fit"].x, names["penalized_fit"].x
    tested = [held_out_losses(names, names["features"][:, :k])[1] for k in (1, 2)]
    assert f"my loss from {tested[0]:.3f}" in text
    assert f"to {tested[1]:.3f}, while noise" in text
    assert f"has a slope of {plain[1]:.2f}" in text
    assert f"a {names['fall_risk'](plain, 6):.3f} chance" in text
    assert f"gives {penalized[1]:.2f} and {names['fall_risk'](penalized, 6):.3f}" in text


@pytest.mark.skipif(not SURVEY.exists(), reason="the real survey is not part of the project")
def test_the_real_survey_gives_the_published_fits():
    lab = build_lab(FOLDER, SURVEY)
    names = solution_globals(lab)
    plain, penalized, both = (names[f"{fit}_fit"] for fit in ("spruce", "penalized", "multiple"))
    assert (len(names["fallen"]), names["fallen"].sum()) == (659, 233)
    assert plain.x == pytest.approx([-7.8925, 3.2643], abs=2e-4)
    assert penalized.x == pytest.approx([-7.3884, 3.0415], abs=2e-4)
    assert both.x == pytest.approx([-9.5621, 3.1976, 4.5086], abs=1e-3)
    assert [plain.fun, both.fun] == pytest.approx([0.4971487, 0.4278459], abs=1e-7)
    risks = [names["fall_risk"](fit.x, 6) for fit in (plain, penalized)]
    assert risks == pytest.approx([0.115, 0.126], abs=5e-4)
    assert names["predict_proba"](penalized.x, np.log([6])).round(2).tolist() == [[0.87, 0.13]]
    assert total(grade(lab, lab.worked)[0]) == 90


def test_an_own_table_replaces_the_simulated_one_everywhere(tmp_path):
    lab = build_lab(FOLDER, saved(tmp_path, STAND[:150]))
    notebook = lab.worked
    assert json.loads(lab.student["labkit/published.json"])["data"] == ["spruce.csv"]
    assert b"simulated" not in notebook.lower()
    assert b"**simulated**" in built("lab2").student["lab2.ipynb"]
    [stale] = [s for s in read_bank(lab) if (s.question[:3], s.verdict) == ("q06", "public-only")]
    worked, blank, typed = grade(
        lab,
        notebook,
        lab.student["lab2.ipynb"],
        with_answers(notebook, [(stale.question, stale.source)]),
    )
    assert (total(worked), total(blank)) == (90, 0)
    [fit] = [answer for answer in typed.answers if answer.id == stale.question]
    assert not any(check.passed for check in fit.checks)


def test_reading_a_faulty_table_of_probabilities_rightly_costs_nothing_more():
    faulty = (
        "def predict_proba(theta, x):\n"
        "    p = expit(-theta[0] - theta[1] * x)\n"
        "    return np.array([1 - p, p]).T"
    )
    bare = "def fall_risk(theta, d):\n    return predict_proba(theta, np.log(d))[1]"
    flat = "def predict_proba(theta, x):\n    return np.full((len(x), 2), 0.5)"
    half = "def fall_risk(theta, d):\n    return 0.5"
    notebooks = [
        with_answers(solution("lab2"), zip(["q08_predict_proba", "q10_fall_risk"], p, strict=True))
        for p in [(faulty, bare), (flat, half)]
    ]
    assert list(map(lost, grade(built("lab2"), *notebooks))) == [
        ["q08_predict_proba"],
        ["q08_predict_proba", "q10_fall_risk"],
    ]


def test_a_table_as_a_spreadsheet_saves_it_gives_the_same_lab(tmp_path):
    clean = prepare(saved(tmp_path, STAND))
    pd.testing.assert_frame_equal(pd.read_csv(io.BytesIO(clean["spruce.csv"])), STAND)
    table = STAND.assign(status=STAND["status"].str.title(), notes="private").iloc[:, ::-1]
    lines = table.rename(columns=str.upper).to_csv(index=False, sep=";", decimal=",").splitlines()
    text = "".join(f"{line}\r\n;;;\r\n" for line in lines)
    assert prepare(saved(tmp_path, f"Plot 7;;;\r\n{text}".encode("utf-8-sig"))) == clean


def with_cell(column, value):
    table = STAND.astype(object)
    table.loc[3, column] = value
    return table


def fallen_where(condition):
    return STAND.assign(status=np.where(condition, "fallen", "standing"))


REFUSED = {
    "no column called 'storm'": STAND.drop(columns="storm"),
    "has 0 rows": STAND[:0],
    "has 5,001 rows": STAND.sample(5_001, replace=True, random_state=0),
    "row 5, diameter: 'thick' is not a number": with_cell("diameter", "thick"),
    "row 5, diameter: 0 is not above 0": with_cell("diameter", 0),
    "row 5, storm: the cell is empty": with_cell("storm", ""),
    "row 5, storm: 'inf' is not a number": with_cell("storm", "inf"),
    "row 5, storm: 1e308 is beyond the limit": with_cell("storm", "1e308"),
    "row 5, status: 'leaning' is neither": with_cell("status", "leaning"),
    "every tree is standing": STAND.assign(status="standing"),
    "diameter is the same in every row": STAND.assign(diameter=9),
    "storm is the same in every row": STAND.assign(storm=0.5),
    "collinear": STAND.assign(storm=(np.log(STAND["diameter"]) / 4).round(3)),
    "separable .* by diameter,": fallen_where(STAND["diameter"] > 9),
    "by diameter, so the loss has no lowest": fallen_where(
        STAND["diameter"] + STAND.index % 2 > 9  # the outcomes overlap at 9 cm alone
    ),
    "separable .* by diameter and storm": fallen_where(STAND["storm"] > 0.4),
    "every third tree held out": STAND.assign(
        status=STAND["status"].where(
            STAND.index % 3 == 1, np.where(STAND["diameter"] > 9, "fallen", "standing")
        )
    ),
    "20 times as bold": STAND.assign(
        status=STAND["status"].where(
            STAND.index % 3 != 1, np.where(STAND["diameter"] > 10, "fallen", "standing")
        )
    ),
    "does not reliably reach": STAND.assign(storm=STAND["storm"] / 1e6),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_table_that_cannot_be_used_is_refused_with_the_cause(tmp_path, cause):
    with pytest.raises(KitError, match=cause):
        prepare(saved(tmp_path, REFUSED[cause]))
