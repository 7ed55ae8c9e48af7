# %% [markdown]
r"""
### The best constant, exactly

The curve has one lowest point, and you can find it with a pencil. Say that $n_1$ of the $n$ trees fell
and $n_0$ stood. Every fallen tree has the same loss, and so has every standing one, so

$$L(p) = -\frac{n_1}{n}\log p - \frac{n_0}{n}\log(1 - p),$$

and its derivative is

$$L'(p) = -\frac{n_1}{n\,p} + \frac{n_0}{n\,(1 - p)}.$$

At the lowest point the derivative is 0. Solve $L'(p) = 0$ for $p$ on paper, then write your solution as a
function. It must be **exact**, so use your formula and not a numerical search.

Hint: Multiply the equation through by $n\,p\,(1 - p)$ to clear the fractions, then gather the terms in $p$.

Hint: Every tree either fell or stood, which simplifies $n_0 + n_1$. In code, adding up 0s and 1s counts the 1s.
"""

# %% solution
def best_constant(y):
    """The probability p at which constant_loss(p, y) is lowest.

    y : NumPy array of n outcomes, each 0 or 1, with at least one of each

    Return p (not the loss there) as one number, not rounded. Do not change the argument.
    """
    # BEGIN SOLUTION
    return np.sum(y) / len(y)
    # END SOLUTION

# %% [markdown]
r"""
Never trust algebra that you could test. This cell lets the computer search your `constant_loss` for its
lowest point, and compares the two answers.
"""

# %%
plots.confirm(best_constant, constant_loss, fallen)

# %% [markdown]
r"""
Say your formula in words. Is it the forecast that an honest person would give? It need not have been: if we
charged the absolute error $|y - p|$, the best constant would be 0 or 1, and it would pay to exaggerate.

The squared error $(y - p)^2$, or **Brier score**, rewards honesty as log loss does, and is a good judge of a
finished model. It is awkward for fitting one, because it flattens out where the model is most wrong.
"""

# %% marking
import numpy as np

from markkit import Function, Lesson, Mistake, Unchanged, Values

from ..shared import FIVE, FOUR, SEVEN, THREE, call, fallen, uses_lab_data
from .constant_loss import constant_loss


def best_constant(y):
    return np.mean(y)


SHARES = [call(best_constant, y) for y in (SEVEN[1], FOUR[1], [0] * 12 + [1])]

question = Function(
    best_constant,
    public=[call(best_constant, FIVE[1]), call(best_constant, THREE[1])],
    further=[call(best_constant, [1] * k + [0] * (n - k)) for n in (7, 11) for k in range(1, n)],
    trials=[
        Values("The best constant for new data, or close to it", 2, SHARES, tolerance=5e-3),
        Values("Exactly the best constant", 2, SHARES),
        Unchanged(
            "The right constant, with the arguments left as they were",
            1,
            [call(best_constant, [1, 1, 0, 1, 1, 1, 0, 1, 1])],
        ),
    ],
    next_step="put your `p` back into the derivative, which must come to exactly 0.",
    essential=["majority"],
    mistakes=[
        Mistake(
            "reversed-labels",
            "This is the best probability of a 0. `p` is the probability of a 1.",
            lambda y: 1 - np.mean(y),
        ),
        Mistake(
            "odds",
            "These are the odds, which can be above 1. If your algebra gave this, check where you "
            "gather the terms in `p`: there are two of them.",
            lambda y: np.sum(y) / np.sum(1 - y),
        ),
        Mistake(
            Lesson(
                "count-for-share",
                "A count for a probability",
                "A probability is a share of the whole.",
            ),
            "This is a count, and a probability lies between 0 and 1.",
            np.sum,
        ),
        Mistake(
            Lesson("majority", "Commoner class for best constant", "Plot the loss near 0 and 1."),
            "This is the commoner outcome. A model that is certain of it has an infinite loss on "
            "all the others.",
            np.median,
        ),
        Mistake(
            Lesson(
                "loss-for-minimizer",
                "Lowest loss for best p",
                "A minimum, and where it is reached.",
            ),
            "This is the lowest loss. The question asks for the `p` at which it is reached.",
            lambda y: constant_loss(np.mean(y), y),
        ),
        uses_lab_data(lambda y: np.mean(fallen)),
        Mistake(
            Lesson(
                "inexact", "A search for a formula", "What algebra gives that an optimizer cannot."
            ),
            "On a simple example, your value is close, and not exact. If you search "
            "numerically, or round, return what your formula gives instead.",
            probe="bool(0 < abs(best_constant(np.array([1, 0, 1])) - 0.6666666666666666) < 0.01)",
        ),
    ],
)
