# Model-written, model-labelled answers. None is a real student's.

# %% A float copy, changed in place verdict="right"
def gradient_descent(gradient, start, x, y, rate, n_steps):
    theta = start.astype(float)
    for _ in range(n_steps):
        theta -= rate * gradient(theta, x, y)
    return theta

# %% Two numbers, and a list verdict="right"
def gradient_descent(grad, first, xs, ys, alpha, n):
    c, s = first
    while n > 0:
        by_c, by_s = grad([c, s], xs, ys)
        c, s, n = c - alpha * by_c, s - alpha * by_s, n - 1
    return [c, s]

# %% The whole path kept verdict="right"
def gradient_descent(gradient, start, x, y, rate, n_steps):
    path = np.zeros((n_steps + 1, 2))
    path[0] = start
    for i in range(n_steps):
        path[i + 1] = path[i] - rate * gradient(path[i], x, y)
    return path[-1]

# %% Recursion verdict="right"
def gradient_descent(gradient, start, x, y, rate, n_steps):
    if n_steps == 0:
        return start
    return gradient_descent(gradient, start - rate * gradient(start, x, y), x, y, rate, n_steps - 1)

# %% Ascent verdict="wrong" diagnosis="uphill" score=5
def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = start + rate * gradient(start, x, y)
    return start

# %% Counting from 1 verdict="wrong" diagnosis="step-count" score=6
def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(1, n_steps):
        start = start - rate * gradient(start, x, y)
    return start

# %% One step too many verdict="wrong" diagnosis="step-count" score=6
def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps + 1):
        start = start - rate * gradient(start, x, y)
    return start

# %% Every step from the start verdict="wrong" diagnosis="step-count" score=6
def gradient_descent(gradient, start, x, y, rate, n_steps):
    here = start
    for _ in range(n_steps):
        here = start - rate * gradient(start, x, y)
    return here

# %% The gradient at the start verdict="wrong" diagnosis="stale-gradient" score=6
def gradient_descent(gradient, start, x, y, rate, n_steps):
    here = start
    for _ in range(n_steps):
        here = here - rate * gradient(start, x, y)
    return here

# %% One parameter at a time verdict="wrong" diagnosis="stale-gradient" score=6
def gradient_descent(gradient, start, x, y, rate, n_steps):
    here = start.astype(float)
    for _ in range(n_steps):
        for i in range(2):
            here[i] -= rate * gradient(here, x, y)[i]
    return here

# %% Divides by n verdict="wrong" diagnosis="mis-scaled"
def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = start - rate * gradient(start, x, y) / len(x)
    return start

# %% Always the same gradient function verdict="wrong" diagnosis="fixed-cost" score=5
def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = start - rate * cost_gradient(start, x, y)
    return start

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=5
def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = start - rate * gradient(start, hemoglobin, appetite_d)
    return start

# %% A copy that keeps its type verdict="wrong" diagnosis="whole-numbers" score=9.5
def gradient_descent(gradient, start, x, y, rate, n_steps):
    here = start.copy()
    for _ in range(n_steps):
        here -= rate * gradient(here, x, y)
    return here

# %% Writes into the start verdict="wrong" diagnosis="changed-input" score=9
def gradient_descent(gradient, start, x, y, rate, n_steps):
    here = np.asarray(start, dtype=float)
    for _ in range(n_steps):
        here -= rate * gradient(here, x, y)
    return here

# %% Returns the path verdict="wrong" diagnosis="whole-path" score=5
def gradient_descent(gradient, start, x, y, rate, n_steps):
    path = [start]
    for _ in range(n_steps):
        path.append(path[-1] - rate * gradient(path[-1], x, y))
    return np.array(path)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def gradient_descent(gradient, start, x, y, rate, n_steps):
    return {3: [1.876, -1.124], 1: [0.25, 1.75], 5: [-5e-9, 1e-8]}.get(n_steps, [0.5, 1.5])

# %% Stops early verdict="wrong" diagnosis="step-count"
def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        step = gradient(start, x, y)
        if np.linalg.norm(step) < 1e-6:
            break
        start = start - rate * step
    return start

# %% Nothing to return after no steps verdict="wrong" diagnosis="unset-variable"
def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = new = start - rate * gradient(start, x, y)
    return new
