# %% [markdown]
r"""
### The same cost for the sigmoid

Score the sigmoid just as you scored the line, with the predicted probabilities $p_i$ as the predictions:

$$\text{RMSE} = \sqrt{\frac{1}{n}\sum_{i=1}^{n}\left(y_i - p_i\right)^2}.$$

Hint: Only one step differs from `rmse_any_line`: where the predictions come from.
"""

# %% solution
def rmse_logit_cost(c_s, x, y):
    """Root mean squared error of the sigmoid's predicted probabilities.

    c_s : array of two numbers, the intercept and then the slope, on the log-odds scale
    x   : NumPy array of n predictor values
    y   : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    errors = y - params2pps(intercept, slope, x)
    return np.sqrt(np.mean(errors**2))
    # END SOLUTION

# %% marking
from markkit import Function, Mistake, Order, Unchanged, Values, calls, mistakes

from ..shared import CURVES, FIVE, FOUR, NO_SIGMOID, SEVEN, SIX, THREE, ranking, rmse, rmse_slips
from .params2pps import params2pps
from .rmse_any_line import rmse_any_line


def rmse_logit_cost(c_s, x, y):
    return rmse(y - params2pps(*c_s, x))


question = Function(
    rmse_logit_cost,
    public=calls(rmse_logit_cost, FIVE, (-2.0, 0.6)) + calls(rmse_logit_cost, THREE, (1.0, -0.4)),
    trials=[
        Values(
            "The right cost on new data",
            4,
            calls(rmse_logit_cost, SEVEN, (-4.4, 0.5)) + calls(rmse_logit_cost, FOUR, (0.4, -1.3)),
        ),
        Order("Better curves cost less", 2, ranking(rmse_logit_cost, CURVES)),
        Unchanged(
            "The right cost, with the arguments left as they were",
            2,
            calls(rmse_logit_cost, SIX, (-0.8, 0.9)),
        ),
    ],
    next_step="for this call, print the predictions. They must lie between 0 and 1.",
    essential=["no-sigmoid"],
    mistakes=[
        *rmse_slips(rmse_logit_cost, lambda c_s, x: params2pps(*c_s, x)),
        mistakes.reversed_labels(rmse_logit_cost),
        Mistake(
            NO_SIGMOID,
            "This is the RMSE of the straight line. Here the predictions are probabilities.",
            rmse_any_line,
        ),
    ],
)
