# %% [markdown]
r"""
### Measure the gap

Take two points, $a$ and $b$, each an intercept and a slope. Halfway between them, compare the cost
with the chord:

$$\text{gap} = \text{cost}\!\left(\frac{a + b}{2}\right) - \frac{\text{cost}(a) + \text{cost}(b)}{2}.$$

The gap is positive where the cost bulges above the chord, and negative where it sags below.

Hint: You need three calls to `cost_function`. The first term averages the *points*; the second averages
the *costs*.
"""

# %% solution
def convexity_gap(cost_function, a, b, x, y):
    """The cost at the midpoint of a and b, minus the mean of the costs at a and at b.

    cost_function : any function that takes (c_s, x, y) and returns one number
    a, b          : NumPy arrays, each an intercept and then a slope, which may be whole numbers
    x, y          : the data, to be passed on to cost_function

    Return one number, with its sign. Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    chord = (cost_function(a, x, y) + cost_function(b, x, y)) / 2
    return cost_function((a + b) / 2, x, y) - chord
    # END SOLUTION

# %% marking
from markkit import Function, Lesson, Mistake, Unchanged, Values

from ..shared import FIXED_COST, FOUR, KIDNEY, OWN_DATA, SEVEN, SIX, TWO, partly, rmse_cost

GAP_SIGN = Lesson(
    "gap-sign", "Sign of the gap lost", "Sketch a bowl and its chord: which is on top?"
)
MIDPOINT = Lesson(
    "midpoint", "Midpoint or chord not a mean", "The mean of the points; the mean of the costs."
)


def convexity_gap(cost_function, a, b, x, y):
    return above_chord(cost_function, a / 2 + b / 2, a, b, x, y)


def above_chord(cost, point, a, b, x, y):
    return cost(point, x, y) - (cost(a, x, y) + cost(b, x, y)) / 2


def gap(toy, a, b, data):
    return f"convexity_gap({toy}, np.array({a}), np.array({b}), {data})"


SADDLE = "lambda c_s, x, y: (c_s[0] - x[0]) ** 2 - y[0] * c_s[1] ** 4"
WAVE = "lambda c_s, x, y: np.cos(c_s[0] + x[1] * c_s[1]) * (2 + y[-1]) + 5"
GAPS = [
    gap(WAVE, [-1.4, 0.2], [0.9, 0.5], FOUR),
    gap(WAVE, [2.2, -0.3], [3.1, 1.0], SIX),
    gap(SADDLE, [0.6, -2.2], [1.1, 1.7], FOUR),
    gap(SADDLE, [0.6, -2.2], [1.1, 1.7], SIX),
]

question = Function(
    convexity_gap,
    public=[gap(SADDLE, [1.0, 0.5], [6.0, 1.5], TWO), gap(SADDLE, [2, -1], [3, 2], TWO)],
    trials=[
        partly(
            "Positive above the chord, and negative below it",
            2,
            GAPS,
            lambda got, expected: (got > 0) == (expected > 0),
        ),
        Values(
            "Cost functions that it has not seen", 3, [*GAPS, gap(WAVE, [-3, 2], [4, -1], SEVEN)]
        ),
        Unchanged(
            "The right gap, with the arguments left as they were",
            2,
            [gap(WAVE, [0.35, 1.6], [-2.0, 0.45], SEVEN)],
        ),
    ],
    next_step="print the midpoint and the three costs for this call, and combine them by hand.",
    mistakes=[
        Mistake(
            GAP_SIGN,
            "Your gap has the wrong sign. It should be positive when the cost is above the chord.",
            lambda *args: -convexity_gap(*args),
        ),
        Mistake(
            GAP_SIGN,
            "You return the size of the gap without its sign, and the sign is what matters.",
            lambda *args: abs(convexity_gap(*args)),
        ),
        Mistake(
            GAP_SIGN,
            "You return `True` or `False`. Return the gap itself.",
            probe=f"np.asarray({gap(SADDLE, [1.0, 0.0], [4.0, 1.0], TWO)}).dtype == bool",
        ),
        Mistake(
            MIDPOINT,
            "You subtract the sum of the costs at the ends. The chord's height is their mean.",
            lambda f, a, b, x, y: f((a + b) / 2, x, y) - f(a, x, y) - f(b, x, y),
        ),
        Mistake(
            MIDPOINT,
            "Only the cost at `b` is halved. Check your brackets.",
            lambda f, a, b, x, y: f((a + b) / 2, x, y) - f(a, x, y) - f(b, x, y) / 2,
        ),
        Mistake(
            MIDPOINT,
            "Your midpoint is half the distance from `a` to `b`, not the point halfway between.",
            lambda f, a, b, x, y: above_chord(f, (b - a) / 2, a, b, x, y),
        ),
        Mistake(
            MIDPOINT,
            "In your midpoint, only `b` is halved. Check your brackets.",
            lambda f, a, b, x, y: above_chord(f, a + b / 2, a, b, x, y),
        ),
        Mistake(
            FIXED_COST,
            "You always use `rmse_cost`. Call the function that arrives as `cost_function`.",
            lambda f, *rest: convexity_gap(rmse_cost, *rest),
        ),
        Mistake("global-data", OWN_DATA, lambda f, a, b, x, y: convexity_gap(f, a, b, *KIDNEY)),
    ],
)
