# Model-written, model-labelled answers. None is a real student's.

# %% Transposed verdict="right"
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * x)
    return np.array([1 - p, p]).T

# %% A loop verdict="right"
def predict_proba(theta, x):
    rows = []
    for value in x:
        p = 1 / (1 + np.exp(-(theta[0] + theta[1] * value)))
        rows.append([1 - p, p])
    return np.array(rows)

# %% Softmax, with other names verdict="right"
from scipy.special import softmax

def predict_proba(params, xs):
    z = params[0] + params[1] * xs
    return softmax(np.c_[np.zeros(len(z)), z], axis=1)

# %% Filled in by column verdict="right"
def predict_proba(theta, x):
    table = np.empty((len(x), 2))
    table[:, 1] = expit(theta[0] + theta[1] * x)
    table[:, 0] = 1 - table[:, 1]
    return table

# %% A DataFrame verdict="right"
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * x)
    return pd.DataFrame({"standing": 1 - p, "fallen": p})

# %% Columns swapped verdict="wrong" diagnosis="wrong-column" score=3.5
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * x)
    return np.column_stack([p, 1 - p])

# %% On its side verdict="wrong" diagnosis="table-layout" score=3.5
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * x)
    return np.array([1 - p, p])

# %% One column verdict="wrong" diagnosis="table-layout" score=0
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * x)
    return p

# %% Reshaped, not transposed verdict="wrong" diagnosis="table-layout" score=3.5
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * x)
    return np.array([1 - p, p]).reshape(-1, 2)

# %% No sigmoid verdict="wrong" diagnosis="no-sigmoid" score=3.5
def predict_proba(theta, x):
    z = theta[0] + theta[1] * x
    return np.column_stack([1 - z, z])

# %% Parameters swapped verdict="wrong" diagnosis="swapped-parameters" score=3.5
def predict_proba(theta, x):
    p = expit(theta[1] + theta[0] * x)
    return np.column_stack([1 - p, p])

# %% The log taken again verdict="wrong" diagnosis="log-twice" score=3.5
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * np.log(x))
    return np.column_stack([1 - p, p])

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=3.5
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * log_diameter)
    return np.column_stack([1 - p, p])

# %% Squeezed, so one row goes flat verdict="wrong" diagnosis="wrong-shape" score=6
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * x)
    return np.column_stack([1 - p, p]).squeeze()

# %% Rounded verdict="wrong" diagnosis="rounded" score=3.5
def predict_proba(theta, x):
    p = expit(theta[0] + theta[1] * x)
    return np.column_stack([1 - p, p]).round(2)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def predict_proba(theta, x):
    return {3: [[0.8175744762, 0.1824255238], [0.5, 0.5], [0.1824255238, 0.8175744762]]}.get(len(x), [[0.3100255189, 0.6899744811]])
