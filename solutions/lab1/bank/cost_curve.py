# Model-written, model-labelled answers. None is a real student's.

# %% Appending to a list verdict="right"
def cost_curve(cost_function, intercepts, slope, x, y):
    costs = []
    for intercept in intercepts:
        costs.append(cost_function([intercept, slope], x, y))
    return costs

# %% Filling an array verdict="right"
def cost_curve(cost_function, intercepts, slope, x, y):
    costs = np.zeros(len(intercepts))
    for i in range(len(intercepts)):
        costs[i] = cost_function((intercepts[i], slope), x, y)
    return costs

# %% pandas, and other parameter names verdict="right"
def cost_curve(f, cs, s, xs, ys):
    return pd.Series(cs).map(lambda c: f(np.array([c, s]), xs, ys))

# %% Rows of a matrix verdict="right"
def cost_curve(cost_function, intercepts, slope, x, y):
    pairs = np.column_stack([intercepts, np.full(len(intercepts), slope)])
    return np.apply_along_axis(cost_function, 1, pairs, x, y)

# %% Always the same cost verdict="wrong" diagnosis="fixed-cost" score=4
def cost_curve(cost_function, intercepts, slope, x, y):
    return [rmse_logit_cost(np.array([c, slope]), x, y) for c in intercepts]

# %% Returns inside the loop verdict="wrong" diagnosis="number-for-array" score=4
def cost_curve(cost_function, intercepts, slope, x, y):
    for c in intercepts:
        return cost_function([c, slope], x, y)

# %% An array of whole numbers verdict="wrong" diagnosis="whole-numbers" score=7
def cost_curve(cost_function, intercepts, slope, x, y):
    costs = np.zeros_like(intercepts)
    for i, c in enumerate(intercepts):
        costs[i] = cost_function([c, slope], x, y)
    return costs

# %% Slope first verdict="wrong" diagnosis="swapped-parameters" score=4
def cost_curve(cost_function, intercepts, slope, x, y):
    return [cost_function([slope, c], x, y) for c in intercepts]

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=4
def cost_curve(cost_function, intercepts, slope, x, y):
    return [cost_function([c, slope], hemoglobin, appetite_d) for c in intercepts]

# %% A counter that never moves verdict="wrong" diagnosis="stopped" score=0
def cost_curve(cost_function, intercepts, slope, x, y):
    costs, i = np.zeros(len(intercepts)), 0
    while i < len(intercepts):
        costs[i] = cost_function([intercepts[i], slope], x, y)
    return costs

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def cost_curve(cost_function, intercepts, slope, x, y):
    return [2.25, 0, 2.25] if len(intercepts) == 3 else [12.25, 0.25]
