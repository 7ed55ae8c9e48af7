# %% [markdown]
r"""
### What have you proved?

A friend has two other costs, F and G, and tries 1,000 random pairs on each. For F, one gap is
clearly positive and 999 are negative. For G, all 1,000 are negative. What do these trials prove?
Set `what_gaps_prove` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What a search can prove",
    points=3,
    options=[
        Wrong(
            "F is not convex, and G is convex.",
            "The definition speaks of every pair of points. How many pairs were not tried?",
        ),
        Wrong(
            "G is convex; F is still undecided.",
            "The definition speaks of every pair of points. What does it take to refute such a "
            "claim, and what to establish it?",
        ),
        Wrong(
            "Both F and G are still undecided.",
            "How many exceptions does the definition of convexity allow?",
        ),
        Right("F is not convex; G is still undecided."),
    ],
    reteach="One counterexample refutes; no number of examples proves.",
)
