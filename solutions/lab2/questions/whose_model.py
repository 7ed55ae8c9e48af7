# %% [markdown]
r"""
### Four reports

Four people each fit a different model to the same 100 trees, and each reports its score in their own way.
Put the scores on one scale. Whose model fits those trees best? Set `whose_model` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "One loss on four scales",
    points=3,
    options=[
        Right("A log loss of 0.47, as a mean."),
        Wrong(
            "A negative log likelihood of 49.",
            "That is a sum over the 100 trees. Turn the other three into sums as well.",
        ),
        Wrong(
            "A likelihood of $10^{-21}$.",
            "Take minus the natural log of it, and compare that with the other sums.",
        ),
        Wrong(
            "A cross-entropy of 0.70, with logs to base 2.",
            "A natural log is 0.693 times a log to base 2. Convert it, and then compare.",
        ),
    ],
    reteach="Convert each score to a summed natural log, and only then compare.",
)
