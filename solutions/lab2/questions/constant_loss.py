# %% [markdown]
r"""
### The loss of a constant

Score the constant model by its **mean** log loss over the $n$ trees:

$$L(p) = \frac{1}{n}\sum_{i=1}^{n} \ell(p, y_i).$$

Hint: You already have the loss of each tree. At $p = 0.5$, their mean must be 0.693 whatever `y` holds.

Hint: `log_loss` expects a probability for every tree. `np.full` makes an array that repeats one number.
"""

# %% solution
def constant_loss(p, y):
    """Mean log loss of the model that gives every observation the same probability.

    p : one number, strictly between 0 and 1
    y : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return np.mean(log_loss(np.full(len(y), p), y))
    # END SOLUTION

# %%
plots.constant_curve(constant_loss, fallen)

# %% marking
import numpy as np

from markkit import Function, Lesson, Mistake, Order, Unchanged, Values, mistakes

from ..shared import (
    FIVE,
    FOUR,
    OTHER_SEVEN,
    SEVEN,
    SIX,
    THREE,
    call,
    fallen,
    loss_slips,
    one_case,
    uses_lab_data,
)
from .log_loss import log_loss


def constant_loss(p, y):
    return np.mean(log_loss(p, y))


question = Function(
    constant_loss,
    public=[call(constant_loss, 0.25, FIVE[1]), call(constant_loss, 0.9, THREE[1])],
    trials=[
        Values(
            "The right mean loss on new data",
            3,
            [call(constant_loss, 0.62, SEVEN[1]), call(constant_loss, 0.07, FOUR[1])],
        ),
        Order(
            "Better constants cost less",
            2,
            [call(constant_loss, p, SEVEN[1]) for p in (0.05, 0.3, 0.45, 0.6, 0.75, 0.9)]
            + [call(constant_loss, 0.3, OTHER_SEVEN[1])],
        ),
        Unchanged(
            "The right loss, with the arguments left as they were",
            1,
            [call(constant_loss, 0.41, SIX[1])],
        ),
    ],
    next_step="print each observation's loss for this call. `p` is one number, and every "
    "observation gets it.",
    mistakes=[
        mistakes.summed(constant_loss),
        *loss_slips(constant_loss),
        *one_case(lambda case, p, y: np.mean(log_loss(p, y) * (y == case))),
        uses_lab_data(lambda p, y: constant_loss(p, fallen)),
        Mistake(
            Lesson(
                "whole-numbers",
                "Probability cut to a whole number",
                "An array keeps its first type.",
            ),
            "Your loss is finite when `y` holds floats, and not when it holds whole numbers. If "
            "you put `p` in an array made like `y`, or copied from it, `p` is cut down to 0.",
            probe="bool(np.isfinite(constant_loss(0.5, np.array([0.0, 1.0]))) "
            "> np.isfinite(constant_loss(0.5, np.array([0, 1]))))",
        ),
    ],
)
