# %% [markdown]
r"""
### The other extreme

In another stand, 60 trees fell and 140 stood, and thick ones fell more often than thin ones. You minimize
`penalized_loss` with $C$ closer and closer to 0. What does the fitted **intercept** approach? Set `tiny_c`
to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What a heavy penalty leaves",
    points=3,
    options=[
        Wrong(
            "$+0.30$",
            "The intercept is not a probability. What does the sigmoid make of this one?",
        ),
        Wrong(
            "$0.00$",
            "Which parameter does the penalty touch? What is the other one free to do?",
        ),
        Wrong("$-0.36$", "That is the log of a probability. On what scale is the line?"),
        Right("$-0.85$"),
    ],
    reteach="With no slope, the fit is Part 2's best constant, in log odds.",
)
