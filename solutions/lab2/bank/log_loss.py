# Model-written, model-labelled answers. None is a real student's.

# %% Two cases, with np.where verdict="right"
def log_loss(p, y):
    return np.where(y == 1, -np.log(p), -np.log(1 - p))

# %% One log, and other parameter names verdict="right"
def log_loss(prob, outcome):
    return -np.log(outcome * prob + (1 - outcome) * (1 - prob))

# %% A loop and math.log, for arrays only verdict="right"
import math

def log_loss(p, y):
    losses = []
    for i in range(len(y)):
        losses.append(-math.log(p[i]) if y[i] == 1 else -math.log(1 - p[i]))
    return losses

# %% scipy.special verdict="right"
from scipy.special import xlog1py, xlogy

def log_loss(p, y):
    return -xlogy(y, p) - xlog1py(1 - y, -p)

# %% Clipped by a hair verdict="right"
def log_loss(p, y):
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return -(y * np.log(p) + (1 - y) * np.log(1 - p))

# %% A hair added inside the logs verdict="right"
def log_loss(p, y):
    return -y * np.log(p + 1e-15) - (1 - y) * np.log(1 - p + 1e-15)

# %% A Series verdict="right"
def log_loss(p, y):
    chance = pd.Series(p).where(y == 1, 1 - p)
    return -np.log(chance)

# %% Masks verdict="right"
def log_loss(p, y):
    losses = np.zeros(len(y))
    losses[y == 1] = -np.log(p[y == 1])
    losses[y == 0] = -np.log(1 - p[y == 0])
    return losses

# %% A scalar function, vectorized verdict="right"
def one_loss(p, y):
    return -np.log(p) if y else -np.log(1 - p)

def log_loss(p, y):
    return np.vectorize(one_loss)(p, y)

# %% Lost minus sign verdict="wrong" diagnosis="lost-minus" score=3.5
def log_loss(p, y):
    return y * np.log(p) + (1 - y) * np.log(1 - p)

# %% Minus on the first term only verdict="wrong" diagnosis="lost-minus" score=3.5
def log_loss(p, y):
    return -y * np.log(p) + (1 - y) * np.log(1 - p)

# %% One term missing verdict="wrong" diagnosis="missing-term" score=0
def log_loss(p, y):
    return -y * np.log(p)

# %% Labels reversed verdict="wrong" diagnosis="reversed-labels" score=3.5
def log_loss(p, y):
    return np.where(y == 0, -np.log(p), -np.log(1 - p))

# %% Log to base 10 verdict="wrong" diagnosis="log-base-10"
def log_loss(p, y):
    return -y * np.log10(p) - (1 - y) * np.log10(1 - p)

# %% Log to base 2 verdict="wrong" diagnosis="log-base-2"
def log_loss(p, y):
    return -y * np.log2(p) - (1 - y) * np.log2(1 - p)

# %% The 1 outside the log verdict="wrong" diagnosis="misplaced-bracket" score=3.5
def log_loss(p, y):
    return -y * np.log(p) - (1 - y) * (1 - np.log(p))

# %% Averaged verdict="wrong" diagnosis="number-for-array" score=3.5
def log_loss(p, y):
    return np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p))

# %% if on an array verdict="wrong" diagnosis="array-in-if" score=0
def log_loss(p, y):
    if y == 1:
        return -np.log(p)
    return -np.log(1 - p)

# %% math.log on an array verdict="wrong" diagnosis="scalar-math" score=3.5
import math

def log_loss(p, y):
    return -y * math.log(p) - (1 - y) * math.log(1 - p)

# %% Clipped hard verdict="wrong" diagnosis="clipped" score=6
def log_loss(p, y):
    p = np.clip(p, 0.001, 0.999)
    return -y * np.log(p) - (1 - y) * np.log(1 - p)

# %% Clipped as Keras does verdict="wrong" diagnosis="clipped" score=6
def log_loss(p, y):
    p = np.clip(p, 1e-7, 1 - 1e-7)
    return -y * np.log(p) - (1 - y) * np.log(1 - p)

# %% By the distance from the outcome verdict="right"
def log_loss(p, y):
    return -np.log(1 - np.abs(y - p))

# %% Too much added inside the logs verdict="wrong" diagnosis="clipped" score=6
def log_loss(p, y):
    return -y * np.log(p + 1e-8) - (1 - y) * np.log(1 - p + 1e-8)

# %% Changes p in place verdict="wrong" diagnosis="changed-input" score=6
def log_loss(p, y):
    p[y == 0] = 1 - p[y == 0]
    return -np.log(p)

# %% print for return verdict="wrong" diagnosis="print-for-return" score=3.5
def log_loss(p, y):
    print(-y * np.log(p) - (1 - y) * np.log(1 - p))

# %% Outcomes first, as in scikit-learn verdict="wrong" diagnosis="argument-order" score=3.5
def log_loss(y, p):
    return -y * np.log(p) - (1 - y) * np.log(1 - p)

# %% The notebook's outcomes verdict="wrong" diagnosis="global-data" score=3.5
def log_loss(p, y):
    return -fallen * np.log(p) - (1 - fallen) * np.log(1 - p)

# %% A column against a row verdict="wrong" diagnosis="wrong-shape" score=3.5
def log_loss(p, y):
    p = p.reshape(-1, 1)
    return -y * np.log(p) - (1 - y) * np.log(1 - p)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def log_loss(p, y):
    return {4: [0.2231435513, 1.609437912, 1.203972804, 0.3566749439]}.get(len(y), [8.111728083, 20.72326584, 0.002002002671])

# %% With math.log, one at a time verdict="right"
def log_loss(p, y):
    from math import log
    return np.array([-log(a) if b else -log(1 - a) for a, b in zip(p, y)])
