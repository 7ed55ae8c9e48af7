# %% [markdown]
r"""
### A slice through the cost

Hold the slope fixed, try each of several intercepts, and record the cost of each. Write it for *any*
cost function, which arrives as an argument and can be called like any other function.

Hint: This one does want a loop, or a list comprehension: one call for each intercept.

Hint: Each call needs three arguments. The first is a pair that you make from the current intercept and
the fixed slope.
"""

# %% solution
def cost_curve(cost_function, intercepts, slope, x, y):
    """The cost at each of several intercepts, with the slope held fixed.

    cost_function : any function that takes (c_s, x, y) and returns one number
    intercepts    : NumPy array of intercepts to try, which may be whole numbers
    slope         : one number
    x, y          : the data, to be passed on to cost_function

    Return an array (or list) of costs, one for each intercept, in the same order.
    Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    return np.array([cost_function(np.array([c, slope]), x, y) for c in intercepts])
    # END SOLUTION

# %%
plots.cost_curves(cost_curve, rmse_any_line, rmse_logit_cost, line_fit, rmse_fit, hemoglobin, appetite_d)

# %% [markdown]
r"""
The line's cost is a V, whichever parameter you vary: from anywhere, downhill leads to the bottom. The
sigmoid's cost has a dip with a **plateau**
on either side, and at the steeper slope it is nearly all plateau.
"""

# %% marking
import numpy as np

from markkit import Function, Lesson, Mistake, Unchanged, Values

from ..shared import DATA, FOUR, SIX
from .rmse_logit_cost import rmse_logit_cost


def cost_curve(cost_function, intercepts, slope, x, y):
    return [cost_function(np.array([c, slope]), x, y) for c in intercepts]


TOY = "lambda c_s, x, y: (c_s[0] + c_s[1] * x[0] - y[0]) ** 2"
OTHER_TOY = "lambda c_s, x, y: abs(c_s[0] - 2 * c_s[1]) + x[1] / 4 - y[-1]"

question = Function(
    cost_curve,
    public=[
        f"cost_curve({TOY}, np.array([-1.0, 0.5, 2.0]), 0.25, np.array([2.0]), np.array([1]))",
        f"cost_curve({TOY}, np.array([3, 0]), 0.5, np.array([1.0, 4.0]), np.array([0, 1]))",
    ],
    trials=[
        Values(
            "Cost functions that it has not seen",
            4,
            [
                f"cost_curve({OTHER_TOY}, np.array([1.5, -2.25, 0.4, 7.0]), 0.3, {FOUR})",
                f"cost_curve({TOY}, np.array([-0.7]), -1.2, {SIX})",
            ],
        ),
        Values(
            "Whole-number intercepts",
            2,
            [f"cost_curve({OTHER_TOY}, np.array([-2, 5, 1]), 0.85, {SIX})"],
        ),
        Unchanged(
            "The right costs, with the arguments left as they were",
            2,
            [f"cost_curve({TOY}, np.array([0.1, 0.9, 3.3]), 1.5, {FOUR})"],
        ),
    ],
    next_step="print each pair that you pass to `cost_function`, and what comes back.",
    mistakes=[
        Mistake(
            "swapped-parameters",
            "You pass the slope first and the intercept second. The intercept comes first.",
            lambda f, cs, s, x, y: [f([s, c], x, y) for c in cs],
        ),
        Mistake(
            Lesson(
                "fixed-cost", "Cost function argument ignored", "A function can be an argument."
            ),
            "You always use `rmse_logit_cost`. Call the function that arrives as `cost_function`.",
            lambda f, *rest: cost_curve(rmse_logit_cost, *rest),
        ),
        Mistake(
            "whole-numbers",
            "Your costs have lost their decimals. An array made like, or copied from, an array of "
            "whole numbers can hold only whole numbers.",
            lambda *args: np.array(cost_curve(*args)).astype(args[1].dtype),
        ),
        Mistake(
            "global-data",
            "You pass on the notebook's data set, not the `x` and `y` that you were given.",
            lambda f, cs, s, x, y: cost_curve(f, cs, s, *DATA),
        ),
    ],
)
