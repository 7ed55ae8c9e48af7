# %% [markdown]
r"""
### Advise a colleague

A colleague writes: *"I fitted a sigmoid by minimizing RMSE, and `minimize` says success, so the model
is fine."* Reply in 100 to 200 words, in the text cell below (double-click it, then click in the box). A person marks this, looking for:
"""

# %% solution [markdown]
r"""
*A model-written example.* Success is not enough. From [6, 2.5] my RMSE fit took no steps and reported
success at a cost of 0.347, yet from [-7, 0.8] it reached 0.247. At the bad start every predicted
probability is almost 1, on the flat end of the sigmoid, so a small change in the parameters changes no
prediction, and each patient's squared error is capped at 1. The gradient is therefore almost zero,
and a small gradient is all that `minimize` means by success.

The negative log likelihood has no such cap: the surer the model is of a wrong answer, the more it pays,
so there is still a slope to follow. It is also convex, so level ground is the true minimum. From the
same bad start it reached [-7.29, 0.80].

Whatever cost you use, fit from several different starts and compare the final costs, and plot the fitted
curve over the data. A flat line at 1 is hard to miss.
"""

# %% marking
from markkit import Criterion, Essay

NOTES = """
Mark the ideas, not the wording or the length. Give half of a row's points for a claim that is right
and not explained.

No credit in its row for:

- "It found a local minimum", with no mention of flatness. The start is on a plateau, not in a dip.
- "The likelihood is better because its cost is lower (or higher)". The two scales cannot be compared.
- "Check `success`", or "check that it took some steps". A run can move and still be stuck.
"""

question = Essay(
    [
        Criterion(
            "Gives evidence",
            2,
            "Success was reported for a poor fit, shown by numbers from the lab: 0.347 against "
            "0.247, or no steps from [6, 2.5].",
            asks="what can go wrong, with numbers from your own runs as evidence",
        ),
        Criterion(
            "Explains the plateau",
            2,
            "The predictions are all near 1, on the sigmoid's flat end, so changing the "
            "parameters hardly changes the errors.",
            asks="why the RMSE has a plateau, and why `minimize` calls it success",
        ),
        Criterion(
            'Explains "success"',
            2,
            "It means that the gradient was tiny where the run stopped, and says nothing about "
            "elsewhere.",
        ),
        Criterion(
            "Says why the likelihood is better",
            2,
            "A confident wrong prediction costs without limit, so a slope remains; or the cost "
            "is convex, so level ground is the minimum.",
            asks="why the negative log likelihood does not have this problem",
        ),
        Criterion(
            "Offers a check that would work",
            2,
            "Several starts, a plot of the fit over the data, or a comparison with a known cost "
            "or a simpler model.",
            asks="one practical check that your colleague could make on any fit",
        ),
    ],
    NOTES,
)
