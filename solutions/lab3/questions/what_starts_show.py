# %% [markdown]
r"""
### How far do several starts get you?

You fit another sigmoid by RMSE, from five starts. All five report success. Three end at a cost of
0.41, agreeing to six decimal places, and two end at 0.58. What do you know about the lowest
possible cost? Set `what_starts_show` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What several starts can show",
    points=3,
    options=[
        Right("It is at most 0.41, and it may be a good deal lower."),
        Wrong(
            "It is 0.41, since stuck runs would not agree so closely.",
            "Run `minimize` on the kidney RMSE from [6, 2.5], [10, 2] and [15, 3], and compare "
            "the costs.",
        ),
        Wrong(
            "It is 0.41, since most of the runs ended there with success.",
            "On the RMSE map, what did most of the runs report, and were they right?",
        ),
        Wrong(
            "It is below 0.41, since runs that disagree must all be stuck.",
            "On the RMSE map the runs disagree. Were all of them stuck?",
        ),
    ],
    reteach="Runs on one plateau all agree, and all are stuck.",
)
