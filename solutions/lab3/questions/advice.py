# %% [markdown]
r"""
### Advise a colleague

A colleague's program fits hundreds of sigmoid models overnight. They write: *"I keep a fit if
`minimize` took at least one step and reports success. If the cost comes out as `inf`, I clip the
probabilities. What could go wrong?"* Reply in 150 to 250 words, in the text cell below (double-click it, then click in the box), with numbers from your own runs as
evidence. A person marks this, looking for:
"""

# %% solution [markdown]
r"""
*A model-written example.* Clipping hides the `inf` but gives the wrong cost. With log odds of 50
the loss should be 50, and the clipped loss stays at 34.5, so the worst predictions stop pulling on
the fit. Compute the loss from the log odds with a softplus: mine then converged from [6, 3].

Your rule also lets bad fits through. On the cars, my RMSE run from [1, 1] moved and reported
success at a cost of 0.637, when 0.391 was possible. It had jumped to a plateau where every
prediction is almost 0. The gradient there is tiny, and that is all that success means. On the
kidney data, 136 of 225 starts ended in a false success.

Use the negative log likelihood. It is convex, so a point with zero gradient has the lowest cost,
and all 225 starts reached the same fit.

Convexity does not promise that a lowest point exists. Engine size separates the eight-cylinder cars
perfectly, so a steeper curve always costs less: my slope went from 49 to 112 as I tightened the
tolerance, with success every time. Have the program refit with a smaller tolerance, and flag any
fit whose parameters move or whose cost is nearly zero. Those need a penalty or more data.
"""

# %% marking
from markkit import Criterion, Essay

NOTES = """
Mark the ideas, not the wording or the length. Give half of a row's points for a claim that is right
and has neither a reason nor a number from the lab behind it.

No credit in its row for:

- A run that took no steps. The colleague's rule already rejects it.
- "Convex, so there is always exactly one optimum". The cylinders have none.
- "Use more starts" as the cure for separable data. As a way to notice it, by comparing parameters, it counts.
"""

question = Essay(
    [
        Criterion(
            "Deals with clipping",
            2,
            "The clipped cost is finite and wrong: it is flat for the worst predictions (34.5 "
            "where 50 is right). Compute the loss from the log odds instead.",
            asks="what clipping does, and what to do instead",
        ),
        Criterion(
            "Gives a run that passes the rule",
            2,
            "The cars from [1, 1]: it moved and reported success at 0.637, against 0.391.",
            asks="a run that passes their rule and is a bad fit, and why it stopped",
        ),
        Criterion(
            "Says why it stopped",
            1,
            "It landed on a plateau, and success means only that the gradient was tiny.",
        ),
        Criterion(
            "Chooses the likelihood, for its convexity",
            2,
            "Level ground is the lowest ground, so the start does not matter: all 225 starts "
            "agreed.",
            asks="which cost you would use, and what that guarantees",
        ),
        Criterion(
            "Names what is left",
            2,
            "On separable data no parameters are best, and `minimize` still reports success.",
            asks="what can still go wrong with that cost, and how a program could notice",
        ),
        Criterion(
            "Offers a check that a program could make",
            1,
            "Refit with a smaller `tol` or from another start and compare parameters; or flag a "
            "cost near 0, or huge slopes.",
        ),
    ],
    NOTES,
)
