# %% [markdown]
r"""
### Take standardizing apart

Standardizing did two things: it **centred** hemoglobin by subtracting the mean, and **scaled** it by
dividing by the standard deviation. Run an experiment. Copy the cell above, try each step without the
other, and look for a rate that brings the cost below 29.2 in the 200 steps. What do you find?
Set `why_scaling` to one letter.

Hint: Try rates from 0.001 to 0.1, each about three times the last. Watch the shape of the contours, too.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "Why standardizing helps",
    points=3,
    options=[
        Right("Centring alone: yes. Scaling alone: no."),
        Wrong(
            "Centring alone: no. Scaling alone: yes.",
            "Try both again, and compare the contours. In which is the valley still long and "
            "thin?",
        ),
        Wrong(
            "Centring alone: no. Scaling alone: no.",
            "Try more rates. The best is a little below the one at which the path turns wild.",
        ),
        Wrong(
            "Centring alone: yes. Scaling alone: yes.",
            "Read the final costs in the legend, and check that each run had only one of the "
            "steps.",
        ),
    ],
    reteach="When x is far from 0, intercept and slope do nearly the same job: a thin valley.",
)
