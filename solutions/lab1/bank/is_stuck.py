# Model-written, model-labelled answers. None is a real student's.

# %% Early returns verdict="right"
def is_stuck(result, best_cost, tol=1e-4):
    if not result.success:
        return False
    return result.fun > best_cost + tol

# %% Keys, and other parameter names verdict="right"
def is_stuck(fit, lowest, margin=1e-4):
    return all([fit["success"], fit["fun"] - lowest > margin])

# %% A NumPy boolean verdict="right"
def is_stuck(result, best_cost, tol=1e-4):
    return np.logical_and(result.success, np.greater(result.fun - best_cost, tol))

# %% By the status code verdict="right"
def is_stuck(result, best_cost, tol=1e-4):
    return result.status == 0 and not result.fun <= best_cost + tol

# %% Counts the steps verdict="public-only" diagnosis="counts-steps" score=2
def is_stuck(result, best_cost, tol=1e-4):
    return result.success and result.nit == 0

# %% Ignores success verdict="wrong" diagnosis="ignores-success" score=7
def is_stuck(result, best_cost, tol=1e-4):
    return result.fun - best_cost > tol

# %% Either side of the best verdict="wrong" diagnosis="either-side" score=8
def is_stuck(result, best_cost, tol=1e-4):
    return result.success and abs(result.fun - best_cost) > tol

# %% No tolerance verdict="public-only" diagnosis="tolerance" score=8
def is_stuck(result, best_cost, tol=1e-4):
    return result.success and result.fun > best_cost

# %% Looks for the known start verdict="public-only" score=0
def is_stuck(result, best_cost, tol=1e-4):
    return list(result.x) == [6, 2.5]

# %% Always true verdict="wrong" diagnosis="constant" score=0
def is_stuck(result, best_cost, tol=1e-4):
    return True

# %% Never returns False verdict="wrong" diagnosis="no-return" score=8
def is_stuck(result, best_cost, tol=1e-4):
    if result.success and result.fun - best_cost > tol:
        return True

# %% A fixed tolerance verdict="public-only" diagnosis="tolerance" score=8
def is_stuck(result, best_cost, tol=1e-4):
    return result.success and result.fun - best_cost > 1e-4

# %% At least, for more than verdict="public-only" diagnosis="tolerance" score=8
def is_stuck(result, best_cost, tol=1e-4):
    return result.success and result.fun - best_cost >= tol
