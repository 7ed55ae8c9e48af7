# %% [markdown]
r"""
### What have you proved?

A friend has two other costs, F and G, and tries 1,000 random pairs on each. For F, 999 gaps are negative
and one is 0.002. For G, all 1,000 are negative. Which of the two costs do these trials settle, as either
convex or not convex? Set `what_gaps_prove` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What a search can prove",
    points=3,
    options=[
        Wrong(
            "F is settled, and G is settled.",
            "The definition speaks of every pair of points. How many pairs were not tried?",
        ),
        Wrong(
            "F is still open, and G is settled.",
            "The definition speaks of every pair of points. What does it take to refute such a "
            "claim, and what to establish it?",
        ),
        Wrong(
            "F is still open, and G is still open.",
            "How many exceptions does the definition of convexity allow?",
        ),
        Right("F is settled, and G is still open."),
    ],
    reteach="One counterexample refutes; no number of examples proves.",
)
