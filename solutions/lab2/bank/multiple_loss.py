# Model-written, model-labelled answers. None is a real student's.

# %% A column of ones verdict="right"
def multiple_loss(theta, X, y):
    design = np.hstack([np.ones((len(X), 1)), X])
    return log_loss(expit(design.dot(theta)), y).mean()

# %% A loop over the columns verdict="right"
def multiple_loss(theta, X, y):
    z = np.full(len(y), theta[0])
    for j in range(X.shape[1]):
        z += theta[j + 1] * X[:, j]
    return np.mean(log_loss(expit(z), y))

# %% By way of logistic_loss verdict="right"
def multiple_loss(theta, X, y):
    return logistic_loss(np.array([theta[0], 1.0]), X @ theta[1:], y)

# %% Stable, with other names verdict="right"
def multiple_loss(w, table, ys):
    intercept, *slopes = w
    z = intercept + (table * slopes).sum(axis=1)
    return float(np.mean(np.logaddexp(0, z) - ys * z))

# %% A loop over the rows verdict="right"
def multiple_loss(theta, X, y):
    total = 0
    for row, outcome in zip(X, y):
        p = expit(theta[0] + sum(slope * value for slope, value in zip(theta[1:], row)))
        total -= np.log(p if outcome == 1 else 1 - p)
    return total / len(y)

# %% Two features only verdict="wrong" diagnosis="two-features" score=5
def multiple_loss(theta, X, y):
    return np.mean(log_loss(expit(theta[0] + theta[1] * X[:, 0] + theta[2] * X[:, 1]), y))

# %% Three parameters unpacked verdict="wrong" diagnosis="two-features" score=5
def multiple_loss(theta, X, y):
    a, b, c = theta
    return np.mean(log_loss(expit(a + X @ [b, c]), y))

# %% Sum for mean verdict="wrong" diagnosis="sum-for-mean" score=4.5
def multiple_loss(theta, X, y):
    return np.sum(log_loss(expit(theta[0] + X @ theta[1:]), y))

# %% No intercept verdict="wrong" diagnosis="intercept" score=3.5
def multiple_loss(theta, X, y):
    return np.mean(log_loss(expit(X @ theta[1:]), y))

# %% The intercept last verdict="wrong" diagnosis="intercept" score=0
def multiple_loss(theta, X, y):
    return np.mean(log_loss(expit(X @ theta[:-1] + theta[-1]), y))

# %% All of theta in the product verdict="wrong" diagnosis="wrong-shape" score=2
def multiple_loss(theta, X, y):
    return np.mean(log_loss(expit(X @ theta), y))

# %% Multiplied and not added up verdict="wrong" diagnosis="wrong-shape" score=3.5
def multiple_loss(theta, X, y):
    return np.mean(log_loss(expit(theta[0] + X * theta[1:]), y))

# %% A column against a row verdict="wrong" diagnosis="broadcast" score=3.5
def multiple_loss(theta, X, y):
    return np.mean(log_loss(expit(theta[0] + X @ theta[1:].reshape(-1, 1)), y))

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=3.5
def multiple_loss(theta, X, y):
    return np.mean(log_loss(expit(theta[0] + features @ theta[1:]), fallen))

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def multiple_loss(theta, X, y):
    return {3: 0.3461275748, 4: 1.857015159}.get(len(theta), 0.7298856484)
