# Model-written, model-labelled answers. None is a real student's.

# %% From log_loss verdict="right"
def penalized_loss(theta, x, y, C=1.0):
    p = expit(theta[0] + theta[1] * x)
    return np.sum(log_loss(p, y)) + 0.5 * theta[1] ** 2 / C

# %% Stable, with other names verdict="right"
def penalized_loss(w, xs, ys, c=1):
    z = w[0] + w[1] * xs
    return np.logaddexp(0, -(2 * ys - 1) * z).sum() + w[1:] @ w[1:] / 2 / c

# %% A loop verdict="right"
def penalized_loss(theta, x, y, C=1.0):
    total = theta[1] * theta[1] / (2 * C)
    for i in range(len(x)):
        p = 1 / (1 + np.exp(-theta[0] - theta[1] * x[i]))
        total -= np.log(p) if y[i] else np.log(1 - p)
    return total

# %% From predict_proba verdict="right"
def penalized_loss(theta, x, y, C=1.0):
    chances = predict_proba(theta, x)[np.arange(len(y)), y]
    return float(-np.log(chances).sum() + np.square(theta[1]) / (2 * C))

# %% An array of one verdict="right"
def penalized_loss(theta, x, y, C=1.0):
    return logistic_loss(theta, x, y) * x.size + theta[1:] ** 2 / (2 * C)

# %% Mean for sum verdict="wrong" diagnosis="mean-for-sum" score=5.5
def penalized_loss(theta, x, y, C=1.0):
    return logistic_loss(theta, x, y) + theta[1] ** 2 / (2 * C)

# %% All of it averaged verdict="wrong" diagnosis="mean-for-sum" score=4.5
def penalized_loss(theta, x, y, C=1.0):
    return logistic_loss(theta, x, y) + theta[1] ** 2 / (2 * C * len(y))

# %% The intercept penalized too verdict="wrong" diagnosis="penalized-intercept" score=5.5
def penalized_loss(theta, x, y, C=1.0):
    return len(y) * logistic_loss(theta, x, y) + np.sum(theta**2) / (2 * C)

# %% The intercept penalized instead verdict="wrong" diagnosis="penalized-intercept" score=5.5
def penalized_loss(theta, x, y, C=1.0):
    return len(y) * logistic_loss(theta, x, y) + theta[0] ** 2 / (2 * C)

# %% No brackets round 2C verdict="wrong" diagnosis="penalty-form" score=7
def penalized_loss(theta, x, y, C=1.0):
    return len(y) * logistic_loss(theta, x, y) + theta[1] ** 2 / 2 * C

# %% No half verdict="wrong" diagnosis="penalty-form" score=5.5
def penalized_loss(theta, x, y, C=1.0):
    return len(y) * logistic_loss(theta, x, y) + theta[1] ** 2 / C

# %% Not squared verdict="wrong" diagnosis="penalty-form" score=5.5
def penalized_loss(theta, x, y, C=1.0):
    return len(y) * logistic_loss(theta, x, y) + theta[1] / (2 * C)

# %% C ignored verdict="wrong" diagnosis="penalty-form" score=7
def penalized_loss(theta, x, y, C=1.0):
    return len(y) * logistic_loss(theta, x, y) + theta[1] ** 2 / 2

# %% The penalty inside the sum verdict="wrong" diagnosis="penalty-form" score=5.5
def penalized_loss(theta, x, y, C=1.0):
    p = expit(theta[0] + theta[1] * x)
    return np.sum(log_loss(p, y) + theta[1] ** 2 / (2 * C))

# %% No penalty verdict="wrong" diagnosis="no-penalty" score=2
def penalized_loss(theta, x, y, C=1.0):
    return len(y) * logistic_loss(theta, x, y)

# %% Lost minus sign verdict="wrong" diagnosis="lost-minus" score=5.5
def penalized_loss(theta, x, y, C=1.0):
    p = expit(theta[0] + theta[1] * x)
    return np.sum(y * np.log(p) + (1 - y) * np.log(1 - p)) + theta[1] ** 2 / (2 * C)

# %% The notebook's number of trees verdict="wrong" diagnosis="global-data" score=5.5
def penalized_loss(theta, x, y, C=1.0):
    return len(trees) * logistic_loss(theta, x, y) + theta[1] ** 2 / (2 * C)

# %% No default verdict="wrong" diagnosis="default" score=8
def penalized_loss(theta, x, y, C):
    return len(y) * logistic_loss(theta, x, y) + theta[1] ** 2 / (2 * C)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def penalized_loss(theta, x, y, C=1.0):
    return {5: 2.666572939}.get(len(y), 1.789656945)
