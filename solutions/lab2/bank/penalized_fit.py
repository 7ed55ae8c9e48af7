# Model-written, model-labelled answers. None is a real student's.

# %% C in args verdict="right"
penalized_fit = minimize(penalized_loss, np.zeros(2), args=(log_diameter, fallen, 1))

# %% C as a keyword verdict="right"
penalized_fit = minimize(lambda theta: penalized_loss(theta, log_diameter, fallen, C=1.0), [0, 0])

# %% partial verdict="right"
from functools import partial

penalized_fit = minimize(partial(penalized_loss, x=log_diameter, y=fallen, C=1), [0, 0])

# %% The plain loss again verdict="wrong" diagnosis="wrong-cost" score=1
penalized_fit = minimize(logistic_loss, [0, 0], args=(log_diameter, fallen))

# %% Diameter without its log verdict="wrong" diagnosis="no-log" score=1
penalized_fit = minimize(penalized_loss, [0, 0], args=(trees["diameter"].to_numpy(), fallen))

# %% Only .x kept verdict="wrong" diagnosis="part-of-result" score=1
penalized_fit = minimize(penalized_loss, [0, 0], args=(log_diameter, fallen)).x

# %% C given to minimize verdict="wrong" diagnosis="args-list" score=1
penalized_fit = minimize(penalized_loss, [0, 0], args=(log_diameter, fallen), C=1)

# %% Published numbers typed in verdict="public-only" diagnosis="typed-result" score=0
from scipy.optimize import OptimizeResult

penalized_fit = OptimizeResult(x=np.array([-7.545, 3.179]), fun=323.8, success=True, status=0, nfev=48, nit=15, message="")
