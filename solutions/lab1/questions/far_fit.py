# %% [markdown]
r"""
### A step too far

Minimize `ml_logit_cost` on the same data from the still worse start `[6, 3]`. Keep the whole result in
`far_fit`. **Expect warnings, and expect the fit to fail.** Read them, and leave it as it is: the marks
are for the run, not for rescuing it. (If your cost uses `math.log`, you get an error in place of the
warnings. That loses no marks; change to `np.log` to see the result.)
"""

# %% solution
far_fit = minimize(ml_logit_cost, [6, 3], args=(hemoglobin, appetite_d))  # SOLUTION

# %%
plots.table(stuck_fit=stuck_fit, far_fit=far_fit)

# %% [markdown]
r"""
A computer keeps about 16 digits, so beyond log odds of about 37 the probability rounds to exactly 1.
For a patient with a poor appetite, $1 - p_i$ is then 0, its log is $-\infty$, and `minimize` has nothing
to work with. The fault is in the arithmetic, not in the shape of the cost, and it can be mended. (If your
`far_fit` found the best fit, your arithmetic already avoids it. That earns the same marks.)

This failure is **loud**: warnings, `inf`, and `success` false. The failure of `stuck_fit` was **silent**,
and that is the dangerous kind. A program that keeps every fit that reports success would keep it.
"""

# %% marking
from markkit import Fit, Fitted

from ..shared import DATA, FRAGILE, swapped_data, wrong_cost, wrong_start
from .ml_logit_cost import ml_logit_cost
from .rmse_logit_cost import rmse_logit_cost

question = Fit(
    ml_logit_cost,
    [6, 3],
    DATA,
    data="hemoglobin, appetite_d",
    fragile=FRAGILE,
    trials=[Fitted("The run from [6, 3]", 2)],
    mistakes=[
        wrong_cost(rmse_logit_cost, [6, 3]),
        wrong_start(ml_logit_cost, [-7, 0.8]),
        swapped_data("far_fit", ml_logit_cost),
    ],
    status_matters=True,
)
