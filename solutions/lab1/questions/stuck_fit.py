# %% [markdown]
r"""
### Run it from the bad start

Minimize `rmse_logit_cost` on the same data from the start `[6, 2.5]`, with the default settings. Keep
the whole result in `stuck_fit`, whatever it turns out to be.
"""

# %% solution
stuck_fit = minimize(rmse_logit_cost, [6, 2.5], args=(hemoglobin, appetite_d))  # SOLUTION

# %%
plots.reveal(my_prediction, stuck_fit, rmse_fit)
plots.fits(params2pps, hemoglobin, appetite_d, rmse_fit=rmse_fit, stuck_fit=stuck_fit)

# %% marking
from markkit import Fit, Fitted, Mistake, fitted

from ..shared import DATA, swapped_data, wrong_cost, wrong_start
from .rmse_any_line import rmse_any_line
from .rmse_logit_cost import rmse_logit_cost

question = Fit(
    rmse_logit_cost,
    [6, 2.5],
    DATA,
    data="hemoglobin, appetite_d",
    trials=[Fitted("The run from [6, 2.5]", 3)],
    mistakes=[
        Mistake(
            "wrong-start",
            "You have found the best fit, which this run should not. Check that you start from "
            "[6, 2.5], with the method and the tolerance at their defaults.",
            fitted(rmse_logit_cost, [-7, 0.8], DATA),
        ),
        wrong_start(rmse_logit_cost, [2.5, 6]),
        wrong_cost(rmse_any_line, [6, 2.5]),
        swapped_data("stuck_fit", rmse_logit_cost),
    ],
    status_matters=True,
)
