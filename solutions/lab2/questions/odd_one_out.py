# %% [markdown]
r"""
### The odd one out

Four people fit the logistic model to the same trees, each with a perfect optimizer. Three of them are bound
to get the same parameters. Who is not? Set `odd_one_out` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "Which objectives share an optimum",
    points=3,
    options=[
        Right("The one who maximizes the mean of the $q_i$."),
        Wrong(
            "The one who maximizes the product of the $q_i$.",
            "The log of a number rises whenever the number does. Take the log of this product.",
        ),
        Wrong(
            r"The one who minimizes the sum of the $-\log q_i$.",
            "Multiplying a loss by the number of trees changes its height. Does it move its "
            "lowest point?",
        ),
        Wrong(
            r"The one who minimizes the mean of the $-\log_2 q_i$.",
            "A log to base 2 is a constant times the natural log. Does that move the optimum?",
        ),
    ],
    reteach="Logs and positive factors move no optimum.",
)
