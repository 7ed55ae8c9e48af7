"""The data, inputs and mistakes that several questions mark with. Never for students."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import log_expit

from markkit import Lesson, Mistake, mistakes

# A build puts one table here: the simulated stand, or the instructor's own.
trees = pd.read_csv(min(Path(__file__).with_name("data").glob("spruce*.csv")))
diameter = trees["diameter"].to_numpy()
log_diameter = np.log(diameter)
fallen = (trees["status"] == "fallen").to_numpy().astype(int)
features = np.column_stack([log_diameter, trees["storm"]])
DATA = (log_diameter, fallen)
NO_SIGMOID = Lesson("no-sigmoid", "Sigmoid left out", "The line gives log odds, not probability.")
LOG_TWICE = Lesson(
    "log-twice", "Log of the feature taken again", "Transform data once, outside the loss."
)
NO_LOG = Lesson(
    "no-log", "Diameter for log diameter", "New data need the model's own transformation."
)
WRONG_COLUMN = Lesson(
    "wrong-column", "Wrong probability column", "Column j is the chance of class j."
)
TABLE_LAYOUT = Lesson(
    "table-layout", "Probability table laid out wrongly", "Rows are observations."
)
INTERCEPT = Lesson("intercept", "Intercept lost or misplaced", "k features need k + 1 parameters.")


def mean_loss(log_odds, y):
    """Stable, so that a mistaken fit with huge log odds still has a value to recognize."""
    return -np.mean(y * log_expit(log_odds) + (1 - y) * log_expit(-log_odds))


def line(theta, x):
    return theta[0] + theta[1] * x


def call(function, *arguments):
    """Lists become arrays; anything else is written as it is."""
    written = [f"np.array({each})" if isinstance(each, list) else str(each) for each in arguments]
    return f"{function.__name__}({', '.join(written)})"


def uses_lab_data(behaves=None, probe=""):
    """The shared mistake, for a function whose arguments are not (parameters, x, y)."""
    return replace(mistakes.lab_data(mean_loss, *DATA), behaves=behaves, probe=probe)


def loss_slips(loss):
    """The ways of getting the log loss itself wrong, in any function that builds on it."""
    return [mistakes.negated(loss), *mistakes.log_bases(loss), mistakes.reversed_labels(loss)]


def one_case(loss):
    """`loss(case, *arguments)` counts only the observations whose outcome is `case`."""

    def only(case):
        return Mistake(
            "missing-term",
            f"Only the observations with `y` = {case} have a loss here. Those with `y` = "
            f"{1 - case} count too.",
            lambda *args: loss(case, *args),
        )

    return [only(1), only(0)]


def wrong_default(name, value):
    return Mistake(
        Lesson(
            "default", "Default argument changed", "A signature is part of a function's contract."
        ),
        f"A function that needs `{name}` was called without it. If you changed the first line of "
        f"the stub, put it back: when no `{name}` is given, it must be {value}.",
        error=rf"missing 1 required positional argument: '{name}'",
    )


THREE = ([-1.0, 0.5, 2.0], [1, 1, 0])
FIVE = ([1.0, 2.0, 3.0, 4.0, 6.0], [0, 0, 1, 0, 1])
FOUR = ([-2.5, 1.5, 0.25, -0.75], [1, 0, 0, 0])
SIX = ([0.3, 1.1, 1.9, 2.6, 3.8, 4.4], [0, 1, 0, 1, 1, 1])
SEVEN = ([1.6, 1.8, 2.1, 2.3, 2.6, 2.9, 3.4], [0, 0, 1, 0, 1, 1, 1])
OTHER_SEVEN = ([1.7, 1.9, 2.0, 2.4, 2.5, 3.0, 3.3], [1, 0, 1, 0, 0, 0, 0])
FLIPPED = "The wrong sign inside the sigmoid has the same effect."
LOGGED_AGAIN = "You take the log of `x`. It is already on the scale that the model uses."
UNLOGGED = "This is the fit to the diameter itself. The model uses the log of the diameter."
