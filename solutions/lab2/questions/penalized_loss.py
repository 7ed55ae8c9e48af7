# %% [markdown]
r"""
### What scikit-learn minimizes

By default, scikit-learn does not look for the maximum likelihood fit. It adds a
**penalty** for a large slope, which is called *L2 regularization*, and minimizes

$$\underbrace{\sum_{i=1}^{n} \ell(p_i, y_i)}_{\text{summed log loss}} \;+\;
\underbrace{\frac{\theta_1^2}{2C}}_{\text{penalty}},$$

with the same $p_i$ as before, and $C = 1$ unless you say otherwise. The penalty guards against wild slopes when there are few data. Two
details matter: the loss is now a **sum**, not a mean, and only the **slope** is penalized.

Hint: `logistic_loss` gives a mean. How do you get a sum back from a mean?

Hint: Python works through `*` and `/` from left to right. Check that the whole of $2C$ ends up below the line.
"""

# %% solution
def penalized_loss(theta, x, y, C=1.0):
    """Summed log loss of the logistic model, plus a penalty on its slope.

    theta : NumPy array of two numbers, the intercept and then the slope
    x     : NumPy array of n feature values, to be used as they are
    y     : NumPy array of n outcomes, each 0 or 1
    C     : a positive number, as in the formula above

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return len(y) * logistic_loss(theta, x, y) + theta[1] ** 2 / (2 * C)
    # END SOLUTION

# %% marking
from dataclasses import replace

import numpy as np

from labkit.check import Failed
from labkit.examples import agrees
from markkit import Function, Lesson, Mistake, Unchanged, Values, expect, mistakes

from ..shared import (
    DATA,
    FIVE,
    FOUR,
    OTHER_SEVEN,
    SEVEN,
    SIX,
    THREE,
    call,
    fallen,
    loss_slips,
    uses_lab_data,
    wrong_default,
)
from .logistic_loss import logistic_loss

PENALIZED_INTERCEPT = Lesson(
    "penalized-intercept", "Intercept penalized", "Shrink towards the constant model."
)
PENALTY_FORM = Lesson(
    "penalty-form", "Penalty miswritten", "A larger C is a weaker penalty; bracket 2C."
)


def summed_loss(theta, x, y):
    return np.size(y) * logistic_loss(theta, x, y)


def ridge(theta, C):
    return theta[1] ** 2 / (2 * C)


def penalized(loss=summed_loss, penalty=ridge):
    return lambda theta, x, y, C=1.0: loss(theta, x, y) + penalty(theta, C)


def penalized_loss(theta, x, y, C=1.0):
    return penalized()(theta, x, y, C)


class Loss(Values):
    """Partial credit for the loss alone: the first two calls are right, or the last two are.

    A huge C silences some faulty penalties, and a slope of 0 silences the others.
    """

    def __call__(self, attempt, reference):
        try:
            expect(attempt, reference, self.calls[:2])
        except Failed as failure:
            try:
                expect(attempt, reference, self.calls[2:])
            except Failed:
                raise failure from None


class Penalty(Values):
    """Partial credit for the penalty alone: the calls differ only in C, so the loss cancels."""

    def __call__(self, attempt, reference):
        got = [outcome.value for outcome in attempt.evaluate(self.calls)]
        expected = [reference.example(each).value for each in self.calls]
        numbers = all(isinstance(value, float) and np.isfinite(value) for value in got)
        if not (numbers and agrees(np.diff(got), np.diff(expected), 1e-7)):
            super().__call__(attempt, reference)


def with_loss(mistake):
    """A mistake in the summed loss, with the right penalty added."""
    return replace(mistake, behaves=penalized(loss=mistake.behaves))


def with_penalty(lesson, advice, penalty):
    return Mistake(lesson, advice, penalized(penalty=penalty))


question = Function(
    penalized_loss,
    public=[
        call(penalized_loss, [-2.0, 0.6], *FIVE),
        call(penalized_loss, [1.0, -0.4], *THREE, 0.2),
    ],
    trials=[
        Loss(
            "The summed loss, where the penalty is negligible",
            2,
            [
                call(penalized_loss, [-5.4, 2.5], *SEVEN, 1e12),
                call(penalized_loss, [0.9, -0.7], *FOUR, 1e12),
                call(penalized_loss, [-0.6, 0.0], *SEVEN, 3.0),
                call(penalized_loss, [1.3, 0.0], *FOUR, 0.4),
            ],
        ),
        Penalty(
            "The penalty changes with C as it should",
            2,
            [call(penalized_loss, [0.7, -1.6], *FOUR, C) for C in (0.05, 0.8, 7)],
        ),
        Values(
            "Loss and penalty together, at the default C",
            2,
            [call(penalized_loss, [-4.2, 1.9], *SEVEN), call(penalized_loss, [0.4, -1.3], *FOUR)],
        ),
        Values(
            "Loss and penalty together, at other values of C",
            2,
            [
                call(penalized_loss, [-3.0, 1.4], *SIX, 0.3),
                call(penalized_loss, [2.0, -1.2], *OTHER_SEVEN, 25),
            ],
        ),
        Unchanged(
            "The right value, with the arguments left as they were",
            1,
            [call(penalized_loss, [-0.8, 0.9], *SIX, 1.0)],
        ),
    ],
    next_step="for this call, print the summed loss and the penalty separately, and check the "
    "penalty by hand.",
    essential=["no-penalty"],
    mistakes=[
        wrong_default("C", 1),
        Mistake(
            "mean-for-sum",
            "You add the penalty to the mean loss. Here the loss is summed over the {n} points, "
            "so that the penalty counts for less as the data grow.",
            penalized(loss=logistic_loss),
        ),
        Mistake(
            "mean-for-sum",
            "Your value is {n} times too small for {n} points. Nothing is averaged here.",
            lambda t, x, y, C=1.0: penalized_loss(t, x, y, C) / len(y),
        ),
        with_penalty(
            Lesson(
                "no-penalty", "Penalty left out", "The penalty is all that sets the two fits apart."
            ),
            "What you return is the summed loss alone, with no penalty.",
            lambda *_: 0,
        ),
        with_penalty(
            PENALIZED_INTERCEPT,
            "You penalize the intercept as well as the slope. Leave the intercept free.",
            lambda t, C: t @ t / (2 * C),
        ),
        with_penalty(
            PENALIZED_INTERCEPT,
            "You penalize the intercept in place of the slope. The slope comes second in `theta`.",
            lambda t, C: ridge(t[::-1], C),
        ),
        with_penalty(
            PENALTY_FORM,
            "You multiply by `C` where the formula divides. `a / 2 * C` means `(a / 2) * C`.",
            lambda t, C: ridge(t, 1 / C),
        ),
        with_penalty(
            PENALTY_FORM,
            "Your penalty is twice what it should be. Look at what is below the line.",
            lambda t, C: 2 * ridge(t, C),
        ),
        with_penalty(
            PENALTY_FORM, "The slope in your penalty is not squared.", lambda t, C: t[1] / (2 * C)
        ),
        with_penalty(
            PENALTY_FORM,
            "Your penalty is the same whatever `C` is. Use the `C` that you were given.",
            lambda t, C: ridge(t, 1),
        ),
        with_penalty(
            PENALTY_FORM,
            "You subtract the penalty, which rewards a large slope.",
            lambda t, C: -ridge(t, C),
        ),
        Mistake(
            PENALTY_FORM,
            "You add the penalty once for each of the {n} points. Add it once, after the sum.",
            lambda t, x, y, C=1.0: penalized_loss(t, x, y, C / len(y)),
        ),
        *map(with_loss, [*loss_slips(summed_loss), mistakes.lab_data(summed_loss, *DATA)]),
        uses_lab_data(penalized(loss=lambda *args: len(fallen) * logistic_loss(*args))),
    ],
)
