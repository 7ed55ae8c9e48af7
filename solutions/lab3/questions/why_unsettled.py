# %% [markdown]
r"""
### Why will it not settle?

The gearbox fit hardly changes with `tol`. The cylinder fit changes every time. Why? Set
`why_unsettled` to one letter.
"""

# %% [markdown]
r"""
Data in which one threshold splits the 0s from the 1s are called **separable**. They are common when
there are few observations or many predictors. A penalty on large slopes, which scikit-learn adds by
default, makes such a fit settle.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "Why the cylinder fit never settles",
    points=3,
    options=[
        Wrong(
            "The cost has several dips on these data, and each run ends in another one.",
            "This cost is convex on any data. Can a convex cost have separate dips?",
        ),
        Wrong(
            "Log odds this large cannot be handled exactly, so the runs follow rounding noise.",
            "Your cost is exact at log odds of 1000, and noise would not lower it every time.",
        ),
        Right("A steeper curve always costs a little less, so no parameters are the best ones."),
        Wrong(
            "The best slope is large but finite, and a small enough `tol` would arrive at it.",
            "Take any curve that puts every car on the right side, and double both parameters. "
            "What happens to each car's loss?",
        ),
    ],
    reteach="Double the parameters of a perfect classifier, and watch the cost.",
)
