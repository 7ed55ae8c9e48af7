# Model-written, model-labelled answers. None is a real student's.

# %% Warnings silenced verdict="right"
with np.errstate(all="ignore"):
    ml_fit = minimize(ml_logit_cost, [6, 2.5], args=(hemoglobin, appetite_d))

# %% From where the stuck run ended verdict="right"
ml_fit = minimize(ml_logit_cost, stuck_fit.x, args=(hemoglobin, appetite_d))

# %% The RMSE again verdict="wrong" diagnosis="wrong-cost" score=2
ml_fit = minimize(rmse_logit_cost, [6, 2.5], args=(hemoglobin, appetite_d))

# %% No args verdict="wrong" diagnosis="args-list" score=2
ml_fit = minimize(ml_logit_cost, [6, 2.5])

# %% From the easy start verdict="wrong" diagnosis="wrong-start" score=3
ml_fit = minimize(ml_logit_cost, [-7, 0.8], args=(hemoglobin, appetite_d))

# %% x and y swapped verdict="wrong" diagnosis="swapped-data" score=2
ml_fit = minimize(ml_logit_cost, [6, 2.5], args=(appetite_d, hemoglobin))
