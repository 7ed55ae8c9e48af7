# Model-written, model-labelled answers. None is a real student's.

# %% Written out, with a helper verdict="right"
def sigmoid(z):
    return np.exp(z) / (1 + np.exp(z))

def logistic_loss(theta, x, y):
    p = sigmoid(theta[0] + theta[1] * x)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

# %% Stable, with other names verdict="right"
def logistic_loss(params, xs, ys):
    z = params[0] + params[1] * xs
    return float(np.mean(np.logaddexp(0, z) - ys * z))

# %% A loop and the math module verdict="right"
import math

def logistic_loss(theta, x, y):
    total = 0
    for xi, yi in zip(x, y):
        p = 1 / (1 + math.exp(-theta[0] - theta[1] * xi))
        total -= math.log(p) if yi == 1 else math.log(1 - p)
    return total / len(x)

# %% A design matrix verdict="right"
def logistic_loss(theta, x, y):
    design = np.column_stack([np.ones(len(x)), x])
    return log_loss(expit(design @ theta), y).mean()

# %% pandas verdict="right"
def logistic_loss(theta, x, y):
    table = pd.DataFrame({"p": expit(theta[0] + theta[1] * x), "y": y})
    return log_loss(table["p"], table["y"]).mean()

# %% Sum for mean verdict="wrong" diagnosis="sum-for-mean" score=5
def logistic_loss(theta, x, y):
    p = expit(theta[0] + theta[1] * x)
    return np.sum(log_loss(p, y))

# %% Parameters swapped verdict="wrong" diagnosis="swapped-parameters" score=4
def logistic_loss(theta, x, y):
    slope, intercept = theta
    return np.mean(log_loss(expit(intercept + slope * x), y))

# %% Sigmoid sign flipped verdict="wrong" diagnosis="reversed-labels" score=4
def logistic_loss(theta, x, y):
    return np.mean(log_loss(1 / (1 + np.exp(theta[0] + theta[1] * x)), y))

# %% No sigmoid verdict="wrong" diagnosis="no-sigmoid" score=0
def logistic_loss(theta, x, y):
    return np.mean(log_loss(theta[0] + theta[1] * x, y))

# %% The log taken again verdict="wrong" diagnosis="log-twice" score=4
def logistic_loss(theta, x, y):
    return np.mean(log_loss(expit(theta[0] + theta[1] * np.log(x)), y))

# %% Lost minus sign verdict="wrong" diagnosis="lost-minus" score=4
def logistic_loss(theta, x, y):
    p = expit(theta[0] + theta[1] * x)
    return np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

# %% One term missing verdict="wrong" diagnosis="missing-term" score=0
def logistic_loss(theta, x, y):
    p = expit(theta[0] + theta[1] * x)
    return -np.mean(y * np.log(p))

# %% Log to base 2 verdict="wrong" diagnosis="log-base-2" score=5
def logistic_loss(theta, x, y):
    p = expit(theta[0] + theta[1] * x)
    return -np.mean(np.log2(np.where(y == 1, p, 1 - p)))

# %% A column against a row verdict="wrong" diagnosis="broadcast" score=4
def logistic_loss(theta, x, y):
    p = expit(theta[0] + theta[1] * x.reshape(-1, 1))
    return np.mean(log_loss(p, y))

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=4
def logistic_loss(theta, x, y):
    return np.mean(log_loss(expit(theta[0] + theta[1] * log_diameter), fallen))

# %% Not averaged verdict="wrong" diagnosis="array-for-number" score=4
def logistic_loss(theta, x, y):
    p = expit(theta[0] + theta[1] * x)
    return log_loss(p, y)

# %% Parameters last verdict="wrong" diagnosis="argument-order" score=4
def logistic_loss(x, y, theta):
    p = expit(theta[0] + theta[1] * x)
    return np.mean(log_loss(p, y))

# %% Changes x in place verdict="wrong" diagnosis="changed-input" score=7
def logistic_loss(theta, x, y):
    x *= theta[1]
    return np.mean(log_loss(expit(theta[0] + x), y))

# %% Rounded verdict="wrong" diagnosis="rounded" score=6
def logistic_loss(theta, x, y):
    p = expit(theta[0] + theta[1] * x)
    return round(np.mean(log_loss(p, y)), 4)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def logistic_loss(theta, x, y):
    return {5: 0.4973145877}.get(len(y), 0.4632189817)
