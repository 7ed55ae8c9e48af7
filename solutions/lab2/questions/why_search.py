# %% [markdown]
r"""
### Where did the pencil go?

For the constant model you set a derivative to 0 and solved. Here there are two derivatives, one for each
parameter, and so two equations. The first is

$$\sigma(\theta_0 + \theta_1 x_1) + \sigma(\theta_0 + \theta_1 x_2) + \dots + \sigma(\theta_0 + \theta_1 x_n) = n_1,$$

and the second is much like it. In general they have no **closed-form** solution, no formula that you could
type in. Why not? Set `why_search` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "Why there is no closed form",
    points=3,
    options=[
        Wrong(
            "The loss has many separate dips, and a formula could find only one of them.",
            "Count the dips in the plot of your loss.",
        ),
        Wrong(
            "Each outcome is 0 or 1, so the loss jumps about as the parameters change.",
            "The outcomes never change. Do the probabilities jump as the parameters move? The "
            "constant model had the same outcomes.",
        ),
        Wrong(
            "There are more trees than parameters, so no parameters satisfy both equations.",
            "There are two equations in two unknowns, and `spruce_fit` satisfies them. Try to "
            "get the intercept on its own in the first.",
        ),
        Right("The unknowns sit inside many different sigmoids, which no one step can undo."),
    ],
    reteach="Try to solve the first equation for three trees.",
)
