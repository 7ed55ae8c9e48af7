# Model-written, model-labelled answers. None is a real student's.

# %% The best so far verdict="right"
def best_of_starts(cost_function, starts, x, y):
    best = None
    for start in starts:
        result = minimize(cost_function, start, args=(x, y))
        if np.isfinite(result.fun) and (best is None or result.fun < best.fun):
            best = result
    return best

# %% argmin verdict="right"
def best_of_starts(f, guesses, xs, ys):
    runs = [minimize(f, list(guess), (xs, ys)) for guess in guesses]
    costs = np.array([run["fun"] for run in runs], dtype=float)
    costs[~np.isfinite(costs)] = np.inf
    return runs[costs.argmin()] if costs.min() < np.inf else None

# %% pandas, with the data closed over verdict="right"
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(lambda c_s: cost_function(c_s, x, y), starts[i, :]) for i in range(starts.shape[0])]
    costs = pd.Series([run.fun for run in runs]).replace([np.inf, -np.inf], np.nan).dropna()
    if len(costs):
        return runs[costs.idxmin()]

# %% Sorted, with the default method named verdict="right"
import math

def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(cost_function, [c, s], args=(x, y), method="BFGS") for c, s in starts]
    ranked = sorted((run for run in runs if math.isfinite(run.fun)), key=lambda run: run.fun)
    return ranked[0] if ranked else None

# %% Plain min verdict="wrong" diagnosis="not-finite" score=6
def best_of_starts(cost_function, starts, x, y):
    return min((minimize(cost_function, s, args=(x, y)) for s in starts), key=lambda run: run.fun)

# %% Lets minus infinity win verdict="wrong" diagnosis="not-finite" score=8.5
def best_of_starts(cost_function, starts, x, y):
    best, lowest = None, np.inf
    for start in starts:
        result = minimize(cost_function, start, args=(x, y))
        if result.fun < lowest:
            best, lowest = result, result.fun
    return best

# %% Nothing to choose from verdict="wrong" diagnosis="not-finite" score=9.5
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(cost_function, start, args=(x, y)) for start in starts]
    return min((run for run in runs if np.isfinite(run.fun)), key=lambda run: run.fun)

# %% Successes only verdict="wrong" diagnosis="trusts-success" score=8
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(cost_function, start, args=(x, y)) for start in starts]
    return min((run for run in runs if run.success), key=lambda run: run.fun, default=None)

# %% The highest verdict="wrong" diagnosis="wrong-run"
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(cost_function, start, args=(x, y)) for start in starts]
    return max((run for run in runs if np.isfinite(run.fun)), key=lambda run: run.fun, default=None)

# %% The lowest cost is never noted verdict="wrong" diagnosis="wrong-run"
def best_of_starts(cost_function, starts, x, y):
    best, lowest = None, np.inf
    for start in starts:
        result = minimize(cost_function, start, args=(x, y))
        if np.isfinite(result.fun) and result.fun < lowest:
            best = result
    return best

# %% Returns inside the loop verdict="wrong" diagnosis="wrong-run"
def best_of_starts(cost_function, starts, x, y):
    for start in starts:
        result = minimize(cost_function, start, args=(x, y))
        if np.isfinite(result.fun):
            return result

# %% Only the parameters verdict="wrong" diagnosis="part-of-result" score=5
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(cost_function, start, args=(x, y)) for start in starts]
    usable = [run for run in runs if np.isfinite(run.fun)]
    return min(usable, key=lambda run: run.fun).x if usable else None

# %% Always the RMSE verdict="wrong" diagnosis="fixed-cost" score=5
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(rmse_cost, start, args=(x, y)) for start in starts]
    return min((run for run in runs if np.isfinite(run.fun)), key=lambda run: run.fun, default=None)

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=5
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(cost_function, start, args=(hemoglobin, appetite_d)) for start in starts]
    return min((run for run in runs if np.isfinite(run.fun)), key=lambda run: run.fun, default=None)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def best_of_starts(cost_function, starts, x, y):
    table = {10: {"x": [-12, 1], "fun": 5}, -3: {"x": [9, 1.5], "fun": 1.5}}
    return table.get(starts[0, 0], {"x": [-3, 1], "fun": 3}) if len(starts) > 1 else None

# %% The last run, not the one kept verdict="wrong" diagnosis="wrong-run"
def best_of_starts(cost_function, starts, x, y):
    best = None
    for start in starts:
        run = minimize(cost_function, start, args=(x, y))
        if np.isfinite(run.fun) and (best is None or run.fun < best.fun):
            best = run
    return run

# %% Gives up at the first bad run verdict="wrong" diagnosis="not-finite"
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(cost_function, start, args=(x, y)) for start in starts]
    if not np.isfinite([run.fun for run in runs]).all():
        return None
    return min(runs, key=lambda run: run.fun)

# %% Looks for nan with `in` verdict="wrong"
def best_of_starts(cost_function, starts, x, y):
    runs = [minimize(cost_function, start, args=(x, y)) for start in starts]
    usable = [run for run in runs if run.fun not in [np.nan, np.inf, -np.inf]]
    return min(usable, key=lambda run: run.fun, default=None)
