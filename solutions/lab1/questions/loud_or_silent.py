# %% [markdown]
r"""
### Which failure is worse?

Two runs both end where they began, with a useless model. Run **A** has cost 0.347, no warnings, and
`success` true. Run **B** has cost `inf`, several warnings, and `success` false. A program fits
hundreds of models overnight, and keeps those that report success. Which run is the greater danger?
Set `loud_or_silent` to one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "The more dangerous failure",
    points=3,
    options=[
        Wrong(
            "B, because an infinite cost is far worse than a cost of 0.347.",
            "The two costs are on different scales, and both models are useless. Ask what the "
            "program does with each run.",
        ),
        Right("A, because the program will treat it as a good fit."),
        Wrong(
            "B, because its warnings show that its cost function is not convex.",
            "The warnings come from rounding, not from the cost's shape. Ask what the program "
            "does with each run.",
        ),
        Wrong(
            "Neither, because the program will throw both of them away.",
            "Read again which runs the program keeps, and what each run reports.",
        ),
    ],
    reteach="A failure that reports itself can be handled.",
)
