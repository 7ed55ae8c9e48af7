# %% [markdown]
r"""
### From log odds to probability

Solving for $p$ gives the **inverse logit**, also called the **sigmoid** for its S shape:

$$p = \sigma(z) = \frac{e^{z}}{1 + e^{z}} = \frac{1}{1 + e^{-z}}.$$

Before you write it, think: what should log odds of 0 give? And log odds of 10?

Hint: Log odds of 0 are odds of 1 to 1, an even chance. Large log odds mean nearly certain.

Hint: NumPy's `exp` works on single numbers and on arrays. The one in the `math` module does not.
"""

# %% solution
def inv_logit(z):
    """Convert log odds to probability.

    z : one number, or a NumPy array of numbers, which may be whole

    Return one probability for a number, and an array of the same length for an array.
    Do not round, and do not change the argument.
    """
    # BEGIN SOLUTION
    return 1 / (1 + np.exp(-z))
    # END SOLUTION

# %%
plots.sigmoid(inv_logit)

# %% marking
import numpy as np
from scipy.special import expit

from markkit import Function, Mistake, Unchanged, Values

from ..shared import FLIPPED, ODDS


def inv_logit(z):
    return expit(z)


question = Function(
    inv_logit,
    public=["inv_logit(2.0)", "inv_logit(np.array([-3.0, 0.0, 1.5]))"],
    trials=[
        Values("Single numbers", 3, ["inv_logit(0.7)", "inv_logit(-4.25)", "inv_logit(9)"]),
        Values("Arrays", 2, ["inv_logit(np.array([-12.0, -1.3, 0.2, 3.4, 25.0]))"]),
        Unchanged(
            "The right values, with the argument left as it was",
            1,
            ["inv_logit(np.array([2.2, -0.6, 5.1]))", "inv_logit(np.array([3, -1]))"],
        ),
    ],
    next_step="compare your brackets with the formula. Log odds of 0 must give 0.5.",
    mistakes=[Mistake("sign-flipped", FLIPPED, lambda z: expit(-z)), Mistake("odds", ODDS, np.exp)],
)
