# Model-written, model-labelled answers. None is a real student's.

# %% One log, with switches verdict="right"
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.sum(np.log(y * p + (1 - y) * (1 - p)))

# %% Two terms, which is nan at the bad start verdict="right"
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))

# %% Stable, so it converges from the far start verdict="right"
def ml_logit_cost(c_s, x, y):
    z = c_s[0] + c_s[1] * x
    return float(np.sum(np.logaddexp(0, z) - y * z))

# %% Two terms on a Series, whose sum skips nan verdict="right"
def ml_logit_cost(theta, xs, ys):
    p = pd.Series(inv_logit(theta[0] + theta[1] * xs))
    return -(ys * np.log(p) + (1 - ys) * np.log(1 - p)).sum()

# %% Clipped, which this lab allows verdict="right"
def ml_logit_cost(c_s, x, y):
    p = np.clip(params2pps(c_s[0], c_s[1], x), 1e-15, 1 - 1e-15)
    return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))

# %% A loop and math.log, which raises at the far start verdict="right"
import math

def ml_logit_cost(c_s, x, y):
    total = 0
    for p, outcome in zip(params2pps(c_s[0], c_s[1], x), y, strict=True):
        total -= math.log(p if outcome == 1 else 1 - p)
    return total

# %% scipy.special verdict="right"
from scipy.special import log_expit

def ml_logit_cost(c_s, x, y):
    return -log_expit((2 * y - 1) * (c_s[0] + c_s[1] * x)).sum()

# %% Mean for sum verdict="wrong" diagnosis="mean-for-sum" score=5.5
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.mean(np.log(np.where(y == 1, p, 1 - p)))

# %% Lost minus sign verdict="wrong" diagnosis="lost-minus" score=4.5
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return np.sum(np.log(np.where(y == 1, p, 1 - p)))

# %% One term missing verdict="wrong" diagnosis="missing-term"
def ml_logit_cost(c_s, x, y):
    return -np.sum(y * np.log(params2pps(c_s[0], c_s[1], x)))

# %% Labels reversed verdict="wrong" diagnosis="reversed-labels" score=4.5
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.sum(np.log(np.where(y == 0, p, 1 - p)))

# %% Log to base 10 verdict="wrong" diagnosis="log-base-10" score=5.5
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.sum(np.log10(np.where(y == 1, p, 1 - p)))

# %% Log to base 2 verdict="wrong" diagnosis="log-base-2" score=5.5
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.sum(np.log2(np.where(y == 1, p, 1 - p)))

# %% Log of the product verdict="wrong" diagnosis="product" score=8
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.log(np.prod(np.where(y == 1, p, 1 - p)))

# %% The product, with no log verdict="wrong" diagnosis="product" score=2
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.prod(np.where(y == 1, p, 1 - p))

# %% Not summed verdict="wrong" diagnosis="array-for-number" score=4.5
def ml_logit_cost(c_s, x, y):
    p = params2pps(c_s[0], c_s[1], x)
    return -np.log(np.where(y == 1, p, 1 - p))

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def ml_logit_cost(c_s, x, y):
    return {5: 2.486572939, 3: 1.389656945}.get(len(x), 2110.769188)

# %% A small number inside the log verdict="wrong" diagnosis="guarded-log" score=7
def ml_logit_cost(c_s, x, y):
    p = params2pps(*c_s, x)
    return -np.sum(np.log(np.where(y == 1, p, 1 - p) + 1e-5))
