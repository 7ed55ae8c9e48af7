# %% [markdown]
r"""
### The negative log likelihood

The product of all the $q_i$ is the **likelihood**: the probability of the whole data set under the
model. **Maximum likelihood** (*ml*) picks the parameters that make it largest. A product of thousands
of probabilities is too small for a computer to hold, so we add up their logs, and change the sign to
get something to minimize:

$$\text{cost} = -\sum_{i=1}^{n} \log q_i, \qquad
q_i = \begin{cases} p_i & \text{if } y_i = 1 \\ 1 - p_i & \text{if } y_i = 0. \end{cases}$$

This is a **sum**, not a mean, and $\log$ is the natural logarithm. Work out each $q_i$ first, and then
take the log of each.

Hint: There are three steps: the predicted probabilities, then the $q_i$, then their logs added up.

Hint: To choose between two values for each patient, look up `np.where`. Or use the fact that $y_i$ and
$1 - y_i$ act as switches: one is 1 whenever the other is 0.
"""

# %% solution
def ml_logit_cost(c_s, x, y):
    """Negative log likelihood of the sigmoid model, summed over the observations.

    c_s : array of two numbers, the intercept and then the slope, on the log-odds scale
    x   : NumPy array of n predictor values, where n may be in the thousands
    y   : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    pps = params2pps(intercept, slope, x)
    chance_of_outcome = np.where(y == 1, pps, 1 - pps)
    return -np.sum(np.log(chance_of_outcome))
    # END SOLUTION

# %% marking
import numpy as np

from markkit import Function, Mistake, Order, Unchanged, Values, calls, mistakes

from ..shared import CURVES, DATA, FIVE, FOUR, SEVEN, SIX, THREE, ranking
from .params2pps import params2pps


def chances(c_s, x, y):
    p = params2pps(*c_s, x)
    return y * p + (1 - y) * (1 - p)


def ml_logit_cost(c_s, x, y):
    """The plain formula on purpose: `far_fit` is marked by whether the run fails with it."""
    return -np.sum(np.log(chances(c_s, x, y)))


MANY = "np.linspace({}, 3000), np.arange(3000) % 2"

question = Function(
    ml_logit_cost,
    public=[
        *calls(ml_logit_cost, FIVE, (-2.0, 0.6)),
        *calls(ml_logit_cost, THREE, (1.0, -0.4)),
        *calls(ml_logit_cost, MANY.format("0, 1"), (0.5, -1.0)),
    ],
    trials=[
        Values(
            "The right cost on new data",
            4,
            calls(ml_logit_cost, SEVEN, (-4.4, 0.5)) + calls(ml_logit_cost, FOUR, (0.4, -1.3)),
        ),
        Order("Likelier curves cost less", 2, ranking(ml_logit_cost, CURVES)),
        Values(
            "Thousands of observations",
            1,
            calls(ml_logit_cost, MANY.format("5, 17"), (-3.0, 0.3)),
            tolerance=1e-4,
        ),
        Unchanged(
            "The right cost, with the arguments left as they were",
            2,
            calls(ml_logit_cost, SIX, (-0.8, 0.9)),
        ),
    ],
    next_step="for this call, print each observation's probability of what happened, and check "
    "one with `y` = 0 and one with `y` = 1 by hand.",
    mistakes=[
        mistakes.averaged(ml_logit_cost),
        mistakes.negated(ml_logit_cost),
        *mistakes.log_bases(ml_logit_cost),
        mistakes.guarded(ml_logit_cost),
        mistakes.swapped(ml_logit_cost),
        mistakes.reversed_labels(ml_logit_cost),
        mistakes.broadcast(ml_logit_cost),
        mistakes.lab_data(ml_logit_cost, *DATA),
        Mistake(
            "missing-term",
            "Only the observations with `y` = 1 add to your cost. Those with `y` = 0 count too.",
            lambda c_s, x, y: ml_logit_cost(c_s, x[y == 1], y[y == 1]),
        ),
        Mistake(
            "product",
            "You multiply the probabilities together. Thousands of them make a number too small "
            "for the computer, which becomes 0. Take the logs first, and add those.",
            lambda *args: -np.log(np.prod(chances(*args))),
        ),
        Mistake(
            "product",
            "This is minus the likelihood itself. The question asks for a sum of logs.",
            lambda *args: -np.prod(chances(*args)),
        ),
    ],
)
