# %% [markdown]
r"""
### What "success" means

Compare the two rows of the table, and the two curves. One of these models is all but certain that
every patient eats well, including the 19 who do not. What did `minimize` mean by `success`? Set
`why_success` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "What success means",
    points=4,
    options=[
        Right("The gradient where it stood was very close to zero."),
        Wrong(
            "It tried distant parameters as well, and none had a lower cost.",
            "`rmse_fit` has a lower cost, and this run never found it. How much of the landscape "
            "can `minimize` see?",
        ),
        Wrong(
            "It got through its allowed number of steps without an error.",
            "Look at how many steps it took. Running out of steps is reported as a failure.",
        ),
        Wrong(
            "The cost there was below the level that counts as a good fit.",
            "`minimize` is told nothing about what a good cost is. It has to decide when to stop "
            "in some other way.",
        ),
    ],
    reteach="Show `stuck_fit.jac` beside the default `gtol` of 1e-5.",
)
