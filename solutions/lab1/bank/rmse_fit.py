# Model-written, model-labelled answers. None is a real student's.

# %% args by position verdict="right"
rmse_fit = minimize(rmse_logit_cost, (-7, 0.8), (hemoglobin, appetite_d))

# %% Through a helper verdict="right"
def fit_from(start, cost):
    return minimize(cost, start, args=(hemoglobin, appetite_d))

rmse_fit = fit_from([-7, 0.8], rmse_logit_cost)

# %% The line's cost verdict="wrong" diagnosis="wrong-cost" score=1
rmse_fit = minimize(rmse_any_line, [-7, 0.8], args=(hemoglobin, appetite_d))

# %% A lost minus in the start verdict="wrong" diagnosis="wrong-start" score=1
rmse_fit = minimize(rmse_logit_cost, [7, 0.8], args=(hemoglobin, appetite_d))

# %% Only .fun kept verdict="wrong" diagnosis="part-of-result" score=1
rmse_fit = minimize(rmse_logit_cost, [-7, 0.8], args=(hemoglobin, appetite_d)).fun
