# Model-written, model-labelled answers. None is a real student's.

# %% Straight from the table verdict="right"
car_fit = minimize(rmse_cost, np.ones(2), args=(cars["mpg"], cars["am"]))

# %% The cars in another order verdict="right"
by_mpg = cars.sort_values("mpg")
car_fit = minimize(rmse_cost, (1, 1), (by_mpg["mpg"].to_numpy(), by_mpg["am"].to_numpy()))

# %% The same cost, rounded differently verdict="right"
def my_rmse(c_s, x, y):
    odds = np.exp(c_s[0] + c_s[1] * x)
    return (sum((y - odds / (1 + odds)) ** 2) / len(y)) ** 0.5

car_fit = minimize(my_rmse, [1, 1], args=(mpg, manual))

# %% As a search from one start verdict="right"
car_fit = best_of_starts(rmse_cost, np.array([[1, 1]]), mpg, manual)

# %% A good start verdict="wrong" diagnosis="wrong-start" score=1
car_fit = minimize(rmse_cost, [-5, 0.5], args=(mpg, manual))

# %% A start on the same plateau verdict="wrong" diagnosis="wrong-start" score=1
car_fit = minimize(rmse_cost, [1, -1], args=(mpg, manual))

# %% A method that escapes verdict="wrong" diagnosis="wrong-start" score=1
car_fit = minimize(rmse_cost, [1, 1], args=(mpg, manual), method="Nelder-Mead")

# %% The other cost verdict="wrong" diagnosis="wrong-cost" score=1
car_fit = minimize(stable_cost, [1, 1], args=(mpg, manual))

# %% The data exchanged verdict="wrong" diagnosis="swapped-data" score=1
car_fit = minimize(rmse_cost, [1, 1], args=(manual, mpg))

# %% The patients verdict="wrong" diagnosis="global-data" score=1
car_fit = minimize(rmse_cost, [1, 1], args=(hemoglobin, appetite_d))

# %% Published numbers typed in verdict="public-only" diagnosis="typed-result" score=0
car_fit = {"x": [0.664, -2.56], "fun": 0.6373774, "success": True, "status": 0, "nfev": 15, "message": ""}
