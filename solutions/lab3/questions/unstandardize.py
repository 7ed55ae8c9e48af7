# %% [markdown]
r"""
### Back to the original units

The quick run found parameters for the standardized predictor. They are an intercept $c'$ and a
slope $s'$ that give the log odds as

$$z = c' + s'\,\frac{x - \text{centre}}{\text{spread}}.$$

Find the $c$ and $s$ for which $c + s\,x$ gives the same log odds at every $x$.

Hint: Multiply out the right-hand side. Whatever multiplies $x$ is the slope, and all the rest is the
intercept.
"""

# %% solution
def unstandardize(c_s, centre, spread):
    """Convert parameters fitted on (x - centre) / spread into parameters for x itself.

    c_s            : array of two numbers, the intercept and then the slope, in standardized units
    centre, spread : the two numbers that were used to standardize

    Return an array of two numbers, the intercept and then the slope, in the original units.
    Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    slope = c_s[1] / spread
    return np.array([c_s[0] - slope * centre, slope])
    # END SOLUTION

# %%
plots.race(gradient_descent, cost_gradient, unstandardize, stable_fit, hemoglobin, appetite_d)

# %% [markdown]
r"""
Your few lines have found what SciPy found. `minimize` needs fewer steps, and no rate, because it
learns the cost's curvature as it goes. But it too knows only the ground that it has walked on, and
stops where the gradient is nearly zero.
"""

# %% marking
import numpy as np

from labkit.examples import EXACT, agrees
from markkit import Function, Lesson, Mistake, Unchanged, Values, calls

from ..shared import KIDNEY, partly

UNITS = Lesson(
    "units", "Units converted wrongly", "Check a conversion by predicting one patient both ways."
)


def unstandardize(c_s, centre, spread):
    return np.array([c_s[0] - c_s[1] * centre / spread, c_s[1] / spread])


CONVERSIONS = [
    *calls(unstandardize, "13.7, 2.9", (3.6, 2.3)),
    *calls(unstandardize, "-40.0, 0.25", (-1.1, -0.7)),
]

question = Function(
    unstandardize,
    public=calls(unstandardize, "10.0, 4.0", (1.0, 2.0))
    + calls(unstandardize, "-3.0, 0.4", (2, -1)),
    trials=[
        partly(
            "The right slope",
            2,
            CONVERSIONS,
            lambda got, expected: agrees(got[1], expected[1], EXACT),
        ),
        Values(
            "The right intercept and slope",
            2,
            CONVERSIONS + calls(unstandardize, "7.5, 8.0", (-2, 3)),
        ),
        Unchanged(
            "The right parameters, with the argument left as it was",
            1,
            calls(unstandardize, "120.0, 15.0", (0.4, -1.8)),
        ),
    ],
    next_step="put `x` equal to the centre. Both pairs of parameters must give the same log odds.",
    mistakes=[
        Mistake(
            UNITS,
            "You convert the other way, from the original units to standardized ones.",
            lambda c_s, centre, spread: [c_s[0] + c_s[1] * centre, c_s[1] * spread],
        ),
        Mistake(
            UNITS,
            "Your slope is right, and you leave the intercept as it was. Subtracting the centre "
            "moved the place where the predictor is 0, so the intercept changes too.",
            lambda c_s, centre, spread: unstandardize(c_s, 0, spread),
        ),
        Mistake(
            UNITS,
            "Your slope is right, and your intercept moves the wrong way. Check the sign of the "
            "centre when you multiply out.",
            lambda c_s, centre, spread: unstandardize(c_s, -centre, spread),
        ),
        Mistake(
            UNITS,
            "Your slope is right. In the intercept, the spread must divide the centre as well.",
            lambda c_s, centre, spread: unstandardize(c_s, centre * spread, spread),
        ),
        Mistake(
            UNITS,
            "You convert the parameters as if they were values of `x`. Put the standardized `x` "
            "into the line, and multiply out.",
            lambda c_s, centre, spread: c_s * spread + centre,
        ),
        Mistake(
            "swapped-parameters",
            "Your two numbers are right, in the wrong order. The intercept comes first.",
            lambda *args: unstandardize(*args)[::-1],
        ),
        Mistake(
            "global-data",
            "You use the mean and standard deviation of `hemoglobin`, not the arguments.",
            lambda c_s, centre, spread: unstandardize(c_s, KIDNEY[0].mean(), KIDNEY[0].std()),
        ),
        Mistake(
            "whole-numbers",
            "Your parameters have lost their decimals. An array of whole numbers, or a copy of "
            "one, can hold only whole numbers: make a new array.",
            probe="unstandardize(np.array([0, 1]), 0.0, 2.0)[1] == 0 != "
            "unstandardize(np.array([0.0, 1.0]), 0.0, 2.0)[1]",
        ),
    ],
)
