# %% [markdown]
r"""
### The loss with several features

Go back to the **mean** log loss, with **no penalty**. Write it for any number of features, not only two.
`X` has no column of ones, so `theta` has one more entry than `X` has columns.

Hint: Only the line differs from `logistic_loss`. Split `theta` into the intercept and a slice that holds all the slopes.

Hint: The matrix product `@` of an (n, k) array and k numbers multiplies each row by those numbers and adds it up,
which gives n results.
"""

# %% solution
def multiple_loss(theta, X, y):
    """Mean log loss of the logistic model with k features, for any k from 1 up.

    theta : NumPy array of k + 1 numbers: the intercept, then a slope for each column of X
    X     : NumPy array of shape (n, k), with a row for each observation
    y     : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return np.mean(log_loss(expit(theta[0] + X @ theta[1:]), y))
    # END SOLUTION

# %% marking
import numpy as np

from markkit import Function, Lesson, Mistake, Order, Unchanged, Values, mistakes

from ..shared import INTERCEPT, call, fallen, features, loss_slips, mean_loss


def multiple_loss(theta, X, y):
    return mean_loss(theta[0] + np.dot(X, theta[1:]), y)


PAIRS = ([[1.7, 0.2], [2.0, 0.7], [2.2, 0.1], [2.6, 0.5], [3.1, 0.9]], [0, 1, 0, 1, 1])
OTHER_PAIRS = ([[1.8, 0.8], [2.9, 0.3], [2.4, 0.6], [1.6, 0.1], [3.0, 0.4]], [1, 0, 0, 1, 0])
PLANES = [[-6.0, 2.0, 4.0], [-6.0, 2.0, -1.0], [-6.0, 3.5, 4.0], [1.0, 2.0, 4.0], [-1.0, 0.3, 1.0]]

question = Function(
    multiple_loss,
    public=[
        call(multiple_loss, [-1.0, 0.5, 2.0], [[1.0, 0.2], [2.0, 0.9], [3.0, 0.4]], [0, 1, 1]),
        call(multiple_loss, [0.5, -1.0, 0.3, 0.8], [[1.0, 2.0, 0.5], [0.0, 1.0, 3.0]], [1, 0]),
        call(multiple_loss, [1.0, -0.4], [[-1.0], [0.5], [2.0]], [1, 0, 0]),
    ],
    trials=[
        Values(
            "The right mean loss with two features",
            2,
            [
                call(multiple_loss, [-7.5, 2.6, 3.9], *PAIRS),
                call(multiple_loss, [0.6, -0.9, 1.7], [[0.4, -1.0], [2.5, 0.3]], [0, 1]),
            ],
        ),
        Order(
            "Better models cost less",
            2,
            [call(multiple_loss, theta, *PAIRS) for theta in PLANES]
            + [call(multiple_loss, PLANES[0], *OTHER_PAIRS)],
        ),
        Values(
            "Fewer features, and more",
            2,
            [
                call(
                    multiple_loss,
                    [0.2, 1.1, -0.7, 0.4, -1.5],
                    [[1.0, 0.5, -2.0, 0.3], [0.2, 2.0, 1.0, 0.9], [-1.0, 0.1, 0.6, -0.4]],
                    [1, 1, 0],
                ),
                call(multiple_loss, [-2.2, 1.3], [[0.5], [1.9], [2.4], [3.0]], [0, 1, 0, 1]),
            ],
        ),
        Unchanged(
            "The right loss, with the arguments left as they were",
            1,
            [call(multiple_loss, [2.0, -1.1, 0.7], *OTHER_PAIRS)],
        ),
    ],
    next_step="for this call, print the line's values and their `.shape`. There must be one for "
    "each row of `X`.",
    mistakes=[
        mistakes.summed(multiple_loss),
        *loss_slips(multiple_loss),
        mistakes.broadcast(multiple_loss),
        mistakes.lab_data(multiple_loss, features, fallen),
        Mistake(
            Lesson(
                "two-features", "Written for two features only", "`X @ slopes` suits any number."
            ),
            "Your code expects a fixed number of values, as `a, b, c = theta` would. It must use "
            "every slope in `theta` and every column of `X`, however many there are.",
            lambda t, X, y: mean_loss(t[0] + t[1] * X[:, 0] + t[2] * X[:, 1], y),
            error=r"values to unpack \(expected [23]",
        ),
        Mistake(
            INTERCEPT,
            "You take the last entry of `theta` as the intercept. It is the first.",
            lambda t, X, y: multiple_loss(np.roll(t, 1), X, y),
        ),
        Mistake(
            INTERCEPT,
            "The intercept is missing from your line.",
            lambda t, X, y: mean_loss(X @ t[1:], y),
        ),
        Mistake(
            "wrong-shape",
            "The two sides of a matrix product do not match. `X` arrives with a row for each "
            "observation and a column for each slope, and with none for the intercept.",
            error=r"matmul: .*mismatch|not aligned",
        ),
        Mistake(
            "wrong-shape",
            "A table meets an array that does not match it. Check each shape on the way: the "
            "log odds should be flat, with one for each row.",
            error=r"broadcast together .*\(\d+,\d+\)",
        ),
    ],
)
