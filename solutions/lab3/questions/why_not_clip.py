# %% [markdown]
r"""
### What is wrong with clipping?

Clipping changes no probability by more than $10^{-15}$, which sounds harmless. But an optimizer is pulled
by each patient in proportion to how fast that patient's loss is changing. Three patients with a poor
appetite have log odds of 0, 10 and 50. Under the **clipped** loss, rank them from the strongest pull to the
weakest. Set `why_not_clip` to one letter, in quotation marks. The check confirms only that you have
chosen; it does not say whether you are right.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What clipping does to an optimizer",
    points=3,
    options=[
        Wrong("10, then 50, then 0.", "Read the clipped loss off the plot at 50, and then at 55."),
        Right("10, then 0, then 50."),
        Wrong(
            "50, then 0, then 10.",
            "Look at how steep the clipped loss is at each of the three.",
        ),
        Wrong(
            "50, then 10, then 0.",
            "That ranks the heights of the loss. The pull is its steepness.",
        ),
    ],
    reteach="Plot the clipped loss, and ask for its derivative at 50.",
)
