# %% [markdown]
r"""
### How many starts are enough?

A friend who has not seen your map draws starts from the same grid at random, with replacement, and keeps
the best RMSE run. She wants a 99.9% chance of finding the best fit. How many starts does she need?
Use the count on your map, and set `starts_needed` to one letter.

Hint: She misses the best fit only if every one of her starts does.
"""

# %% [markdown]
r"""
On a new problem you do not know the share of good starts, so no number of them is a guarantee. Nor is
agreement: all the runs that stick on one plateau report the same cost.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What several starts can promise",
    points=3,
    options=[
        Wrong(
            "8",
            "That would do if the chances of a good start and of a bad one were the other way "
            "round.",
        ),
        Right("14"),
        Wrong(
            "27",
            "That is enough, and so are far fewer. Work out the chance that they all miss.",
        ),
        Wrong(
            "137",
            "That would make it certain if no start could be drawn twice. She needs only 99.9%.",
        ),
    ],
    reteach="The chance that n starts all miss is the chance that one does, to the power n.",
)
