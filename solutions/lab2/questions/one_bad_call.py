# %% [markdown]
r"""
### The price of confidence

A **timid** forecaster says 0.5 for every tree. A **bold** one always says 0.999 or 0.001, and is sometimes
wrong. About how often can the bold one be wrong, and still match the timid one's **mean** log loss? Set
`one_bad_call` to one letter, in quotation marks. The check confirms only that you have chosen; it does not
say whether you are right.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What a confident mistake costs",
    points=3,
    options=[
        Wrong(
            "Once in 1,000 trees.",
            "That is what she claims. Work out what one wrong call costs her, and what he pays "
            "for each tree.",
        ),
        Wrong(
            "Once in 100 trees.",
            "Add up her losses on 100 trees with one wrong call, and then add up his.",
        ),
        Right("Once in 10 trees."),
        Wrong(
            "Once in 2 trees.",
            "That matches his accuracy. Does a wrong call cost her what it costs him?",
        ),
    ],
    reteach="Set the cost of one wrong call at 0.999 beside log 2 for every tree.",
)
