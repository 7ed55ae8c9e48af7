# %% [markdown]
r"""
### What would make it settle?

The gearbox fit hardly changes with `tol`. The cylinder fit changes every time, and reports success every
time. Work out why from the close-up: what happens to each car's loss if you double both parameters?

Data in which one threshold splits the 0s from the 1s are called **separable**. They are common when there
are few observations or many predictors. A penalty on large slopes is the usual cure, and more data can be
one too. Which one extra car would give the cylinder fit a best answer to settle on? Set `extra_car` to
one letter.
"""

# %% marking
from markkit import Choice, Right, Wrong

question = Choice(
    "Why the cylinder fit never settles",
    points=3,
    options=[
        Right("4.1 litres, with 8 cylinders."),
        Wrong(
            "4.2 litres, with 6 cylinders.",
            "The fit already gets that car right. Would it object to a steeper curve?",
        ),
        Wrong(
            "4.3 litres, with 8 cylinders.",
            "Add that car to the close-up. Can one threshold still put every car on its right "
            "side?",
        ),
        Wrong(
            "4.4 litres, with 6 cylinders.",
            "Add that car to the close-up. Is there still a gap between the two kinds of car?",
        ),
    ],
    reteach="Double the parameters of a perfect classifier, and watch the cost.",
)
