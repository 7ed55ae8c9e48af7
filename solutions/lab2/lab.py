# %% data spruce_simulated.csv
# %% requires scikit-learn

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
- add a feature, and judge on trees that the model has not seen whether it helped.

**Time:** about 100 minutes. **Marks:** @marks.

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

# %% question log_loss
# %% question one_bad_call

# %% [markdown]
r"""
## Part 2. The simplest model

Before using anything that we know about a tree, find out how well we can do without it. The **constant
model** gives every tree the same probability $p$. Any model worth having must beat it.
"""

# %% question constant_loss
# %% question best_constant

# %% [markdown]
r"""
## Part 3. The logistic model

Now let the probability depend on the tree's log diameter $x$. A straight line would leave the range
from 0 to 1, so pass it through the S-shaped **sigmoid** $\sigma$:

$$p_i = \sigma(\theta_0 + \theta_1 x_i), \qquad \sigma(z) = \frac{1}{1 + e^{-z}}.$$

This is the **logistic model**, with intercept $\theta_0$ and slope $\theta_1$. SciPy's name for the sigmoid
is `expit`. It is already imported, and works on whole arrays.
"""

# %% question logistic_loss
# %% question spruce_fit

# %% [markdown]
r"""
**Where did the pencil go?** There are now two derivatives to set to 0. The one for the intercept leads to
$\sum_i \sigma(\theta_0 + \theta_1 x_i) = n_1$. The unknowns sit inside hundreds of sigmoids, and no step of algebra
frees them, so in general there is no **closed form**: we have to search.

**One loss, three names.** You will meet this loss again under other names. Write $q_i$ for the probability
that the model gave to what happened: $p_i$ for a fallen tree, and $1 - p_i$ for a standing one.

- Machine learning charges each prediction for its surprise, and calls $-\frac{1}{n}\sum_i \log q_i$ the **log loss**.
- Information theory compares each outcome with its forecast, reaches the same formula, and calls it the
  **cross-entropy**.
- Statistics asks for the chance of the whole table. If trees fall independently, that is the **likelihood**
  $q_1 q_2 \cdots q_n$, and $-\sum_i \log q_i$ is the **negative log likelihood**.

The log turns the likelihood's product into a sum. Some books then average and others do not, so always
check which is meant. Neither choice moves the best fit. Statisticians call `spruce_fit`
the **maximum likelihood** fit.
"""

# %% question whose_model

# %% [markdown]
r"""
## Part 4. Using the model
"""

# %% question predict_proba

# %% [markdown]
r"""
The right-hand panel shows the same model on another scale. The **odds** of falling are $p/(1 - p)$, and
taking their log undoes the sigmoid:

$$\log\frac{p}{1 - p} = \theta_0 + \theta_1 x.$$

So there is a straight line in here after all. That makes logistic regression a **generalized linear
model**: a linear formula, a *link* that ties it to the mean outcome (here the log odds), and a
distribution for the outcome around that mean (here a weighted coin toss). Ordinary linear regression is the
member of the family whose link does nothing and whose distribution is normal.
"""

# %% question doubling
# %% question fall_risk
# %% question predict

# %% [markdown]
r"""
## Part 5. A second opinion

In practice, few people write their own loss. They call scikit-learn, like this:

```python
from sklearn.linear_model import LogisticRegression

X = log_diameter.reshape(-1, 1)  # one column
model = LogisticRegression().fit(X, fallen)
model.intercept_, model.coef_
```

**Predict first.** The second cell below runs just that, on the same trees. What will it find?

1. The same intercept and slope as yours, apart from rounding.
2. A steeper slope than yours.
3. A flatter slope than yours.

Your prediction carries no marks. Commit to one all the same.
"""

# %%
my_prediction = None  # 1, 2 or 3

# %%
plots.second_opinion(my_prediction, spruce_fit, log_diameter, fallen)

# %% question penalized_loss
# %% question penalized_fit
# %% question tiny_c

# %% [markdown]
r"""
## Part 6. A second feature

So far the model knows nothing about the wind. To use $k$ features, give each one its own slope:

$$p_i = \sigma(\theta_0 + \theta_1 X_{i1} + \dots + \theta_k X_{ik}).$$

The table $X$ has a row for each tree and a column for each feature. Ours has two columns.
"""

# %%
features = np.column_stack([log_diameter, storm])
features[:5]

# %% question multiple_loss
# %% question multiple_fit

# %% [markdown]
r"""
## Part 7. Trees that the model has not seen

So far every model has been marked on the very trees that it was fitted to, like a student who has seen
the exam. For an honest mark, **hold out** some trees, fit on the rest (the **training** trees), and
only then look at the held-out ones. We hold out every third tree. (They stood in the same storm as
the rest, so even this is easier than forecasting the next one.)
"""

# %%
held_out = np.arange(len(fallen)) % 3 == 1  # True for a tree that the fit must not see
held_out[:6]

# %% question train_and_test
# %% question twins
# %% question explanation

# %% [markdown]
r"""
## Hand it in

Run the cell below. It saves this notebook (or asks you to), runs it alone from the top as the grader
will, and makes the zip to upload.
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
