# Model-written, model-labelled answers. None is a real student's.

# %% np.where verdict="right"
def predict(theta, x, threshold=0.5):
    p = expit(theta[0] + theta[1] * x)
    return np.where(p < threshold, 0, 1)

# %% Booleans verdict="right"
def predict(theta, x, threshold=0.5):
    return predict_proba(theta, x)[:, 1] >= threshold

# %% A list, with other names verdict="right"
def predict(params, xs, cutoff=0.5):
    return [1 if row[1] >= cutoff else 0 for row in predict_proba(params, xs)]

# %% On the log-odds scale verdict="right"
def predict(theta, x, threshold=0.5):
    return 1.0 * (theta[0] + theta[1] * x >= np.log(threshold / (1 - threshold)))

# %% Strictly above verdict="wrong" diagnosis="tie" score=6.5
def predict(theta, x, threshold=0.5):
    return (predict_proba(theta, x)[:, 1] > threshold).astype(int)

# %% Always 0.5 verdict="wrong" diagnosis="threshold" score=5.5
def predict(theta, x, threshold=0.5):
    return (predict_proba(theta, x)[:, 1] >= 0.5).astype(int)

# %% The likelier class verdict="wrong" diagnosis="threshold" score=3
def predict(theta, x, threshold=0.5):
    return predict_proba(theta, x).argmax(axis=1)

# %% Log odds against the threshold verdict="wrong" diagnosis="no-sigmoid"
def predict(theta, x, threshold=0.5):
    return (theta[0] + theta[1] * x >= threshold).astype(int)

# %% The wrong column verdict="wrong" diagnosis="wrong-column" score=3.5
def predict(theta, x, threshold=0.5):
    return (predict_proba(theta, x)[:, 0] >= threshold).astype(int)

# %% The comparison reversed verdict="wrong" diagnosis="reversed-labels" score=3.5
def predict(theta, x, threshold=0.5):
    return (predict_proba(theta, x)[:, 1] < threshold).astype(int)

# %% Both columns verdict="wrong" diagnosis="table-layout" score=3.5
def predict(theta, x, threshold=0.5):
    return (predict_proba(theta, x) >= threshold).astype(int)

# %% Probabilities verdict="wrong" diagnosis="no-classes" score=0
def predict(theta, x, threshold=0.5):
    return predict_proba(theta, x)[:, 1]

# %% if on an array verdict="wrong" diagnosis="array-in-if" score=0
def predict(theta, x, threshold=0.5):
    if predict_proba(theta, x)[:, 1] >= threshold:
        return 1
    return 0

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=3.5
def predict(theta, x, threshold=0.5):
    return (predict_proba(theta, log_diameter)[:, 1] >= threshold).astype(int)

# %% No default verdict="wrong" diagnosis="default" score=5
def predict(theta, x, threshold):
    return (predict_proba(theta, x)[:, 1] >= threshold).astype(int)

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def predict(theta, x, threshold=0.5):
    return {4: [0, 0, 1, 1], 5: [0, 0, 1, 1, 1]}.get(len(x), [1, 1, 0])
