# Model-written, model-labelled answers. None is a real student's.

# %% The sigmoid written out verdict="right"
def params2pps(intercept, slope, x):
    return 1 / (1 + np.exp(-(intercept + slope * x)))

# %% One value at a time verdict="right"
def params2pps(intercept, slope, x):
    return np.ravel([inv_logit(intercept + slope * value) for value in x])

# %% A Series, and other parameter names verdict="right"
def params2pps(a, b, values):
    return pd.Series(inv_logit(a + b * np.asarray(values)))

# %% Matrix algebra and scipy.special verdict="right"
from scipy import special

def params2pps(intercept, slope, x):
    return special.expit(np.vander(x, 2) @ [slope, intercept])

# %% Log odds returned verdict="wrong" diagnosis="no-sigmoid" score=0
def params2pps(intercept, slope, x):
    return intercept + slope * x

# %% Intercept and slope swapped verdict="wrong" diagnosis="swapped-parameters" score=3
def params2pps(intercept, slope, x):
    return inv_logit(slope + intercept * x)

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=3
def params2pps(intercept, slope, x):
    return inv_logit(intercept + slope * hemoglobin)

# %% Sigmoid first verdict="wrong" diagnosis="line-outside" score=3
def params2pps(intercept, slope, x):
    return intercept + slope * inv_logit(x)

# %% Odds verdict="wrong" diagnosis="odds" score=3
def params2pps(intercept, slope, x):
    return np.exp(intercept + slope * x)

# %% A misspelt variable verdict="wrong" diagnosis="unknown-name" score=3
def params2pps(intercept, slope, x):
    return inv_logit(intercpt + slope * x)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def params2pps(intercept, slope, x):
    return np.array([0.119202922, 0.5, 0.8175744762])

# %% Stored in an array like x verdict="public-only"
def params2pps(intercept, slope, x):
    out = np.zeros_like(x)
    for k, xk in enumerate(x):
        out[k] = inv_logit(intercept + slope * xk)
    return out
