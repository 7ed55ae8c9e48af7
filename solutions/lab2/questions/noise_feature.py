# %% [markdown]
r"""
### A useless feature

You add a third column to `features`, filled with random numbers, and fit again. What happens to the lowest
mean log loss **on these same trees**? Set `noise_feature` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What a useless feature does to the loss",
    points=3,
    options=[
        Wrong(
            "It rises a little, because the noise blurs the other two features.",
            "The fit is free to give the new column a slope of 0. What would the loss be then?",
        ),
        Wrong(
            "It stays exactly the same, because the new slope comes out as exactly 0.",
            "That needs the random numbers to have no link at all with these outcomes, not even "
            "by luck.",
        ),
        Wrong(
            "It is as likely to rise as to drop, because the numbers are random.",
            "The fit is free to give the new column a slope of 0. Would it ever choose worse?",
        ),
        Right("It drops a little, because the fit makes use of chance patterns."),
    ],
    reteach="Fit a noise column live, then score held-out trees.",
)
