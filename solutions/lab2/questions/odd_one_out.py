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
        Right(r"The one who maximizes the mean of $\log(1 + q_i)$."),
        Wrong(
            "The one who maximizes the product of $q_i^2$.",
            "The log of a number rises whenever the number does. Take the log of this product.",
        ),
        Wrong(
            "The one who minimizes the product of $1 / q_i$.",
            "Take the log of this product, and compare it with the three names.",
        ),
        Wrong(
            r"The one who maximizes the mean of $\log(q_i) / \log(2)$.",
            "Dividing by log 2 changes every height alike. Does that move the optimum?",
        ),
    ],
    reteach="Logs and positive factors move no optimum.",
)
