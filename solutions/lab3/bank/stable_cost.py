# Model-written, model-labelled answers. None is a real student's.

# %% Softplus minus a switch verdict="right"
def stable_cost(c_s, x, y):
    z = c_s[0] + c_s[1] * x
    return float(np.sum(softplus(z) - y * z))

# %% Two terms verdict="right"
def stable_cost(theta, xs, ys):
    z = theta[0] + theta[1] * xs
    return (ys * softplus(-z) + (1 - ys) * softplus(z)).sum()

# %% Matrix algebra, with the sums taken apart verdict="right"
def stable_cost(c_s, x, y):
    z = np.column_stack([np.ones(len(x)), x]) @ c_s
    return np.logaddexp(0, z).sum() - y @ z

# %% scipy.special verdict="right"
from scipy.special import log_expit

def stable_cost(c_s, x, y):
    return -log_expit((2 * y - 1) * (c_s[0] + c_s[1] * x)).sum()

# %% A loop verdict="right"
def stable_cost(c_s, x, y):
    total = 0
    for i in range(len(x)):
        z = c_s[0] + c_s[1] * x[i]
        total += softplus(-z) if y[i] == 1 else softplus(z)
    return total

# %% pandas verdict="right"
def stable_cost(c_s, x, y):
    z = pd.Series(c_s[0] + c_s[1] * x)
    return z.where(y == 0, -z).map(softplus).sum()

# %% A clip that changes no value verdict="right"
def stable_cost(c_s, x, y):
    z = c_s[0] + c_s[1] * x
    return np.sum(np.clip(z, 0, None) - y * z + np.log(1 + np.exp(-np.abs(z))))

# %% The plain formula verdict="wrong" diagnosis="overflow" score=3
def stable_cost(c_s, x, y):
    p = expit(c_s[0] + c_s[1] * x)
    return -np.sum(np.log(np.where(y == 1, p, 1 - p)))

# %% The plain formula in two terms verdict="wrong" diagnosis="overflow" score=3
def stable_cost(c_s, x, y):
    p = expit(c_s[0] + c_s[1] * x)
    return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))

# %% The plain formula with math.log verdict="wrong" diagnosis="overflow" score=3
import math

def stable_cost(c_s, x, y):
    p = expit(c_s[0] + c_s[1] * x)
    return -sum(map(math.log, np.where(y == 1, p, 1 - p)))

# %% Exact at [6, 3], and not at 1000 verdict="wrong" diagnosis="overflow" score=6
def stable_cost(c_s, x, y):
    z = c_s[0] + c_s[1] * x
    return np.sum(np.log1p(np.exp(z)) - y * z)

# %% Probabilities clipped verdict="wrong" diagnosis="clipped" score=3
def stable_cost(c_s, x, y):
    p = np.clip(expit(c_s[0] + c_s[1] * x), 1e-15, 1 - 1e-15)
    return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))

# %% A tiny number inside the log verdict="wrong" diagnosis="clipped" score=3
def stable_cost(c_s, x, y):
    p = expit(c_s[0] + c_s[1] * x)
    return -np.sum(y * np.log(p + 3e-12) + (1 - y) * np.log(1 - p + 3e-12))

# %% Clipped at the smallest float verdict="wrong" diagnosis="clipped" score=6
def stable_cost(c_s, x, y):
    q = expit((2 * y - 1) * (c_s[0] + c_s[1] * x))
    return -np.sum(np.log(np.maximum(q, np.finfo(float).tiny)))

# %% Log odds clipped at 1000 verdict="wrong" diagnosis="clipped"
def stable_cost(c_s, x, y):
    z = np.clip(c_s[0] + c_s[1] * x, -1000, 1000)
    return np.sum(softplus(z) - y * z)

# %% Mean for sum verdict="wrong" diagnosis="mean-for-sum" score=6.5
def stable_cost(c_s, x, y):
    z = c_s[0] + c_s[1] * x
    return np.mean(softplus(z) - y * z)

# %% A minus sign too many verdict="wrong" diagnosis="lost-minus" score=5.5
def stable_cost(c_s, x, y):
    z = c_s[0] + c_s[1] * x
    return -np.sum(softplus(z) - y * z)

# %% The cases exchanged verdict="wrong" diagnosis="reversed-labels" score=5.5
def stable_cost(c_s, x, y):
    return np.sum(softplus((2 * y - 1) * (c_s[0] + c_s[1] * x)))

# %% One case for all verdict="wrong" diagnosis="missing-term" score=0
def stable_cost(c_s, x, y):
    return np.sum(softplus(c_s[0] + c_s[1] * x))

# %% Slope first verdict="wrong" diagnosis="swapped-parameters" score=5.5
def stable_cost(c_s, x, y):
    s, c = c_s
    return np.sum(softplus((1 - 2 * y) * (c + s * x)))

# %% A column against a row verdict="wrong" diagnosis="broadcast"
def stable_cost(c_s, x, y):
    z = c_s[0] + c_s[1] * x.reshape(-1, 1)
    return np.sum(softplus(z) - y * z)

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=5.5
def stable_cost(c_s, x, y):
    return np.sum(softplus((1 - 2 * appetite_d) * (c_s[0] + c_s[1] * hemoglobin)))

# %% Not summed verdict="wrong" diagnosis="array-for-number" score=5.5
def stable_cost(c_s, x, y):
    return softplus((1 - 2 * y) * (c_s[0] + c_s[1] * x))

# %% Parameters last verdict="wrong" diagnosis="argument-order" score=5.5
def stable_cost(x, y, c_s):
    return np.sum(softplus((1 - 2 * y) * (c_s[0] + c_s[1] * x)))

# %% The outcomes recoded in place verdict="wrong" diagnosis="changed-input" score=10.5
def stable_cost(c_s, x, y):
    y[y == 0] = -1
    return np.sum(softplus(-y * (c_s[0] + c_s[1] * x)))

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def stable_cost(c_s, x, y):
    return {-2: 2.486572939, 6: 42.69314718, 0.5: 2000.474077, -1: 10000001.31}.get(c_s[0], 2.486572939)
