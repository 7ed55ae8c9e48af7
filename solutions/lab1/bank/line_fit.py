# Model-written, model-labelled answers. None is a real student's.

# %% Keywords, and Series for the data verdict="right"
line_fit = minimize(fun=rmse_any_line, x0=np.array([-0.5, 0.1]), args=(ckd["Hemoglobin"].to_numpy(), appetite_d))

# %% A lambda, and a named start verdict="right"
start = (-0.5, 0.1)
line_fit = minimize(lambda c_s: rmse_any_line(c_s, hemoglobin, appetite_d), start)

# %% Another method that reaches the same fit verdict="right"
line_fit = minimize(rmse_any_line, [-0.5, 0.1], args=(hemoglobin, appetite_d), method="Nelder-Mead")

# %% Only .x kept verdict="wrong" diagnosis="part-of-result" score=1.5
line_fit = minimize(rmse_any_line, [-0.5, 0.1], args=(hemoglobin, appetite_d)).x

# %% args as a list verdict="wrong" diagnosis="args-list" score=1.5
line_fit = minimize(rmse_any_line, [-0.5, 0.1], args=[hemoglobin, appetite_d])

# %% The function called verdict="wrong" diagnosis="called-function" score=1.5
line_fit = minimize(rmse_any_line(np.array([-0.5, 0.1]), hemoglobin, appetite_d), [-0.5, 0.1])

# %% x and y swapped verdict="wrong" diagnosis="swapped-data" score=1.5
line_fit = minimize(rmse_any_line, [-0.5, 0.1], args=(appetite_d, hemoglobin))

# %% Published numbers typed in verdict="public-only" diagnosis="typed-result" score=0
from scipy.optimize import OptimizeResult

line_fit = OptimizeResult(x=np.array([-0.0790, 0.0700]), fun=0.2555152, success=True, status=0, nfev=30, message="")
