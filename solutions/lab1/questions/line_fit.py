# %% [markdown]
r"""
### Fit the line

`minimize` takes a cost function and a starting guess, and keeps adjusting the guess to lower the cost.
Anything else that the cost function needs goes in the tuple `args`:

```python
result = minimize(some_cost, [first_guess, second_guess], args=(some_x, some_y))
```

`result.x` holds the parameters where it stopped, `result.fun` the cost there, and `result.success`
its own opinion of how that went.

Minimize `rmse_any_line` from the start `[-0.5, 0.1]`, to predict `appetite_d` from `hemoglobin`. Keep
the **whole result** in `line_fit`. Here and throughout the lab, leave the other settings of `minimize`
at their defaults.

Hint: Pass the function's name with no brackets after it: `minimize` does the calling. The data go in the
order in which your function takes them.
"""

# %% solution
line_fit = minimize(rmse_any_line, [-0.5, 0.1], args=(hemoglobin, appetite_d))  # SOLUTION

# %%
plots.line(line_fit, hemoglobin, appetite_d)

# %% marking
from markkit import Fit, Fitted

from ..shared import DATA, swapped_data
from .rmse_any_line import rmse_any_line

question = Fit(
    rmse_any_line,
    [-0.5, 0.1],
    DATA,
    data="hemoglobin, appetite_d",
    trials=[Fitted("The best straight line", 3)],
    mistakes=[swapped_data("line_fit", rmse_any_line)],
)
