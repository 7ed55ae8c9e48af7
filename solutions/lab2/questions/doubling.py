# %% [markdown]
r"""
### What the slope means

Suppose that the slope on log diameter is $\theta_1 = 3$. One tree has twice the diameter of another. About
how many times as large are its odds of falling? Set `doubling` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "The slope as a ratio of odds",
    points=3,
    options=[
        Wrong("2", "That is about what is added to the log odds. What does it do to the odds?"),
        Wrong(
            "6",
            "Doubling the diameter adds log 2 to x. Work out what that adds to the log odds, and "
            "then undo the log.",
        ),
        Right("8"),
        Wrong(
            "20",
            "That is the effect of adding 1 to the log diameter. How much does doubling add?",
        ),
    ],
    reteach="Adding to the log odds multiplies the odds.",
)
