# %% [markdown]
r"""
### Why is there a plateau?

If you know why the plateau is there, you can tell its height without drawing it. Another ward has 100
patients, of whom 36 have a poor appetite. As the intercept grows very large, at what height does the
sigmoid's RMSE level off on that ward? Set `why_plateau` to one letter, in quotation marks. The check
confirms only that you have chosen; it does not say whether you are right.

Hint: Look at `params2pps(20, 0.58, hemoglobin)`. What is each patient's error? Test your reasoning on our
own ward, where 19 of the 158 have a poor appetite.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "The height of the plateau",
    points=4,
    options=[
        Wrong(
            "0.36",
            "Work out each error at a huge intercept, and then take every step of the RMSE.",
        ),
        Right("0.60"),
        Wrong(
            "0.64",
            "At a huge intercept, which patients does the model get wrong? Then take every step.",
        ),
        Wrong("0.80", "That is the plateau on the other side. What does a huge intercept predict?"),
    ],
    reteach="Print the predictions at intercepts 6 and 12: all 1, so only the 0s have errors.",
)
