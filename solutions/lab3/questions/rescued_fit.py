# %% [markdown]
r"""
### A second opinion

Use your `best_of_starts` to minimize the same cost on the same cars from the four `car_starts`.
Keep what it returns in `rescued_fit`.
"""

# %%
car_starts = np.array([[1.0, 1.0], [-1.0, -1.0], [0.0, 0.0], [6.0, 3.0]])

# %% solution
rescued_fit = best_of_starts(rmse_cost, car_starts, mpg, manual)  # SOLUTION

# %%
plots.cars(rmse_cost, car_fit, rescued_fit, mpg, manual)

# %% [markdown]
r"""
At the start, the model was sure that every car is manual. One long step took it clean over the
valley, to where it is sure that none is. That is wrong about fewer cars, so the cost fell; and the
ground there is level, so `minimize` stopped.
"""

# %% marking
from markkit import Fitted, Value

from ..shared import on_cars, rmse_cost, rmse_gradient, rmse_on_cars
from .car_fit import car_slips

BEST_FOR_CARS = on_cars(rmse_cost, rmse_gradient, [0, 0])

question = Value(
    BEST_FOR_CARS,
    trials=[Fitted("The best of the four runs", 2, cost=rmse_on_cars)],
    stated=["rmse_cost", "car_starts", "mpg", "manual"],
    given=[rmse_cost],
    next_step="give `best_of_starts` the cost, all four starts, the predictor and the outcome.",
    mistakes=car_slips("rescued_fit"),
)
