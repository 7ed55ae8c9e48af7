# %% [markdown]
r"""
### What can random pairs prove?

Your one pair proves that the RMSE is not convex. A friend has two other costs, F and G, with values near 1,
and has a computer try 1,000 random pairs on each. For F, 999 gaps are negative and one is
$+2 \times 10^{-16}$. For G, all 1,000 are negative. For each cost, do these trials settle whether it is
convex? Set `what_gaps_prove` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What a search can prove",
    points=3,
    options=[
        Wrong(
            "F is settled, and G is settled.",
            "How many pairs were not tried? And how many digits does a computer keep?",
        ),
        Wrong(
            "F is settled, and G is unknown.",
            "Set the size of that one gap beside the size of the costs, and think of Part 1.",
        ),
        Wrong(
            "F is unknown, and G is settled.",
            "The definition speaks of every pair of points. How many pairs were not tried?",
        ),
        Right("F is unknown, and G is unknown."),
    ],
    reteach="One counterexample refutes, if it is more than rounding; no number of examples proves.",
)
