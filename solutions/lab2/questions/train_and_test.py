# %% [markdown]
r"""
### An honest mark

Write the whole procedure. Fit `multiple_loss` to the training rows only, starting with every parameter
at 0. Then score **those same parameters** twice: on the training rows, and on the held-out rows.

Hint: An array of `True` and `False` picks rows: `y[held_out]` keeps the held-out outcomes, and `X[held_out]` their
rows. `~` turns each `True` into `False`, and back.

Hint: `minimize` is called once, and never sees a held-out row. `X.shape[1]` says how many slopes there are.
"""

# %% solution
def train_and_test(X, y, held_out):
    """Fit the logistic model on some rows, and score it on those and on the others.

    X        : NumPy array of shape (n, k), for any k from 1 up
    y        : NumPy array of n outcomes, each 0 or 1
    held_out : NumPy array of n booleans, True for each row that the fit must not use

    Return two numbers: the fitted model's mean log loss on the training rows, and then
    on the held-out rows. Do not round, and do not change the arguments.
    """
    # BEGIN SOLUTION
    training = ~held_out
    fit = minimize(multiple_loss, np.zeros(X.shape[1] + 1), args=(X[training], y[training]))
    return fit.fun, multiple_loss(fit.x, X[held_out], y[held_out])
    # END SOLUTION

# %%
plots.held_out_ladder(train_and_test, features, fallen, held_out)

# %% [markdown]
r"""
Read down each column: does storm severity still help on trees that the fit never saw? (Reading across says
less, because one set of trees may just be easier than the other.)

**Predict first.** Now add columns of pure random noise to `features`, and fit again. On average, what happens
to the mean log loss?

1. Training trees: it rises. Held-out trees: it rises.
2. Training trees: it rises. Held-out trees: it drops.
3. Training trees: it drops. Held-out trees: it rises.
4. Training trees: it drops. Held-out trees: it drops.
"""

# %%
noise_prediction = None  # 1, 2, 3 or 4

# %%
plots.noise(noise_prediction, train_and_test, features, fallen, held_out)

# %% [markdown]
r"""
The fit could give every new column a slope of 0, so no column can raise the training loss. It does
better than that by learning coincidences, which the held-out trees do not share. This is **overfitting**.
"""

# %% marking
import numpy as np

from markkit import Function, Lesson, Mistake, Unchanged, Values, fitted

from ..shared import INTERCEPT, call, uses_lab_data
from .multiple_loss import multiple_loss

PEEKED = Lesson("peeked", "Held-out rows used in the fit", "Fit once, then freeze the parameters.")
WRONG_ROWS = Lesson("wrong-rows", "Wrong rows scored", "Print the length of each set of rows.")


def scores(X, y, *plan):
    """For each (rows to fit, rows to score), to the digits that every platform agrees on."""
    start = np.zeros(X.shape[1] + 1)
    fits = [fitted(multiple_loss, start, (X[rows], y[rows])) for rows, _ in plan]
    losses = [multiple_loss(f.x, X[rows], y[rows]) for f, (_, rows) in zip(fits, plan, strict=True)]
    return np.round(losses, 4)


def train_and_test(X, y, held_out):
    return scores(X, y, (~held_out, ~held_out), (~held_out, held_out))


def scattered(n, k, every, held):
    """Enough irregular rows that neither set is separable, whichever is fitted by mistake."""
    X = f"np.cos(np.arange({n * k}) ** 2).reshape({n}, {k})"
    y, held_out = f"np.arange({n}) % {every} % 2", f"np.arange({n}) % 5 < {held}"
    return call(train_and_test, X, y, held_out)


TEN = ([[float(x)] for x in (1, 2, 3, 4, 5, 6, 1, 3, 4, 6)], [0, 0, 1, 0, 1, 1, 0, 1, 1, 0])
ALL = slice(None)

question = Function(
    train_and_test,
    public=[call(train_and_test, *TEN, [False] * 6 + [True] * 4), scattered(30, 2, 3, 2)],
    tolerance=5e-3,
    trials=[
        Values("The training loss", 2, [scattered(36, 2, 7, 2) + "[0]"]),
        Values(
            "Both losses, with one feature and with three",
            3,
            [scattered(25, 1, 3, 2), scattered(50, 3, 7, 3)],
        ),
        Unchanged("Both losses, with the arguments left as they were", 1, [scattered(40, 2, 9, 2)]),
    ],
    next_step="print the number of rows that you fit on, and the number that you score.",
    essential=[PEEKED.id],
    mistakes=[
        Mistake(
            PEEKED,
            "Your fit sees every row, so nothing is held out. Give `minimize` only training rows.",
            lambda X, y, held: scores(X, y, (ALL, ~held), (ALL, held)),
        ),
        Mistake(
            PEEKED,
            "Your fit sees every row, so nothing is held out. Give `minimize` only training rows.",
            lambda X, y, held: scores(X, y, (ALL, ALL), (ALL, held)),
        ),
        Mistake(
            PEEKED,
            "You fit a second model to the held-out rows. Score the first one's parameters there.",
            lambda X, y, held: scores(X, y, (~held, ~held), (held, held)),
        ),
        Mistake(
            WRONG_ROWS,
            "You fit on the held-out rows. `True` marks a row that the fit must not use.",
            lambda X, y, held: train_and_test(X, y, ~held),
        ),
        Mistake(
            WRONG_ROWS,
            "Your two losses have changed places. The training loss comes first.",
            lambda *args: train_and_test(*args)[::-1],
        ),
        Mistake(
            WRONG_ROWS,
            "Your second loss is over every row. It should be over the held-out rows alone.",
            lambda X, y, held: scores(X, y, (~held, ~held), (~held, ALL)),
        ),
        Mistake(
            INTERCEPT,
            "The two sides of a matrix product do not match. Check their shapes. The model needs "
            "one parameter for the intercept, and one for each column of `X`, however many there "
            "are.",
            error=r"matmul: .*mismatch|not aligned",
        ),
        uses_lab_data(),
    ],
)
