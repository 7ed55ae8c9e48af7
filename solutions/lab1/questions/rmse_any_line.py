# %% [markdown]
r"""
### The cost of a straight line

A line with intercept $c$ and slope $s$ predicts $\hat y_i = c + s\,x_i$ for patient $i$. Its **root
mean squared error** over $n$ patients is

$$\text{RMSE} = \sqrt{\frac{1}{n}\sum_{i=1}^{n}\left(y_i - \hat y_i\right)^2}.$$

A function that scores parameters like this is a **cost function**: the lower, the better. The two
parameters arrive together in `c_s`, the first argument, because that is how `minimize` passes them.

Hint: Take the intercept and the slope out of `c_s`, and work out every prediction at once. Arithmetic on an
array needs no loop.

Hint: Read the name backwards for the order of the steps: error, squared, mean, root.
"""

# %% solution
def rmse_any_line(c_s, x, y):
    """Root mean squared error of a straight line.

    c_s : array of two numbers, the intercept and then the slope
    x   : NumPy array of n predictor values
    y   : NumPy array of n outcomes

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    errors = y - (intercept + slope * x)
    return np.sqrt(np.mean(errors**2))
    # END SOLUTION

# %% marking
from markkit import Function, Order, Unchanged, Values, calls

from ..shared import FIVE, FOUR, SEVEN, SIX, THREE, ranking, rmse, rmse_slips


def rmse_any_line(c_s, x, y):
    return rmse(y - c_s[0] - c_s[1] * x)


# Neither parameter alone puts these in the order of their cost.
LINES = [
    (3.5, -0.3),
    (-0.3, 0.09),
    (0.9, -0.02),
    (-1.0, 0.09),
    (0.1, 0.12),
    (1.5, -0.2),
    (0.2, 0.04),
]

question = Function(
    rmse_any_line,
    public=calls(rmse_any_line, FIVE, (-0.5, 0.25)) + calls(rmse_any_line, THREE, (1.0, -0.4)),
    trials=[
        Values(
            "The right cost on new data",
            3,
            calls(rmse_any_line, SEVEN, (-0.35, 0.08)) + calls(rmse_any_line, FOUR, (0.4, -1.3)),
        ),
        Order("Better lines cost less", 2, ranking(rmse_any_line, LINES)),
        Unchanged(
            "The right cost, with the arguments left as they were",
            2,
            calls(rmse_any_line, SIX, (0.15, 0.22)),
        ),
    ],
    next_step="for this call, print each step, from the predictions to the root, and check it by hand.",
    mistakes=rmse_slips(rmse_any_line, lambda c_s, x: c_s[0] + c_s[1] * x),
)
