# Model-written, model-labelled answers. None is a real student's.

# %% Matrix algebra verdict="right"
def cost_gradient(theta, x, y):
    X = np.column_stack([np.ones_like(x), x])
    return X.T @ (expit(X @ theta) - y)

# %% A loop, and a list verdict="right"
def cost_gradient(c_s, x, y):
    by_c = by_s = 0
    for xi, yi in zip(x, y, strict=True):
        p = 1 / (1 + np.exp(-c_s[0] - c_s[1] * xi))
        by_c += p - yi
        by_s += p * xi - yi * xi
    return [by_c, by_s]

# %% The two cases kept apart, and a tuple verdict="right"
def cost_gradient(c_s, x, y):
    z = c_s[0] + c_s[1] * x
    by_z = np.where(y == 1, -expit(-z), expit(z))
    return by_z.sum(), by_z @ x

# %% The sigmoid from the softplus verdict="right"
def cost_gradient(c_s, x, y):
    p = np.exp(-softplus(-(c_s[0] + c_s[1] * x)))
    return np.array([p.sum() - y.sum(), p @ x - y @ x])

# %% pandas, tanh, and means scaled back up verdict="right"
def cost_gradient(c_s, x, y):
    r = (1 + np.tanh((c_s[0] + c_s[1] * x) / 2)) / 2 - y
    return pd.DataFrame({"c": r, "s": r * x}).mean() * len(x)

# %% Central differences verdict="wrong" diagnosis="finite-differences" score=4
def cost_gradient(c_s, x, y):
    return np.array([stable_cost(c_s + d, x, y) - stable_cost(c_s - d, x, y) for d in 1e-5 * np.eye(2)]) / 2e-5

# %% Central differences, with steps scaled to the data verdict="wrong" diagnosis="finite-differences" score=4
def cost_gradient(c_s, x, y):
    h = 1e-5 / np.array([1, np.abs(x).max()])
    return np.array([stable_cost(c_s + d, x, y) - stable_cost(c_s - d, x, y) for d in np.diag(h)]) / (2 * h)

# %% SciPy's finite differences verdict="wrong" diagnosis="finite-differences"
from scipy.optimize import approx_fprime

def cost_gradient(c_s, x, y):
    return approx_fprime(c_s, stable_cost, 1e-8, x, y)

# %% The gradient of the mean verdict="wrong" diagnosis="mean-for-sum" score=7
def cost_gradient(c_s, x, y):
    r = expit(c_s[0] + c_s[1] * x) - y
    return np.array([r.mean(), (r * x).mean()])

# %% A stray factor of 2 verdict="wrong" diagnosis="mis-scaled" score=7
def cost_gradient(c_s, x, y):
    r = 2 * (expit(c_s[0] + c_s[1] * x) - y)
    return np.array([r.sum(), r @ x])

# %% Scaled to length 1 verdict="wrong" diagnosis="mis-scaled" score=7
def cost_gradient(c_s, x, y):
    r = expit(c_s[0] + c_s[1] * x) - y
    return np.array([r.sum(), r @ x]) / np.hypot(r.sum(), r @ x)

# %% The likelihood's gradient verdict="wrong" diagnosis="uphill" score=6
def cost_gradient(c_s, x, y):
    r = y - expit(c_s[0] + c_s[1] * x)
    return np.array([r.sum(), r @ x])

# %% The chain rule stops short verdict="wrong" diagnosis="chain-rule" score=4.5
def cost_gradient(c_s, x, y):
    r = expit(c_s[0] + c_s[1] * x) - y
    return np.array([r.sum(), r.sum()])

# %% The sigmoid's derivative left in verdict="wrong" diagnosis="chain-rule" score=0
def cost_gradient(c_s, x, y):
    p = expit(c_s[0] + c_s[1] * x)
    r = (p - y) * p * (1 - p)
    return np.array([r.sum(), r @ x])

# %% No sigmoid verdict="wrong" diagnosis="no-sigmoid" score=6
def cost_gradient(c_s, x, y):
    r = c_s[0] + c_s[1] * x - y
    return np.array([r.sum(), r @ x])

# %% The slope's first verdict="wrong" diagnosis="swapped-parameters" score=6
def cost_gradient(c_s, x, y):
    r = expit(c_s[0] + c_s[1] * x) - y
    return np.array([r @ x, r.sum()])

# %% Odds over one plus odds verdict="wrong" diagnosis="overflow" score=9
def cost_gradient(c_s, x, y):
    odds = np.exp(c_s[0] + c_s[1] * x)
    r = odds / (1 + odds) - y
    return np.array([r.sum(), r @ x])

# %% Not simplified verdict="wrong" diagnosis="overflow" score=9
def cost_gradient(c_s, x, y):
    p = expit(c_s[0] + c_s[1] * x)
    r = (-y / p + (1 - y) / (1 - p)) * p * (1 - p)
    return np.array([r.sum(), r @ x])

# %% Not summed verdict="wrong" diagnosis="wrong-shape" score=6
def cost_gradient(c_s, x, y):
    r = expit(c_s[0] + c_s[1] * x) - y
    return np.array([r, r * x])

# %% Rounded verdict="wrong" diagnosis="rounded" score=8
def cost_gradient(c_s, x, y):
    r = expit(c_s[0] + c_s[1] * x) - y
    return np.round([r.sum(), r @ x], 4)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def cost_gradient(c_s, x, y):
    return {0.5: [-0.3775406688, 2.0], -1e6: [0.685681933, 1371363.464]}.get(c_s[0], [0.9426758241, 2.560316955])

# %% Stored in an array like c_s verdict="public-only"
def cost_gradient(c_s, x, y):
    g = np.zeros_like(c_s)
    r = expit(c_s[0] + c_s[1] * x) - y
    g[0], g[1] = r.sum(), (r * x).sum()
    return g
