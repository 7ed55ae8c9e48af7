"""The data, inputs and mistakes that several questions mark with. Never for students."""

from pathlib import Path

import numpy as np
import pandas as pd

from markkit import Lesson, Mistake, calls, fitted, mistakes

ckd = pd.read_csv(Path(__file__).with_name("data") / "ckd_clean.csv")
hemoglobin = ckd["Hemoglobin"].to_numpy()
appetite_d = (ckd["Appetite"] == "good").to_numpy().astype(int)
DATA = (hemoglobin, appetite_d)
NO_SIGMOID = Lesson(
    "no-sigmoid", "Sigmoid left out", "The line gives log odds; the sigmoid gives probability."
)


def rmse(errors):
    return np.sqrt(np.mean(errors**2))


FIVE = "np.array([1.0, 2.0, 3.0, 4.0, 6.0]), np.array([0, 0, 1, 0, 1])"
THREE = "np.array([-1.0, 0.5, 2.0]), np.array([1, 1, 0])"
SEVEN = "np.array([4.2, 6.5, 8.1, 9.9, 11.4, 13.0, 15.7]), np.array([0, 0, 1, 0, 1, 1, 1])"
FOUR = "np.array([-2.5, 1.5, 0.25, -0.75]), np.array([1, 0, 0, 1])"
SIX = "np.array([0.3, 1.1, 1.9, 2.6, 3.8, 4.4]), np.array([0, 1, 0, 1, 1, 1])"
OTHER_SEVEN = "np.array([3.0, 5.5, 7.0, 9.0, 12.5, 14.0, 16.0]), np.array([1, 0, 1, 0, 0, 1, 0])"
# Neither parameter alone puts these in the order of their cost.
CURVES = [
    (6.0, -0.55),
    (-4.0, 0.45),
    (1.0, -0.05),
    (-7.5, 0.55),
    (-1.0, 0.3),
    (2.0, -0.4),
    (-2.0, 0.2),
]


def ranking(cost, parameters):
    """One pair is tried on two data sets, so a cost that ignores its data cannot rank them."""
    return calls(cost, SEVEN, *parameters) + calls(cost, OTHER_SEVEN, parameters[0])


def rmse_slips(cost, predict):
    """The ways of getting an RMSE wrong, for either kind of prediction."""
    return [
        Mistake(
            Lesson(
                "no-root",
                "No square root",
                "RMSE is in the outcome's units; the MSE is in their square.",
            ),
            "Your value is the square of the right one. One step of 'root mean squared error' is "
            "missing.",
            lambda *args: cost(*args) ** 2,
        ),
        Mistake(
            Lesson(
                "root-sum",
                "Sum for mean, under the root",
                "Read RMSE backwards: error, square, mean, root.",
            ),
            "Your value is too large by the square root of {n}, for {n} points, as a sum under "
            "the root would make it. The question asks for a mean.",
            lambda c_s, x, y: cost(c_s, x, y) * np.sqrt(len(y)),
        ),
        Mistake(
            Lesson(
                "absolute-error",
                "Absolute error",
                "A root taken before the mean just undoes the square.",
            ),
            "You get the mean absolute error. Either the errors are not squared, or the root is "
            "taken before the mean, which undoes the square.",
            lambda c_s, x, y: np.mean(abs(y - predict(c_s, x))),
        ),
        Mistake(
            Lesson("square-of-mean", "Mean before square", "Errors of 1 and -1 must not cancel."),
            "You get the size of the mean error, in which opposite errors cancel. Square each "
            "error first.",
            lambda c_s, x, y: abs(np.mean(y - predict(c_s, x))),
        ),
        Mistake(
            Lesson("spread", "Spread of the errors", "A line far too high can have no spread."),
            "You get the standard deviation of the errors, which takes their mean away first. "
            "RMSE measures them from 0.",
            lambda c_s, x, y: np.std(y - predict(c_s, x)),
        ),
        Mistake(
            "global-data",
            "You divide by the 158 patients, and this call has {n} points. Count the data that "
            "the function is given.",
            lambda c_s, x, y: cost(c_s, x, y) * np.sqrt(len(y) / len(appetite_d)),
        ),
        mistakes.swapped(cost),
        mistakes.broadcast(cost),
        mistakes.lab_data(cost, *DATA),
    ]


def swapped_data(name, cost):
    return mistakes.swapped_data(name, cost, "hemoglobin", "appetite_d")


def wrong_cost(used, start):
    advice = f"This is what minimizing `{used.__name__}` gives. The question names another cost."
    return Mistake("wrong-cost", advice, fitted(used, start, DATA))


def wrong_start(cost, start):
    advice = "Another start gives this. Use the question's start, and no other settings."
    return Mistake("wrong-start", advice, fitted(cost, start, DATA))


FRAGILE = (
    "Out here some probabilities round to exactly 1, so `1 - p` is 0. `math.log(0)` is an error, "
    "`np.log(0)` is `-inf`, and a computer makes `0 * -inf` into `nan`, not 0.\nNext: to see the "
    "usual result, choose each patient's probability first, and then take `np.log` of those."
)
FLIPPED = (
    "You get the probability of the other outcome, as you would with the sign of the log odds "
    "reversed. Higher log odds must give a higher probability."
)
ODDS = "You return the odds, which can be above 1. One more step turns odds into a probability."
