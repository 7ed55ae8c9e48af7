# ---
# jupyter:
#   jupytext:
#     cell_markers: 'r""","""'
#     notebook_metadata_filter: logitlab
#   logitlab:
#     data: [ckd_clean.csv, mtcars.csv]
# ---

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

**Time:** about 2 hours. **Marks:** 90 from automatic tests, and 10 for one written answer.

**How it works.** Replace each `...` with your answer, run the cell (Shift+Enter), then run the
check below it. The checks are for practice: your marks come from hidden tests that try your code on
other inputs, so write functions that do what their docstrings say for *any* data. You may use
anything in NumPy and SciPy, and your earlier functions in later ones: if an earlier answer is wrong, the ones that build on it
keep their marks. Keep the names that are given, and do not reuse them for something else further down.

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
A computer keeps about 16 digits. The loss is already wrong at 30, and by 37 the probability has
rounded to exactly 1, which leaves the log of 0. The cure is never to form the probability at all. A
line of algebra gives the loss straight from the log odds:

$$-\log\big(1 - \sigma(z)\big) = \log(1 + e^{z}).$$

```otter
# BEGIN QUESTION
name: q01_softplus
points: [0, 1, 2, 2, 1]
```
### A function that cannot overflow

That right-hand side is called the **softplus** of $z$:

$$\operatorname{softplus}(z) = \log(1 + e^{z}).$$

It has a trap of its own. The softplus of 1000 is an ordinary number, yet $e^{1000}$ **overflows**
to `inf`, as does any power above about 709. Write a version that is **exact** for every $z$: right
to at least seven digits. Capping $z$, or the result, is not exact.

<details><summary>Hint 1</summary>

When $z$ is large, the 1 hardly matters. So roughly what is the softplus of 1000? And of $-1000$?

</details>
<details><summary>Hint 2</summary>

For positive $z$, take a factor of $e^{z}$ out of $1 + e^{z}$, and use the rule for the log of a
product. Arrange matters so that `exp` never meets a large positive number.

</details>
<details><summary>Hint 3</summary>

Adding two exponentials and taking the log is so common that NumPy has a function for it. Browse its
[exponents and logarithms](https://numpy.org/doc/stable/reference/routines.math.html#exponents-and-logarithms),
and remember that $1 = e^0$.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def softplus(z):
    """log(1 + exp(z)), with the natural log, exact however far z is from 0.

    z : one float, or a NumPy array of floats

    Return one number for a number, and an array of the same length for an array.
    Do not round, and do not change the argument.
    """
    # BEGIN SOLUTION
    return np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z)))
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
    check.public(env, "softplus")

# %%
# HIDDEN
def test_ordinary(env):
    """Ordinary values"""
    from marking import lab
    lab.check(env, "softplus", "ordinary")

# %%
# HIDDEN
def test_numbers(env):
    """Single numbers, near 0 and far from it"""
    from marking import lab
    lab.check(env, "softplus", "numbers")

# %%
# HIDDEN
def test_arrays(env):
    """An array with values far from 0"""
    from marking import lab
    lab.check(env, "softplus", "arrays")

# %%
# HIDDEN
def test_unchanged(env):
    """The right values, with the argument left as it was"""
    from marking import lab
    lab.check(env, "softplus", "unchanged")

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
name: q02_stable_cost
points: [0, 2, 3, 3, 2, 1]
```
### An exact cost

The sigmoid is symmetric, $\sigma(z) = 1 - \sigma(-z)$, so the softplus covers a good appetite too.
Add up the losses, and you have the **negative log likelihood**:

$$\text{cost} = \sum_{i=1}^{n} \ell_i, \qquad
\ell_i = \begin{cases} \operatorname{softplus}(z_i) & \text{if } y_i = 0 \\
\operatorname{softplus}(-z_i) & \text{if } y_i = 1. \end{cases}$$

This is a **sum**, not a mean. It must be exact at an intercept of 6 and a slope of 3, where the
patients' log odds reach 59, and at log odds of $\pm 1000$ and beyond. A popular patch is to
**clip** each probability, keeping it a hair away from 0 and 1. That makes the cost finite without
making it right, and the tests can tell the difference.

<details><summary>Hint 1</summary>

Work out the log odds, and go from there straight to the losses. Far enough out, a probability
rounds to 0 or 1, so do not form one.

</details>
<details><summary>Hint 2</summary>

The two cases differ only in the sign of $z_i$. Choose with `np.where`, or find some arithmetic on
$y_i$ that gives $+1$ for one outcome and $-1$ for the other.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def stable_cost(c_s, x, y):
    """Negative log likelihood, summed over the observations, and exact at any log odds.

    c_s : array of two numbers, the intercept and then the slope
    x   : NumPy array of n predictor values
    y   : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    z = intercept + slope * x
    return np.sum(softplus(np.where(y == 1, -z, z)))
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
    check.public(env, "stable_cost")

# %%
# HIDDEN
def test_values(env):
    """The right cost at ordinary log odds"""
    from marking import lab
    lab.check(env, "stable_cost", "values")

# %%
# HIDDEN
def test_saturated(env):
    """Exact, not clipped, where probabilities round to 0 or 1"""
    from marking import lab
    lab.check(env, "stable_cost", "saturated")

# %%
# HIDDEN
def test_extreme(env):
    """Exact, not clipped, at log odds of 1000 and beyond"""
    from marking import lab
    lab.check(env, "stable_cost", "extreme")

# %%
# HIDDEN
def test_order(env):
    """Worse curves cost more, however bad they are"""
    from marking import lab
    lab.check(env, "stable_cost", "order")

# %%
# HIDDEN
def test_unchanged(env):
    """The right cost, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "stable_cost", "unchanged")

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
def clipped_loss(z):
    """The popular patch, for one patient with y = 0."""
    return -np.log(np.clip(1 - expit(z), 1e-15, 1))


plots.losses(plain_loss, clipped_loss, stable_cost)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q03_why_not_clip
points: [0, 3]
```
### What is wrong with clipping?

Clipping changes no probability by more than $10^{-15}$. Suppose that an optimizer is minimizing a
clipped cost, and has reached log odds of 50 for some patients whose appetite is poor. What has the
clipping done? Set `why_not_clip` to one letter, in quotation marks. The check confirms only that
you have chosen; it does not say whether you are right.

**a.** It has made the cost steeper there, so the next step will overshoot.

**b.** Nothing that matters, since the cost also changes by about $10^{-15}$.

**c.** It has stopped those patients from affecting which way is downhill.

**d.** It has set those patients' losses to zero, as if they were predicted well.

```otter
# BEGIN SOLUTION
```
"""

# %%
why_not_clip = "c"  # SOLUTION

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
    check.choice(env, "why_not_clip", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """What clipping does to an optimizer"""
    from marking import lab
    lab.check(env, "why_not_clip")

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
name: q04_stable_fit
points: [0, 1, 2]
```
### A start that breaks the plain formula

At `[6, 3]` the plain formula gives `inf`, and `minimize` cannot take a single step. Minimize
`stable_cost` from that start, to predict `appetite_d` from `hemoglobin`, and keep the **whole
result** in `stable_fit`. Here and throughout the lab, leave the other settings of `minimize` at
their defaults.

As a reminder, the call is `minimize(some_cost, start, args=(some_x, some_y))`. Its result holds the
parameters where it stopped in `.x`, the cost there in `.fun`, and its own opinion of the run in
`.success`.

```otter
# BEGIN SOLUTION
```
"""

# %%
stable_fit = minimize(stable_cost, [6, 3], args=(hemoglobin, appetite_d))  # SOLUTION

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
    check.public(env, "stable_fit")

# %%
# HIDDEN
def test_fit(env):
    """The maximum likelihood fit"""
    from marking import lab
    lab.check(env, "stable_fit", "fit")

# %%
# HIDDEN
def test_start(env):
    """Reached from [6, 3]"""
    from marking import lab
    lab.check_start(env, "stable_fit")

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
plots.table(stable_fit=stable_fit)

# %% [markdown]
r"""
## Part 2. Which way is down?

An optimizer steers by the **gradient**: the rate at which the cost changes with each parameter. So
far `minimize` has had to estimate it by **finite differences**, nudging a parameter by a small step
$h$ to see how far the cost moves. You can do better with pencil and paper.

```otter
# BEGIN QUESTION
name: q05_cost_gradient
points: [0, 2, 2, 5, 3]
```
### Derive the gradient

Differentiate the summed cost of Question 2, and write a function that returns

$$\left[\frac{\partial\,\text{cost}}{\partial c},\ \frac{\partial\,\text{cost}}{\partial s}\right].$$

Use the formula that you derive. Finite differences will not pass: the tests include predictors in
the millions, where a nudge to the slope is no longer small. They also include log odds of
$\pm 1000$ and beyond.

<details><summary>Hint 1</summary>

Start with one patient. Differentiate $\log(1 + e^{z})$ with respect to $z$. You have seen the
result before.

</details>
<details><summary>Hint 2</summary>

Now do the case $y_i = 1$, and write both derivatives in terms of $p_i$. One short expression in
$p_i$ and $y_i$ covers the two cases.

</details>
<details><summary>Hint 3</summary>

That was the change in $\ell_i$ for a change in $z_i$. The chain rule multiplies it by the change in
$z_i$ for a change in $c$, or in $s$. The derivative of a sum is the sum of the derivatives.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def cost_gradient(c_s, x, y):
    """The exact gradient of the summed negative log likelihood, at any log odds.

    c_s : array of two numbers, the intercept and then the slope
    x   : NumPy array of n predictor values, any of which may be as large as several million
    y   : NumPy array of n outcomes, each 0 or 1

    Return a NumPy array of two numbers: the derivative with respect to the intercept,
    and then with respect to the slope. Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = c_s
    excess = expit(intercept + slope * x) - y
    return np.array([np.sum(excess), np.sum(excess * x)])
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
    check.public(env, "cost_gradient")

# %%
# HIDDEN
def test_direction(env):
    """It points the right way"""
    from marking import lab
    lab.check(env, "cost_gradient", "direction")

# %%
# HIDDEN
def test_unchanged(env):
    """The right gradient, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "cost_gradient", "unchanged")

# %%
# HIDDEN
def test_exact(env):
    """A formula, not finite differences: predictors in the millions"""
    from marking import lab
    lab.check(env, "cost_gradient", "exact")

# %%
# HIDDEN
def test_extreme(env):
    """Exact at log odds of 1000 and beyond"""
    from marking import lab
    lab.check(env, "cost_gradient", "extreme")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
Outside a course there is no autograder, so you check a gradient against finite differences of its
own cost:

$$\frac{\partial\,\text{cost}}{\partial c} \approx \frac{\text{cost}(c + h,\ s) - \text{cost}(c - h,\ s)}{2h},$$

and likewise for $s$. Run the check on your two functions.
"""

# %%
plots.gradient_check(stable_cost, cost_gradient, [-2, 0.5], hemoglobin, appetite_d)

# %% [markdown]
r"""
A right gradient gives a deep V. To its right, $h$ is too long to follow the curve. To its left, the
two costs share so many digits that subtracting them leaves mostly rounding error. A wrong gradient
gives a line that stays near the top.

## Part 3. An optimizer of your own

```otter
# BEGIN QUESTION
name: q06_gradient_descent
points: [0, 2, 3, 2, 1, 2]
```
### Gradient descent

The gradient points uphill, so step the other way, and repeat. With $\theta$ for the pair of
parameters, one step is

$$\theta_{\text{new}} = \theta - \text{rate} \times \text{gradient}(\theta).$$

The **rate** sets the size of the steps. Write this for *any* gradient function, which arrives as an
argument.

<details><summary>Hint 1</summary>

Keep one variable for where you are now. Each pass of the loop asks for the gradient *there*, once,
and moves both parameters together.

</details>
<details><summary>Hint 2</summary>

`-=` writes into the array that it is given. That would change the caller's `start`, and cannot put
fractions into an array of whole numbers. Make a new array instead.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def gradient_descent(gradient, start, x, y, rate, n_steps):
    """Where gradient descent ends after exactly n_steps steps.

    gradient : any function that takes (c_s, x, y) and returns a NumPy array of two numbers
    start    : NumPy array of the two starting parameters, which may be whole numbers
    x, y     : the data, to be passed on to gradient
    rate     : the number that multiplies the gradient in each step
    n_steps  : how many steps to take, which may be 0

    Return an array of the two final parameters. Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    here = start
    for _ in range(n_steps):
        here = here - rate * gradient(here, x, y)
    return here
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
    check.public(env, "gradient_descent")

# %%
# HIDDEN
def test_bottom(env):
    """A long run, with every step taken"""
    from marking import lab
    lab.check(env, "gradient_descent", "bottom")

# %%
# HIDDEN
def test_values(env):
    """Gradient functions that it has not seen"""
    from marking import lab
    lab.check(env, "gradient_descent", "values")

# %%
# HIDDEN
def test_few(env):
    """No steps, and one step"""
    from marking import lab
    lab.check(env, "gradient_descent", "few")

# %%
# HIDDEN
def test_whole(env):
    """A start of whole numbers"""
    from marking import lab
    lab.check(env, "gradient_descent", "whole")

# %%
# HIDDEN
def test_unchanged(env):
    """The right parameters, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "gradient_descent", "unchanged")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
Here are 200 steps from `[0, 0]` at three rates. **Change the rates** and run the cell again. Can
you find one that ends on the star? Try three or four, then read on.
"""

# %%
rates = [0.0002, 0.001, 0.003]
plots.descents(gradient_descent, cost_gradient, stable_cost, hemoglobin, appetite_d, rates)

# %% [markdown]
r"""
Now change nothing but the units. To **standardize** a predictor, subtract its mean and divide by
its standard deviation. The model can draw exactly the same curves as before.
"""

# %%
hemoglobin_std = (hemoglobin - hemoglobin.mean()) / hemoglobin.std()

rates = [0.001, 0.03, 0.1]
plots.descents(gradient_descent, cost_gradient, stable_cost, hemoglobin_std, appetite_d, rates)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q07_why_scaling
points: [0, 3]
```
### Why do the units matter?

In the original units, a small rate is slow and a slightly larger one is wild. Why? Set
`why_scaling` to one letter.

**a.** The cost has several separate dips there, and standardizing merges them into one.

**b.** The cost is far steeper one way than another, and one rate has to serve for both.

**c.** The log odds are too large there for the gradient to be computed accurately.

**d.** The lowest cost is higher in those units, so it takes more steps to get down to it.

```otter
# BEGIN SOLUTION
```
"""

# %%
why_scaling = "b"  # SOLUTION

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
    check.choice(env, "why_scaling", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """Why scaling helps"""
    from marking import lab
    lab.check(env, "why_scaling")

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
name: q08_unstandardize
points: [0, 2, 2, 1]
```
### Back to the original units

The quick run found parameters for the standardized predictor. They are an intercept $c'$ and a
slope $s'$ that give the log odds as

$$z = c' + s'\,\frac{x - \text{centre}}{\text{spread}}.$$

Find the $c$ and $s$ for which $c + s\,x$ gives the same log odds at every $x$.

<details><summary>Hint</summary>

Multiply out the right-hand side. Whatever multiplies $x$ is the slope, and all the rest is the
intercept.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def unstandardize(c_s, centre, spread):
    """Convert parameters fitted on (x - centre) / spread into parameters for x itself.

    c_s            : array of two numbers, the intercept and then the slope, in standardized units
    centre, spread : the two numbers that were used to standardize

    Return an array of two numbers, the intercept and then the slope, in the original units.
    Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    slope = c_s[1] / spread
    return np.array([c_s[0] - slope * centre, slope])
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
    check.public(env, "unstandardize")

# %%
# HIDDEN
def test_slope(env):
    """The right slope"""
    from marking import lab
    lab.check(env, "unstandardize", "slope")

# %%
# HIDDEN
def test_values(env):
    """The right intercept and slope"""
    from marking import lab
    lab.check(env, "unstandardize", "values")

# %%
# HIDDEN
def test_unchanged(env):
    """The right parameters, with the argument left as it was"""
    from marking import lab
    lab.check(env, "unstandardize", "unchanged")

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
plots.race(gradient_descent, cost_gradient, unstandardize, stable_fit, hemoglobin, appetite_d)

# %% [markdown]
r"""
Your few lines have found what SciPy found. `minimize` needs fewer steps, and no rate, because it
learns the cost's curvature as it goes. But it too knows only the ground that it has walked on, and
stops where the gradient is nearly zero.

## Part 4. Can you trust the cost?

Level ground is sure to be the lowest ground if the cost is **convex**: if the straight **chord**
between any two points on it never passes below it. The negative log likelihood is convex, because
the softplus curves upward everywhere. What about the RMSE?

```otter
# BEGIN QUESTION
name: q09_convexity_gap
points: [0, 2, 3, 2]
```
### Measure the gap

Take two points, $a$ and $b$, each an intercept and a slope. Halfway between them, compare the cost
with the chord:

$$\text{gap} = \text{cost}\!\left(\frac{a + b}{2}\right) - \frac{\text{cost}(a) + \text{cost}(b)}{2}.$$

The gap is positive where the cost bulges above the chord, and negative where it sags below.

<details><summary>Hint</summary>

You need three calls to `cost_function`. The first term averages the *points*; the second averages
the *costs*.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def convexity_gap(cost_function, a, b, x, y):
    """The cost at the midpoint of a and b, minus the mean of the costs at a and at b.

    cost_function : any function that takes (c_s, x, y) and returns one number
    a, b          : NumPy arrays, each an intercept and then a slope, which may be whole numbers
    x, y          : the data, to be passed on to cost_function

    Return one number, with its sign. Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    chord = (cost_function(a, x, y) + cost_function(b, x, y)) / 2
    return cost_function((a + b) / 2, x, y) - chord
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
    check.public(env, "convexity_gap")

# %%
# HIDDEN
def test_sign(env):
    """Positive above the chord, and negative below it"""
    from marking import lab
    lab.check(env, "convexity_gap", "sign")

# %%
# HIDDEN
def test_values(env):
    """Cost functions that it has not seen"""
    from marking import lab
    lab.check(env, "convexity_gap", "values")

# %%
# HIDDEN
def test_unchanged(env):
    """The right gap, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "convexity_gap", "unchanged")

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
plots.landscape(rmse_cost, hemoglobin, appetite_d)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q10_nonconvex_pair
points: [0, 5]
```
### Catch the RMSE bulging

Find two points at which `rmse_cost`, on `hemoglobin` and `appetite_d`, has a **positive** gap. Set
`nonconvex_pair` to them, in the form `np.array([[c1, s1], [c2, s2]])`.

Any pair will do, inside the picture above or outside it, if its gap is more than $10^{-12}$. A
smaller one might be only rounding.

<details><summary>Hint 1</summary>

Imagine a tight string between two points on the landscape. You want it to pass *through* the ground
at its middle.

</details>
<details><summary>Hint 2</summary>

That takes high ground at the midpoint, and lower ground at one end at least. Try candidates with
your `convexity_gap`.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
nonconvex_pair = np.array([[-5, 0.6], [-5, -0.9]])  # SOLUTION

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
    from labkit.values import show
    check.public(env, "nonconvex_pair")
    line = "np.linspace(*np.array(nonconvex_pair, float), 3)"
    bend = f"np.diff([rmse_cost(p, hemoglobin, appetite_d) for p in {line}], 2)[0]"
    gap = check.ask(env, "nonconvex_pair", f"-{bend} / 2")
    if not (isinstance(gap, float) and gap > 1e-12):
        raise check.Failed(
            f"The gap for this pair is {show(gap)}, and it must be more than 1e-12.\n"
            "Next: run the cell below to see your chord, and move an end until the cost bulges above its middle."
        )

# %%
# HIDDEN
def test_proof(env):
    """The pair has a positive gap"""
    from marking import lab
    lab.check(env, "nonconvex_pair", "proof")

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
plots.chord(rmse_cost, nonconvex_pair, hemoglobin, appetite_d)

# %% [markdown]
r"""
Was your pair a rarity? This cell tries your `convexity_gap` on pairs drawn at random.
"""

# %%
plots.random_gaps(convexity_gap, hemoglobin, appetite_d, rmse_cost=rmse_cost, stable_cost=stable_cost)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q11_what_gaps_prove
points: [0, 3]
```
### What have you proved?

A friend has two other costs, F and G, and tries 1,000 random pairs on each. For F, one gap is
clearly positive and 999 are negative. For G, all 1,000 are negative. What do these trials prove?
Set `what_gaps_prove` to one letter.

**a.** F is not convex, and G is convex.

**b.** G is convex; F is still undecided.

**c.** Both F and G are still undecided.

**d.** F is not convex; G is still undecided.

```otter
# BEGIN SOLUTION
```
"""

# %%
what_gaps_prove = "d"  # SOLUTION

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
    check.choice(env, "what_gaps_prove", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """What a search can prove"""
    from marking import lab
    lab.check(env, "what_gaps_prove")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
## Part 5. Can you trust the start?

If a cost is not convex, where you end may depend on where you begin. The usual defence is to begin
in several places.

```otter
# BEGIN QUESTION
name: q12_best_of_starts
points: [0, 4, 3, 1, 2]
```
### Keep the best of several runs

Run `minimize`, with its default settings, from each start, and return the **whole result** with the
lowest **finite** cost.

- A run may end at a cost of `nan`, `inf` or `-inf`. Pass over it. If every run does, return `None`.
- Judge by the cost alone, whatever `success` says. A run can report failure at the very bottom, when rounding keeps it
  from making sure.

<details><summary>Hint 1</summary>

Collect the results first. Then drop the unusable ones, and then choose among what is left.

</details>
<details><summary>Hint 2</summary>

Every comparison with `nan` is false, so a `nan` can slip past both `<` and `min`. Look up
`np.isfinite`.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def best_of_starts(cost_function, starts, x, y):
    """The best result of running minimize from each of several starts.

    cost_function : any function that takes (c_s, x, y) and returns one number
    starts        : NumPy array with one or more rows, each an intercept and then a slope
    x, y          : the data, to be passed on to cost_function

    Return the whole result whose final cost is the lowest finite one, whether or not it reports
    success. Return None if no final cost is finite.
    """
    # BEGIN SOLUTION
    results = [minimize(cost_function, start, args=(x, y)) for start in starts]
    usable = [result for result in results if np.isfinite(result.fun)]
    return min(usable, key=lambda result: result.fun, default=None)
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
    check.public(env, "best_of_starts")

# %%
# HIDDEN
def test_lowest(env):
    """The lowest of several dips"""
    from marking import lab
    lab.check(env, "best_of_starts", "lowest")

# %%
# HIDDEN
def test_finite(env):
    """Costs that are not finite are passed over"""
    from marking import lab
    lab.check(env, "best_of_starts", "finite")

# %%
# HIDDEN
def test_none(env):
    """None, exactly when no cost is finite"""
    from marking import lab
    lab.check(env, "best_of_starts", "none")

# %%
# HIDDEN
def test_unsuccessful(env):
    """The best run may report failure"""
    from marking import lab
    lab.check(env, "best_of_starts", "unsuccessful")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
**Predict first.** The next cell lays a 15 by 15 grid of starts over intercepts from $-20$ to $20$
and slopes from $-3$ to $3$, and hands them to your `best_of_starts` one at a time. With the RMSE as
the cost, how many of the 225 will reach the best fit?

Your prediction carries no marks. Commit to one all the same. The map takes a few seconds to draw.
"""

# %%
my_prediction = None  # a number from 0 to 225

# %%
plots.start_map(best_of_starts, rmse_cost, stable_cost, hemoglobin, appetite_d, my_prediction)

# %% [markdown]
r"""
Same data, same model, same optimizer: only the cost differs. Compare the left-hand map with the
landscape in Part 4, and look at what the runs that went wrong said about themselves.

```otter
# BEGIN QUESTION
name: q13_what_starts_show
points: [0, 3]
```
### How far do several starts get you?

You fit another sigmoid by RMSE, from five starts. All five report success. Three end at a cost of
0.41, agreeing to six decimal places, and two end at 0.58. What do you know about the lowest
possible cost? Set `what_starts_show` to one letter.

**a.** It is at most 0.41, and it may be a good deal lower.

**b.** It is 0.41, since stuck runs would not agree so closely.

**c.** It is 0.41, since most of the runs ended there with success.

**d.** It is below 0.41, since runs that disagree must all be stuck.

```otter
# BEGIN SOLUTION
```
"""

# %%
what_starts_show = "a"  # SOLUTION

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
    check.choice(env, "what_starts_show", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """What several starts can show"""
    from marking import lab
    lab.check(env, "what_starts_show")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
## Part 6. Can you trust a run that moved?

A run that never leaves its start is easy to suspect. Here is a different problem: 32 cars from
1974, and whether each has a manual gearbox (1) or an automatic one (0).
"""

# %%
cars = pd.read_csv("mtcars.csv")
mpg = cars["mpg"].to_numpy()  # miles per US gallon
manual = cars["am"].to_numpy()

cars[["model", "mpg", "am"]].head()

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q14_car_fit
points: [0, 4]
```
### An innocent start

Minimize `rmse_cost` to predict `manual` from `mpg`, from the start `[1, 1]`, with the default
settings. Keep the whole result in `car_fit`, whatever it turns out to be.

```otter
# BEGIN SOLUTION
```
"""

# %%
car_fit = minimize(rmse_cost, [1, 1], args=(mpg, manual))  # SOLUTION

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
    check.public(env, "car_fit", or_rerun=("rmse_cost", [1, 1], "mpg", "manual"))

# %%
# HIDDEN
def test_fit(env):
    """The run from [1, 1]"""
    from marking import lab
    lab.check(env, "car_fit", "fit")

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
print(f"The cost at the start was {rmse_cost([1, 1], mpg, manual):.4f}.\n")
plots.table(car_fit=car_fit)

# %% [markdown]
r"""
It moved, it lowered the cost, and it reports success. Would you publish it? Get a second opinion
first.

```otter
# BEGIN QUESTION
name: q15_rescued_fit
points: [0, 2]
```
### A second opinion

Use your `best_of_starts` to minimize the same cost on the same cars from the four `car_starts`.
Keep what it returns in `rescued_fit`.
"""

# %%
car_starts = np.array([[1.0, 1.0], [-1.0, -1.0], [0.0, 0.0], [6.0, 3.0]])

# %% [markdown]
r"""
```otter
# BEGIN SOLUTION
```
"""

# %%
rescued_fit = best_of_starts(rmse_cost, car_starts, mpg, manual)  # SOLUTION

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
    check.public(env, "rescued_fit")

# %%
# HIDDEN
def test_fit(env):
    """The best of the four runs"""
    from marking import lab
    lab.check(env, "rescued_fit", "fit")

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
plots.cars(rmse_cost, car_fit, rescued_fit, mpg, manual)

# %% [markdown]
r"""
At the start, the model was sure that every car is manual. One long step took it clean over the
valley, to where it is sure that none is. That is wrong about fewer cars, so the cost fell; and the
ground there is level, so `minimize` stopped.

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

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q16_why_unsettled
points: [0, 3]
```
### Why will it not settle?

The gearbox fit hardly changes with `tol`. The cylinder fit changes every time. Why? Set
`why_unsettled` to one letter.

**a.** The cost has several dips on these data, and each run ends in another one.

**b.** Log odds this large cannot be handled exactly, so the runs follow rounding noise.

**c.** A steeper curve always costs a little less, so no parameters are the best ones.

**d.** The best slope is large but finite, and a small enough `tol` would arrive at it.

```otter
# BEGIN SOLUTION
```
"""

# %%
why_unsettled = "c"  # SOLUTION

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
    check.choice(env, "why_unsettled", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """Why the cylinder fit never settles"""
    from marking import lab
    lab.check(env, "why_unsettled")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
Data in which one threshold splits the 0s from the 1s are called **separable**. They are common when
there are few observations or many predictors. A penalty on large slopes, which scikit-learn adds by
default, makes such a fit settle.

```otter
# BEGIN QUESTION
name: q17_advice
points: 10
manual: true
```
### Advise a colleague

A colleague's program fits hundreds of sigmoid models overnight. They write: *"I keep a fit if
`minimize` took at least one step and reports success. If the cost comes out as `inf`, I clip the
probabilities. What could go wrong?"* Reply in 150 to 250 words, in the text cell below (double-click it, then click in the box), with numbers from your own runs as
evidence. A person marks this, looking for:

1. what clipping does, and what to do instead (2 points);
2. a run that passes their rule and is a bad fit, and why it stopped (3 points);
3. which cost you would use, and what that guarantees (2 points);
4. what can still go wrong with that cost, and how a program could notice (3 points).

```otter
# BEGIN SOLUTION
```
"""

# %% [markdown]
r"""
*A model-written example.* Clipping hides the `inf` but gives the wrong cost. With log odds of 50
the loss should be 50, and the clipped loss stays at 34.5, so the worst predictions stop pulling on
the fit. Compute the loss from the log odds with a softplus: mine then converged from [6, 3].

Your rule also lets bad fits through. On the cars, my RMSE run from [1, 1] moved and reported
success at a cost of 0.637, when 0.391 was possible. It had jumped to a plateau where every
prediction is almost 0. The gradient there is tiny, and that is all that success means. On the
kidney data, 136 of 225 starts ended in a false success.

Use the negative log likelihood. It is convex, so a point with zero gradient has the lowest cost,
and all 225 starts reached the same fit.

Convexity does not promise that a lowest point exists. Engine size separates the eight-cylinder cars
perfectly, so a steeper curve always costs less: my slope went from 49 to 112 as I tightened the
tolerance, with success every time. Have the program refit with a smaller tolerance, and flag any
fit whose parameters move or whose cost is nearly zero. Those need a penalty or more data.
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

**Save the notebook** (Ctrl+S, or Cmd+S on a Mac), then run the cell below. It tries your saved work
from a fresh start, as the grader will, and makes the zip to upload.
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
