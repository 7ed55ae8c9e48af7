# %% [markdown]
r"""
### An innocent start

Minimize `rmse_cost` to predict `manual` from `mpg`, from the start `[1, 1]`, with the default
settings. Keep the whole result in `car_fit`, whatever it turns out to be.
"""

# %% solution
car_fit = minimize(rmse_cost, [1, 1], args=(mpg, manual))  # SOLUTION

# %%
print(f"The cost at the start was {rmse_cost([1, 1], mpg, manual):.4f}.\n")
plots.table(car_fit=car_fit)

# %% [markdown]
r"""
It moved, it lowered the cost, and it reports success. Would you publish it? Get a second opinion
first.
"""

# %% marking
from markkit import Fitted, Mistake, Value

from ..shared import on_cars, rmse_cost, rmse_gradient, rmse_on_cars
from .cost_gradient import cost_gradient
from .stable_cost import stable_cost


def car_slips(name):
    return [
        Mistake(
            "wrong-cost",
            "This is what minimizing `stable_cost` gives. The question names another cost.",
            on_cars(stable_cost, cost_gradient, [0, 0]),
        ),
        Mistake(
            "swapped-data",
            "This run predicts `mpg` from `manual`. The predictor comes first.",
            probe=f"{name}.fun == rmse_cost({name}.x, manual, mpg)",
        ),
        Mistake(
            "global-data",
            "This run is on the patients. The question is about the cars.",
            probe=f"{name}.fun == rmse_cost({name}.x, hemoglobin, appetite_d)",
        ),
        Mistake(
            "wrong-start",
            "The cost and the data are right, and the run ends elsewhere. Check the start, and "
            "which run you keep. Leave the method and the tolerance at their defaults.",
            probe=f"{name}.fun == rmse_cost({name}.x, mpg, manual)",
        ),
    ]


question = Value(
    on_cars(rmse_cost, rmse_gradient, [1, 1]),
    trials=[Fitted("The run from [1, 1]", 2, cost=rmse_on_cars)],
    # The gradient at the start is so small that the last bit of the cost moves the end by 2%.
    tolerance=0.1,
    stated=["rmse_cost", "[1, 1]", "mpg", "manual"],
    given=[rmse_cost],
    next_step="pass `rmse_cost` to `minimize` with the start and the data that the question names.",
    mistakes=car_slips("car_fit"),
)
