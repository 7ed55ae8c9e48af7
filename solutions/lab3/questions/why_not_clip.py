# %% [markdown]
r"""
### What is wrong with clipping?

Clipping changes no probability by more than $10^{-15}$. Suppose that an optimizer is minimizing a
clipped cost, and has reached log odds of 50 for some patients whose appetite is poor. What has the
clipping done? Set `why_not_clip` to one letter, in quotation marks. The check confirms only that
you have chosen; it does not say whether you are right.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What clipping does to an optimizer",
    points=3,
    options=[
        Wrong(
            "It has made the cost steeper there, so the next step will overshoot.",
            "Look at the clipped loss at log odds of 50. How steep is it?",
        ),
        Wrong(
            "Nothing that matters, since the cost also changes by about $10^{-15}$.",
            "Read the clipped loss and the exact loss off the plot at 50. A log turns a tiny "
            "change near 0 into a large one.",
        ),
        Right("It has stopped those patients from affecting which way is downhill."),
        Wrong(
            "It has set those patients' losses to zero, as if they were predicted well.",
            "Read the clipped loss off the plot at 50, and then at 55.",
        ),
    ],
    reteach="Plot the clipped loss, and ask for its derivative at 50.",
)
