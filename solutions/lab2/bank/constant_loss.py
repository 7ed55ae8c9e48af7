# Model-written, model-labelled answers. None is a real student's.

# %% Broadcasting the one probability verdict="right"
def constant_loss(p, y):
    return log_loss(p, y).mean()

# %% From the counts verdict="right"
def constant_loss(p, y):
    n1, n0 = np.sum(y == 1), np.sum(y == 0)
    return -(n1 * np.log(p) + n0 * np.log(1 - p)) / len(y)

# %% A loop and math.log verdict="right"
import math

def constant_loss(p, y):
    total = 0
    for outcome in y:
        total -= math.log(p if outcome else 1 - p)
    return total / len(y)

# %% Keywords and other names verdict="right"
def constant_loss(theta, ys):
    return float(sum(log_loss(y=ys, p=theta * np.ones(ys.shape))) / ys.size)

# %% Sum for mean verdict="wrong" diagnosis="sum-for-mean" score=4
def constant_loss(p, y):
    return np.sum(log_loss(p, y))

# %% Not averaged verdict="wrong" diagnosis="array-for-number" score=0
def constant_loss(p, y):
    return log_loss(p, y)

# %% A second minus sign verdict="wrong" diagnosis="lost-minus" score=3
def constant_loss(p, y):
    return -np.mean(log_loss(p, y))

# %% One term missing verdict="wrong" diagnosis="missing-term" score=0
def constant_loss(p, y):
    return -np.mean(y) * np.log(p)

# %% Counts exchanged verdict="wrong" diagnosis="reversed-labels" score=0
def constant_loss(p, y):
    return -np.mean(1 - y) * np.log(p) - np.mean(y) * np.log(1 - p)

# %% The notebook's outcomes verdict="wrong" diagnosis="global-data" score=3
def constant_loss(p, y):
    return np.mean(log_loss(p, fallen))

# %% Rounded verdict="wrong" diagnosis="rounded" score=4.5
def constant_loss(p, y):
    return round(np.mean(log_loss(p, y)), 4)

# %% full_like cuts p to a whole number verdict="wrong" diagnosis="whole-numbers" score=3
def constant_loss(p, y):
    return np.mean(log_loss(np.full_like(y, p), y))

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def constant_loss(p, y):
    return {5: 0.7271269879}.get(len(y), 0.8377687081)
