# %% [markdown]
r"""
### A function that cannot overflow

That right-hand side is called the **softplus** of $z$:

$$\operatorname{softplus}(z) = \log(1 + e^{z}).$$

It has a trap of its own. The softplus of 1000 is an ordinary number, yet $e^{1000}$ **overflows**
to `inf`, as does any power above about 709. Write a version that is **exact** for every $z$: right
to seven significant digits, or to within $10^{-12}$ where it is tiny.
Capping $z$, or the result, is not exact.

Hint: When $z$ is large, the 1 hardly matters. So roughly what is the softplus of 1000? And of $-1000$?

Hint: For positive $z$, take a factor of $e^{z}$ out of $1 + e^{z}$, and use the rule for the log of a
product. Arrange matters so that `exp` never meets a large positive number.

Hint: Adding two exponentials and taking the log is so common that NumPy has a function for it. Browse its
[exponents and logarithms](https://numpy.org/doc/stable/reference/routines.math.html#exponents-and-logarithms),
and remember that $1 = e^0$.
"""

# %% solution
def softplus(z):
    """log(1 + exp(z)), with the natural log, exact however far z is from 0.

    z : one float, or a NumPy array of floats

    Return one number for a number, and an array of the same length for an array.
    Do not round, and do not change the argument.
    """
    # BEGIN SOLUTION
    return np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z)))
    # END SOLUTION

# %% marking
import numpy as np

from markkit import Function, Lesson, Mistake, Unchanged, Values, mistakes

from ..shared import CLIPPED, OVERFLOW, OVERFLOW_ERROR

CORNER = Lesson(
    "corner", "Softplus cut to a corner", "`max(z, 0)` is the limit; the log term is the rest."
)


def softplus(z):
    return np.logaddexp(0, z)


ORDINARY = "np.allclose([softplus(-1.0), softplus(2.0)], [0.31326, 2.12693], 1e-3)"

question = Function(
    softplus,
    public=[
        "softplus(2.0)",
        "softplus(np.array([-12.0, -3.0, 0.0, 1.5, 13.05]))",
        "softplus(np.array([-1000.0, 0.5, 40.0, 1000.0]))",
        "softplus(5e6)",
    ],
    trials=[
        Values(
            "Ordinary values", 1, ["softplus(np.array([-15.0, -9.0, -1.3, 0.2, 3.4, 12.0, 13.1]))"]
        ),
        Values(
            "Single numbers, near 0 and far from it",
            2,
            ["softplus(0.7)", "softplus(-4.25)", "softplus(812.5)", "softplus(-2.5e6)"],
        ),
        Values(
            "An array with values far from 0",
            2,
            ["softplus(np.array([-4e5, -760.0, -0.4, 9.5, 47.0, 1300.0, 3e6]))"],
        ),
        Unchanged(
            "The right values, with the argument left as it was",
            1,
            ["softplus(np.array([2.2, -0.6, 5.1]))"],
        ),
    ],
    tolerance=1e-7,  # or a switch to `z` at 13 would pass
    next_step="try 0, 1000 and -1000 one at a time. They should give log 2, 1000 and 0.",
    essential=["clipped", "overflow"],
    mistakes=[
        *mistakes.log_bases(softplus),
        Mistake(
            "sign-flipped",
            "You get the softplus of minus `z`. Yours falls where it should rise.",
            lambda z: softplus(-z),
        ),
        Mistake(
            CORNER,
            "You return the larger of `z` and 0. That is very close far from 0, and wrong near it.",
            lambda z: np.maximum(z, 0),
        ),
        Mistake(
            "missing-term",
            "This is right for negative `z`, and too small by `z` itself for positive `z`. If you "
            "took out a factor, what became of it?",
            lambda z: softplus(-abs(z)),
        ),
        Mistake(
            CLIPPED,
            "Your function stops growing once `z` is large: something in it is clipped or capped. "
            "That is finite, but not exact. The true softplus rises without limit.",
            probe="0 < softplus(1.0) < softplus(1e7) == softplus(2e7) < np.inf",
            provided=ORDINARY,
        ),
        Mistake(
            CORNER,
            "You give exactly `z`, or 0, while the log term still matters. It shrinks quickly, but "
            "is still about 0.000002 when `z` is 13 from 0.",
            probe="bool(softplus(13.05) == 13.05 or softplus(-15.0) == 0)",
            provided=ORDINARY,
        ),
        Mistake(
            OVERFLOW,
            "Your function breaks down far from 0. That happens if a step raises e to a large "
            "power, which overflows, or takes the log of a number that has rounded to 0. Arrange "
            "it so that no step does either.",
            error=OVERFLOW_ERROR,
            probe="not np.isfinite(softplus(1e7) + softplus(-1e7))",
            provided=ORDINARY,
        ),
    ],
)
