# %% [markdown]
r"""
### From parameters to predicted probabilities

Put the two steps together. The line gives each patient's log odds, and the sigmoid turns those into a
**predicted probability** (*pp*) of a good appetite:

$$p_i = \sigma(c + s\,x_i).$$

Hint: You have already written the second step. Hand it the line's predictions.
"""

# %% solution
def params2pps(intercept, slope, x):
    """Predicted probabilities that the outcome is 1.

    intercept, slope : numbers that describe a line on the log-odds scale
    x                : NumPy array of n predictor values, which may be whole numbers

    Return an array of n probabilities, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return inv_logit(intercept + slope * x)
    # END SOLUTION

# %% marking
import numpy as np
from scipy.special import expit

from markkit import Function, Lesson, Mistake, Unchanged, Values

from ..shared import FLIPPED, NO_SIGMOID, ODDS, hemoglobin


def params2pps(intercept, slope, x):
    return expit(intercept + slope * x)


question = Function(
    params2pps,
    public=["params2pps(-2.0, 0.5, np.array([0.0, 4.0, 7.0]))"],
    trials=[
        Values(
            "The right probabilities for new lines",
            4,
            [
                "params2pps(-6.1, 0.7, np.array([4.5, 8.0, 10.2, 16.0]))",
                "params2pps(1.25, -0.4, np.array([-3.0, 0.5, 9.0]))",
            ],
        ),
        Unchanged(
            "The right probabilities, with the arguments left as they were",
            2,
            [f"params2pps(0.3, 1.6, np.array({x}))" for x in ([-1.0, 0.4, 2.0], [1, -2, 0])],
        ),
    ],
    next_step="print the log odds for this call first. Where they are 0, the result must be 0.5.",
    essential=["no-sigmoid"],
    mistakes=[
        Mistake("sign-flipped", FLIPPED, lambda c, s, x: params2pps(-c, -s, x)),
        Mistake("odds", ODDS, lambda c, s, x: np.exp(c + s * x)),
        Mistake(
            "swapped-parameters",
            "The intercept and the slope have changed places. It is the slope that multiplies `x`.",
            lambda c, s, x: params2pps(s, c, x),
        ),
        Mistake(
            NO_SIGMOID,
            "These are the log odds. They still have to be turned into probabilities.",
            lambda c, s, x: c + s * x,
        ),
        Mistake(
            Lesson(
                "line-outside",
                "Line applied after the sigmoid",
                "The order: line first, then sigmoid.",
            ),
            "You apply the sigmoid to `x` and the line afterwards. The line comes first.",
            lambda c, s, x: c + s * expit(x),
        ),
        Mistake(
            "global-data",
            "Your function uses `hemoglobin`, not the `x` that it was given.",
            lambda c, s, x: params2pps(c, s, hemoglobin),
        ),
    ],
)
