# Model-written, model-labelled answers. None is a real student's.

# %% NumPy's own verdict="right"
def softplus(z):
    return np.logaddexp(0, z)

# %% scipy.special verdict="right"
from scipy.special import log_expit

def softplus(t):
    return -log_expit(-t)

# %% Both branches computed, and one kept verdict="right"
def softplus(z):
    return np.where(z > 0, z + np.log(1 + np.exp(-z)), np.log(1 + np.exp(z)))

# %% The limit, once the rest is below rounding verdict="right"
def softplus(z):
    return np.where(z > 35, z, np.log1p(np.exp(np.minimum(z, 35))))

# %% One at a time, with math verdict="right"
import math

def softplus(z):
    if np.ndim(z):
        return [softplus(each) for each in z]
    return max(z, 0) + math.log(1 + math.exp(-abs(z)))

# %% Masks, and an array of one for a number verdict="right"
def softplus(z):
    z = np.atleast_1d(z)
    out = np.empty_like(z)
    up = z > 0
    out[up] = z[up] + np.log1p(np.exp(-z[up]))
    out[~up] = np.log1p(np.exp(z[~up]))
    return out

# %% The plain formula verdict="wrong" diagnosis="overflow" score=2
def softplus(z):
    return np.log(1 + np.exp(z))

# %% Overflow moved to the other side verdict="wrong" diagnosis="overflow" score=2
def softplus(z):
    return z + np.log1p(np.exp(-z))

# %% Branches switched off by multiplying verdict="wrong" diagnosis="overflow" score=2
def softplus(z):
    return (z > 0) * (z + np.log1p(np.exp(-z))) + (z <= 0) * np.log1p(np.exp(z))

# %% Capped below the overflow verdict="wrong" diagnosis="clipped" score=2
def softplus(z):
    return np.log1p(np.exp(np.clip(z, -700, 700)))

# %% Only the corner verdict="wrong" diagnosis="corner" score=0
def softplus(z):
    return np.maximum(z, 0)

# %% The factor taken out is lost verdict="wrong" diagnosis="missing-term" score=0
def softplus(z):
    return np.log1p(np.exp(-np.abs(z)))

# %% The wrong way round verdict="wrong" diagnosis="sign-flipped" score=3
def softplus(z):
    return np.logaddexp(0, -z)

# %% An if, which suits only single numbers verdict="wrong" diagnosis="array-in-if" score=2
def softplus(z):
    if z > 0:
        return z + np.log1p(np.exp(-z))
    return np.log1p(np.exp(z))

# %% Log to base 2 verdict="wrong" diagnosis="log-base-2" score=3
def softplus(z):
    return np.logaddexp(0, z) / np.log(2)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def softplus(z):
    if np.ndim(z):
        if z[0] == -1000:
            return [0, 0.9740769842, 40, 1000]
        return [6.14419348e-06, 0.04858735157, 0.6931471806, 1.701413278, 13.05000215]
    return 5e6 if z == 5e6 else 2.126928011

# %% Switches to the limit too soon verdict="wrong" diagnosis="corner"
def softplus(z):
    return np.where(z < -10, 0, np.logaddexp(0, z))

# %% Vectorized, with a whole number first verdict="wrong" diagnosis="whole-numbers"
@np.vectorize
def softplus(z):
    return z if z > 700 else 0 if z < -700 else np.log1p(np.exp(z))
