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
    check.public(env, "appetite_d")
    if check.ask(env, "appetite_d", "isinstance(appetite_d, list)"):
        raise check.Failed(
            "These values are right and earn their marks, but they are in a list. The rest of the "
            "lab does arithmetic on them, which needs an array.\nNext: wrap the list in `np.array`."
        )

# %% marking
from markkit import Lesson, Mistake, Value, Values

from ..shared import appetite_d

question = Value(
    appetite_d,
    trials=[Values("Every patient is coded correctly", 3)],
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
