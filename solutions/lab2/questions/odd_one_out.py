# %% [markdown]
r"""
### The odd one out

Four people fit the logistic model to the same trees, each with a perfect optimizer. Three of them are bound
to get the parameters of `spruce_fit`. Who is not? Set `odd_one_out` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "Which objectives share an optimum",
    points=3,
    options=[
        Right("The one who maximizes the log of the sum of $q_i$."),
        Wrong(
            r"The one who maximizes the sum of $\log(3 q_i)$.",
            "The log of a product is a sum of logs. Does adding a constant move the optimum?",
        ),
        Wrong(
            "The one who minimizes the product of $1 / q_i$.",
            "Take the log of this product, and compare it with the three names.",
        ),
        Wrong(
            r"The one who maximizes the mean of $1 + \log(q_i^2)$.",
            "Take the 2 out of the log. Do positive factors and constants move the optimum?",
        ),
    ],
    reteach="Logs and positive factors move no optimum.",
)
