# %% [markdown]
r"""
### The loss of the logistic model

Score it as before, by the **mean** log loss. The only change is that each tree has its own $p_i$:

$$\begin{aligned} L(\theta) &= \frac{1}{n}\sum_{i=1}^{n} \ell(p_i, y_i) \\
&= \frac{1}{n}\sum_{i=1}^{n} \Big[-y_i \log p_i - (1 - y_i)\log(1 - p_i)\Big]. \end{aligned}$$

The two parameters arrive together in `theta`, the first argument, because that is how `minimize` passes them.

Hint: There are four steps: the line, the sigmoid, each tree's loss, and their mean. Only the first is new code.

Hint: Test it where you know the answer. If both parameters are 0, what is every $p_i$? What must the loss be?
"""

# %% solution
def logistic_loss(theta, x, y):
    """Mean log loss of the logistic model with one feature.

    theta : NumPy array of two numbers, the intercept and then the slope
    x     : NumPy array of n feature values, to be used as they are (take no log of them)
    y     : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = theta
    return np.mean(log_loss(expit(intercept + slope * x), y))
    # END SOLUTION

# %% marking
import numpy as np
from scipy.special import expit

from markkit import Function, Mistake, Order, Unchanged, Values, mistakes

from ..shared import (
    DATA,
    FIVE,
    FOUR,
    LOG_TWICE,
    LOGGED_AGAIN,
    NO_SIGMOID,
    OTHER_SEVEN,
    SEVEN,
    SIX,
    THREE,
    call,
    line,
    loss_slips,
    mean_loss,
    one_case,
)
from .log_loss import log_loss


def logistic_loss(theta, x, y):
    return mean_loss(line(theta, x), y)


# Neither parameter alone puts these in the order of their loss.
CURVES = [[-7.0, 3.1], [1.0, -0.3], [-9.0, 2.9], [-1.0, 1.4], [3.0, -2.0], [-2.0, 0.9]]

question = Function(
    logistic_loss,
    public=[call(logistic_loss, [-2.0, 0.6], *FIVE), call(logistic_loss, [1.0, -0.4], *THREE)],
    # Here the line stays between 0 and 1, so that a loss with no sigmoid still has a value.
    further=[call(logistic_loss, [0.1, 0.125], *FIVE), call(logistic_loss, [0.5, -0.2], *THREE)],
    trials=[
        Values(
            "The right mean loss on new data",
            4,
            [call(logistic_loss, [-5.4, 2.5], *SEVEN), call(logistic_loss, [0.4, -1.3], *FOUR)],
        ),
        Order(
            "Better curves cost less",
            2,
            [call(logistic_loss, theta, *SEVEN) for theta in CURVES]
            + [call(logistic_loss, CURVES[0], *OTHER_SEVEN)],
        ),
        Unchanged(
            "The right loss, with the arguments left as they were",
            2,
            [call(logistic_loss, [-0.8, 0.9], *SIX)],
        ),
    ],
    next_step="for this call, work out the first probability and its loss by hand, and print "
    "yours beside them.",
    essential=["no-sigmoid"],
    mistakes=[
        mistakes.summed(logistic_loss),
        *loss_slips(logistic_loss),
        *one_case(lambda case, t, x, y: np.mean(log_loss(expit(line(t, x)), y) * (y == case))),
        mistakes.guarded(logistic_loss),
        mistakes.swapped(logistic_loss),
        mistakes.broadcast(logistic_loss),
        mistakes.lab_data(logistic_loss, *DATA),
        Mistake(LOG_TWICE, LOGGED_AGAIN, lambda t, x, y: logistic_loss(t, np.log(x), y)),
        *(
            Mistake(
                NO_SIGMOID,
                "You use the line's values as if they were probabilities, and so take the log of a "
                "negative number. Pass them through the sigmoid first.",
                lambda t, x, y, loss=loss: np.mean(loss(line(t, x), y)),
            )
            for loss in (log_loss, lambda p, y: -y * np.log(p) - (1 - y) * np.log(1 - p))
        ),
    ],
)
