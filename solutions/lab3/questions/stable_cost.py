# %% [markdown]
r"""
### An exact cost

The sigmoid is symmetric, $\sigma(z) = 1 - \sigma(-z)$, so the softplus covers a good appetite too.
Add up the losses, and you have the **negative log likelihood**:

$$\text{cost} = \sum_{i=1}^{n} \ell_i, \qquad
\ell_i = \begin{cases} \operatorname{softplus}(z_i) & \text{if } y_i = 0 \\
\operatorname{softplus}(-z_i) & \text{if } y_i = 1. \end{cases}$$

This is a **sum**, not a mean. It must be exact at an intercept of 6 and a slope of 3, where the
patients' log odds reach 59, and at log odds of $\pm 1000$ and beyond. A popular patch is to
**clip** each probability, keeping it a hair away from 0 and 1. That makes the cost finite without
making it right, and the tests can tell the difference.

Hint: Work out the log odds, and go from there straight to the losses. Far enough out, a probability
rounds to 0 or 1, so do not form one.

Hint: The two cases differ only in the sign of $z_i$. Choose with `np.where`, or find some arithmetic on
$y_i$ that gives $+1$ for one outcome and $-1$ for the other.
"""

# %% solution
def stable_cost(c_s, x, y):
    """Negative log likelihood, summed over the observations, and exact at any log odds.

    c_s : array of two numbers, the intercept and then the slope
    x   : NumPy array of n predictor values
    y   : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    z = intercept + slope * x
    return np.sum(softplus(np.where(y == 1, -z, z)))
    # END SOLUTION

# %% marking
import numpy as np

from markkit import Function, Mistake, Order, Unchanged, Values, calls, mistakes

from ..shared import (
    BOTH_WAYS,
    CLIPPED,
    FIVE,
    FOUR,
    KIDNEY,
    LOPSIDED,
    OVERFLOW,
    OVERFLOW_ERROR,
    SEVEN,
    SIX,
    log_odds,
)
from .softplus import softplus


def stable_cost(c_s, x, y):
    return np.sum(softplus((1 - 2 * y) * log_odds(c_s, x)))


THREE = "np.array([-2.0, 12.0, 15.0]), np.array([1, 0, 1])"


def of_one_loss(test):
    """A probe in which `f(z, y)` is the student's cost for a single observation."""
    one = "stable_cost(np.array([0.0, 1.0]), np.array([z]), np.array([y]))"
    return f"(lambda f: {test})(lambda z, y: float({one}))"


ORDINARY = of_one_loss("np.allclose([f(2.0, 0), f(1.0, 1), f(-1.0, 0)], [2.127, 0.313, 0.313], 0.01)")

question = Function(
    stable_cost,
    public=[
        *calls(stable_cost, FIVE, (-2.0, 0.6)),
        *calls(stable_cost, THREE, (6.0, 3.0)),
        *calls(stable_cost, BOTH_WAYS, (0.5, 1000.0), (-1.0, 5e6)),
    ],
    trials=[
        Values(
            "The right cost at ordinary log odds",
            2,
            calls(stable_cost, SEVEN, (-4.4, 0.5)) + calls(stable_cost, FOUR, (0.4, -1.3)),
        ),
        Values(
            "Exact, not clipped, where probabilities round to 0 or 1",
            3,
            calls(stable_cost, SEVEN, (6.0, 3.0)) + calls(stable_cost, LOPSIDED, (0.3, 19.0)),
        ),
        Values(
            "Exact, not clipped, at log odds of 1000 and beyond",
            3,
            calls(stable_cost, LOPSIDED, (-0.7, 800.0), (1.2, -950.0), (2.0, 1e6)),
        ),
        Order(
            "Worse curves cost more, however bad they are",
            2,
            calls(stable_cost, LOPSIDED, (3.0, 600.0), (-1.0, 900.0), (2.0, -700.0), (0.5, -0.4))
            + calls(stable_cost, LOPSIDED, (1.0, 750.0), (-3.0, -2000.0))
            + calls(stable_cost, SIX, (3.0, 600.0)),
        ),
        Unchanged(
            "The right cost, with the arguments left as they were",
            1,
            calls(stable_cost, SIX, (-0.8, 0.9)),
        ),
    ],
    next_step="for this call, print each observation's log odds and loss. A confident right "
    "prediction should cost nearly 0, and a confident wrong one about the size of its log odds.",
    essential=["clipped", "overflow"],
    mistakes=[
        mistakes.averaged(stable_cost),
        mistakes.negated(stable_cost),
        *mistakes.log_bases(stable_cost),
        mistakes.swapped(stable_cost),
        mistakes.reversed_labels(stable_cost),
        mistakes.broadcast(stable_cost),
        mistakes.lab_data(stable_cost, *KIDNEY),
        Mistake(
            "missing-term",
            "Only the observations with `y` = 1 add to your cost. Those with `y` = 0 count too.",
            lambda c_s, x, y: stable_cost(c_s, x[y == 1], y[y == 1]),
        ),
        Mistake(
            "missing-term",
            "You charge every observation as if its `y` were 0. The two outcomes have different "
            "losses.",
            lambda c_s, x, y: stable_cost(c_s, x, 0 * y),
        ),
        Mistake(
            CLIPPED,
            "Your cost has a ceiling: past some point, a prediction that is more wrong costs no "
            "more. Clipping does that, and so does adding a tiny number inside a log. Both only "
            "hide the `inf`. Go straight from the log odds to the loss, with no cap or guard.",
            probe=of_one_loss(
                "any(0 < f(s, y) < f(s * 1e7, y) == f(s * 2e7, y) < np.inf "
                "for s, y in [(1.0, 0), (-1.0, 1)])"
            ),
            provided=ORDINARY,
        ),
        Mistake(
            OVERFLOW,
            "Your cost breaks down at large log odds, where a probability can round to 0 or 1, "
            "or an exponential overflow. Go from the log odds to the loss by an exact softplus.",
            error=OVERFLOW_ERROR,
            probe=of_one_loss(
                "not np.isfinite([f(z, y) for z in (-1e7, 1e7) for y in (0, 1)]).all()"
            ),
            provided=ORDINARY,
        ),
    ],
)
