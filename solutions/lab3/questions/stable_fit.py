# %% [markdown]
r"""
### A start that breaks the plain formula

At `[6, 3]` the plain formula gives `inf`, and `minimize` cannot take a single step. Minimize
`stable_cost` from that start, to predict `appetite_d` from `hemoglobin`, and keep the **whole
result** in `stable_fit`. Here and throughout the lab, leave the other settings of `minimize` at
their defaults.

As a reminder, the call is `minimize(some_cost, start, args=(some_x, some_y))`. Its result holds the
parameters where it stopped in `.x`, the cost there in `.fun`, and its own opinion of the run in
`.success`.
"""

# %% solution
stable_fit = minimize(stable_cost, [6, 3], args=(hemoglobin, appetite_d))  # SOLUTION

# %%
plots.table(stable_fit=stable_fit)

# %% marking
from markkit import Fit, Fitted, Mistake, Started, fitted, mistakes

from ..shared import KIDNEY, rmse_cost
from .stable_cost import stable_cost

question = Fit(
    stable_cost,
    [6, 3],
    KIDNEY,
    data="hemoglobin, appetite_d",
    trials=[Fitted("The maximum likelihood fit", 1), Started("Reached from [6, 3]", 2)],
    mistakes=[
        Mistake(
            "wrong-cost",
            "This is what minimizing `rmse_cost` gives. The question names another cost.",
            fitted(rmse_cost, [6, 3], KIDNEY),
        ),
        mistakes.swapped_data("stable_fit", stable_cost, "hemoglobin", "appetite_d"),
    ],
)
