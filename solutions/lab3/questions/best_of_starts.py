# %% [markdown]
r"""
### Keep the best of several runs

Run `minimize`, with its default settings, from each start, and return the **whole result** with the
lowest **finite** cost.

- A run may end at a cost of `nan`, `inf` or `-inf`. Pass over it. If every run does, return `None`.
- Judge by the cost alone, whatever `success` says. A run can report failure at the very bottom, when rounding keeps it
  from making sure.

Hint: Collect the results first. Then drop the unusable ones, and then choose among what is left.

Hint: Every comparison with `nan` is false, so a `nan` can slip past both `<` and `min`. Look up
`np.isfinite`.
"""

# %% solution
def best_of_starts(cost_function, starts, x, y):
    """The best result of running minimize from each of several starts.

    cost_function : any function that takes (c_s, x, y) and returns one number
    starts        : NumPy array with one or more rows, each an intercept and then a slope
    x, y          : the data, to be passed on to cost_function

    Return the whole result whose final cost is the lowest finite one, whether or not it reports
    success. Return None if no final cost is finite.
    """
    # BEGIN SOLUTION
    results = [minimize(cost_function, start, args=(x, y)) for start in starts]
    usable = [result for result in results if np.isfinite(result.fun)]
    return min(usable, key=lambda result: result.fun, default=None)
    # END SOLUTION

# %% [markdown]
r"""
**Predict first.** The next cell lays a 15 by 15 grid of starts over intercepts from $-20$ to $20$
and slopes from $-3$ to $3$, and hands them to your `best_of_starts` one at a time. With the RMSE as
the cost, how many of the 225 will reach the best fit?

Your prediction carries no marks. Commit to one all the same. The map takes a few seconds to draw.
"""

# %%
my_prediction = None  # a number from 0 to 225

# %%
plots.start_map(best_of_starts, rmse_cost, stable_cost, hemoglobin, appetite_d, my_prediction)

# %% [markdown]
r"""
Same data, same model, same optimizer: only the cost differs. Compare the left-hand map with the
landscape in Part 4, and look at what the runs that went wrong said about themselves. (The stars
differ because each cost has its own idea of the best fit.)
"""

# %% marking
import numpy as np
from scipy.optimize import minimize

from markkit import Function, Lesson, Mistake, Values

from ..shared import FIXED_COST, OWN_DATA, TWO

WRONG_RUN = Lesson(
    "wrong-run", "Not the lowest run", "Keep the best so far, and compare final costs."
)
NOT_FINITE = Lesson(
    "not-finite", "Cost that is not finite mishandled", "Every comparison with `nan` is false."
)


def best_of_starts(cost_function, starts, x, y):
    return lowest(finite(minimize(cost_function, start, args=(x, y)) for start in starts))


def finite(runs):
    return [run for run in runs if np.isfinite(run.fun)]


def lowest(runs):
    return min(runs, key=lambda run: run.fun, default=None)


def search(starts, wells, beyond=None):
    """The toy cost has a dip at each intercept in `x`, of height `y`, and may end at 9."""
    toy = "np.min((c_s[0] - x) ** 2 + y) + (c_s[1] - 1) ** 2"
    if beyond:
        toy = f"{beyond} if c_s[0] > 9 else {toy}"
    return f"best_of_starts(lambda c_s, x, y: {toy}, np.array({starts}), {wells})"


_runs = {}


def choosing(choose):
    """A wrong way to choose among the runs, which are made once for all such mistakes."""

    def behaves(toy, starts, x, y):
        key = (toy.__code__, repr((starts, x, y)))
        if key not in _runs:
            _runs[key] = [minimize(toy, start, args=(x, y)) for start in starts]
        return choose(_runs[key])

    return behaves


WELLS = "np.array([-12.0, -3.0, 9.5]), np.array([5.0, 3.0, 1.0])"
HIGH_WELLS = "np.array([-15.0, -6.0, 4.0]), np.array([11.0, 13.0, 15.0])"
LOW_WELLS = "np.array([-14.0, -2.0, 9.25]), np.array([-2.0, -4.0, -7.0])"

question = Function(
    best_of_starts,
    public=[
        search([[-12.0, 1.5], [-4.0, 3.0], [-13.0, 0.0]], WELLS),
        search([[10.0, 0.0], [-11.0, 1.0]], WELLS, "np.nan * c_s[1]"),
        # From the very edge, `minimize` reports failure at a finite cost.
        search([[-3.0, 2.0], [9.0, 1.5]], WELLS, "np.nan"),
        search([[10.0, 0.0]], WELLS, "-np.inf") + " is None",
    ],
    # With few runs to choose from, it takes several orders to tell one rule from another.
    further=[
        search([[-4.0, 3.0], [-12.0, 1.5]], WELLS),
        search([[-12.0, 1.5], [10.0, 0.0], [-4.0, 3.0]], WELLS, "-np.inf"),
        search([[-4.0, 3.0], [10.0, 0.0], [-12.0, 1.5]], WELLS, "np.nan"),
        search([[10.0, 0.0], [-4.0, 3.0], [-12.0, 1.5]], WELLS, "np.inf"),
    ],
    trials=[
        Values(
            "The lowest of several dips",
            4,
            [
                search([[-6.0, 1.5], [-16.0, 4.0], [4.5, 1.0]], HIGH_WELLS),
                search([[-14.5, 0.0], [-1.0, 2.0]], LOW_WELLS),
                search([[-13, 2]], LOW_WELLS),
            ],
        ),
        Values(
            "Costs that are not finite are passed over",
            3,
            [
                search([[12.0, 1.0], [-1.5, 1.0], [11.0, 2.0]], LOW_WELLS, "np.nan * c_s[0]"),
                search([[3.0, 1.0], [15.0, 1.0]], HIGH_WELLS, "-np.inf"),
            ],
        ),
        Values(
            "None, exactly when no cost is finite",
            1,
            [
                *(
                    search([[11.0, 1.0], [14.0, -2.0]], LOW_WELLS, beyond) + " is None"
                    for beyond in ("np.inf", "np.nan")
                ),
                search([[13.0, 1.0], [-7.0, 1.0]], HIGH_WELLS, "np.inf"),
            ],
        ),
        Values(
            "The best run may report failure",
            2,
            [search([[9.0, 2.0], [-2.5, 1.0]], LOW_WELLS, "np.nan")],
        ),
    ],
    next_step="for this call, print `fun` for every run, then the runs that you keep, and the one that you pick.",
    mistakes=[
        Mistake(
            NOT_FINITE,
            "A run whose cost is not finite can win. Nothing is less than `nan`, and every finite "
            "cost is more than `-inf`, so set such runs aside before you compare.",
            choosing(lowest),
        ),
        Mistake(
            Lesson(
                "trusts-success",
                "Runs filtered by success",
                "The map has failures reported at the optimum.",
            ),
            "You pass over runs that report failure. Such a run may still have the lowest cost: "
            "judge by the cost alone.",
            choosing(lambda runs: lowest(run for run in finite(runs) if run.success)),
        ),
        Mistake(
            WRONG_RUN,
            "You return the run with the highest cost. The best has the lowest.",
            choosing(lambda runs: max(finite(runs), key=lambda run: run.fun, default=None)),
        ),
        Mistake(
            WRONG_RUN,
            "You return the first usable run, not the best.",
            choosing(lambda runs: next(iter(finite(runs)), None)),
        ),
        Mistake(
            WRONG_RUN,
            "You return the last usable run, not the best.",
            choosing(lambda runs: next(reversed(finite(runs)), None)),
        ),
        Mistake(
            WRONG_RUN,
            "You return the last run, whichever was best. Return the one with the lowest finite "
            "cost.",
            choosing(lambda runs: runs[-1]),
        ),
        Mistake(
            NOT_FINITE,
            "You return `None` if any run's cost is not finite. Pass over such a run, and choose "
            "among the rest.",
            choosing(lambda runs: lowest(runs) if len(finite(runs)) == len(runs) else None),
        ),
        Mistake(
            NOT_FINITE,
            "Your code tries to choose where there is nothing to choose from. If no run has a "
            "finite cost, return `None`. If one has, find out why it was left out.",
            error=r"empty sequence|iterable argument is empty|All-NaN",
        ),
        Mistake(
            FIXED_COST,
            "For a `cost_function` that always gives 0.125, your result holds another cost. Check "
            "that you minimize the function that you were given, and leave its result as it is.",
            probe=f"best_of_starts(lambda c_s, x, y: 0.125, np.ones((1, 2)), {TWO}).fun != 0.125",
        ),
        Mistake(
            "global-data",
            OWN_DATA,
            probe=f"best_of_starts(lambda c_s, x, y: len(x), np.ones((1, 2)), {TWO}).fun > 2",
        ),
        Mistake(
            NOT_FINITE,
            "Your function can return a run whose cost is not finite. Pass over `nan`, `inf` and "
            "`-inf` alike, and return `None` if no run is left.",
            probe="any(hasattr(best_of_starts(lambda c_s, x, y: bad, np.ones((1, 2)), "
            f"{TWO}), 'fun') for bad in (np.nan, np.inf, -np.inf))",
        ),
    ],
)
