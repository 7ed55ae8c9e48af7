# %% [markdown]
r"""
### Fit both features

Minimize `multiple_loss` to predict `fallen` from `features`, starting with every parameter at 0. Keep the
whole result in `multiple_fit`.

Hint: `minimize` learns how many parameters there are from the length of the start.
"""

# %% solution
multiple_fit = minimize(multiple_loss, [0, 0, 0], args=(features, fallen))  # SOLUTION

# %%
plots.two_features(predict_proba, multiple_fit, features, fallen)
plots.ladder(constant_loss, best_constant, spruce_fit, multiple_fit, fallen)

# %% [markdown]
r"""
All four bars are mean log losses on the same trees, so they can be compared. (`penalized_fit.fun` could not
join them: it is a sum, with a penalty in it.) Which step gains the most?
"""

# %% marking
from markkit import Fit, Fitted, Lesson, Mistake, fitted

from ..shared import DATA, NO_LOG, UNLOGGED, fallen, features, trees
from .logistic_loss import logistic_loss
from .multiple_loss import multiple_loss

question = Fit(
    multiple_loss,
    [0, 0, 0],
    (features, fallen),
    data="features, fallen",
    trials=[Fitted("The fit on log diameter and storm severity", 2)],
    mistakes=[
        Mistake(
            Lesson(
                "feature-order", "Features in another order", "Each slope belongs to one column."
            ),
            "Your two slopes have changed places. Use `features`, which has log diameter first.",
            fitted(multiple_loss, [0, 0, 0], (features[:, ::-1], fallen)),
        ),
        Mistake(
            NO_LOG,
            UNLOGGED,
            fitted(multiple_loss, [0, 0, 0], (trees[["diameter", "storm"]].to_numpy(), fallen)),
        ),
        Mistake(
            "wrong-cost",
            "This is the fit to log diameter alone. Use `multiple_loss`, with both features.",
            fitted(logistic_loss, [0, 0], DATA),
        ),
    ],
)
