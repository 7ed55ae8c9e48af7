# %% [markdown]
r"""
### Gradient descent

The gradient points uphill, so step the other way, and repeat. With $\theta$ for the pair of
parameters, one step is

$$\theta_{\text{new}} = \theta - \text{rate} \times \text{gradient}(\theta).$$

The **rate** sets the size of the steps. Write this for *any* gradient function, which arrives as an
argument.

Hint: Keep one variable for where you are now. Each pass of the loop asks for the gradient *there*, once,
and moves both parameters together.

Hint: `-=` writes into the array that it is given. That would change the caller's `start`, and cannot put
fractions into an array of whole numbers. Make a new array instead.
"""

# %% solution
def gradient_descent(gradient, start, x, y, rate, n_steps):
    """Where gradient descent ends after exactly n_steps steps.

    gradient : any function that takes (c_s, x, y) and returns a NumPy array of two numbers
    start    : NumPy array of the two starting parameters, which may be whole numbers
    x, y     : the data, to be passed on to gradient
    rate     : the number that multiplies the gradient in each step
    n_steps  : how many steps to take, which may be 0

    Return an array of the two final parameters. Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    here = start
    for _ in range(n_steps):
        here = here - rate * gradient(here, x, y)
    return here
    # END SOLUTION

# %% marking
import numpy as np

from markkit import Function, Lesson, Mistake, Unchanged, Values

from ..shared import FIXED_COST, FOUR, KIDNEY, MIS_SCALED, OWN_DATA, SEVEN, SIX, TWO, UPHILL
from .cost_gradient import cost_gradient

STEP_COUNT = Lesson(
    "step-count", "One step too many or too few", "Trace the loop for 0 steps and for 1."
)
STALE_GRADIENT = Lesson(
    "stale-gradient", "Gradient taken at the wrong point", "One gradient a step, where you are."
)


def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = start - rate * gradient(start, x, y)
    return start


def descent(toy, start, data, rate, n_steps):
    return f"gradient_descent({toy}, np.array({start}), {data}, {rate}, {n_steps})"


def one_at_a_time(gradient, start, x, y, rate, n_steps):
    for moved in [*np.eye(2)] * n_steps:
        start = start - rate * moved * gradient(start, x, y)
    return start


def truncating(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = gradient_descent(gradient, start, x, y, rate, 1).astype(start.dtype)
    return start


# Each derivative depends on both parameters, so the order of the updates shows.
BOWL = "lambda c_s, x, y: np.dot([[2, 1], [1, 2]], c_s) - [x[0], y[0]]"
OTHER_BOWL = "lambda c_s, x, y: np.dot([[3, -1], [-1, 1]], c_s) + [x[1], -y[-1]]"
NEARLY_FLAT = "lambda c_s, x, y: np.array([1e-9, -2e-9])"

question = Function(
    gradient_descent,
    public=[
        descent(BOWL, [1.0, -2.0], TWO, 0.1, 3),
        descent(BOWL, [0, 3], TWO, 0.25, 1),
        descent(BOWL, [0.5, 1.5], TWO, 0.1, 0),
        descent(NEARLY_FLAT, [0.0, 0.0], TWO, 1.0, 5),
    ],
    trials=[
        Values(
            "A long run, with every step taken",
            2,
            [
                descent(OTHER_BOWL, [2.5, -1.0], FOUR, 0.25, 200),
                descent(BOWL, [-3.0, 0.5], SIX, 0.3, 150),
            ],
        ),
        Values(
            "Gradient functions that it has not seen",
            3,
            [
                descent(OTHER_BOWL, [0.7, -1.9], SIX, 0.05, 12),
                descent(BOWL, [-1.2, 0.4], FOUR, 0.8, 5),
            ],
        ),
        Values(
            "No steps, and one step",
            2,
            [descent(OTHER_BOWL, [1.3, 0.6], FOUR, 0.2, steps) for steps in (1, 0)],
        ),
        Values("A start of whole numbers", 1, [descent(OTHER_BOWL, [4, -3], SEVEN, 0.15, 4)]),
        Unchanged(
            "The right parameters, with the arguments left as they were",
            2,
            [descent(BOWL, [0.9, 2.1], SEVEN, 0.12, 6)],
        ),
    ],
    next_step="print the parameters and the gradient at each step, and check the first by hand.",
    mistakes=[
        Mistake(
            UPHILL,
            "You climb. The gradient points uphill, so each step must go against it.",
            lambda g, start, x, y, rate, n: gradient_descent(g, start, x, y, -rate, n),
        ),
        Mistake(
            STEP_COUNT,
            "You take one step too few. How many times does your loop run when `n_steps` is 1?",
            lambda *args: gradient_descent(*args[:-1], args[-1] - 1),
        ),
        Mistake(
            STEP_COUNT,
            "You take one step too many. With `n_steps` = 0, nothing should move.",
            lambda *args: gradient_descent(*args[:-1], args[-1] + 1),
        ),
        Mistake(
            STALE_GRADIENT,
            "Every step uses the gradient at the start. Ask for it afresh wherever you now are.",
            lambda g, start, x, y, rate, n: start - n * rate * g(start, x, y),
        ),
        Mistake(
            STALE_GRADIENT,
            "You move the intercept, and then take a new gradient for the slope. One gradient "
            "should move both.",
            one_at_a_time,
        ),
        Mistake(
            STEP_COUNT,
            "You end one step from the start, however many are asked for. Each step must begin "
            "where the last one ended, and `return` must wait for the last.",
            lambda *args: gradient_descent(*args[:-1], min(args[-1], 1)),
        ),
        Mistake(
            MIS_SCALED,
            "Your steps are {n} times too short for {n} points. Use the gradient as it comes.",
            lambda g, start, x, y, rate, n: gradient_descent(g, start, x, y, rate / len(y), n),
        ),
        Mistake(
            FIXED_COST,
            "You always use `cost_gradient`. Call the function that arrives as `gradient`.",
            lambda g, *rest: gradient_descent(cost_gradient, *rest),
        ),
        Mistake(
            "global-data",
            OWN_DATA,
            lambda g, start, x, y, *rest: gradient_descent(g, start, *KIDNEY, *rest),
        ),
        Mistake(
            "whole-numbers",
            "An array of whole numbers cannot hold fractions, and `start` may be one. If you "
            "update it or a copy in place, make a new array at each step, or convert it to floats "
            "first.",
            truncating,
            error="Cannot cast ufunc",
        ),
        Mistake(
            STEP_COUNT,
            "Where the gradient is tiny, you do not go the whole way. Take exactly `n_steps` "
            "steps, and round nothing.",
            probe=f"bool({descent(NEARLY_FLAT, [0.0, 0.0], TWO, 1.0, 7)}[0] > -2e-9)",
            provided=f"np.allclose({descent(BOWL, [0.0, 0.0], TWO, 0.25, 2)}, [1.4375, 0.125])",
        ),
        Mistake(
            Lesson(
                "whole-path", "Path returned for its end", "Read what the docstring says to return."
            ),
            "Your result has many entries, as the whole path would. Return only the last point.",
            probe=f"len({descent(BOWL, [1.0, 1.0], TWO, 0.1, 9)}) >= 9",
        ),
    ],
)
