# %% [markdown]
r"""
### Appetite as a number

A model needs numbers. Make `appetite_d` (*d* for *dummy variable*): an array with one value for each
patient, in the same order, that is **1 for a good appetite** and **0 for a poor one**.

Hint: What do you get when you compare a whole array with one word, using `==`?

Hint: `True` counts as 1 and `False` as 0. An array's `astype` method converts it to another type.
"""

# %% solution
appetite_d = (appetite == "good").astype(int)  # SOLUTION

# %%
plots.data(hemoglobin, appetite_d)

# %% public
def test_public(env):
    """The public check"""
    from labkit import check
    reordered = "set(zip(appetite, appetite_d)) == {('good', 1), ('poor', 0)}"
    try:
        check.public(env, "appetite_d")
    except check.Failed:  # a sorted table holds the same patients
        if check.ask(env, "appetite_d", f"{reordered} and round(np.dot(hemoglobin, appetite_d), 1) == 1993.9") is not True:
            raise
    if check.ask(env, "appetite_d", "isinstance(appetite_d, list)"):
        raise check.Failed(
            "These values are right and earn their marks, but they are in a list. The rest of the "
            "lab does arithmetic on them, which needs an array.\nNext: wrap the list in `np.array`."
        )

# %% marking
import numpy as np

from labkit.check import Failed
from markkit import Custom, Lesson, Mistake, Value, expect

from ..shared import appetite_d, hemoglobin


def in_any_order(attempt, reference):
    """A student who sorted the table has the same patients, each beside their own hemoglobin."""
    try:
        expect(attempt, reference, ["appetite_d"])
    except Failed:
        own = attempt.value("sorted(zip(hemoglobin, appetite_d, strict=True))")
        if not np.array_equal(own, sorted(zip(hemoglobin, appetite_d, strict=True))):
            raise


question = Value(
    appetite_d,
    trials=[Custom("Every patient is coded correctly", 3, test=in_any_order)],
    stated=['"good"', "appetite"],
    next_step="look at your array beside `appetite`: 139 of the 158 values should be 1.",
    mistakes=[
        Mistake(
            "reversed-labels", "You have 1 for poor and 0 for good. Swap them.", 1 - appetite_d
        ),
        Mistake(
            Lesson(
                "no-match",
                "Every patient coded 0",
                "Comparing text is exact, case and all.",
            ),
            "Every patient has 0. If you compare with a word, check its spelling and case.",
            0 * appetite_d,
        ),
    ],
)
