# %% [markdown]
r"""
### Why is there a plateau?

Why does the sigmoid's RMSE level off at large intercepts? Set `why_plateau` to one letter, in
quotation marks. The check confirms only that you have chosen; it does not say whether you are right.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "The reason for the plateau",
    points=4,
    options=[
        Wrong(
            "The square root flattens out large errors, so a worse fit adds almost nothing.",
            "The straight line's cost has the same square root, and it keeps on rising. What "
            "does only the sigmoid's cost have?",
        ),
        Wrong(
            "There are too few patients to tell one large intercept from another.",
            "The straight line's cost uses the same patients and has no plateau. More data would "
            "not tilt it.",
        ),
        Right(
            "Every prediction is already almost 1, so a larger intercept barely changes any error."
        ),
        Wrong(
            "The model fits almost perfectly there, so there is no error left to remove.",
            "Compare the height of the plateau with the height of the dip.",
        ),
    ],
    reteach="Plot the predictions at intercepts 6 and 12: they are the same.",
)
