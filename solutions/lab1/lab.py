# %% data ckd_clean.csv

# %% [markdown]
r"""
# Lab 1: Why not root mean squared error?

You know how to fit a line: write down how wrong the line is, and let `minimize` make that as small
as it can. In this lab you will try the same recipe on a yes-or-no outcome. It will work. Then you
will change nothing but the starting guess, and find out why logistic regression uses another cost.

By the end you will be able to

- turn a straight line into probabilities with the sigmoid, and fit it with `minimize`;
- read a cost curve, and say where an optimizer will get into trouble;
- tell whether a fit deserves your trust, and write a test for it;
- write the cost that logistic regression really uses, and say why it is the better one.

**Time:** about 90 minutes. **Marks:** @marks.

**How it works.** Replace each `...` with your answer, run the cell (Shift+Enter), then run the check
below it. The checks are for practice: your marks come from hidden tests that try your code on other
inputs, so write functions that do what their docstrings say for *any* data. You may use your earlier
functions in later ones: a mistake costs marks once, and not again where you build on it.
Keep the names that are given, and do not reuse them for something else further down.

Run this cell first.
"""

# %%
from labkit import Grader

import numpy as np
import pandas as pd
from scipy.optimize import minimize

import plots

grader = Grader()

# %% [markdown]
r"""
## Part 1. A yes-or-no outcome

The table describes 158 hospital patients, some of whom have chronic kidney disease. Failing kidneys
lower the **hemoglobin** in the blood, and often spoil the **appetite** as well. How well does one
predict the other?
"""

# %%
ckd = pd.read_csv("ckd_clean.csv")
hemoglobin = ckd["Hemoglobin"].to_numpy()  # in grams per decilitre
appetite = ckd["Appetite"].to_numpy()  # "good" or "poor"

ckd[["Hemoglobin", "Appetite"]].head(8)

# %% question appetite_d

# %% [markdown]
r"""
Poor appetite is common at low hemoglobin and absent at high hemoglobin. Between the two rows of dots
we would like a curve that gives the **probability** of a good appetite. First, the familiar tool.
"""

# %% question rmse_any_line
# %% question line_fit

# %% [markdown]
r"""
At the highest hemoglobin, the best line promises a 117% chance of a good appetite. Any line that is
not flat leaves the range from 0 to 1 somewhere. We need to bend it.

## Part 2. Bending the line

A probability $p$ lies between 0 and 1. Its **odds**, $p/(1-p)$, can be any positive number, and its
**log odds** (or *logit*), $z = \log\frac{p}{1-p}$, can be any number at all. So let the straight line
predict the log odds, and convert those back to a probability.
"""

# %% question inv_logit
# %% question params2pps
# %% question rmse_logit_cost
# %% question rmse_fit

# %% [markdown]
r"""
The sigmoid stays between 0 and 1, and its RMSE is lower than the line's. It looks as if we are done.
But that start was suspiciously close to the answer. What would `minimize` have met elsewhere?

## Part 3. The lie of the land

`minimize` cannot see the whole cost. It is a walker in fog: it feels the tilt under its feet (the
**gradient**), steps downhill, and stops when the ground feels level. We can do better, and draw the
landscape.
"""

# %% question cost_curve
# %% question why_plateau

# %% [markdown]
r"""
## Part 4. A bad start

**Predict first.** You are about to fit the same sigmoid, with the same cost, starting from an intercept
of 6 and a slope of 2.5. Look back at the cost curves in Part 3. What will `minimize` do?

1. Find the same best fit, in more steps.
2. Stop somewhere else, and report failure.
3. Stop somewhere else, and report success.

Your prediction carries no marks. Commit to one all the same: you will remember the result better.
"""

# %%
my_prediction = None  # 1, 2 or 3

# %% question stuck_fit
# %% question why_success
# %% question is_stuck

# %% [markdown]
r"""
## Part 5. A cost that keeps on caring

Tinkering may free this one run, but further out the plateau is flatter still. The cure is a cost that
has no plateau.

Squared error on probabilities is no blunder. Its mean is the **Brier score**, a good way to *judge* a
finished model, as weather forecasters do. It is an awkward way to *fit* one, because it hardly tells
wrong from hopelessly wrong. So ask a different question: **what probability did the model give to what really
happened?** Call that $q_i$. It is $p_i$ for a good appetite and $1 - p_i$ for a poor one. Charge
$-\log q_i$ for it:

| $q_i$ | 0.9 | 0.5 | 0.01 | 0.000001 |
|---|---|---|---|---|
| Squared error | 0.01 | 0.25 | 0.98 | 1.00 |
| Minus the log | 0.11 | 0.69 | 4.61 | 13.82 |

The second penalty has no ceiling, so becoming a little less wrong always pays.
"""

# %% question ml_logit_cost
# %% question ml_fit

# %% [markdown]
r"""
You have just done **logistic regression**. Its curve is near the RMSE curve, not on it, because the
two costs disagree a little about what "best" means. (Nor can you compare their values: they are on
different scales.) The large difference is in the landscapes. Here is a slice through each.
"""

# %%
plots.likelihood_curve(cost_curve, rmse_logit_cost, ml_logit_cost, hemoglobin, appetite_d)

# %% [markdown]
r"""
The likelihood cost is **convex**: a string stretched between any two points on it never passes under
the curve. On such a cost, level ground is the lowest ground there is. Is the RMSE curve convex?

## Part 6. Every way to fail

You have tried two starts for the sigmoid. The next cell takes a few seconds to run `minimize` on *your* two costs from
hundreds more. Click either map to watch a run, and the curve that it fits. Guess where the runs go
wrong, and only then press **Show every start**.
"""

# %%
plots.explore(inv_logit, rmse_logit_cost, ml_logit_cost, hemoglobin, appetite_d)

# %% [markdown]
r"""
The likelihood has its own troubles, all from rounding. A few runs reach the best fit and still report
failure, because they cannot make sure of the last digits. Others start in, or try a step into, the hatched
ground, where the cost is not a finite number. What is different about *these* failures?
"""

# %% question moving_start
# %% question far_fit
# %% question stuck_runs
# %% question explanation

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

*Data: Rubini, Soundarapandian and Eswaran (2015), Chronic Kidney Disease, UCI Machine Learning
Repository, doi:10.24432/C5G020, CC BY 4.0; complete cases only. The example follows "What's wrong with
root mean squared error for logistic regression?" in the `lisds/textbook` repository.*
"""
