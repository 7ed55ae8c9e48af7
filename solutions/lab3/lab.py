# %% data ckd_clean.csv
# %% data mtcars.csv

# %% [markdown]
r"""
# Lab 3: When can you trust an optimizer?

`minimize` always hands back some numbers, and usually the word *success*. In this lab you will find
out what that is worth. You will open the box by writing an optimizer of your own, and then test the
real one from 225 different starts.

By the end you will be able to

- write a logistic cost that stays exact where the plain formula gives `inf`;
- derive its gradient, check it, and follow it downhill;
- prove that a cost is not convex;
- tell whether a bad fit is the fault of the arithmetic, the cost or the data.

**Time:** about 2 hours. **Marks:** @marks.

**How it works.** Replace each `...` with your answer, run the cell (Shift+Enter), then run the
check below it. The checks are for practice: your marks come from hidden tests that try your code on
other inputs, so write functions that do what their docstrings say for *any* data. You may use
anything in NumPy and SciPy, and your earlier functions in later ones: a mistake costs marks once, and not
again where you build on it. Keep the names that are given, and do not reuse them for
something else further down.

Run this cell first.
"""

# %%
from labkit import Grader

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

import plots

grader = Grader()

# %% [markdown]
r"""
The data are 158 hospital patients, and the task is to predict $y_i$, which is 1 for a good appetite
and 0 for a poor one, from the hemoglobin $x_i$ in the blood. An intercept $c$ and a slope $s$ give
each patient **log odds** $z_i$, and the **sigmoid** $\sigma$, which SciPy calls `expit`, turns
those into a probability:

$$z_i = c + s\,x_i, \qquad p_i = \sigma(z_i) = \frac{1}{1 + e^{-z_i}}.$$

Two costs will be on trial. One is the root mean squared error (RMSE), given here. You will write
the other.
"""

# %%
ckd = pd.read_csv("ckd_clean.csv")
hemoglobin = ckd["Hemoglobin"].to_numpy()  # in grams per decilitre
appetite_d = ckd["Appetite"].map({"poor": 0, "good": 1}).to_numpy()


def rmse_cost(c_s, x, y):
    """RMSE of the predicted probabilities. c_s holds the intercept and then the slope."""
    return np.sqrt(np.mean((y - expit(c_s[0] + c_s[1] * x)) ** 2))

# %% [markdown]
r"""
## Part 1. Can you trust the arithmetic?

Logistic regression charges each patient a **loss**: minus the log of the probability that the model
gave to what really happened. For a poor appetite that is $-\log(1 - p)$, which should keep growing
with the log odds. Watch what a computer makes of it. The warning is part of the lesson.
"""

# %%
def plain_loss(z):
    """The loss of one patient with y = 0, straight from the formula."""
    return -np.log(1 - expit(z))


for log_odds in [10, 20, 30, 35, 36, 37, 1000]:
    print(f"log odds {log_odds:>4}: loss {plain_loss(log_odds):.4f}")

# %% [markdown]
r"""
A computer keeps about 16 digits. The loss at 30 should read 30.0000, and by 37 the probability
has rounded to exactly 1, which leaves the log of 0. The cure is never to form the probability at all. A
line of algebra gives the loss straight from the log odds:

$$-\log\big(1 - \sigma(z)\big) = \log(1 + e^{z}).$$
"""

# %% question softplus
# %% question stable_cost

# %%
def clipped_loss(z):
    """The popular patch, for one patient with y = 0."""
    return -np.log(np.clip(1 - expit(z), 1e-15, 1))


plots.losses(plain_loss, clipped_loss, stable_cost)

# %% question why_not_clip
# %% question stable_fit

# %% [markdown]
r"""
## Part 2. Which way is down?

An optimizer steers by the **gradient**: the rate at which the cost changes with each parameter. So
far `minimize` has had to estimate it by **finite differences**, nudging a parameter by a small step
$h$ to see how far the cost moves. You can do better with pencil and paper.
"""

# %% question cost_gradient

# %% [markdown]
r"""
## Part 3. An optimizer of your own
"""

# %% question gradient_descent

# %% [markdown]
r"""
Here are 200 steps from `[0, 0]` at three rates. **Change the rates** and run the cell again. Can
you find one that ends on the star? Try three or four, then read on.
"""

# %%
rates = [0.0002, 0.001, 0.003]
plots.descents(gradient_descent, cost_gradient, stable_cost, hemoglobin, appetite_d, rates)

# %% [markdown]
r"""
The valley is far steeper across than along, and one rate has to serve for both: small enough not to
bounce between the walls, it crawls along the floor.

Now change nothing but the units. To **standardize** a predictor, subtract its mean and divide by
its standard deviation. The model can draw exactly the same curves as before.
"""

# %%
hemoglobin_std = (hemoglobin - hemoglobin.mean()) / hemoglobin.std()

rates = [0.001, 0.03, 0.1]
plots.descents(gradient_descent, cost_gradient, stable_cost, hemoglobin_std, appetite_d, rates)

# %% question each_alone
# %% question unstandardize

# %% [markdown]
r"""
## Part 4. Can you trust the cost?

Level ground is sure to be the lowest ground if the cost is **convex**: if the straight **chord**
between any two points on it never passes below it. The negative log likelihood is convex, because
the softplus curves upward everywhere. What about the RMSE?
"""

# %% question convexity_gap

# %%
plots.landscape(rmse_cost, hemoglobin, appetite_d)

# %% question nonconvex_pair
# %% question what_gaps_prove

# %% [markdown]
r"""
## Part 5. Can you trust the start?

If a cost is not convex, where you end may depend on where you begin. The usual defence is to begin
in several places.
"""

# %% question best_of_starts
# %% question starts_needed

# %% [markdown]
r"""
## Part 6. Can you trust a run that moved?

A run that never leaves its start is easy to suspect. Here is a different problem: 32 cars from
1974, and whether each has a manual gearbox (1) or an automatic one (0).
"""

# %%
cars = pd.read_csv("mtcars.csv")
mpg = cars["mpg"].to_numpy()  # miles per US gallon
manual = cars["am"].to_numpy()

cars[["model", "mpg", "am"]].head()

# %% question car_fit
# %% question rescued_fit

# %% [markdown]
r"""
## Part 7. Can you trust the data?

An exact, convex cost should be safe. Try one last question: can you tell from an engine's size
whether it has eight cylinders? The cell below fits your `stable_cost` three times. Each time
`minimize` gets a smaller `tol`, so it insists on more level ground before it stops. For comparison,
it does the same with the gearboxes.
"""

# %%
litres = cars["disp"].to_numpy() / 61.024  # from cubic inches
eight_cylinders = (cars["cyl"] == 8).to_numpy().astype(int)

plots.tolerances(stable_cost, gearbox=(mpg, manual), cylinders=(litres, eight_cylinders))

# %% question extra_car
# %% question advice

# %% [markdown]
r"""
## Hand it in

Run the cell below. It saves this notebook (or asks you to), runs it alone from the top as the grader
will, and makes the zip to upload.
"""

# %%
grader.submit()

# %% [markdown]
r"""
---

*Kidney data: Rubini, Soundarapandian and Eswaran (2015), Chronic Kidney Disease, UCI Machine
Learning Repository, doi:10.24432/C5G020, CC BY 4.0; complete cases only. Cars: Motor Trend (1974);
Henderson and Velleman (1981). The kidney example follows "What's wrong with root mean squared error
for logistic regression?" in the `lisds/textbook` repository.*
"""
