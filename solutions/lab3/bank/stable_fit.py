# Model-written, model-labelled answers. None is a real student's.

# %% An array for the start, and Series for the data verdict="right"
stable_fit = minimize(stable_cost, np.array([6.0, 3.0]), (ckd["Hemoglobin"], pd.Series(appetite_d)))

# %% The data closed over verdict="right"
stable_fit = minimize(lambda c_s: stable_cost(c_s, hemoglobin, appetite_d), (6, 3))

# %% The other cost verdict="wrong" diagnosis="wrong-cost" score=1.5
stable_fit = minimize(rmse_cost, [6, 3], args=(hemoglobin, appetite_d))

# %% The data exchanged verdict="wrong" diagnosis="swapped-data" score=1.5
stable_fit = minimize(stable_cost, [6, 3], args=(appetite_d, hemoglobin))

# %% Only the parameters verdict="wrong" diagnosis="part-of-result" score=1.5
stable_fit = minimize(stable_cost, [6, 3], args=(hemoglobin, appetite_d)).x

# %% A list for args verdict="wrong" diagnosis="args-list" score=1.5
stable_fit = minimize(stable_cost, [6, 3], args=[hemoglobin, appetite_d])

# %% Published numbers typed in verdict="public-only" diagnosis="typed-result" score=0
stable_fit = {"x": [-7.292, 0.7992], "fun": 29.17}

# %% From an easy start verdict="wrong" diagnosis="wrong-start" score=2
stable_fit = minimize(stable_cost, [0, 0], args=(hemoglobin, appetite_d))
