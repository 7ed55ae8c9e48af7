# ---
# jupyter:
#   jupytext:
#     cell_markers: 'r""","""'
#     notebook_metadata_filter: logitlab
#   logitlab:
#     data: [spruce_simulated.csv]
# ---

# %% [markdown]
r"""
# Lab 2: Log loss

A windstorm has gone through a forest. Some trees fell, and their neighbours did not. Nobody can say for
certain which will fall next time, but a model can say how *likely* each one is to. How do you score an
answer like "70%", when what happens is a plain yes or no?

By the end you will be able to

- score a probability with the log loss, and say what it charges for being certain;
- fit a constant model by algebra, and a logistic model with `minimize`;
- turn a fit into probabilities and decisions, and say what its slope means;
- check your fit against scikit-learn's, and say exactly what that library computes;
- add a second feature, and judge whether it helped.

**Time:** about 100 minutes. **Marks:** 90 from automatic tests, and 10 for one written answer.

**How it works.** Replace each `...` with your answer, run the cell (Shift+Enter), then run the check
below it. The checks are for practice: your marks come from hidden tests that try your code on other
inputs, so write functions that do what their docstrings say for *any* data. You may use your earlier
functions in later ones: if an earlier answer is wrong, the ones that build on it
keep their marks. Keep the names that are given,
and do not reuse them for something else further down.

Run this cell first.
"""

# %%
from labkit import Grader, installed

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

import plots

grader = Grader()

# %% [markdown] tags=["shipped-data"]
r"""
## Part 1. Scoring a probability

In 1999 a storm flattened much of the Boundary Waters wilderness in Minnesota, and the ecologist Roy
Rich surveyed which trees had fallen. Your table is a **simulated** stand of 659 black spruce, modelled
on his survey. No row is a real tree.
"""

# %% tags=["shipped-data"]
trees = pd.read_csv("spruce_simulated.csv")  # simulated data
trees.head()

# %% [markdown] tags=["own-data"]
r"""
## Part 1. Scoring a probability

Your instructor has supplied this table of trees after a storm.
"""

# %% tags=["own-data"]
trees = pd.read_csv("spruce.csv")
trees.head()

# %% [markdown]
r"""
Each tree has a trunk **diameter** in centimetres, a measure of how severe the **storm** was where it
grew, and a **status**: fallen or standing. We will work with the log of the diameter, so that going from
5 cm to 10 cm is as large a step as going from 10 cm to 20 cm. Throughout the lab, $\log$ is the
**natural** logarithm.
"""

# %%
log_diameter = np.log(trees["diameter"].to_numpy())
storm = trees["storm"].to_numpy()
fallen = (trees["status"] == "fallen").to_numpy().astype(int)  # 1 if fallen, 0 if standing

plots.data(log_diameter, fallen)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q01_log_loss
points: [0, 3, 2, 2]
```
### The loss for one tree

A model says that a tree will fall with probability $p$. Then we see the outcome $y$, which is 1 if it
fell and 0 if it stood. The **log loss** charges the model for how surprised it should be, which is
minus the log of the probability that it gave to *what happened*:

$$\ell(p, y) = \begin{cases} -\log p & \text{if } y = 1 \\ -\log(1 - p) & \text{if } y = 0. \end{cases}$$

One of $y$ and $1 - y$ is always 1 and the other 0, so they work as switches, and the two cases fit on one line:

$$\ell(p, y) \;=\; y\,\ell(p, 1) + (1 - y)\,\ell(p, 0) \;=\; -y \log p - (1 - y)\log(1 - p).$$

Write either form, with `p` just as it is given. Return **one loss for each tree**: do not add them up yet.

<details><summary>Hint 1</summary>

Try the one-line form by hand with $p = 0.8$, first for $y = 1$ and then for $y = 0$. Which term is left
each time? You should get about 0.22 and 1.61.

</details>
<details><summary>Hint 2</summary>

NumPy's `log` is the natural log, and works on a whole array, so the one-line form needs no loop. An
`if` cannot choose for every element at once; `np.where` can.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def log_loss(p, y):
    """The log loss of each observation.

    p : NumPy array of n probabilities that the outcome is 1, each strictly between 0 and 1
    y : NumPy array of n outcomes, each 0 or 1

    Return an array of n losses, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return -y * np.log(p) - (1 - y) * np.log(1 - p)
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
    check.public(env, "log_loss")

# %%
# HIDDEN
def test_values(env):
    """The right loss for each outcome"""
    from marking import lab
    lab.check(env, "log_loss", "values")

# %%
# HIDDEN
def test_confident(env):
    """Confident predictions, right and wrong"""
    from marking import lab
    lab.check(env, "log_loss", "confident")

# %%
# HIDDEN
def test_unchanged(env):
    """The right losses, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "log_loss", "unchanged")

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
plots.branches(log_loss)

# %% [markdown]
r"""
Each branch falls to 0 as the model grows sure of the right answer, and climbs without limit as it
grows sure of the wrong one. They cross at $p = 0.5$, where either outcome costs $\log 2 \approx 0.693$.
Remember that number: it is the loss of a model that only shrugs.

What about the **end points**, where the model is certain? Here is what your function makes of them.
"""

# %%
plots.end_points(log_loss)

# %% [markdown]
r"""
On paper, being certain and right costs 0, and being certain and wrong costs infinity. If you see `nan`
in place of a 0, the one-line form has met $0 \times \log 0$. Mathematicians take that to be 0, and a
computer does not. It loses you no marks: your function has to work only *between* the end points.

```otter
# BEGIN QUESTION
name: q02_one_bad_call
points: [0, 3]
```
### The price of certainty

Two forecasters give probabilities for 1,000 trees. The **bold** one says 0 or 1 every time, and is
right about all but one tree. The **timid** one says 0.5 every time. On paper, whose **mean** log loss
is lower? Set `one_bad_call` to one letter, in quotation marks. The check confirms only that you have
chosen; it does not say whether you are right.

**a.** The bold one's, which is about 0.001.

**b.** The timid one's, whatever happened to the trees.

**c.** The bold one's, which is exactly 0.

**d.** The timid one's, but only if about half of the trees fell.

```otter
# BEGIN SOLUTION
```
"""

# %%
one_bad_call = "b"  # SOLUTION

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
    check.choice(env, "one_bad_call", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """Certain and wrong, once"""
    from marking import lab
    lab.check(env, "one_bad_call")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
## Part 2. The simplest model

Before using anything that we know about a tree, find out how well we can do without it. The **constant
model** gives every tree the same probability $p$. Any model worth having must beat it.

```otter
# BEGIN QUESTION
name: q03_constant_loss
points: [0, 3, 2, 1]
```
### The loss of a constant

Score the constant model by its **mean** log loss over the $n$ trees:

$$L(p) = \frac{1}{n}\sum_{i=1}^{n} \ell(p, y_i).$$

<details><summary>Hint 1</summary>

You already have the loss of each tree. At $p = 0.5$, their mean must be 0.693 whatever `y` holds.

</details>
<details><summary>Hint 2</summary>

`log_loss` expects a probability for every tree. `np.full` makes an array that repeats one number.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def constant_loss(p, y):
    """Mean log loss of the model that gives every observation the same probability.

    p : one number, strictly between 0 and 1
    y : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return np.mean(log_loss(np.full(len(y), p), y))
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
    check.public(env, "constant_loss")

# %%
# HIDDEN
def test_values(env):
    """The right mean loss on new data"""
    from marking import lab
    lab.check(env, "constant_loss", "values")

# %%
# HIDDEN
def test_order(env):
    """Better constants cost less"""
    from marking import lab
    lab.check(env, "constant_loss", "order")

# %%
# HIDDEN
def test_unchanged(env):
    """The right loss, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "constant_loss", "unchanged")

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
plots.constant_curve(constant_loss, fallen)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q04_best_constant
points: [0, 2, 2, 1]
```
### The best constant, exactly

The curve has one lowest point, and you can find it with a pencil. Say that $n_1$ of the $n$ trees fell
and $n_0$ stood. Every fallen tree has the same loss, and so has every standing one, so

$$L(p) = -\frac{n_1}{n}\log p - \frac{n_0}{n}\log(1 - p),
\qquad\text{with derivative}\qquad
L'(p) = -\frac{n_1}{n\,p} + \frac{n_0}{n\,(1 - p)}.$$

At the lowest point the derivative is 0. Solve $L'(p) = 0$ for $p$ on paper, then write your solution as a
function. It must be **exact**, so use your formula and not a numerical search.

<details><summary>Hint 1</summary>

Multiply the equation through by $n\,p\,(1 - p)$ to clear the fractions, then gather the terms in $p$.

</details>
<details><summary>Hint 2</summary>

Every tree either fell or stood, which simplifies $n_0 + n_1$. In code, adding up 0s and 1s counts the 1s.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def best_constant(y):
    """The probability p at which constant_loss(p, y) is lowest.

    y : NumPy array of n outcomes, each 0 or 1, with at least one of each

    Return p (not the loss there) as one number, not rounded. Do not change the argument.
    """
    # BEGIN SOLUTION
    return np.sum(y) / len(y)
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
    check.public(env, "best_constant")

# %%
# HIDDEN
def test_near(env):
    """The best constant for new data, or close to it"""
    from marking import lab
    lab.check(env, "best_constant", "near")

# %%
# HIDDEN
def test_exact(env):
    """Exactly the best constant"""
    from marking import lab
    lab.check(env, "best_constant", "exact")

# %%
# HIDDEN
def test_unchanged(env):
    """The right constant, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "best_constant", "unchanged")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
Never trust algebra that you could test. This cell lets the computer search your `constant_loss` for its
lowest point, and compares the two answers.
"""

# %%
plots.confirm(best_constant, constant_loss, fallen)

# %% [markdown]
r"""
<details><summary>Open this after your check passes: why the answer matters</summary>

Clearing the fractions gives $n_0\,p = n_1(1 - p)$, so $p = n_1/n$: the share of the trees that fell. It
need not have come out so. If we charged the absolute error $|y - p|$, the best constant would be 0 or 1,
whichever is commoner. Log loss is lowest when you say how often the thing really happens, so it rewards
honest probabilities.

</details>

## Part 3. The logistic model

Now let the probability depend on the tree's log diameter $x$. A straight line would leave the range
from 0 to 1, so pass it through the S-shaped **sigmoid** $\sigma$:

$$p_i = \sigma(\theta_0 + \theta_1 x_i), \qquad \sigma(z) = \frac{1}{1 + e^{-z}}.$$

This is the **logistic model**, with intercept $\theta_0$ and slope $\theta_1$. SciPy's name for the sigmoid
is `expit`. It is already imported, and works on whole arrays.

```otter
# BEGIN QUESTION
name: q05_logistic_loss
points: [0, 4, 2, 2]
```
### The loss of the logistic model

Score it as before, by the **mean** log loss. The only change is that each tree has its own $p_i$:

$$L(\theta) = \frac{1}{n}\sum_{i=1}^{n} \ell(p_i, y_i)
= \frac{1}{n}\sum_{i=1}^{n} \Big[-y_i \log p_i - (1 - y_i)\log(1 - p_i)\Big].$$

The two parameters arrive together in `theta`, the first argument, because that is how `minimize` passes them.

<details><summary>Hint 1</summary>

There are four steps: the line, the sigmoid, each tree's loss, and their mean. Only the first is new code.

</details>
<details><summary>Hint 2</summary>

Test it where you know the answer. If both parameters are 0, what is every $p_i$? What must the loss be?

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def logistic_loss(theta, x, y):
    """Mean log loss of the logistic model with one feature.

    theta : NumPy array of two numbers, the intercept and then the slope
    x     : NumPy array of n feature values, to be used as they are (take no log of them)
    y     : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = theta
    return np.mean(log_loss(expit(intercept + slope * x), y))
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
    check.public(env, "logistic_loss")

# %%
# HIDDEN
def test_values(env):
    """The right mean loss on new data"""
    from marking import lab
    lab.check(env, "logistic_loss", "values")

# %%
# HIDDEN
def test_order(env):
    """Better curves cost less"""
    from marking import lab
    lab.check(env, "logistic_loss", "order")

# %%
# HIDDEN
def test_unchanged(env):
    """The right loss, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "logistic_loss", "unchanged")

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
name: q06_spruce_fit
points: [0, 4]
```
### Fit it

`minimize` takes a loss function and a starting guess, and keeps adjusting the guess to lower the loss.
Anything else that the function needs goes in the tuple `args`:

```python
result = minimize(some_loss, [first_guess, second_guess], args=(some_x, some_y))
```

`result.x` holds the parameters where it stopped, and `result.fun` the loss there.

Minimize `logistic_loss` from the start `[0, 0]`, to predict `fallen` from `log_diameter`. Keep the **whole
result** in `spruce_fit`. Here and throughout the lab, leave the other settings of `minimize` at their defaults.

<details><summary>Hint</summary>

Pass the function's name with no brackets after it: `minimize` does the calling. The data go in the
order in which your function takes them.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
spruce_fit = minimize(logistic_loss, [0, 0], args=(log_diameter, fallen))  # SOLUTION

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
    check.public(env, "spruce_fit")

# %%
# HIDDEN
def test_fit(env):
    """The fit with the lowest mean log loss"""
    from marking import lab
    lab.check(env, "spruce_fit", "fit")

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
plots.landscape(logistic_loss, spruce_fit, log_diameter, fallen)

# %% [markdown]
r"""
Every point of this map is a model. The dotted line marks slope 0, where the diameter is
ignored: the constant models of Part 2 all lie along it.

```otter
# BEGIN QUESTION
name: q07_why_search
points: [0, 3]
```
### Where did the pencil go?

For the constant model you set a derivative to 0 and solved. Here there are two derivatives, one for each
parameter, and so two equations. The first is

$$\sigma(\theta_0 + \theta_1 x_1) + \sigma(\theta_0 + \theta_1 x_2) + \dots + \sigma(\theta_0 + \theta_1 x_n) = n_1,$$

and the second is much like it. In general they have no **closed-form** solution, no formula that you could
type in. Why not? Set `why_search` to one letter.

**a.** The loss has many separate dips, and a formula could find only one of them.

**b.** Each outcome is 0 or 1, so the loss jumps about as the parameters change.

**c.** There are more trees than parameters, so no parameters satisfy both equations.

**d.** The unknowns sit inside many different sigmoids, which no one step can undo.

```otter
# BEGIN SOLUTION
```
"""

# %%
why_search = "d"  # SOLUTION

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
    check.choice(env, "why_search", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """Why there is no closed form"""
    from marking import lab
    lab.check(env, "why_search")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
**One loss, three names.** You will meet this loss again under other names. Write $q_i$ for the probability
that the model gave to what happened: $p_i$ for a fallen tree, and $1 - p_i$ for a standing one.

| Name | Used in | The idea | The formula |
|:--|:--|:--|:--|
| **Log loss** | machine learning | Charge each prediction for its surprise. | $-\frac{1}{n}\sum_i \log q_i$ |
| **Cross-entropy** | information theory | Compare the outcome $(1 - y_i,\ y_i)$ with the forecast $(1 - p_i,\ p_i)$. | $-\frac{1}{n}\sum_i \log q_i$ |
| **Negative log likelihood** | statistics | If trees fall independently, the chance of the whole table is the **likelihood** $q_1 q_2 \cdots q_n$. | $-\sum_i \log q_i$ |

The log turns the likelihood's product into a sum. Some books then average and others do not, so always
check which is meant. Statisticians call `spruce_fit` the **maximum likelihood** fit.

```otter
# BEGIN QUESTION
name: q08_odd_one_out
points: [0, 3]
```
### The odd one out

Four people fit the logistic model to the same trees, each with a perfect optimizer. Three of them are bound
to get the same parameters. Who is not? Set `odd_one_out` to one letter.

**a.** The one who maximizes the mean of the $q_i$.

**b.** The one who maximizes the product of the $q_i$.

**c.** The one who minimizes the sum of the $-\log q_i$.

**d.** The one who minimizes the mean of the $-\log_2 q_i$.

```otter
# BEGIN SOLUTION
```
"""

# %%
odd_one_out = "a"  # SOLUTION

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
    check.choice(env, "odd_one_out", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """Which objectives share an optimum"""
    from marking import lab
    lab.check(env, "odd_one_out")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
## Part 4. Using the model

```otter
# BEGIN QUESTION
name: q09_predict_proba
points: [0, 4, 2, 1]
```
### Probabilities

The model gives each tree two probabilities: of standing, $1 - p_i$, and of falling, $p_i$. Return them
as scikit-learn does, in a table with **a row for each tree** and a column for each outcome: column 0 for
outcome 0, and column 1 for outcome 1.

<details><summary>Hint 1</summary>

Make the two columns separately first. Each row must add up to 1.

</details>
<details><summary>Hint 2</summary>

Look up `np.column_stack`, and print the `.shape` of what you get.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def predict_proba(theta, x):
    """The logistic model's probability of each outcome, for each observation.

    theta : NumPy array of two numbers, the intercept and then the slope
    x     : NumPy array of n feature values, to be used as they are; n may be 1

    Return a NumPy array of shape (n, 2), in which each row is [P(outcome is 0), P(outcome is 1)].
    Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    intercept, slope = theta
    p = expit(intercept + slope * x)
    return np.column_stack([1 - p, p])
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
    check.public(env, "predict_proba")

# %%
# HIDDEN
def test_values(env):
    """The right table for new models"""
    from marking import lab
    lab.check(env, "predict_proba", "values")

# %%
# HIDDEN
def test_short(env):
    """One or two observations"""
    from marking import lab
    lab.check(env, "predict_proba", "short")

# %%
# HIDDEN
def test_unchanged(env):
    """The right table, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "predict_proba", "unchanged")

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
plots.curve(predict_proba, spruce_fit, log_diameter, fallen)

# %% [markdown]
r"""
The right-hand panel shows the same model on another scale. The **odds** of falling are $p/(1 - p)$, and
taking their log undoes the sigmoid:

$$\log\frac{p}{1 - p} = \theta_0 + \theta_1 x.$$

So there is a straight line in here after all. That makes logistic regression a **generalized linear
model**: a linear formula, a *link* that ties it to the mean outcome (here the log odds), and a
distribution for the outcome around that mean (here a weighted coin toss). Ordinary linear regression is the
member of the family whose link does nothing and whose distribution is normal.

```otter
# BEGIN QUESTION
name: q10_doubling
points: [0, 3]
```
### What the slope means

Suppose that the slope on log diameter is $\theta_1 = 3$. One tree has twice the diameter of another. What
does the model say about the thicker one? Set `doubling` to one letter.

**a.** Its probability of falling is 8 times as large.

**b.** Its odds of falling are 6 times as large.

**c.** Its odds of falling are 8 times as large.

**d.** Its probability of falling is 6 times as large.

```otter
# BEGIN SOLUTION
```
"""

# %%
doubling = "c"  # SOLUTION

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
    check.choice(env, "doubling", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """The slope as a ratio of odds"""
    from marking import lab
    lab.check(env, "doubling")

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
name: q11_fall_risk
points: [0, 4]
```
### Will a 6 cm tree fall?

A ranger has measured a trunk beside a campsite: 6 cm across. Write the function that answers her. It
takes the parameters of a model fitted to **log** diameter, as `spruce_fit` was, and one diameter in
**centimetres**, as she measured it.

<details><summary>Hint 1</summary>

The model has never seen a centimetre. What was done to the diameters before it was fitted?

</details>
<details><summary>Hint 2</summary>

If you use `predict_proba`, give it an array that holds one value. You get back a table with one row, and
want one entry of it.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def fall_risk(theta, diameter):
    """The probability that one tree falls.

    theta    : NumPy array of the intercept and the slope of a model fitted to log diameter
    diameter : one positive number, in centimetres

    Return one number between 0 and 1, not rounded.
    """
    # BEGIN SOLUTION
    return predict_proba(theta, np.log([diameter]))[0, 1]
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
    check.public(env, "fall_risk")

# %%
# HIDDEN
def test_values(env):
    """Other trees and other models"""
    from marking import lab
    lab.check(env, "fall_risk", "values")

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
plots.one_tree(fall_risk, 6, spruce_fit=spruce_fit)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q12_predict
points: [0, 2, 3, 1, 1]
```
### From probability to decision

The ranger must close the campsite or leave it open, so she needs a yes or a no. To **classify** a tree,
predict 1 when its probability of falling is **at least** some `threshold`, and 0 otherwise.

<details><summary>Hint 1</summary>

Which column of `predict_proba` do you need? `table[:, j]` is the whole of column `j`.

</details>
<details><summary>Hint 2</summary>

Comparing an array with a number gives `True` or `False` for each element. Mind the words *at least*.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def predict(theta, x, threshold=0.5):
    """The class that the logistic model predicts for each observation.

    theta     : NumPy array of two numbers, the intercept and then the slope
    x         : NumPy array of n feature values, to be used as they are
    threshold : a probability, strictly between 0 and 1

    Return an array of n values: 1 where P(outcome is 1) is at least the threshold, and 0
    elsewhere. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return (predict_proba(theta, x)[:, 1] >= threshold).astype(int)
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
    check.public(env, "predict")

# %%
# HIDDEN
def test_default(env):
    """The default threshold"""
    from marking import lab
    lab.check(env, "predict", "default")

# %%
# HIDDEN
def test_thresholds(env):
    """Other thresholds"""
    from marking import lab
    lab.check(env, "predict", "thresholds")

# %%
# HIDDEN
def test_tie(env):
    """A probability exactly at the threshold"""
    from marking import lab
    lab.check(env, "predict", "tie")

# %%
# HIDDEN
def test_unchanged(env):
    """The right classes, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "predict", "unchanged")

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
plots.decisions(predict, spruce_fit, 6, log_diameter, fallen)

# %% [markdown]
r"""
The model is the same in every row. The threshold is a separate choice, about which mistake is worse:
lowering it catches more of the falls, and raises more false alarms. Beside a campsite, would you use 0.5?

## Part 5. A second opinion

In practice, few people write their own loss. They call scikit-learn's `LogisticRegression()`.

**Predict first.** Given the same trees, and left at its default settings, what will it find?

1. The same intercept and slope as yours, apart from rounding.
2. A steeper slope than yours.
3. A flatter slope than yours.

Your prediction carries no marks, and nor does the cell after it. Commit to one all the same.
"""

# %%
my_prediction = None  # 1, 2 or 3

# %%
if installed("sklearn"):
    from sklearn.linear_model import LogisticRegression

    one_column = log_diameter.reshape(-1, 1)  # scikit-learn wants a column for each feature
    default_model = LogisticRegression().fit(one_column, fallen)
    plots.reveal(my_prediction, default_model, spruce_fit)

# %% [markdown] tags=["shipped-data"]
r"""
<details><summary>If that cell was skipped</summary>

On the simulated stand, scikit-learn finds an intercept of -7.55 and a slope of 3.18. Compare those with
`spruce_fit.x`. To see it for yourself, run `%pip install scikit-learn` in a new cell.

</details>
"""

# %% [markdown] tags=["own-data"]
r"""
<details><summary>If that cell was skipped</summary>

Run `%pip install scikit-learn` in a new cell, and try again. Or read on: you are about to work out its
answer without it.

</details>
"""

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q13_penalized_loss
points: [0, 2, 2, 2, 2, 1]
```
### What scikit-learn minimizes

Neither of you has a bug. By default, scikit-learn does not look for the maximum likelihood fit. It adds a
**penalty** for a large slope, which is called *L2 regularization*, and minimizes

$$\underbrace{\sum_{i=1}^{n} \ell(p_i, y_i)}_{\text{summed log loss}} \;+\;
\underbrace{\frac{\theta_1^2}{2C}}_{\text{penalty}}, \qquad p_i = \sigma(\theta_0 + \theta_1 x_i),$$

with $C = 1$ unless you say otherwise. The penalty guards against wild slopes when there are few data. Two
details matter: the loss is now a **sum**, not a mean, and only the **slope** is penalized.

<details><summary>Hint 1</summary>

`logistic_loss` gives a mean. How do you get a sum back from a mean?

</details>
<details><summary>Hint 2</summary>

Python works through `*` and `/` from left to right. Check that the whole of $2C$ ends up below the line.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def penalized_loss(theta, x, y, C=1.0):
    """Summed log loss of the logistic model, plus a penalty on its slope.

    theta : NumPy array of two numbers, the intercept and then the slope
    x     : NumPy array of n feature values, to be used as they are
    y     : NumPy array of n outcomes, each 0 or 1
    C     : a positive number, as in the formula above

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return len(y) * logistic_loss(theta, x, y) + theta[1] ** 2 / (2 * C)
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
    check.public(env, "penalized_loss")

# %%
# HIDDEN
def test_loss(env):
    """The summed loss, where the penalty is negligible"""
    from marking import lab
    lab.check(env, "penalized_loss", "loss")

# %%
# HIDDEN
def test_penalty(env):
    """The penalty changes with C as it should"""
    from marking import lab
    lab.check(env, "penalized_loss", "penalty")

# %%
# HIDDEN
def test_default(env):
    """Loss and penalty together, at the default C"""
    from marking import lab
    lab.check(env, "penalized_loss", "default")

# %%
# HIDDEN
def test_values(env):
    """Loss and penalty together, at other values of C"""
    from marking import lab
    lab.check(env, "penalized_loss", "values")

# %%
# HIDDEN
def test_unchanged(env):
    """The right value, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "penalized_loss", "unchanged")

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
name: q14_penalized_fit
points: [0, 4]
```
### Reproduce it

Minimize `penalized_loss` with $C = 1$ from the start `[0, 0]`, to predict `fallen` from `log_diameter`.
Keep the whole result in `penalized_fit`.

With a sum over many trees, `minimize` sometimes reports "precision loss" although it has reached the
bottom. The check goes by where it ended.

```otter
# BEGIN SOLUTION
```
"""

# %%
penalized_fit = minimize(penalized_loss, [0, 0], args=(log_diameter, fallen))  # SOLUTION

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
    check.public(env, "penalized_fit")

# %%
# HIDDEN
def test_fit(env):
    """The fit that scikit-learn's default gives"""
    from marking import lab
    lab.check(env, "penalized_fit", "fit")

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
plots.one_tree(fall_risk, 6, spruce_fit=spruce_fit, penalized_fit=penalized_fit)
plots.shrinkage(penalized_loss, spruce_fit, penalized_fit, log_diameter, fallen)

# %% [markdown]
r"""
A large $C$ makes the penalty vanish. So if the explanation is right, you can now match scikit-learn in both
directions: its default with your penalized fit, and your first fit with its penalty turned off. Expect
small differences in the last digits, because each optimizer stops when it is close enough.
"""

# %%
if installed("sklearn"):
    from sklearn.linear_model import LogisticRegression

    one_column = log_diameter.reshape(-1, 1)
    default_model = LogisticRegression().fit(one_column, fallen)
    # From version 1.10, scikit-learn's name for the setting is alpha, which is 1 / C.
    no_penalty = {"alpha": 1e-9} if "alpha" in default_model.get_params() else {"C": 1e9}
    unpenalized_model = LogisticRegression(**no_penalty).fit(one_column, fallen)
    plots.beside(default_model, "default", penalized_fit=penalized_fit)
    plots.beside(unpenalized_model, "no penalty", spruce_fit=spruce_fit)

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q15_tiny_c
points: [0, 3]
```
### The other extreme

In some stand, 30% of the trees fell, and thick ones fell more often than thin ones. You minimize
`penalized_loss` with $C$ very close to 0. What probability of falling does the fit give to each tree? Set
`tiny_c` to one letter.

**a.** About 0.5, whatever its diameter.

**b.** About 0.3, whatever its diameter.

**c.** About 0, whatever its diameter.

**d.** About 0 if it is thin, and 1 if it is thick.

```otter
# BEGIN SOLUTION
```
"""

# %%
tiny_c = "b"  # SOLUTION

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
    check.choice(env, "tiny_c", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """What a heavy penalty leaves"""
    from marking import lab
    lab.check(env, "tiny_c")

# %% [markdown]
r"""
```otter
# END TESTS
```
```otter
# END QUESTION
```
## Part 6. A second feature

So far the model knows nothing about the wind. To use $k$ features, give each one its own slope:

$$p_i = \sigma(\theta_0 + \theta_1 X_{i1} + \dots + \theta_k X_{ik}).$$

The table $X$ has a row for each tree and a column for each feature. Ours has two columns.
"""

# %%
features = np.column_stack([log_diameter, storm])
features[:5]

# %% [markdown]
r"""
```otter
# BEGIN QUESTION
name: q16_multiple_loss
points: [0, 2, 2, 2, 1]
```
### The loss with several features

Go back to the **mean** log loss, with **no penalty**. Write it for any number of features, not only two.
`X` has no column of ones, so `theta` has one more entry than `X` has columns.

<details><summary>Hint 1</summary>

Only the line differs from `logistic_loss`. Split `theta` into the intercept and a slice that holds all the slopes.

</details>
<details><summary>Hint 2</summary>

The matrix product `@` of an (n, k) array and k numbers multiplies each row by those numbers and adds it up,
which gives n results.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
def multiple_loss(theta, X, y):
    """Mean log loss of the logistic model with k features, for any k from 1 up.

    theta : NumPy array of k + 1 numbers: the intercept, then a slope for each column of X
    X     : NumPy array of shape (n, k), with a row for each observation
    y     : NumPy array of n outcomes, each 0 or 1

    Return one number, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return np.mean(log_loss(expit(theta[0] + X @ theta[1:]), y))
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
    check.public(env, "multiple_loss")

# %%
# HIDDEN
def test_values(env):
    """The right mean loss with two features"""
    from marking import lab
    lab.check(env, "multiple_loss", "values")

# %%
# HIDDEN
def test_order(env):
    """Better models cost less"""
    from marking import lab
    lab.check(env, "multiple_loss", "order")

# %%
# HIDDEN
def test_widths(env):
    """Fewer features, and more"""
    from marking import lab
    lab.check(env, "multiple_loss", "widths")

# %%
# HIDDEN
def test_unchanged(env):
    """The right loss, with the arguments left as they were"""
    from marking import lab
    lab.check(env, "multiple_loss", "unchanged")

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
name: q17_multiple_fit
points: [0, 4]
```
### Fit it

Minimize `multiple_loss` to predict `fallen` from `features`, starting with every parameter at 0. Keep the
whole result in `multiple_fit`.

<details><summary>Hint</summary>

`minimize` learns how many parameters there are from the length of the start.

</details>

```otter
# BEGIN SOLUTION
```
"""

# %%
multiple_fit = minimize(multiple_loss, [0, 0, 0], args=(features, fallen))  # SOLUTION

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
    check.public(env, "multiple_fit")

# %%
# HIDDEN
def test_fit(env):
    """The fit on log diameter and storm severity"""
    from marking import lab
    lab.check(env, "multiple_fit", "fit")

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
plots.two_features(predict_proba, multiple_fit, features, fallen)
plots.ladder(constant_loss, best_constant, spruce_fit, multiple_fit, fallen)

# %% [markdown]
r"""
All four bars are mean log losses on the same trees, so they can be compared. (`penalized_fit.fun` could not
join them: it is a sum, with a penalty in it.) Which step gains the most?

```otter
# BEGIN QUESTION
name: q18_noise_feature
points: [0, 3]
```
### A useless feature

You add a third column to `features`, filled with random numbers, and fit again. What happens to the lowest
mean log loss **on these same trees**? Set `noise_feature` to one letter.

**a.** It rises a little, because the noise blurs the other two features.

**b.** It stays exactly the same, because the new slope comes out as exactly 0.

**c.** It is as likely to rise as to drop, because the numbers are random.

**d.** It drops a little, because the fit makes use of chance patterns.

```otter
# BEGIN SOLUTION
```
"""

# %%
noise_feature = "d"  # SOLUTION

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
    check.choice(env, "noise_feature", "abcd")

# %%
# HIDDEN
def test_choice(env):
    """What a useless feature does to the loss"""
    from marking import lab
    lab.check(env, "noise_feature")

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
name: q19_explanation
points: 10
manual: true
```
### Advise a colleague

A colleague writes: *"I minimized the log loss myself, then ran scikit-learn's `LogisticRegression()` on the
same trees, and the slopes differ. Which one has the bug? Also, adding storm severity lowered my loss, which
proves that it will predict the next storm better."* Reply in 120 to 220 words, in the text cell below (double-click it, then click in the box). A person marks this, looking for:

1. the two slopes, and each fit's probability that a 6 cm tree falls, from your own runs (2 points);
2. what each of the two fits minimizes, and why that moves the slope the way it does (4 points);
3. how your colleague could make the two agree (2 points);
4. whether the lower loss proves the claim, and a better way to test it (2 points).

```otter
# BEGIN SOLUTION
```
"""

# %% [markdown] tags=["shipped-data"]
r"""
*A model-written example.* Neither has a bug. On the simulated stand my plain fit has a slope of 3.41 and
gives a 6 cm tree a 0.124 chance of falling. My penalized fit, which matches scikit-learn, gives 3.18 and 0.136.

Your code minimizes the log loss alone, which gives the maximum likelihood fit. By default scikit-learn
minimizes the summed log loss plus the squared slope over 2C, with C = 1. The penalty grows with the size of
the slope, so it pays to accept a slightly worse fit for a slope nearer 0. To make the two agree, give
scikit-learn a huge C, or add the same penalty to your own summed loss.

The lower loss is no proof. The larger model can always copy the smaller one by giving storm a slope of 0, so
on the trees used for fitting, even a column of noise would lower the loss a little. Fit both models on some of
the trees, and compare their mean log loss on the rest, or better still on another storm.
"""

# %% [markdown] tags=["own-data"]
r"""
*A model-written example.* Neither has a bug. (A full answer quotes here the two slopes and the two
probabilities for a 6 cm tree, from the table under question 14.)

Your code minimizes the log loss alone, which gives the maximum likelihood fit. By default scikit-learn
minimizes the summed log loss plus the squared slope over 2C, with C = 1. The penalty grows with the size of
the slope, so it pays to accept a slightly worse fit for a slope nearer 0. To make the two agree, give
scikit-learn a huge C, or add the same penalty to your own summed loss.

The lower loss is no proof. The larger model can always copy the smaller one by giving storm a slope of 0, so
on the trees used for fitting, even a column of noise would lower the loss a little. Fit both models on some of
the trees, and compare their mean log loss on the rest, or better still on another storm.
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

# %% [markdown] tags=["shipped-data"]
r"""
---

*Data: simulated, and modelled on Roy Rich's survey (`Blowdown` in Weisberg's R package alr4).
The example follows section 19.4 of* Learning Data Science *by Lau, Gonzalez and Nolan.*
"""

# %% [markdown] tags=["own-data"]
r"""
---

*Data: supplied by your instructor.
The example follows section 19.4 of* Learning Data Science *by Lau, Gonzalez and Nolan.*
"""
