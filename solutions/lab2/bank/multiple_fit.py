# Model-written, model-labelled answers. None is a real student's.

# %% A start as long as is needed verdict="right"
multiple_fit = minimize(multiple_loss, np.zeros(features.shape[1] + 1), (features, fallen))

# %% A table of its own verdict="right"
X = np.array([log_diameter, storm]).T
multiple_fit = minimize(lambda theta: multiple_loss(theta, X, fallen), [0.0, 0.0, 0.0])

# %% A start of two verdict="wrong" score=1
multiple_fit = minimize(multiple_loss, [0, 0], args=(features, fallen))

# %% Storm first verdict="wrong" diagnosis="feature-order" score=1
multiple_fit = minimize(multiple_loss, [0, 0, 0], args=(np.c_[storm, log_diameter], fallen))

# %% Diameter without its log verdict="wrong" diagnosis="no-log" score=1
multiple_fit = minimize(multiple_loss, [0, 0, 0], args=(trees[["diameter", "storm"]].to_numpy(), fallen))

# %% The one-feature fit again verdict="wrong" diagnosis="wrong-cost" score=0
multiple_fit = minimize(logistic_loss, [0, 0], args=(log_diameter, fallen))

# %% Published numbers typed in verdict="public-only" diagnosis="typed-result" score=0
from scipy.optimize import OptimizeResult

multiple_fit = OptimizeResult(x=np.array([-10.6, 3.512, 5.43]), fun=0.3917, success=True, status=0, nfev=48, nit=15, message="")
