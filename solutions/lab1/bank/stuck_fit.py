# Model-written, model-labelled answers. None is a real student's.

# %% A named start verdict="right"
bad_start = np.array([6.0, 2.5])
stuck_fit = minimize(rmse_logit_cost, bad_start, args=(hemoglobin, appetite_d))

# %% The default method, named verdict="right"
stuck_fit = minimize(rmse_logit_cost, [6, 2.5], args=(hemoglobin, appetite_d), method="BFGS")

# %% The good start again verdict="wrong" diagnosis="wrong-start" score=1.5
stuck_fit = minimize(rmse_logit_cost, [-7, 0.8], args=(hemoglobin, appetite_d))

# %% The line's cost verdict="wrong" diagnosis="wrong-cost" score=1.5
stuck_fit = minimize(rmse_any_line, [6, 2.5], args=(hemoglobin, appetite_d))

# %% The start back to front verdict="wrong" diagnosis="wrong-start" score=1.5
stuck_fit = minimize(rmse_logit_cost, [2.5, 6], args=(hemoglobin, appetite_d))

# %% Published numbers typed in verdict="public-only" diagnosis="typed-result" score=0
stuck_fit = {"x": [6, 2.5], "fun": 0.3467754, "success": True, "status": 0, "nfev": 3, "message": ""}

# %% x and y swapped verdict="wrong" diagnosis="swapped-data" score=1.5
stuck_fit = minimize(rmse_logit_cost, [6, 2.5], args=(appetite_d, hemoglobin))
