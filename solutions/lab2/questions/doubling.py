# %% [markdown]
r"""
### What the slope means

Suppose that the slope on log diameter is $\theta_1 = 3$. One tree has twice the diameter of another. What
does the model say about the thicker one? Set `doubling` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "The slope as a ratio of odds",
    points=3,
    options=[
        Wrong(
            "Its probability of falling is 8 times as large.",
            "Try that on a tree whose probability is 0.5. On which scale is the model a line?",
        ),
        Wrong(
            "Its odds of falling are 6 times as large.",
            "Doubling the diameter adds log 2 to x. Work out what that adds to the log odds, and "
            "then undo the log.",
        ),
        Right("Its odds of falling are 8 times as large."),
        Wrong(
            "Its probability of falling is 6 times as large.",
            "Try that on a tree whose probability is 0.5. Then work out what doubling the "
            "diameter adds to the log odds.",
        ),
    ],
    reteach="Adding to the log odds multiplies the odds.",
)
