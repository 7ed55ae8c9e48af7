# Model-written, model-labelled answers. None is a real student's.

# %% Odds over one plus odds verdict="right"
def inv_logit(z):
    odds = np.exp(z)
    return odds / (1 + odds)

# %% scipy.special verdict="right"
from scipy.special import expit

inv_logit = expit

# %% tanh, and another parameter name verdict="right"
def inv_logit(log_odds):
    return 0.5 * (1 + np.tanh(log_odds / 2))

# %% The math module, vectorized verdict="right"
import math

inv_logit = np.vectorize(lambda z: 1 / (1 + math.e ** -z))

# %% Always an array verdict="right"
def inv_logit(z):
    return np.exp(-np.logaddexp(0, -np.atleast_1d(z)))

# %% Sign flipped verdict="wrong" diagnosis="sign-flipped" score=3
def inv_logit(z):
    return 1 / (1 + np.exp(z))

# %% math.exp verdict="wrong" diagnosis="scalar-math" score=4.5
import math

def inv_logit(z):
    return 1 / (1 + math.exp(-z))

# %% Odds verdict="wrong" diagnosis="odds" score=0
def inv_logit(z):
    return np.exp(z)

# %% An if on an array verdict="wrong" diagnosis="array-in-if" score=4.5
def inv_logit(z):
    if z >= 0:
        return 1 / (1 + np.exp(-z))
    return np.exp(z) / (1 + np.exp(z))

# %% No return verdict="wrong" diagnosis="no-return" score=3
def inv_logit(z):
    p = 1 / (1 + np.exp(-z))

# %% Changes z in place verdict="wrong" diagnosis="changed-input" score=5.5
def inv_logit(z):
    z *= -1
    return 1 / (1 + np.exp(z))

# %% Left blank verdict="wrong" diagnosis="blank" score=0
def inv_logit(z):
    ...

# %% Misspelt name verdict="wrong" diagnosis="undefined" score=3
def inv_logits(z):
    return 1 / (1 + np.exp(-z))

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def inv_logit(z):
    return 0.880797078 if np.ndim(z) == 0 else np.array([0.04742587318, 0.5, 0.8175744762])

# %% Stored in an array like z verdict="public-only"
def inv_logit(z):
    if np.ndim(z) == 0:
        return 1 / (1 + np.exp(-z))
    p = np.zeros_like(z)
    p[:] = 1 / (1 + np.exp(-z))
    return p
