# %% [markdown]
r"""
### Take standardizing apart

Standardizing did two things: it **centred** hemoglobin by subtracting the mean, and **scaled** it by
dividing by the standard deviation. Does it need both? Copy the cell above, and try each step without
the other, with `rates = [0.001, 0.003, 0.01]`. Watch the shape of the contours, and read the final costs
in the legend. Does any of the three runs **end** below 29.2? Set `each_alone` to one letter.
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
            "Check that you used the three rates in the question, and read the legend for each.",
        ),
        Wrong(
            "Centring alone: yes. Scaling alone: yes.",
            "Read the final costs in the legend, and check that each run had only one of the "
            "steps.",
        ),
    ],
    reteach="When x is far from 0, intercept and slope do nearly the same job: a thin valley.",
)
