# %% [markdown]
r"""
### Probabilities

The model gives each tree two probabilities: of standing, $1 - p_i$, and of falling, $p_i$. Return them
as scikit-learn does, in a table with **a row for each tree** and a column for each outcome: column 0 for
outcome 0, and column 1 for outcome 1.

Hint: Make the two columns separately first. Each row must add up to 1.

Hint: Look up `np.column_stack`, and print the `.shape` of what you get.
"""

# %% solution
def predict_proba(theta, x):
    """The logistic model's probability of each outcome, for each observation.

    theta : NumPy array of two numbers, the intercept and then the slope
    x     : NumPy array of n feature values, to be used as they are; n may be 1

    Return a table of shape (n, 2), in which each row is [P(outcome is 0), P(outcome is 1)].
    A NumPy array is handiest for the later questions.
    Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = theta
    p = expit(intercept + slope * x)
    return np.column_stack([1 - p, p])
    # END SOLUTION

# %%
plots.curve(predict_proba, spruce_fit, log_diameter, fallen)

# %% marking
from dataclasses import replace

import numpy as np
from scipy.special import expit

from markkit import Function, Mistake, Unchanged, Values, mistakes

from ..shared import (
    FLIPPED,
    FOUR,
    LOG_TWICE,
    LOGGED_AGAIN,
    NO_SIGMOID,
    SIX,
    TABLE_LAYOUT,
    WRONG_COLUMN,
    call,
    fallen,
    line,
    uses_lab_data,
)


def predict_proba(theta, x):
    return expit(np.outer(line(theta, x), [-1, 1]))


question = Function(
    predict_proba,
    public=[
        call(predict_proba, [-2.0, 0.5], [1.0, 4.0, 7.0]),
        call(predict_proba, [1.0, -0.4], [0.5]),
    ],
    trials=[
        Values(
            "The right table for new models",
            4,
            [call(predict_proba, [-6.1, 2.7], SIX[0]), call(predict_proba, [1.25, -0.6], FOUR[0])],
        ),
        Values(
            "One or two observations",
            2,
            [call(predict_proba, [-7.0, 3.0], [1.8]), call(predict_proba, [0.2, 0.9], [1.1, 3.0])],
        ),
        Unchanged(
            "The right table, with the arguments left as they were",
            1,
            [call(predict_proba, [0.3, 1.6], [0.1, 0.4, 2.0])],
        ),
    ],
    next_step="print your table and its `.shape`. Each row must add up to 1.",
    mistakes=[
        Mistake(
            WRONG_COLUMN,
            f"Your two columns have changed places: the probability of a 0 comes first. {FLIPPED}",
            lambda t, x: predict_proba(t, x)[:, ::-1],
        ),
        Mistake(
            TABLE_LAYOUT,
            "Your table is on its side, with a column for each observation. Each needs a row.",
            lambda t, x: predict_proba(t, x).T,
        ),
        Mistake(
            TABLE_LAYOUT,
            "The right numbers are in the wrong places. If you use `reshape`, it keeps their "
            "order, so it does not turn rows into columns.",
            lambda t, x: predict_proba(t, x).T.reshape(-1, 2),
        ),
        Mistake(
            TABLE_LAYOUT,
            "You return only the probabilities of a 1. Each row needs the probability of a 0 too.",
            lambda t, x: predict_proba(t, x)[:, 1],
        ),
        Mistake(
            NO_SIGMOID,
            "Your second column holds the line's values. They still need the sigmoid.",
            lambda t, x: np.column_stack([1 - line(t, x), line(t, x)]),
        ),
        Mistake(LOG_TWICE, LOGGED_AGAIN, lambda t, x: predict_proba(t, np.log(x))),
        replace(mistakes.swapped(predict_proba), behaves=lambda t, x: predict_proba(t[::-1], x)),
        uses_lab_data(probe=f"len(predict_proba(np.ones(2), np.ones(1))) == {len(fallen)}"),
    ],
)
