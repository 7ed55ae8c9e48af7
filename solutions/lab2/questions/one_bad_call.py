# %% [markdown]
r"""
### The price of certainty

Two forecasters give probabilities for 1,000 trees. The **bold** one says 0 or 1 every time, and is
right about all but one tree. The **timid** one says 0.5 every time. On paper, whose **mean** log loss
is lower? Set `one_bad_call` to one letter, in quotation marks. The check confirms only that you have
chosen; it does not say whether you are right.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "Certain and wrong, once",
    points=3,
    options=[
        Wrong(
            "The bold one's, which is about 0.001.",
            "That is the share of wrong calls. What is the log loss of the one wrong call?",
        ),
        Right("The timid one's, whatever happened to the trees."),
        Wrong(
            "The bold one's, which is exactly 0.",
            "999 of the losses are 0. A mean includes the other one too.",
        ),
        Wrong(
            "The timid one's, but only if about half of the trees fell.",
            "Work out the loss at 0.5 for a tree that fell, and for one that stood.",
        ),
    ],
    reteach="One infinite loss makes the mean infinite.",
)
