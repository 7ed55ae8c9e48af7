# %% [markdown]
r"""
### The loss for one tree

A model says that a tree will fall with probability $p$. Then we see the outcome $y$, which is 1 if it
fell and 0 if it stood. The **log loss** charges the model for how surprised it should be, which is
minus the log of the probability that it gave to *what happened*:

$$\ell(p, y) = \begin{cases} -\log p & \text{if } y = 1 \\ -\log(1 - p) & \text{if } y = 0. \end{cases}$$

One of $y$ and $1 - y$ is always 1 and the other 0, so they work as switches, and the two cases fit on one line:

$$\begin{aligned} \ell(p, y) &= y\,\ell(p, 1) + (1 - y)\,\ell(p, 0) \\
&= -y \log p - (1 - y)\log(1 - p). \end{aligned}$$

Write either form. Do not clip or round `p`: the loss must be right for a `p` as small as $10^{-9}$. Return **one loss for each tree**: do not add them up yet.

Hint: Try the one-line form by hand with $p = 0.8$, first for $y = 1$ and then for $y = 0$. Which term is left
each time? You should get about 0.22 and 1.61.

Hint: NumPy's `log` is the natural log, and works on a whole array, so the one-line form needs no loop. An
`if` cannot choose for every element at once; `np.where` can.
"""

# %% solution
def log_loss(p, y):
    """The log loss of each observation.

    p : NumPy array of n probabilities that the outcome is 1, each strictly between 0 and 1
    y : NumPy array of n outcomes, each 0 or 1

    Return an array of n losses, not rounded. Do not change the arguments.
    """
    # BEGIN SOLUTION
    return -y * np.log(p) - (1 - y) * np.log(1 - p)
    # END SOLUTION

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
"""

# %% marking
import numpy as np

from markkit import Function, Lesson, Mistake, Unchanged, Values

from ..shared import call, loss_slips, one_case, uses_lab_data


def log_loss(p, y):
    return -np.log(np.where(y == 1, p, 1 - p))


question = Function(
    log_loss,
    public=[
        call(log_loss, [0.8, 0.8, 0.3, 0.3], [1, 0, 1, 0]),
        call(log_loss, [0.9997, 1e-9, 0.998], [0, 1, 1]),
    ],
    trials=[
        Values(
            "The right loss for each outcome",
            3,
            [
                call(log_loss, [0.15, 0.62, 0.91, 0.44, 0.27], [0, 1, 0, 1, 0]),
                call(log_loss, [0.35, 0.7], [1, 0]),
            ],
        ),
        Values(
            "Confident predictions, right and wrong",
            2,
            [call(log_loss, [2e-9, 0.9995, 0.004, 0.997], [1, 0, 0, 1])],
        ),
        Unchanged(
            "The right losses, with the arguments left as they were",
            2,
            [call(log_loss, [0.55, 0.08, 0.73], [0, 1, 1])],
        ),
    ],
    next_step="work out by hand one loss with `y` = 1 and one with `y` = 0, and compare.",
    mistakes=[
        *loss_slips(log_loss),
        *one_case(lambda case, p, y: log_loss(p, y) * (y == case)),
        Mistake(
            "lost-minus",
            "Your losses for `y` = 0 are negative. Check which sign that term ends up with.",
            lambda p, y: log_loss(p, y) * (2 * y - 1),
        ),
        Mistake(
            Lesson(
                "misplaced-bracket",
                "1 - log p for log(1 - p)",
                "Check a formula by hand at p = 0.5.",
            ),
            "Where `y` is 0, you subtract the log from 1. Subtract first, and then take the log.",
            lambda p, y: -y * np.log(p) - (1 - y) * (1 - np.log(p)),
        ),
        Mistake(
            Lesson(
                "clipped",
                "Probabilities nudged too far",
                "A guard against log(0) changes the loss.",
            ),
            "Your loss is too small for a prediction that is sure and wrong. Clipping `p` does "
            "that, and so does adding a small number inside the log. No guard is needed here: `p` "
            "is never exactly 0 or 1.",
            probe="np.allclose(log_loss(np.array([0.2, 1e-12]), np.array([1, 1])), [1.61, 15], "
            "atol=[0.06, 12.5], rtol=0)",
            provided="np.allclose(log_loss(np.ones(2) / 5, np.arange(2)), [0.22, 1.61], atol=0.06)",
        ),
        uses_lab_data(),
    ],
)
