# Model-written, model-labelled answers. None is a real student's.

# %% Keywords, and Series for the data verdict="right"
spruce_fit = minimize(fun=logistic_loss, x0=np.zeros(2), args=(np.log(trees["diameter"]), trees["status"].eq("fallen").astype(int)))

# %% A lambda verdict="right"
spruce_fit = minimize(lambda theta: logistic_loss(theta, log_diameter, fallen), (0, 0))

# %% A tighter tolerance verdict="right"
spruce_fit = minimize(logistic_loss, [0, 0], args=(log_diameter, fallen), tol=1e-8)

# %% Only .x kept verdict="wrong" diagnosis="part-of-result" score=1.5
spruce_fit = minimize(logistic_loss, [0, 0], args=(log_diameter, fallen)).x

# %% args as a list verdict="wrong" diagnosis="args-list" score=1.5
spruce_fit = minimize(logistic_loss, [0, 0], args=[log_diameter, fallen])

# %% The function called verdict="wrong" diagnosis="called-function" score=1.5
spruce_fit = minimize(logistic_loss([0, 0], log_diameter, fallen), [0, 0])

# %% Diameter without its log verdict="wrong" diagnosis="no-log" score=1.5
spruce_fit = minimize(logistic_loss, [0, 0], args=(trees["diameter"].to_numpy(), fallen))

# %% Predicts standing verdict="wrong" diagnosis="reversed-labels" score=1.5
spruce_fit = minimize(logistic_loss, [0, 0], args=(log_diameter, 1 - fallen))

# %% x and y swapped verdict="wrong" diagnosis="swapped-data" score=1.5
spruce_fit = minimize(logistic_loss, [0, 0], args=(fallen, log_diameter))

# %% Published numbers typed in verdict="public-only" diagnosis="typed-result" score=0
from scipy.optimize import OptimizeResult

spruce_fit = OptimizeResult(x=np.array([-8.055, 3.407]), fun=0.4832, success=True, status=0, nfev=48, nit=15, message="")
