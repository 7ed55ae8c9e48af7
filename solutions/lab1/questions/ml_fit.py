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

# %% public
def test_public(env):
    """The public check"""
    from labkit import check
    if check.ask(env, "ml_fit", "np.isnan(ml_fit.fun)") is True:
        raise check.Failed(
            "The cost at [6, 2.5] is `nan`, so `minimize` could not begin. Do you multiply two logs "
            "by `y` and `1 - y`? Out here some probabilities round to exactly 1, so one log is "
            "`-inf`, and a computer makes `0 * -inf` into `nan`, not 0.\n"
            "That formula is right on paper, and loses no marks here or in Question @ml_logit_cost.\n"
            "Next: to see the fit work, choose each patient's probability first and take one log "
            "afterwards. Then run both cells again."
        )
    check.public(env, "ml_fit")

# %% marking
from markkit import Fit, Fitted, Started

from ..shared import DATA, swapped_data, wrong_cost, wrong_start
from .ml_logit_cost import ml_logit_cost
from .rmse_logit_cost import rmse_logit_cost

question = Fit(
    ml_logit_cost,
    [6, 2.5],
    DATA,
    trials=[Fitted("The maximum likelihood fit", 2), Started("Reached from [6, 2.5]", 2)],
    mistakes=[
        wrong_cost(rmse_logit_cost, [6, 2.5]),
        wrong_start(ml_logit_cost, [6, 3]),
        swapped_data("ml_fit", ml_logit_cost),
    ],
)
