# %% [markdown]
r"""
### Derive the gradient

Differentiate the summed cost of Question @stable_cost, and write a function that returns

$$\left[\frac{\partial\,\text{cost}}{\partial c},\ \frac{\partial\,\text{cost}}{\partial s}\right].$$

Use the formula that you derive. Finite differences will not pass: the tests include predictors in
the millions, where a nudge to the slope is no longer small. They also include log odds of
$\pm 1000$ and beyond.

Hint: Start with one patient. Differentiate $\log(1 + e^{z})$ with respect to $z$. You have seen the
result before.

Hint: Now do the case $y_i = 1$, and write both derivatives in terms of $p_i$. One short expression in
$p_i$ and $y_i$ covers the two cases.

Hint: That was the change in $\ell_i$ for a change in $z_i$. The chain rule multiplies it by the change in
$z_i$ for a change in $c$, or in $s$. The derivative of a sum is the sum of the derivatives.
"""

# %% solution
def cost_gradient(c_s, x, y):
    """The exact gradient of the summed negative log likelihood, at any log odds.

    c_s : array of two numbers, the intercept and then the slope, which may be whole numbers
    x   : NumPy array of n predictor values, any of which may be as large as several million
    y   : NumPy array of n outcomes, each 0 or 1

    Return an array of two numbers: the derivative with respect to the intercept,
    and then with respect to the slope. Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    excess = expit(intercept + slope * x) - y
    return np.array([np.sum(excess), np.sum(excess * x)])
    # END SOLUTION

# %% [markdown]
r"""
Outside a course there is no autograder, so you check a gradient against finite differences of its
own cost:

$$\frac{\partial\,\text{cost}}{\partial c} \approx \frac{\text{cost}(c + h,\ s) - \text{cost}(c - h,\ s)}{2h},$$

and likewise for $s$. Run the check on your two functions.
"""

# %%
plots.gradient_check(stable_cost, cost_gradient, [-2, 0.5], hemoglobin, appetite_d)

# %% [markdown]
r"""
A right gradient gives a deep V. On the right, $h$ is so long that the cost bends within it. On the left, the
two costs share so many digits that subtracting them leaves mostly rounding error. A wrong gradient
gives a line that stays near the top.
"""

# %% marking
from functools import partial

import numpy as np
from scipy.special import expit

from labkit.check import Failed
from labkit.examples import EXACT, agrees
from markkit import Custom, Function, Lesson, Mistake, Unchanged, Values, calls, mistakes
from markkit.reference import Reference

from ..shared import (
    BOTH_WAYS,
    FIVE,
    FOUR,
    KIDNEY,
    LOPSIDED,
    MIS_SCALED,
    OVERFLOW,
    OVERFLOW_ERROR,
    SEVEN,
    SIX,
    UPHILL,
    chained,
    log_odds,
    partly,
    squares_gradient,
)
from .stable_cost import stable_cost

CHAIN_RULE = Lesson(
    "chain-rule", "Chain rule slip", "Go from loss to log odds to parameter, a factor at a time."
)


def cost_gradient(c_s, x, y):
    return chained(expit(log_odds(c_s, x)) - y, x)


def far_off(origin, offsets, outcomes):
    """Predictors so large that no finite difference works.

    With parameters that are sums of powers of 2, the log odds are exact in any order of arithmetic.
    """
    return f"{origin} + np.array({offsets}), np.array({outcomes})"


def gradient_ratio(c_s, x):
    """For a probe: the student's gradient divided by the right one."""
    right = [float(f"{each:.5g}") for each in cost_gradient(c_s, np.array(x), np.array([0, 1]))]
    return f"(np.array(cost_gradient(np.array({c_s}), np.array({x}), np.array([0, 1]))) / {right})"


def same_direction(got, expected):
    return agrees(got / np.hypot(*got), expected / np.hypot(*expected), 1e-3)


def slips(function):
    """Mistakes in a cost that pass unchanged into its gradient."""
    made = [mistakes.averaged, mistakes.negated, mistakes.reversed_labels]
    return [slip.behaves for slip in [*(m(function) for m in made), *mistakes.log_bases(function)]]


def following_the_cost(*trials):
    """The true gradient of the student's own mistaken cost is that one mistake, not a second."""
    probes = calls(stable_cost, SEVEN, (-3.1, 0.4)) + calls(stable_cost, FOUR, (0.7, 0.9))
    pairs = [
        (Reference("stable_cost", cost, ""), Reference("cost_gradient", gradient, ""))
        for cost, gradient in zip(slips(stable_cost), slips(cost_gradient), strict=True)
    ]

    def passes(trial, attempt, reference):
        try:
            trial(attempt, reference)
        except Failed:
            return False
        return True

    def test(trial, attempt, reference):
        try:
            trial(attempt, reference)
        except Failed:
            own = [outcome.value for outcome in attempt.evaluate(probes)]
            if not any(
                all(map(agrees, own, [cost.example(p).value for p in probes], [EXACT] * 2))
                and passes(trial, attempt, gradient)
                for cost, gradient in pairs
            ):
                raise

    return [Custom(t.title, t.points, t.calls, test=partial(test, t)) for t in trials]


NEAR = gradient_ratio([-1.0, 1.0], [2.0, 3.0])
FAR = gradient_ratio([-(2.0**40), 1.0], [2.0**40 + 1, 2.0**40 + 2])
MILLIONS = far_off(6e6, [-9.0, -2.0, 1.0, 5.0, 12.0], [0, 1, 0, 0, 1])

question = Function(
    cost_gradient,
    public=[
        *calls(cost_gradient, FIVE, (-2.0, 0.8)),
        *calls(cost_gradient, BOTH_WAYS, (0.5, 1000.0)),
        *calls(cost_gradient, far_off(2e6, [-3.0, 1.0, 4.0], [0, 0, 1]), (-1e6, 0.5)),
    ],
    trials=following_the_cost(
        partly(
            "It points the right way",
            2,
            calls(cost_gradient, SEVEN, (-4.4, 0.6)) + calls(cost_gradient, FOUR, (0.4, -1.3)),
            same_direction,
        ),
        Unchanged(
            "The right gradient, with the arguments left as they were",
            2,
            calls(cost_gradient, SIX, (-0.8, 0.9), (1.5, -0.2), (2, -1)),
        ),
        Values(
            "A formula, not finite differences: predictors in the millions",
            5,
            calls(cost_gradient, MILLIONS, (-1.5e6, 0.25), (750001.0, -0.125)),
        ),
        Values(
            "Exact at log odds of 1000 and beyond",
            3,
            calls(cost_gradient, LOPSIDED, (-0.7, 800.0))
            + calls(cost_gradient, MILLIONS, (3071999489.0, -512.0), (-3072000511.0, 512.0)),
        ),
    ),
    next_step="run the gradient check below this question, and compare its two rows. Is either "
    "derivative off there, and by what factor?",
    mistakes=[
        mistakes.averaged(cost_gradient),
        mistakes.swapped(cost_gradient),
        mistakes.reversed_labels(cost_gradient),
        mistakes.broadcast(cost_gradient),
        mistakes.lab_data(cost_gradient, *KIDNEY),
        Mistake(
            UPHILL,
            "Both derivatives have the wrong sign. If the model already predicts too high, raising "
            "the intercept should raise the cost.",
            lambda *args: -cost_gradient(*args),
        ),
        Mistake(
            "swapped-parameters",
            "Your two derivatives are right, in the wrong order. The intercept's comes first.",
            lambda *args: cost_gradient(*args)[::-1],
        ),
        Mistake(
            CHAIN_RULE,
            "Your derivative for the slope is the same as for the intercept. How far do an "
            "observation's log odds move when the slope moves by 1?",
            lambda *args: cost_gradient(*args)[[0, 0]],
        ),
        Mistake(
            CHAIN_RULE,
            "You have an extra factor of p(1 - p), as the gradient of a squared error does. For "
            "this cost, the derivative of the log cancels it.",
            squares_gradient,
        ),
        Mistake(
            Lesson(
                "no-sigmoid",
                "Sigmoid left out",
                "The line gives log odds; the sigmoid gives probability.",
            ),
            "You use the log odds where the probability belongs.",
            lambda c_s, x, y: chained(log_odds(c_s, x) - y, x),
        ),
        Mistake(
            Lesson(
                "finite-differences",
                "Finite differences for a gradient",
                "No step suits every scale.",
            ),
            "Your gradient is close on ordinary data and wrong for very large predictors. If you "
            "estimate it by finite differences, use a formula instead.",
            probe=f"np.allclose({NEAR}, 1, 0.05) and 0.05 < abs({FAR} - 1).max() < np.inf",
        ),
        Mistake(
            MIS_SCALED,
            "Your gradient points the right way and has the wrong length. Look for a stray factor, "
            "or a division, that the summed cost does not have.",
            probe=f"(lambda r: r[0] > 0 and np.isclose(*r, 1e-3) and abs(r[0] - 1) > 0.05)({NEAR})",
        ),
        Mistake(
            OVERFLOW,
            "Your gradient breaks down at large log odds, as it would if an exponential overflowed "
            "or you divided by `p` or `1 - p`. `expit` is safe at any log odds.",
            error=OVERFLOW_ERROR,
            probe=f"not np.isfinite(cost_gradient(np.array([0.0, 1e7]), {BOTH_WAYS})).all()",
            provided=f"np.allclose({NEAR}, 1, 0.05)",
        ),
    ],
)
