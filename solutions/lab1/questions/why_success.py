# %% [markdown]
r"""
### What "success" means

One of these two models is all but certain that every patient eats well, including the 19 who do not.
So what did `minimize` mean by `success`? Test your theory. Just one of the changes below makes the run
from `[6, 2.5]` leave its start. Decide which, try it in a new cell if you like, and set `why_success`
to that letter.

Hint: `stuck_fit.jac` is the gradient where the run stopped. `minimize` is content once that is below 0.00001.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What success means",
    points=4,
    options=[
        Wrong(
            "Divide the cost by 1,000.",
            "That makes the cost look better. What does it do to the tilt?",
        ),
        Wrong("Add 1,000 to the cost.", "That raises the whole landscape. Does any tilt change?"),
        Wrong("Add 1,000 to the limit on steps.", "Look at how many of its steps the run used."),
        Right("Multiply each error by 1,000."),
    ],
    reteach="Show `stuck_fit.jac` beside the default `gtol` of 1e-5.",
)
