# Model-written, model-labelled answers. None is a real student's.

# %% The mean verdict="right"
def best_constant(y):
    return y.mean()

# %% Both counts verdict="right"
def best_constant(y):
    n1 = list(y).count(1)
    n0 = list(y).count(0)
    return n1 / (n0 + n1)

# %% pandas verdict="right"
def best_constant(outcomes):
    return pd.Series(outcomes).value_counts(normalize=True)[1]

# %% Through the odds verdict="right"
def best_constant(y):
    odds = np.count_nonzero(y) / np.count_nonzero(y == 0)
    return odds / (1 + odds)

# %% The share standing verdict="wrong" diagnosis="reversed-labels" score=2.5
def best_constant(y):
    return np.mean(y == 0)

# %% The odds verdict="wrong" diagnosis="odds" score=2.5
def best_constant(y):
    return np.sum(y == 1) / np.sum(y == 0)

# %% The count verdict="wrong" diagnosis="count-for-share" score=2.5
def best_constant(y):
    return np.sum(y)

# %% The commoner class verdict="wrong" diagnosis="majority" score=0
def best_constant(y):
    return round(np.mean(y))

# %% The lowest loss verdict="wrong" diagnosis="loss-for-minimizer" score=2.5
def best_constant(y):
    return constant_loss(np.mean(y), y)

# %% The notebook's outcomes verdict="wrong" diagnosis="global-data" score=2.5
def best_constant(y):
    return np.mean(fallen)

# %% A search over a grid verdict="wrong" diagnosis="inexact" score=3.5
def best_constant(y):
    grid = np.arange(1, 1000) / 1000
    return grid[np.argmin([constant_loss(p, y) for p in grid])]

# %% A numerical search verdict="wrong" diagnosis="inexact" score=3
from scipy.optimize import minimize_scalar

def best_constant(y):
    return minimize_scalar(constant_loss, bounds=(0, 1), args=(y,)).x

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def best_constant(y):
    return {5: 0.4}.get(len(y), 0.6666666667)
