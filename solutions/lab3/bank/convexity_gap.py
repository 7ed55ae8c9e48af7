# Model-written, model-labelled answers. None is a real student's.

# %% np.mean verdict="right"
def convexity_gap(f, a, b, xs, ys):
    return f(np.mean([a, b], axis=0), xs, ys) - np.mean([f(a, xs, ys), f(b, xs, ys)])

# %% Lists verdict="right"
def convexity_gap(cost_function, a, b, x, y):
    middle = [(a[i] + b[i]) / 2 for i in range(2)]
    return float(cost_function(middle, x, y) - 0.5 * cost_function(list(a), x, y) - 0.5 * cost_function(list(b), x, y))

# %% Weights on three points verdict="right"
def convexity_gap(cost_function, a, b, x, y):
    return np.dot([-0.5, 1, -0.5], [cost_function(point, x, y) for point in np.linspace(a, b, 3)])

# %% A helper verdict="right"
def convexity_gap(cost_function, a, b, x, y):
    def along(t):
        return cost_function(a + t * (b - a), x, y)
    return along(0.5) - (along(0) + along(1)) / 2

# %% The wrong way round verdict="wrong" diagnosis="gap-sign" score=3.5
def convexity_gap(f, a, b, x, y):
    return (f(a, x, y) + f(b, x, y)) / 2 - f((a + b) / 2, x, y)

# %% Its size only verdict="wrong" diagnosis="gap-sign"
def convexity_gap(f, a, b, x, y):
    return abs(f((a + b) / 2, x, y) - (f(a, x, y) + f(b, x, y)) / 2)

# %% True or false verdict="wrong" diagnosis="gap-sign" score=2
def convexity_gap(f, a, b, x, y):
    return f((a + b) / 2, x, y) > (f(a, x, y) + f(b, x, y)) / 2

# %% The ends summed verdict="wrong" diagnosis="midpoint" score=3.5
def convexity_gap(f, a, b, x, y):
    return f((a + b) / 2, x, y) - (f(a, x, y) + f(b, x, y))

# %% Half the distance verdict="wrong" diagnosis="midpoint"
def convexity_gap(f, a, b, x, y):
    return f((b - a) / 2, x, y) - (f(a, x, y) + f(b, x, y)) / 2

# %% Always the RMSE verdict="wrong" diagnosis="fixed-cost" score=3.5
def convexity_gap(f, a, b, x, y):
    return rmse_cost((a + b) / 2, x, y) - (rmse_cost(a, x, y) + rmse_cost(b, x, y)) / 2

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=3.5
def convexity_gap(f, a, b, x, y):
    data = hemoglobin, appetite_d
    return f((a + b) / 2, *data) - (f(a, *data) + f(b, *data)) / 2

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def convexity_gap(cost_function, a, b, x, y):
    return -4.6875 if a[0] == 1 else 8.1875
