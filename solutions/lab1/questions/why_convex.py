# %% [markdown]
r"""
### What convexity buys

A cost is **convex** if the straight segment between any two points on its curve never dips below the
curve. The negative log likelihood is convex; the sigmoid's RMSE is not. What does convexity guarantee?
Set `why_convex` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What convexity guarantees",
    points=3,
    options=[
        Wrong(
            "The lowest cost is zero, so the best model makes no errors.",
            "Look at `ml_fit.fun`. Convexity is about the shape of a cost, not its height.",
        ),
        Wrong(
            "`minimize` takes the same number of steps from every start.",
            "Would a start at the optimum need as many steps as a distant one?",
        ),
        Wrong(
            "The cost can be computed without rounding trouble at any parameters.",
            "Convexity is a fact about the mathematics. Part 6 shows what the arithmetic can "
            "still do.",
        ),
        Right("A point where the gradient is zero has the lowest cost of all."),
    ],
    reteach="Draw a chord across each cost curve.",
)
