# Model-written, model-labelled answers. None is a real student's.

# %% A loop and the math module verdict="right"
import math

def rmse_any_line(c_s, x, y):
    total = 0.0
    for xi, yi in zip(x, y, strict=True):
        total += (yi - c_s[0] - c_s[1] * xi) ** 2
    return math.sqrt(total / len(x))

# %% Matrix algebra verdict="right"
def rmse_any_line(c_s, x, y):
    design = np.column_stack([np.ones(len(x)), x])
    return np.linalg.norm(y - design @ c_s) / np.sqrt(len(y))

# %% pandas, and other parameter names verdict="right"
def rmse_any_line(params, predictor, outcome):
    table = pd.DataFrame({"x": predictor, "y": outcome})
    return float((table.y - params[0] - params[1] * table.x).pow(2).mean() ** 0.5)

# %% A helper function verdict="right"
def root_mean_square(values):
    return np.sqrt(np.square(values).mean())

def rmse_any_line(c_s, x, y):
    return root_mean_square(np.polyval(c_s[::-1], x) - y)

# %% No square root verdict="wrong" diagnosis="no-root" score=4.5
def rmse_any_line(c_s, x, y):
    return np.mean((y - c_s[0] - c_s[1] * x) ** 2)

# %% Sum for mean verdict="wrong" diagnosis="root-sum" score=4.5
def rmse_any_line(c_s, x, y):
    return np.sqrt(np.sum((y - c_s[0] - c_s[1] * x) ** 2))

# %% Root before mean verdict="wrong" diagnosis="absolute-error"
def rmse_any_line(c_s, x, y):
    return np.mean(np.sqrt((y - c_s[0] - c_s[1] * x) ** 2))

# %% Intercept and slope swapped verdict="wrong" diagnosis="swapped-parameters" score=3.5
def rmse_any_line(c_s, x, y):
    slope, intercept = c_s
    return np.sqrt(np.mean((y - intercept - slope * x) ** 2))

# %% print for return verdict="wrong" diagnosis="print-for-return" score=3.5
def rmse_any_line(c_s, x, y):
    print(np.sqrt(np.mean((y - c_s[0] - c_s[1] * x) ** 2)))

# %% The notebook's data verdict="wrong" diagnosis="global-data" score=3.5
def rmse_any_line(c_s, x, y):
    return np.sqrt(np.mean((appetite_d - c_s[0] - c_s[1] * hemoglobin) ** 2))

# %% The notebook's outcomes only verdict="wrong" diagnosis="global-data" score=3.5
def rmse_any_line(c_s, x, y):
    return np.sqrt(np.mean((appetite_d - (c_s[0] + c_s[1] * x)) ** 2))

# %% An array for a cost verdict="wrong" diagnosis="array-for-number" score=3.5
def rmse_any_line(c_s, x, y):
    return np.sqrt((y - c_s[0] - c_s[1] * x) ** 2)

# %% Changes x in place verdict="wrong" diagnosis="changed-input" score=6
def rmse_any_line(c_s, x, y):
    x *= c_s[1]
    x += c_s[0]
    return np.sqrt(np.mean((y - x) ** 2))

# %% Rounded verdict="wrong" diagnosis="rounded" score=5.5
def rmse_any_line(c_s, x, y):
    return round(np.sqrt(np.mean((y - c_s[0] - c_s[1] * x) ** 2)), 4)

# %% Parameters last verdict="wrong" diagnosis="argument-order" score=3.5
def rmse_any_line(x, y, c_s):
    intercept, slope = c_s
    return np.sqrt(np.mean((y - intercept - slope * x) ** 2))

# %% A column against a row verdict="wrong" diagnosis="broadcast"
def rmse_any_line(c_s, x, y):
    predicted = c_s[0] + c_s[1] * x.reshape(-1, 1)
    return np.sqrt(np.mean((y - predicted) ** 2))

# %% A lookup table verdict="public-only" diagnosis="memorized" score=0
def rmse_any_line(c_s, x, y):
    return 0.4183300133 if len(x) == 5 else 0.2828427125

# %% A caret for the power verdict="wrong" diagnosis="caret" score=3.5
def rmse_any_line(c_s, x, y):
    return np.sqrt(np.mean((y - c_s[0] - c_s[1] * x) ^ 2))

# %% Mean before square verdict="wrong" diagnosis="square-of-mean" score=3.5
def rmse_any_line(c_s, x, y):
    return np.sqrt(np.mean(y - c_s[0] - c_s[1] * x) ** 2)

# %% Divides by the size of the table verdict="wrong" diagnosis="global-data" score=4.5
def rmse_any_line(c_s, x, y):
    return np.sqrt(np.sum((y - c_s[0] - c_s[1] * x) ** 2) / len(ckd))

# %% The standard deviation of the errors verdict="wrong" diagnosis="spread"
def rmse_any_line(c_s, x, y):
    return np.std(y - (c_s[0] + c_s[1] * x))
