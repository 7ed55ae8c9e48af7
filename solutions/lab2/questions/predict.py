# %% [markdown]
r"""
### From probability to decision

The ranger must close the campsite or leave it open, so she needs a yes or a no. To **classify** a tree,
predict 1 when its probability of falling is **at least** some `threshold`, and 0 otherwise.

Hint: Which column of `predict_proba` do you need? `table[:, j]` is the whole of column `j`.

Hint: Comparing an array with a number gives `True` or `False` for each element. Mind the words *at least*.
"""

# %% solution
def predict(theta, x, threshold=0.5):
    """The class that the logistic model predicts for each observation.

    theta     : NumPy array of two numbers, the intercept and then the slope
    x         : NumPy array of n feature values, to be used as they are
    threshold : a probability, strictly between 0 and 1

    Return an array of n values: 1 where P(outcome is 1) is at least the threshold, and 0
    elsewhere. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return (predict_proba(theta, x)[:, 1] >= threshold).astype(int)
    # END SOLUTION

# %%
plots.decisions(predict, spruce_fit, 6, log_diameter, fallen)

# %% [markdown]
r"""
**Accuracy** is the share of trees that are called correctly. The model is the same in every row. The threshold
is a separate choice, about which mistake is worse: lowering it catches more of the falls, and raises more
false alarms. Beside a campsite, would you use 0.5?
"""

# %% marking
import numpy as np
from scipy.special import expit

from markkit import Function, Lesson, Mistake, Unchanged, Values

from ..shared import (
    FLIPPED,
    NO_SIGMOID,
    TABLE_LAYOUT,
    WRONG_COLUMN,
    call,
    fallen,
    line,
    uses_lab_data,
    wrong_default,
)
from .predict_proba import predict_proba


def predict(theta, x, threshold=0.5):
    return (expit(line(theta, x)) >= threshold).astype(int)


# Each call has both classes in its answer, so that a constant earns nothing.
question = Function(
    predict,
    public=[
        call(predict, [-2.0, 0.5], [1.0, 3.8, 4.2, 7.0]),
        call(predict, [-2.0, 0.5], [0.5, 2.0, 3.0, 4.5, 9.0], 0.3),
        call(predict, [3.0, -1.0], [2.0, 3.0, 4.0]),
    ],
    further=[
        call(predict, theta, [-3.0, -1.5, -0.5, 0.0, 0.25, 1.0, 2.0, 4.5], threshold)
        for theta, threshold in [([0.5, 1.0], 0.5), ([-0.2, 1.1], 0.15), ([0.7, -0.9], 0.7)]
    ],
    trials=[
        Values(
            "The default threshold",
            2,
            [
                call(predict, [-6.0, 2.5], [3.1, 2.39, 1.2, 2.41, 2.7, 0.4]),
                call(predict, [1.5, -0.5], [0.2, 2.9, 6.0, 3.1, 1.0]),
            ],
        ),
        Values(
            "Other thresholds",
            3,
            [
                call(predict, [-6.0, 2.5], [2.0, 1.7, 3.0, 2.3, 1.9, 0.6], 0.2),
                call(predict, [1.5, -0.5], [-2.0, 0.1, 0.4, 1.2, 2.5, 5.0], 0.8),
            ],
        ),
        Values(
            "A probability exactly at the threshold",
            1,
            [
                call(predict, [-3.0, 2.0], [1.0, 1.5, 2.0, 1.25]),
                call(predict, [1.0, -0.25], [8.0, 5.0, 4.0, 1.0], 0.5),
            ],
        ),
        Unchanged(
            "The right classes, with the arguments left as they were",
            1,
            [call(predict, [-1.0, 0.8], [2.2, 0.3, 3.0, 0.9, 1.4, 0.1])],
        ),
    ],
    next_step="print the probabilities of a 1 for this call beside your classes.",
    mistakes=[
        wrong_default("threshold", 0.5),
        Mistake(
            Lesson("tie", "Tie at the threshold", "'At least' includes equality."),
            "A probability exactly equal to the threshold must give class 1: 'at least'.",
            lambda t, x, threshold=0.5: expit(line(t, x)) > threshold,
        ),
        *(
            Mistake(
                Lesson(
                    "threshold",
                    "Threshold misused",
                    "The threshold is a probability, and a choice.",
                ),
                f"You always cut at 0.5{tie}. Use the `threshold` that you were given.",
                lambda t, x, threshold=0.5, cut=cut: cut(line(t, x), 0),
            )
            for cut, tie in [(np.greater_equal, ""), (np.greater, ", and give a tie class 0, not 1")]
        ),
        Mistake(
            NO_SIGMOID,
            "You compare the line's values with the threshold. The threshold is a probability.",
            lambda t, x, threshold=0.5: line(t, x) >= threshold,
        ),
        Mistake(
            WRONG_COLUMN,
            f"You compare the probability of a 0 with the threshold, not that of a 1. {FLIPPED}",
            lambda t, x, threshold=0.5: predict(-t, x, threshold),
        ),
        Mistake(
            "reversed-labels",
            "You give 0 where the answer is 1, and 1 where it is 0. Turn the comparison round.",
            lambda *args: 1 - predict(*args),
        ),
        Mistake(
            Lesson(
                "no-classes", "Probabilities for classes", "A model's output against a decision."
            ),
            "These are probabilities. Compare each with the threshold to get a class.",
            lambda t, x, threshold=0.5: expit(line(t, x)),
        ),
        Mistake(
            TABLE_LAYOUT,
            "You compare both columns of the table with the threshold. Only one is needed.",
            lambda t, x, threshold=0.5: predict_proba(t, x) >= threshold,
        ),
        uses_lab_data(probe=f"len(predict(np.ones(2), np.ones(1))) == {len(fallen)}"),
    ],
)
