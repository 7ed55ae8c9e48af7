# %% [markdown]
r"""
### Why do the units matter?

In the original units, a small rate is slow and a slightly larger one is wild. Why? Set
`why_scaling` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "Why scaling helps",
    points=3,
    options=[
        Wrong(
            "The cost has several separate dips there, and standardizing merges them into one.",
            "Count the dips in each picture. Standardizing only stretches and shears the surface.",
        ),
        Right("The cost is far steeper one way than another, and one rate has to serve for both."),
        Wrong(
            "The log odds are too large there for the gradient to be computed accurately.",
            "Your gradient is exact at log odds of 1000. Compare the shapes of the contours.",
        ),
        Wrong(
            "The lowest cost is higher in those units, so it takes more steps to get down to it.",
            "The model draws the same curves in either units. Compare the two lowest costs.",
        ),
    ],
    reteach="Draw one step across a narrow valley and one along it.",
)
