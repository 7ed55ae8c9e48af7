# %% [markdown]
r"""
### Fit it

`minimize` takes a loss function and a starting guess, and keeps adjusting the guess to lower the loss.
Anything else that the function needs goes in the tuple `args`:

```python
result = minimize(some_loss, [first_guess, second_guess], args=(some_x, some_y))
```

`result.x` holds the parameters where it stopped, and `result.fun` the loss there.

Minimize `logistic_loss` from the start `[0, 0]`, to predict `fallen` from `log_diameter`. Keep the **whole
result** in `spruce_fit`. Here and throughout the lab, leave the other settings of `minimize` at their defaults.

Hint: Pass the function's name with no brackets after it: `minimize` does the calling. The data go in the
order in which your function takes them.
"""

# %% solution
spruce_fit = minimize(logistic_loss, [0, 0], args=(log_diameter, fallen))  # SOLUTION

# %%
plots.landscape(logistic_loss, spruce_fit, log_diameter, fallen)

# %% [markdown]
r"""
Every point of this map is a model. The dotted line marks slope 0, where the diameter is
ignored: the constant models of Part 2 all lie along it.
"""

# %% marking
from markkit import Fit, Fitted, Mistake, fitted

from ..shared import DATA, NO_LOG, UNLOGGED, diameter, fallen, log_diameter
from .logistic_loss import logistic_loss

question = Fit(
    logistic_loss,
    [0, 0],
    DATA,
    data="log_diameter, fallen",
    trials=[Fitted("The fit with the lowest mean log loss", 3)],
    mistakes=[
        Mistake(NO_LOG, UNLOGGED, fitted(logistic_loss, [0, 0], (diameter, fallen))),
        Mistake(
            "reversed-labels",
            "Both parameters have the wrong sign: this model predicts standing, not falling.",
            fitted(logistic_loss, [0, 0], (log_diameter, 1 - fallen)),
        ),
        Mistake(
            "swapped-data",
            "The outcomes and the feature have changed places. Give the data in the order in which "
            "your loss function takes them.",
            probe="np.isclose(spruce_fit.fun, [logistic_loss(spruce_fit.x, *data) for data in "
            "[(fallen, log_diameter), (log_diameter, fallen)]], equal_nan=True).tolist() "
            "== [True, False]",
        ),
    ],
)
