# %% [markdown]
r"""
### Reproduce it

Minimize `penalized_loss` with $C = 1$ from the start `[0, 0]`, to predict `fallen` from `log_diameter`.
Keep the whole result in `penalized_fit`.

With a sum over many trees, `minimize` sometimes reports "precision loss" although it has reached the
bottom. The check goes by where it ended.
"""

# %% solution
penalized_fit = minimize(penalized_loss, [0, 0], args=(log_diameter, fallen))  # SOLUTION

# %%
plots.one_tree(fall_risk, 6, spruce_fit=spruce_fit, penalized_fit=penalized_fit)
plots.shrinkage(penalized_loss, spruce_fit, penalized_fit, log_diameter, fallen)

# %% [markdown]
r"""
A large $C$ makes the penalty vanish. So if the explanation is right, you can now match scikit-learn in both
directions: its default with your penalized fit, and your first fit with its penalty turned off, as in
`LogisticRegression(C=1e9)`. Expect small differences in the last digits, because each optimizer stops when it is close enough.
"""

# %%
plots.both_ways(spruce_fit, penalized_fit, log_diameter, fallen)

# %% marking
from markkit import Fit, Fitted, Mistake, fitted

from ..shared import DATA, NO_LOG, UNLOGGED, diameter, fallen
from .logistic_loss import logistic_loss
from .penalized_loss import penalized_loss

question = Fit(
    penalized_loss,
    [0, 0],
    DATA,
    data="log_diameter, fallen",
    trials=[Fitted("The fit that scikit-learn's default gives", 2)],
    mistakes=[
        Mistake(
            "wrong-cost",
            "This is what minimizing `logistic_loss` gives. The question names another loss.",
            fitted(logistic_loss, [0, 0], DATA),
        ),
        Mistake(NO_LOG, UNLOGGED, fitted(penalized_loss, [0, 0], (diameter, fallen))),
        Mistake(
            "args-list",
            "`C` is for your function, not for `minimize`. Put it last in `args`, or leave it at "
            "its default.",
            error=r"minimize\(\) got an unexpected keyword argument 'C'",
        ),
    ],
)
