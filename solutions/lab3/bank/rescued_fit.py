# Model-written, model-labelled answers. None is a real student's.

# %% By keyword verdict="right"
rescued_fit = best_of_starts(cost_function=rmse_cost, starts=car_starts, x=cars["mpg"], y=cars["am"])

# %% Only the first start verdict="wrong" diagnosis="wrong-start" score=1
rescued_fit = best_of_starts(rmse_cost, car_starts[:1], mpg, manual)

# %% The other cost verdict="wrong" diagnosis="wrong-cost" score=1
rescued_fit = best_of_starts(stable_cost, car_starts, mpg, manual)

# %% The patients verdict="wrong" diagnosis="global-data" score=1
rescued_fit = best_of_starts(rmse_cost, car_starts, hemoglobin, appetite_d)
