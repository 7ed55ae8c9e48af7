"""The data, inputs and mistakes that several questions mark with. Never for students."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from labkit.values import is_numeric
from markkit import Custom, Lesson, expect
from markkit.reference import quietly

ckd = pd.read_csv(Path(__file__).with_name("data") / "ckd_clean.csv")
cars = pd.read_csv(Path(__file__).with_name("data") / "mtcars.csv")
KIDNEY = (ckd["Hemoglobin"].to_numpy(), (ckd["Appetite"] == "good").to_numpy().astype(int))
CARS = (cars["mpg"].to_numpy(), cars["am"].to_numpy())
OVERFLOW = Lesson(
    "overflow", "Plain formula overflows", "Try `np.exp(710)` and `1 - expit(37)` together."
)
CLIPPED = Lesson(
    "clipped", "Clipping passed off as stability", "Finite is not exact: plot the clipped loss."
)
MIS_SCALED = Lesson(
    "mis-scaled", "Gradient of the wrong length", "A gradient check sees scale; descent may not."
)
UPHILL = Lesson("uphill", "Uphill for downhill", "The gradient points up; descent subtracts it.")
FIXED_COST = Lesson("fixed-cost", "Function argument ignored", "A function can be an argument.")


def rmse_cost(c_s, x, y):
    return np.sqrt(np.mean((y - expit(log_odds(c_s, x))) ** 2))


def log_odds(c_s, x):
    return c_s[0] + c_s[1] * x


def chained(by_log_odds, x):
    """From each observation's derivative by its log odds to the gradient."""
    return np.array([np.sum(by_log_odds), np.sum(by_log_odds * x)])


def squares_gradient(c_s, x, y):
    """Of half the summed squared error."""
    z = log_odds(c_s, x)
    return chained((expit(z) - y) * expit(z) * expit(-z), x)


def rmse_gradient(c_s, x, y):
    return squares_gradient(c_s, x, y) / (len(y) * rmse_cost(c_s, x, y))


def partly(title, points, tried, good_enough):
    """Partial credit: each result is `good_enough(got, expected)`, if not right."""

    def test(attempt, reference):
        for call, outcome in zip(tried, attempt.evaluate(tried), strict=True):
            expected = np.ravel(reference.example(call).value)
            got = np.ravel(outcome.value).astype(float) if is_numeric(outcome.value) else None
            if (
                got is None
                or got.shape != expected.shape
                or not quietly(good_enough, got, expected)
            ):
                expect(attempt, reference, tried)

    return Custom(title, points, tried, test=test)


FIVE = "np.array([1.0, 2.0, 3.0, 4.0, 6.0]), np.array([0, 0, 1, 0, 1])"
SEVEN = "np.array([4.2, 6.5, 8.1, 9.9, 11.4, 13.0, 15.7]), np.array([0, 0, 1, 0, 1, 1, 1])"
FOUR = "np.array([-2.5, 1.5, 0.25, -0.75]), np.array([1, 0, 0, 1])"
SIX = "np.array([0.3, 1.1, 1.9, 2.6, 3.8, 4.4]), np.array([0, 1, 0, 1, 1, 1])"
# These hold each outcome on each side, and one observation that stays near even odds.
BOTH_WAYS = "np.array([-1.0, -1.0, 0.0, 1.0, 1.0]), np.array([0, 1, 1, 0, 1])"
LOPSIDED = "np.array([-2.5, -1.25, 0.0, 1.5, 1.75, 3.0]), np.array([1, 0, 0, 0, 1, 0])"
OVERFLOW_ERROR = r"^OverflowError|math domain error|expected a positive input"
TWO = "np.array([4.0, 1.0]), np.array([1, 0])"
OWN_DATA = "You pass on the notebook's data set, not the `x` and `y` that you were given."


def on_cars(cost, gradient, start):
    """With an exact gradient, so that every platform publishes the same digits."""
    return quietly(minimize, cost, start, args=CARS, jac=gradient)


def rmse_on_cars(c_s):
    return rmse_cost(c_s, *CARS)
