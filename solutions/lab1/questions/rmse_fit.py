# %% [markdown]
r"""
### Fit the sigmoid

Minimize `rmse_logit_cost` on the same data from the start `[-7, 0.8]`. Keep the whole result in
`rmse_fit`.
"""

# %% solution
rmse_fit = minimize(rmse_logit_cost, [-7, 0.8], args=(hemoglobin, appetite_d))  # SOLUTION

# %%
plots.fits(params2pps, hemoglobin, appetite_d, line_fit=line_fit, rmse_fit=rmse_fit)

# %% marking
from markkit import Fit, Fitted

from ..shared import DATA, swapped_data, wrong_cost, wrong_start
from .rmse_any_line import rmse_any_line
from .rmse_logit_cost import rmse_logit_cost

question = Fit(
    rmse_logit_cost,
    [-7, 0.8],
    DATA,
    data="hemoglobin, appetite_d",
    trials=[Fitted("The sigmoid with the lowest RMSE", 2)],
    mistakes=[
        wrong_cost(rmse_any_line, [-7, 0.8]),
        wrong_start(rmse_logit_cost, [7, 0.8]),
        swapped_data("rmse_fit", rmse_logit_cost),
    ],
)
