# %% [markdown]
r"""
### Back to the bad start

Minimize `ml_logit_cost` on the same data from `[6, 2.5]`, the start that defeated RMSE. Keep the whole
result in `ml_fit`. You may see a `RuntimeWarning` as `minimize` tries wild parameters on the way;
Part 6 explains it.
"""

# %% solution
ml_fit = minimize(ml_logit_cost, [6, 2.5], args=(hemoglobin, appetite_d))  # SOLUTION

# %%
plots.fits(params2pps, hemoglobin, appetite_d, line_fit=line_fit, rmse_fit=rmse_fit, ml_fit=ml_fit)

# %% marking
from markkit import Fit, Fitted, Started

from ..shared import DATA, FRAGILE, swapped_data, wrong_cost, wrong_start
from .ml_logit_cost import ml_logit_cost
from .rmse_logit_cost import rmse_logit_cost

question = Fit(
    ml_logit_cost,
    [6, 2.5],
    DATA,
    data="hemoglobin, appetite_d",
    fragile=FRAGILE,
    trials=[Fitted("The maximum likelihood fit", 2), Started("Reached from [6, 2.5]", 2)],
    mistakes=[
        wrong_cost(rmse_logit_cost, [6, 2.5]),
        wrong_start(ml_logit_cost, [6, 3]),
        swapped_data("ml_fit", ml_logit_cost),
    ],
)
