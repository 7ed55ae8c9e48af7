# ---
# jupyter:
#   jupytext:
#     cell_markers: 'r""","""'
#     notebook_metadata_filter: logitlab
#   logitlab:
#     data: [ckd_clean.csv]
# ---

# %% [markdown]
r"""
# Lab 1: Why not root mean squared error?

You know how to fit a line: write down how wrong the line is, and let `minimize` make that as small
as it can. In this lab you will try the same recipe on a yes-or-no outcome. It will work. Then you
will change nothing but the starting guess, and find out why nobody does it this way.

By the end you will be able to

- turn a straight line into probabilities with the sigmoid, and fit it with `minimize`;
- read a cost curve, and say where an optimizer will get into trouble;
- tell whether a fit deserves your trust, and write a test for it;
- write the cost that logistic regression really uses, and say why it is the better one.

**Time:** about 90 minutes. **Marks:** 90 from automatic tests, and 10 for one written answer.

**How it works.** Replace each `...` with your answer, run the cell (Shift+Enter), then run the check
below it. The checks are for practice: your marks come from hidden tests that try your code on other
inputs, so write functions that do what their docstrings say for *any* data. You may use your earlier
functions in later ones: if an earlier answer is wrong, the ones that build on it
keep their marks. Keep the names that are given,
and do not reuse them for something else further down.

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

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q01_appetite_d
points: [0, 3]
```
### Appetite as a number

A model needs numbers. Make `appetite_d` (*d* for *dummy variable*): an array with one value for each
patient, in the same order, that is **1 for a good appetite** and **0 for a poor one**.

<details><summary>Hint 1</summary>

What do you get when you compare a whole array with one word, using `==`?

</details>
<details><summary>Hint 2</summary>

`True` counts as 1 and `False` as 0. An array's `astype` method converts it to another type.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
appetite_d = (appetite == "good").astype(int)  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "appetite_d")
    if check.ask(env, "appetite_d", "isinstance(appetite_d, list)"):
        raise check.Failed(
            "These values are right and earn their marks, but they are in a list. The rest of the "
            "lab does arithmetic on them, which needs an array.\nNext: wrap the list in `np.array`."
        )

# %%
# HIDDEN
def test_value(env):
    """Every patient is coded correctly"""
    from marking import lab
    lab.check(env, "appetite_d", "value")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.data(hemoglobin, appetite_d)

# %% [markdown]
r"""
Poor appetite is common at low hemoglobin and absent at high hemoglobin. Between the two rows of dots
we would like a curve that gives the **probability** of a good appetite. First, the familiar tool.

```otter
# BEGIN QUESTION
name: q02_rmse_any_line
points: [0, 3, 2, 2]
```
### The cost of a straight line

A line with intercept $c$ and slope $s$ predicts $\hat y_i = c + s\,x_i$ for patient $i$. Its **root
mean squared error** over $n$ patients is

$$\text{RMSE} = \sqrt{\frac{1}{n}\sum_{i=1}^{n}\left(y_i - \hat y_i\right)^2}.$$

A function that scores parameters like this is a **cost function**: the lower, the better. The two
parameters arrive together in `c_s`, the first argument, because that is how `minimize` passes them.

<details><summary>Hint 1</summary>

Take the intercept and the slope out of `c_s`, and work out every prediction at once. Arithmetic on an
array needs no loop.

</details>
<details><summary>Hint 2</summary>

Read the name backwards for the order of the steps: error, squared, mean, root.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def rmse_any_line(c_s, x, y):
    """Root mean squared error of a straight line.

    c_s : array of two numbers, the intercept and then the slope
    x   : NumPy array of n predictor values
    y   : NumPy array of n outcomes

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    errors = y - (intercept + slope * x)
    return np.sqrt(np.mean(errors**2))
    # END SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "rmse_any_line")

# %%
# HIDDEN
def test_values(env):
    """The right cost on new data"""
    from marking import lab
    lab.check(env, "rmse_any_line", "values")

# %%
# HIDDEN
def test_order(env):
    """Better lines cost less"""
    from marking import lab
    lab.check(env, "rmse_any_line", "order")

# %%
# HIDDEN
def test_unchanged(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "rmse_any_line", "unchanged")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
```otter
# BEGIN QUESTION
name: q03_line_fit
points: [0, 4]
```
### Fit the line

`minimize` takes a cost function and a starting guess, and keeps adjusting the guess to lower the cost.
Anything else that the cost function needs goes in the tuple `args`:

```python
result = minimize(some_cost, [first_guess, second_guess], args=(some_x, some_y))
```

`result.x` holds the parameters where it stopped, `result.fun` the cost there, and `result.success`
its own opinion of how that went.

Minimize `rmse_any_line` from the start `[-0.5, 0.1]`, to predict `appetite_d` from `hemoglobin`. Keep
the **whole result** in `line_fit`. Here and throughout the lab, leave the other settings of `minimize`
at their defaults.

<details><summary>Hint</summary>

Pass the function's name with no brackets after it: `minimize` does the calling. The data go in the
order in which your function takes them.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
line_fit = minimize(rmse_any_line, [-0.5, 0.1], args=(hemoglobin, appetite_d))  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "line_fit")

# %%
# HIDDEN
def test_fit(env):
    """The best straight line"""
    from marking import lab
    lab.check(env, "line_fit", "fit")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.line(line_fit, hemoglobin, appetite_d)

# %% [markdown]
r"""
At the highest hemoglobin, the best line promises a 117% chance of a good appetite. Any line that is
not flat leaves the range from 0 to 1 somewhere. We need to bend it.

## Part 2. Bending the line

A probability $p$ lies between 0 and 1. Its **odds**, $p/(1-p)$, can be any positive number, and its
**log odds** (or *logit*), $z = \log\frac{p}{1-p}$, can be any number at all. So let the straight line
predict the log odds, and convert those back to a probability.

```otter
# BEGIN QUESTION
name: q04_inv_logit
points: [0, 3, 2, 1]
```
### From log odds to probability

Solving for $p$ gives the **inverse logit**, also called the **sigmoid** for its S shape:

$$p = \sigma(z) = \frac{e^{z}}{1 + e^{z}} = \frac{1}{1 + e^{-z}}.$$

Before you write it, think: what should log odds of 0 give? And log odds of 10?

<details><summary>Hint 1</summary>

Log odds of 0 are odds of 1 to 1, an even chance. Large log odds mean nearly certain.

</details>
<details><summary>Hint 2</summary>

NumPy's `exp` works on single numbers and on arrays. The one in the `math` module does not.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def inv_logit(z):
    """Convert log odds to probability.

    z : one number, or a NumPy array of numbers

    Return one probability for a number, and an array of the same length for an array.
    Do not round, and do not change the argument.
    """
    # BEGIN SOLUTION
    return 1 / (1 + np.exp(-z))
    # END SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "inv_logit")

# %%
# HIDDEN
def test_numbers(env):
    """Single numbers"""
    from marking import lab
    lab.check(env, "inv_logit", "numbers")

# %%
# HIDDEN
def test_arrays(env):
    """Arrays"""
    from marking import lab
    lab.check(env, "inv_logit", "arrays")

# %%
# HIDDEN
def test_unchanged(env):
    """The right values, with the argument left as it was"""
    from marking import lab
    lab.check(env, "inv_logit", "unchanged")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.sigmoid(inv_logit)

# %% [markdown]
r"""
Remember those flat ends. Out there, a change in the log odds makes almost no change in the probability.

```otter
# BEGIN QUESTION
name: q05_params2pps
points: [0, 4, 2]
```
### From parameters to predicted probabilities

Put the two steps together. The line gives each patient's log odds, and the sigmoid turns those into a
**predicted probability** (*pp*) of a good appetite:

$$p_i = \sigma(c + s\,x_i).$$

<details><summary>Hint</summary>

You have already written the second step. Hand it the line's predictions.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def params2pps(intercept, slope, x):
    """Predicted probabilities that the outcome is 1.

    intercept, slope : numbers that describe a line on the log-odds scale
    x                : NumPy array of n predictor values

    Return an array of n probabilities, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return inv_logit(intercept + slope * x)
    # END SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "params2pps")

# %%
# HIDDEN
def test_values(env):
    """The right probabilities for new lines"""
    from marking import lab
    lab.check(env, "params2pps", "values")

# %%
# HIDDEN
def test_unchanged(env):
    """The right probabilities, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "params2pps", "unchanged")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
```otter
# BEGIN QUESTION
name: q06_rmse_logit_cost
points: [0, 4, 2, 2]
```
### The same cost for the sigmoid

Score the sigmoid just as you scored the line, with the predicted probabilities $p_i$ as the predictions:

$$\text{RMSE} = \sqrt{\frac{1}{n}\sum_{i=1}^{n}\left(y_i - p_i\right)^2}.$$

<details><summary>Hint</summary>

Only one step differs from `rmse_any_line`: where the predictions come from.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def rmse_logit_cost(c_s, x, y):
    """Root mean squared error of the sigmoid's predicted probabilities.

    c_s : array of two numbers, the intercept and then the slope, on the log-odds scale
    x   : NumPy array of n predictor values
    y   : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    errors = y - params2pps(intercept, slope, x)
    return np.sqrt(np.mean(errors**2))
    # END SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "rmse_logit_cost")

# %%
# HIDDEN
def test_values(env):
    """The right cost on new data"""
    from marking import lab
    lab.check(env, "rmse_logit_cost", "values")

# %%
# HIDDEN
def test_order(env):
    """Better curves cost less"""
    from marking import lab
    lab.check(env, "rmse_logit_cost", "order")

# %%
# HIDDEN
def test_unchanged(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "rmse_logit_cost", "unchanged")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
```otter
# BEGIN QUESTION
name: q07_rmse_fit
points: [0, 4]
```
### Fit the sigmoid

Minimize `rmse_logit_cost` on the same data from the start `[-7, 0.8]`. Keep the whole result in
`rmse_fit`.

```otter
# BEGIN SOLUTION
```
"""

# %%
rmse_fit = minimize(rmse_logit_cost, [-7, 0.8], args=(hemoglobin, appetite_d))  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "rmse_fit")

# %%
# HIDDEN
def test_fit(env):
    """The sigmoid with the lowest RMSE"""
    from marking import lab
    lab.check(env, "rmse_fit", "fit")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.fits(params2pps, hemoglobin, appetite_d, line_fit=line_fit, rmse_fit=rmse_fit)

# %% [markdown]
r"""
The sigmoid stays between 0 and 1, and its RMSE is lower than the line's. It looks as if we are done.
But that start was suspiciously close to the answer. What would `minimize` have met elsewhere?

## Part 3. The lie of the land

`minimize` cannot see the whole cost. It is a walker in fog: it feels the tilt under its feet (the
**gradient**), steps downhill, and stops when the ground feels level. We can do better, and draw the
landscape.

```otter
# BEGIN QUESTION
name: q08_cost_curve
points: [0, 4, 2, 2]
```
### A slice through the cost

Hold the slope fixed, try each of several intercepts, and record the cost of each. Write it for *any*
cost function, which arrives as an argument and can be called like any other function.

<details><summary>Hint 1</summary>

This one does want a loop, or a list comprehension: one call for each intercept.

</details>
<details><summary>Hint 2</summary>

Each call needs three arguments. The first is a pair that you make from the current intercept and
the fixed slope.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def cost_curve(cost_function, intercepts, slope, x, y):
    """The cost at each of several intercepts, with the slope held fixed.

    cost_function : any function that takes (c_s, x, y) and returns one number
    intercepts    : NumPy array of intercepts to try, which may be whole numbers
    slope         : one number
    x, y          : the data, to be passed on to cost_function

    Return an array (or list) of costs, one for each intercept, in the same order.
    Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    return np.array([cost_function(np.array([c, slope]), x, y) for c in intercepts])
    # END SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "cost_curve")

# %%
# HIDDEN
def test_values(env):
    """Cost functions that it has not seen"""
    from marking import lab
    lab.check(env, "cost_curve", "values")

# %%
# HIDDEN
def test_whole(env):
    """Whole-number intercepts"""
    from marking import lab
    lab.check(env, "cost_curve", "whole")

# %%
# HIDDEN
def test_unchanged(env):
    """The right costs, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "cost_curve", "unchanged")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.cost_curves(cost_curve, rmse_any_line, rmse_logit_cost, line_fit, rmse_fit, hemoglobin, appetite_d)

# %% [markdown]
r"""
The line's cost is a V, whichever parameter you vary: from anywhere, downhill leads to the bottom. The
sigmoid's cost has a dip with a **plateau** on either side.

```otter
# BEGIN QUESTION
name: q09_why_plateau
points: [0, 4]
```
### Why is there a plateau?

Why does the sigmoid's RMSE level off at large intercepts? Set `why_plateau` to one letter, in
quotation marks. The check confirms only that you have chosen; it does not say whether you are right.

**a.** The square root flattens out large errors, so a worse fit adds almost nothing.

**b.** There are too few patients to tell one large intercept from another.

**c.** Every prediction is already almost 1, so a larger intercept barely changes any error.

**d.** The model fits almost perfectly there, so there is no error left to remove.

```otter
# BEGIN SOLUTION
```
"""

# %%
why_plateau = "c"  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, "why_plateau", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """The reason for the plateau"""
    from marking import lab
    lab.check(env, "why_plateau")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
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

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q10_stuck_fit
points: [0, 5]
```
### Run it from the bad start

Minimize `rmse_logit_cost` on the same data from the start `[6, 2.5]`, with the default settings. Keep
the whole result in `stuck_fit`, whatever it turns out to be.

```otter
# BEGIN SOLUTION
```
"""

# %%
stuck_fit = minimize(rmse_logit_cost, [6, 2.5], args=(hemoglobin, appetite_d))  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "stuck_fit")

# %%
# HIDDEN
def test_fit(env):
    """The run from [6, 2.5]"""
    from marking import lab
    lab.check(env, "stuck_fit", "fit")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.reveal(my_prediction, stuck_fit, rmse_fit)
plots.fits(params2pps, hemoglobin, appetite_d, rmse_fit=rmse_fit, stuck_fit=stuck_fit)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q11_why_success
points: [0, 4]
```
### What "success" means

Compare the two rows of the table, and the two curves. One of these models is all but certain that
every patient eats well, including the 19 who do not. What did `minimize` mean by `success`? Set
`why_success` to one letter.

**a.** The gradient where it stood was very close to zero.

**b.** It tried distant parameters as well, and none had a lower cost.

**c.** It got through its allowed number of steps without an error.

**d.** The cost there was below the level that counts as a good fit.

```otter
# BEGIN SOLUTION
```
"""

# %%
why_success = "a"  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, "why_success", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """What success means"""
    from marking import lab
    lab.check(env, "why_success")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
```otter
# BEGIN QUESTION
name: q12_is_stuck
points: [0, 2, 3, 2, 2]
```
### Catch a stuck run

You could tell that this run had gone wrong because you knew of a lower cost. Make that a test. Call a
run **stuck** when both of these hold:

- it claims success, and
- its cost is **more than `tol` above** the best cost known.

The hidden tests will try runs unlike the two that you have seen, so follow this definition and not
the quirks of `stuck_fit`.

<details><summary>Hint 1</summary>

Question 3 says which parts of a result hold its claim and its cost.

</details>
<details><summary>Hint 2</summary>

Try your rule in your head on a run that started at the best fit and so took no steps; on one that
admits that it failed; and on one that beats the best cost known. None of them is stuck.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def is_stuck(result, best_cost, tol=1e-4):
    """Did this run claim success while falling short of the best cost known?

    result    : what minimize returned
    best_cost : the lowest cost known for the same cost function and data
    tol       : how far above best_cost still counts as good enough (a plain difference)

    Return True if the run reports success and its cost is more than tol above best_cost.
    Return False in every other case.
    """
    # BEGIN SOLUTION
    return bool(result.success and result.fun - best_cost > tol)
    # END SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "is_stuck")

# %%
# HIDDEN
def test_plain(env):
    """A good run and a stuck one, on another problem"""
    from marking import lab
    lab.check(env, "is_stuck", "plain")

# %%
# HIDDEN
def test_steps(env):
    """A run that began at the optimum, and one that moved and is still stuck"""
    from marking import lab
    lab.check(env, "is_stuck", "steps")

# %%
# HIDDEN
def test_loud(env):
    """Runs that admit failure are not stuck"""
    from marking import lab
    lab.check(env, "is_stuck", "loud")

# %%
# HIDDEN
def test_tolerance(env):
    """More than tol above the best"""
    from marking import lab
    lab.check(env, "is_stuck", "tolerance")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.verdicts(is_stuck, rmse_fit=rmse_fit, stuck_fit=stuck_fit)

# %% [markdown]
r"""
## Part 5. A cost that keeps on caring

`is_stuck` needs to know the best cost already, which in real work you do not. You can try several
starts and compare their costs, or plot each fit over the data. But the cure is a cost with no plateau.

Squared error is too forgiving. However sure the model is of the wrong answer, one patient's error can
never exceed 1. So ask a different question: **what probability did the model give to what really
happened?** Call that $q_i$. It is $p_i$ for a good appetite and $1 - p_i$ for a poor one. Charge
$-\log q_i$ for it:

| Probability given to what happened | 0.9 | 0.5 | 0.01 | 0.000001 |
|---|---|---|---|---|
| Squared error, $(1 - q_i)^2$ | 0.01 | 0.25 | 0.98 | 1.00 |
| $-\log q_i$ | 0.11 | 0.69 | 4.61 | 13.82 |

The second penalty has no ceiling, so becoming a little less wrong always pays.

```otter
# BEGIN QUESTION
name: q13_ml_logit_cost
points: [0, 4, 2, 1, 2]
```
### The negative log likelihood

The product of all the $q_i$ is the **likelihood**: the probability of the whole data set under the
model. **Maximum likelihood** (*ml*) picks the parameters that make it largest. A product of thousands
of probabilities is too small for a computer to hold, so we add up their logs, and change the sign to
get something to minimize:

$$\text{cost} = -\sum_{i=1}^{n} \log q_i, \qquad
q_i = \begin{cases} p_i & \text{if } y_i = 1 \\ 1 - p_i & \text{if } y_i = 0. \end{cases}$$

This is a **sum**, not a mean, and $\log$ is the natural logarithm. Work out each $q_i$ first, and take
one log afterwards.

<details><summary>Hint 1</summary>

There are three steps: the predicted probabilities, then the $q_i$, then their logs added up.

</details>
<details><summary>Hint 2</summary>

To choose between two values for each patient, look up `np.where`. Or use the fact that $y_i$ and
$1 - y_i$ act as switches: one is 1 whenever the other is 0.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def ml_logit_cost(c_s, x, y):
    """Negative log likelihood of the sigmoid model, summed over the observations.

    c_s : array of two numbers, the intercept and then the slope, on the log-odds scale
    x   : NumPy array of n predictor values, where n may be in the thousands
    y   : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    pps = params2pps(intercept, slope, x)
    chance_of_outcome = np.where(y == 1, pps, 1 - pps)
    return -np.sum(np.log(chance_of_outcome))
    # END SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "ml_logit_cost")

# %%
# HIDDEN
def test_values(env):
    """The right cost on new data"""
    from marking import lab
    lab.check(env, "ml_logit_cost", "values")

# %%
# HIDDEN
def test_order(env):
    """Likelier curves cost less"""
    from marking import lab
    lab.check(env, "ml_logit_cost", "order")

# %%
# HIDDEN
def test_many(env):
    """Thousands of observations"""
    from marking import lab
    lab.check(env, "ml_logit_cost", "many")

# %%
# HIDDEN
def test_unchanged(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "ml_logit_cost", "unchanged")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
```otter
# BEGIN QUESTION
name: q14_ml_fit
points: [0, 2, 2]
```
### Back to the bad start

Minimize `ml_logit_cost` on the same data from `[6, 2.5]`, the start that defeated RMSE. Keep the whole
result in `ml_fit`. You may see a `RuntimeWarning` as `minimize` tries wild parameters on the way;
Part 6 explains it.

```otter
# BEGIN SOLUTION
```
"""

# %%
ml_fit = minimize(ml_logit_cost, [6, 2.5], args=(hemoglobin, appetite_d))  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    if check.ask(env, "ml_fit", "np.isnan(ml_fit.fun)") is True:
        raise check.Failed(
            "The cost at [6, 2.5] is `nan`, so `minimize` could not begin. Do you multiply two logs "
            "by `y` and `1 - y`? Out here some probabilities round to exactly 1, so one log is "
            "`-inf`, and a computer makes `0 * -inf` into `nan`, not 0.\n"
            "That formula is right on paper, and loses no marks here or in Question 13.\n"
            "Next: to see the fit work, choose each patient's probability first and take one log "
            "afterwards. Then run both cells again."
        )
    check.public(env, "ml_fit")

# %%
# HIDDEN
def test_fit(env):
    """The maximum likelihood fit"""
    from marking import lab
    lab.check(env, "ml_fit", "fit")

# %%
# HIDDEN
def test_start(env):
    """Reached from [6, 2.5]"""
    from marking import lab
    lab.check_start(env, "ml_fit")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.fits(params2pps, hemoglobin, appetite_d, line_fit=line_fit, rmse_fit=rmse_fit, ml_fit=ml_fit)

# %% [markdown]
r"""
You have just done **logistic regression**. Its curve is near the RMSE curve, not on it, because the
two costs disagree a little about what "best" means. (Nor can you compare their values: they are on
different scales.) The large difference is in the landscapes. Here is a slice through each, then each
seen from above, with the path that `minimize` takes from `[6, 2.5]`.
"""

# %%
plots.likelihood_curve(cost_curve, rmse_logit_cost, ml_logit_cost, hemoglobin, appetite_d)
plots.surfaces(rmse_logit_cost, ml_logit_cost, hemoglobin, appetite_d)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q15_why_convex
points: [0, 3]
```
### What convexity buys

A cost is **convex** if the straight segment between any two points on its curve never dips below the
curve. The negative log likelihood is convex; the sigmoid's RMSE is not. What does convexity guarantee?
Set `why_convex` to one letter.

**a.** The lowest cost is zero, so the best model makes no errors.

**b.** `minimize` takes the same number of steps from every start.

**c.** The cost can be computed without rounding trouble at any parameters.

**d.** A point where the gradient is zero has the lowest cost of all.

```otter
# BEGIN SOLUTION
```
"""

# %%
why_convex = "d"  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, "why_convex", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """What convexity guarantees"""
    from marking import lab
    lab.check(env, "why_convex")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
## Part 6. Two ways to fail

```otter
# BEGIN QUESTION
name: q16_far_fit
points: [0, 3]
```
### A step too far

Minimize `ml_logit_cost` on the same data from the still worse start `[6, 3]`. Keep the whole result in
`far_fit`. **Expect warnings, and expect the fit to fail.** Read them, and leave it as it is: the marks
are for the run, not for rescuing it. (If your cost uses `math.log`, you get an error in place of the
warnings. That loses no marks; change to `np.log` to see the result.)

```otter
# BEGIN SOLUTION
```
"""

# %%
far_fit = minimize(ml_logit_cost, [6, 3], args=(hemoglobin, appetite_d))  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "far_fit", or_rerun=("ml_logit_cost", [6, 3], "hemoglobin", "appetite_d"))

# %%
# HIDDEN
def test_fit(env):
    """The run from [6, 3]"""
    from marking import lab
    lab.check(env, "far_fit", "fit")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
"""

# %%
plots.table(stuck_fit=stuck_fit, far_fit=far_fit)

# %% [markdown]
r"""
A computer keeps about 16 digits, so beyond log odds of about 37 the probability rounds to exactly 1.
For a patient with a poor appetite, $1 - p_i$ is then 0, its log is $-\infty$, and `minimize` has nothing
to work with. The fault is in the arithmetic, not in the shape of the cost, and it can be mended. (If your
`far_fit` found the best fit, your arithmetic already avoids it. That earns the same marks.)

```otter
# BEGIN QUESTION
name: q17_loud_or_silent
points: [0, 3]
```
### Which failure is worse?

Two runs both end where they began, with a useless model. Run **A** has cost 0.347, no warnings, and
`success` true. Run **B** has cost `inf`, several warnings, and `success` false. A program fits
hundreds of models overnight, and keeps those that report success. Which run is the greater danger?
Set `loud_or_silent` to one letter.

**a.** B, because an infinite cost is far worse than a cost of 0.347.

**b.** A, because the program will treat it as a good fit.

**c.** B, because its warnings show that its cost function is not convex.

**d.** Neither, because the program will throw both of them away.

```otter
# BEGIN SOLUTION
```
"""

# %%
loud_or_silent = "b"  # SOLUTION

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# BEGIN TESTS
```
"""

# %%
def test_public(env):
    """A letter is chosen"""
    from labkit import check
    check.choice(env, "loud_or_silent", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """The more dangerous failure"""
    from marking import lab
    lab.check(env, "loud_or_silent")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
```otter
# BEGIN QUESTION
name: q18_explanation
points: 10
manual: true
```
### Advise a colleague

A colleague writes: *"I fitted a sigmoid by minimizing RMSE, and `minimize` says success, so the model
is fine."* Reply in 100 to 200 words, in the text cell below (double-click it, then click in the box). A person marks this, looking for:

1. what can go wrong, with numbers from your own runs as evidence (2 points);
2. why the RMSE has a plateau, and why `minimize` calls it success (4 points);
3. why the negative log likelihood does not have this problem (2 points);
4. one practical check that your colleague could make on any fit (2 points).

```otter
# BEGIN SOLUTION
```
"""

# %% [markdown]
r"""
*A model-written example.* Success is not enough. From [6, 2.5] my RMSE fit took no steps and reported
success at a cost of 0.347, yet from [-7, 0.8] it reached 0.247. At the bad start every predicted
probability is almost 1, on the flat end of the sigmoid, so a small change in the parameters changes no
prediction, and each patient's squared error is capped at 1. The gradient is therefore almost zero,
and a small gradient is all that `minimize` means by success.

The negative log likelihood has no such cap: the surer the model is of a wrong answer, the more it pays,
so there is still a slope to follow. It is also convex, so level ground is the true minimum. From the
same bad start it reached [-7.29, 0.80].

Whatever cost you use, fit from several different starts and compare the final costs, and plot the fitted
curve over the data. A flat line at 1 is hard to miss.
"""

# %% [markdown]
r"""
```otter
# END SOLUTION
```
```otter
# END QUESTION
```
## Hand it in

**Save the notebook** (Ctrl+S, or Cmd+S on a Mac), then run the cell below. It tries your saved work from
a fresh start, as the grader will, and makes the zip to upload.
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
