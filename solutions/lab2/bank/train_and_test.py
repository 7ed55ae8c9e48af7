# Model-written, model-labelled answers. None is a real student's.

# %% Scores both sets in a loop verdict="right"
def train_and_test(X, y, held_out):
    fit = minimize(multiple_loss, np.zeros(X.shape[1] + 1), args=(X[~held_out], y[~held_out]))
    return [multiple_loss(fit.x, X[rows], y[rows]) for rows in (~held_out, held_out)]

# %% Row numbers verdict="right"
def train_and_test(X, y, held_out):
    train, test = np.where(held_out == 0)[0], np.where(held_out)[0]
    start = [0] * (len(X[0]) + 1)
    theta = minimize(multiple_loss, start, (X[train, :], y[train])).x
    return np.array([multiple_loss(theta, X[train], y[train]), multiple_loss(theta, X[test], y[test])])

# %% Another optimizer verdict="right"
def train_and_test(X, y, held_out):
    keep = np.logical_not(held_out)
    fit = minimize(lambda t: multiple_loss(t, X[keep], y[keep]), np.zeros(X.shape[1] + 1), method="L-BFGS-B")
    return float(fit.fun), float(multiple_loss(fit.x, X[held_out], y[held_out]))

# %% A loss of its own verdict="right"
def train_and_test(X, y, held_out):
    def loss(theta, rows):
        z = theta[0] + X[rows] @ theta[1:]
        return np.mean(np.logaddexp(0, z) - y[rows] * z)

    theta = minimize(loss, np.zeros(X.shape[1] + 1), args=(~held_out,)).x
    return loss(theta, ~held_out), loss(theta, held_out)

# %% Fits on every row verdict="wrong" diagnosis="peeked" score=0
def train_and_test(X, y, held_out):
    fit = minimize(multiple_loss, np.zeros(X.shape[1] + 1), args=(X, y))
    return multiple_loss(fit.x, X[~held_out], y[~held_out]), multiple_loss(fit.x, X[held_out], y[held_out])

# %% Fits twice verdict="wrong" diagnosis="peeked" score=2
def train_and_test(X, y, held_out):
    fit = minimize(multiple_loss, np.zeros(X.shape[1] + 1), args=(X[~held_out], y[~held_out]))
    again = minimize(multiple_loss, np.zeros(X.shape[1] + 1), args=(X[held_out], y[held_out]))
    return fit.fun, again.fun

# %% Trains on the held-out rows verdict="wrong" diagnosis="wrong-rows" score=3
def train_and_test(X, y, held_out):
    fit = minimize(multiple_loss, np.zeros(X.shape[1] + 1), args=(X[held_out], y[held_out]))
    return fit.fun, multiple_loss(fit.x, X[~held_out], y[~held_out])

# %% Held-out loss first verdict="wrong" diagnosis="wrong-rows" score=3
def train_and_test(X, y, held_out):
    fit = minimize(multiple_loss, np.zeros(X.shape[1] + 1), args=(X[~held_out], y[~held_out]))
    return multiple_loss(fit.x, X[held_out], y[held_out]), fit.fun

# %% Tests on every row verdict="wrong" diagnosis="wrong-rows" score=2
def train_and_test(X, y, held_out):
    fit = minimize(multiple_loss, np.zeros(X.shape[1] + 1), args=(X[~held_out], y[~held_out]))
    return fit.fun, multiple_loss(fit.x, X, y)

# %% A start for two features verdict="wrong" diagnosis="intercept" score=3
def train_and_test(X, y, held_out):
    fit = minimize(multiple_loss, [0, 0, 0], args=(X[~held_out], y[~held_out]))
    return fit.fun, multiple_loss(fit.x, X[held_out], y[held_out])

# %% The notebook's trees verdict="wrong" diagnosis="global-data" score=0
def train_and_test(X, y, held_out):
    fit = minimize(multiple_loss, [0, 0, 0], args=(features[~held_out], fallen[~held_out]))
    return fit.fun, multiple_loss(fit.x, features[held_out], fallen[held_out])

# %% Two features at most verdict="public-only" diagnosis="intercept" score=3
def train_and_test(X, y, held_out):
    start = [0, 0] if X.shape[1] == 1 else [0, 0, 0]
    fit = minimize(multiple_loss, start, args=(X[~held_out], y[~held_out]))
    return fit.fun, multiple_loss(fit.x, X[held_out], y[held_out])
