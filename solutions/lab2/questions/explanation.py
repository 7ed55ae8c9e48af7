# %% [markdown]
r"""
### Advise a colleague

A colleague writes: *"I minimized the log loss myself, then ran scikit-learn's `LogisticRegression()` on the
same trees, and the slopes differ. Which one has the bug? Also, adding storm severity lowered my loss, which
proves that it will predict the next storm better."* Reply in 120 to 220 words, in the text cell below (double-click it, then click in the box). A person marks this, looking for:
"""

# %% solution [markdown] tags=["shipped-data"]
r"""
*A model-written example.* Neither has a bug. On the simulated stand my plain fit has a slope of 3.41 and
gives a 6 cm tree a 0.124 chance of falling. My penalized fit, which matches scikit-learn, gives 3.18 and 0.136.

Your code minimizes the log loss alone, which gives the maximum likelihood fit. By default scikit-learn
minimizes the summed log loss plus the squared slope over 2C, with C = 1. The penalty grows with the size of
the slope, so it pays to accept a slightly worse fit for a slope nearer 0. To make the two agree, give
scikit-learn a huge C, or add the same penalty to your own summed loss.

The lower loss is no proof. The larger model can always copy the smaller one by giving storm a slope of 0, so
even noise lowers the training loss. Compare the models on held-out trees. There, storm took my loss from 0.524
to 0.413, while noise raised it. So storm does help, though only another storm can test the next storm.
"""

# %% solution [markdown] tags=["own-data"]
r"""
*A model-written example.* Neither has a bug. (A full answer quotes here the two slopes and the two
probabilities for a 6 cm tree, from the table under question @penalized_fit.)

Your code minimizes the log loss alone, which gives the maximum likelihood fit. By default scikit-learn
minimizes the summed log loss plus the squared slope over 2C, with C = 1. The penalty grows with the size of
the slope, so it pays to accept a slightly worse fit for a slope nearer 0. To make the two agree, give
scikit-learn a huge C, or add the same penalty to your own summed loss.

The lower loss is no proof. The larger model can always copy the smaller one by giving storm a slope of 0, so
even noise lowers the training loss. Compare the models on held-out trees. (A full answer quotes here the held-out
loss with and without storm, from the table under question @train_and_test.)
"""

# %% marking
from markkit import Criterion, Essay

NOTES = """
Mark the ideas, not the wording or the length. Give half of a row's points for a claim that is right
and not explained. The solution notebook prints the numbers for your table under questions @penalized_fit
and @train_and_test.

No credit in its row for:

- "They use different optimizers", or "it is rounding". Each finds the lowest point of its own loss.
- "One sums and the other averages", with no mention of the penalty. That alone moves no optimum.
- "Make `C` small", or "set `C` to 0". That strengthens the penalty.
- "Check the accuracy as well", if it is measured on the same trees.
"""

question = Essay(
    [
        Criterion(
            "Gives evidence",
            2,
            "The slopes of the plain and the penalized fit, and each one's probability for a 6 "
            "cm tree. Accept the numbers that the student's own code gave.",
            asks="the two slopes, and each fit's probability that a 6 cm tree falls, from your "
            "own runs",
        ),
        Criterion(
            "Says what each fit minimizes",
            2,
            "Log loss alone, which is maximum likelihood, against summed log loss plus a penalty "
            "on the squared slope. Neither has a bug.",
            asks="what each of the two fits minimizes, and why that moves the slope the way it "
            "does",
        ),
        Criterion(
            "Explains the direction",
            2,
            "A large slope is charged for, so the penalized fit gives up a little loss for a "
            "slope nearer 0.",
        ),
        Criterion(
            "Makes them agree",
            2,
            "A very large `C` (or a tiny `alpha`, or no penalty) in scikit-learn, or the same "
            "penalty added to the summed loss. One way is enough.",
            asks="how your colleague could make the two agree",
        ),
        Criterion(
            "Doubts the proof",
            2,
            "An added feature cannot raise the lowest loss on the trees used for fitting, so "
            "the evidence is the held-out loss, with and without storm severity.",
            asks="whether the lower loss proves the claim, and what your held-out trees say",
        ),
    ],
    NOTES,
)
