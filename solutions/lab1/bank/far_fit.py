# Model-written, model-labelled answers. None is a real student's.

# %% Keywords verdict="right"
far_fit = minimize(ml_logit_cost, x0=[6.0, 3.0], args=(hemoglobin, appetite_d))

# %% The last fit again verdict="wrong" diagnosis="wrong-start" score=0
far_fit = ml_fit

# %% The RMSE again verdict="wrong" diagnosis="wrong-cost" score=1
far_fit = minimize(rmse_logit_cost, [6, 3], args=(hemoglobin, appetite_d))
