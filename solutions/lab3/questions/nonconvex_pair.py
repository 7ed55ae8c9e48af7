# %% [markdown]
r"""
### Catch the RMSE bulging

Find two points at which `rmse_cost`, on `hemoglobin` and `appetite_d`, has a **positive** gap. Set
`nonconvex_pair` to them, in the form `np.array([[c1, s1], [c2, s2]])`.

Any pair will do, inside the picture above or outside it, if its gap is more than $10^{-12}$. A
smaller one might be only rounding.

Hint: Imagine a tight string between two points on the landscape. You want it to pass *through* the ground
at its middle.

Hint: That takes high ground at the midpoint, and lower ground at one end at least. Try candidates with
your `convexity_gap`.
"""

# %% solution
nonconvex_pair = np.array([[-5, 0.6], [-5, -0.9]])  # SOLUTION

# %%
plots.chord(rmse_cost, nonconvex_pair, hemoglobin, appetite_d)

# %% [markdown]
r"""
Was your pair a rarity? This cell tries your `convexity_gap` on pairs drawn at random.
"""

# %%
plots.random_gaps(convexity_gap, hemoglobin, appetite_d, rmse_cost=rmse_cost, stable_cost=stable_cost)

# %% public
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

# %% marking
import numpy as np

from labkit.check import Failed
from labkit.examples import agrees
from labkit.values import show
from markkit import Custom, Lesson, Mistake, Value, expect
from markkit.reference import EXACT, quietly

from ..shared import KIDNEY, rmse_cost
from .convexity_gap import convexity_gap

NO_BULGE = Lesson(
    "no-bulge", "Pair shows no bulge", "Slice from the valley to a plateau, and draw the chord."
)
NOISE = 1e-12  # the prompt states it; an RMSE is below 1, so its rounding is about 1e-16
OWN_GAP = "convexity_gap(rmse_cost, *np.array(nonconvex_pair, float), hemoglobin, appetite_d)"
IS_A_PAIR = "np.array(nonconvex_pair, float).shape == (2, 2)"


def shows_a_bulge(attempt, reference):
    """Any pair will do. Its gap is worked out here, whatever the student's functions say."""
    expect(attempt, reference, [IS_A_PAIR])
    pair = attempt.value("np.array(nonconvex_pair, float)")
    if not (np.shape(pair) == (2, 2) and np.isfinite(pair).all()):
        raise Failed(f"`{show(pair)}` is not two points of two finite numbers each.", "not-a-pair")
    found = float(quietly(convexity_gap, rmse_cost, *pair, *KIDNEY))
    # A pair that the student's own `convexity_gap` calls positive, by losing the sign, follows
    # from that mistake, which has already cost marks.
    misled = found < -NOISE and agrees(attempt.value(OWN_GAP), -found, EXACT)
    if not (found > NOISE or misled):
        where = "below the chord" if found < -NOISE else "on the chord, as far as rounding can tell"
        raise Failed(
            f"Halfway between your points the cost is {where}, so they prove nothing.\n"
            f"Your `nonconvex_pair`: `{show(pair)}`\n"
            f"Its gap: `{show(found)}`, which must be more than {NOISE:g}\n"
            "Next: put one end in the valley, and the other so far out that the midpoint is "
            "already on high ground.",
            NO_BULGE.id,
        )


question = Value(
    np.array([[-5, 0.6], [-5, -0.9]]),
    public=[IS_A_PAIR],
    trials=[Custom("The pair has a positive gap", 5, test=shows_a_bulge, lessons=[NO_BULGE])],
    given=[rmse_cost],
    next_step="give two points, each an intercept and a slope: `np.array([[c1, s1], [c2, s2]])`.",
    mistakes=[
        Mistake(
            Lesson(
                "not-a-pair",
                "Not two points",
                "A point is an intercept and a slope; a chord needs two.",
            ),
            "This should be the two points themselves, each an intercept and a slope, in the form "
            "`np.array([[c1, s1], [c2, s2]])`.",
            probe="np.shape(nonconvex_pair) != (2, 2)",
        )
    ],
)
