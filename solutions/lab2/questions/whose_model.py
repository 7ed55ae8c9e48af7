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
        Right("A mean loss of 0.65, in base 2."),
        Wrong(
            "A negative log likelihood of 49.",
            "That is a sum over the 100 trees. Turn the other three into sums as well.",
        ),
        Wrong(
            "A likelihood of $10^{-21}$.",
            "Take minus the natural log of it, and compare that with the other sums.",
        ),
        Wrong(
            "A mean loss of 0.47, in base $e$.",
            "Numbers in different bases cannot be compared as they stand. Convert first.",
        ),
    ],
    reteach="Convert each score to a summed natural log, and only then compare.",
)
