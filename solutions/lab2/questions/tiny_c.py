# %% [markdown]
r"""
### The other extreme

In some stand, 30% of the trees fell, and thick ones fell more often than thin ones. You minimize
`penalized_loss` with $C$ very close to 0. What probability of falling does the fit give to each tree? Set
`tiny_c` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What a heavy penalty leaves",
    points=3,
    options=[
        Wrong(
            "About 0.5, whatever its diameter.",
            "That needs an intercept of 0 as well as a slope of 0. Which does the penalty touch?",
        ),
        Right("About 0.3, whatever its diameter."),
        Wrong(
            "About 0, whatever its diameter.",
            "A slope of 0 is not a probability of 0. What kind of model is left?",
        ),
        Wrong(
            "About 0 if it is thin, and 1 if it is thick.",
            "That is a very steep slope. Does a small C make the penalty small or large?",
        ),
    ],
    reteach="With no slope, the fit is Part 2's best constant.",
)
