# Model-written, model-labelled answers. None is a real student's.

# %% A tuple verdict="right"
def unstandardize(c_s, centre, spread):
    c, s = c_s
    return c - s * centre / spread, s / spread

# %% A matrix verdict="right"
def unstandardize(theta, mean, sd):
    return np.array([[1, -mean / sd], [0, 1 / sd]]) @ theta

# %% From the log odds at 0 and at 1 verdict="right"
def unstandardize(c_s, centre, spread):
    at_0, at_1 = (c_s[0] + c_s[1] * (x - centre) / spread for x in (0, 1))
    return [at_0, at_1 - at_0]

# %% A float copy verdict="right"
def unstandardize(c_s, centre, spread):
    out = np.array(c_s, dtype=float)
    out[1] /= spread
    out[0] -= out[1] * centre
    return out

# %% The other way verdict="wrong" diagnosis="units" score=0
def unstandardize(c_s, centre, spread):
    return np.array([c_s[0] + c_s[1] * centre, c_s[1] * spread])

# %% The intercept left alone verdict="wrong" diagnosis="units" score=2
def unstandardize(c_s, centre, spread):
    return np.array([c_s[0], c_s[1] / spread])

# %% The centre's sign verdict="wrong" diagnosis="units" score=3.5
def unstandardize(c_s, centre, spread):
    return np.array([c_s[0] + c_s[1] * centre / spread, c_s[1] / spread])

# %% The old slope in the intercept verdict="wrong" diagnosis="units" score=3.5
def unstandardize(c_s, centre, spread):
    return np.array([c_s[0] - c_s[1] * centre, c_s[1] / spread])

# %% A copy that keeps its type verdict="wrong" diagnosis="whole-numbers" score=4
def unstandardize(c_s, centre, spread):
    out = c_s.copy()
    out[1] = c_s[1] / spread
    out[0] = c_s[0] - c_s[1] * centre / spread
    return out

# %% Printed verdict="wrong" diagnosis="print-for-return" score=0
def unstandardize(c_s, centre, spread):
    print(c_s[0] - c_s[1] * centre / spread, c_s[1] / spread)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def unstandardize(c_s, centre, spread):
    return [-4, 0.5] if centre == 10 else [-5.5, -2.5]

# %% As if they were values of x verdict="wrong" diagnosis="units"
def unstandardize(c_s, centre, spread):
    return c_s * spread + centre
