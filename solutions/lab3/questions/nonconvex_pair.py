# %% [markdown]
r"""
### Catch the RMSE bulging

On this map, more than half of all pairs have a positive gap, though often a tiny one. Find a bulge
that fewer than one pair in ten has: two points at which `rmse_cost`, on `hemoglobin` and
`appetite_d`, has a gap of **more than 0.3**. Set `nonconvex_pair` to them, in the form
`np.array([[c1, s1], [c2, s2]])`. Any such pair will do, inside the picture above or outside it.

Hint: Imagine a tight string between two points on the landscape. You want it to pass as far *under* the ground
as it can at its middle. Try candidates with your `convexity_gap`.

Hint: The picture gives three heights: the valley and the two plateaus. Which belongs at the midpoint, and
which at the ends, to make the formula large?
"""

# %% solution
nonconvex_pair = np.array([[-5, 0.6], [-5, -0.9]])  # SOLUTION

# %%
plots.chord(rmse_cost, nonconvex_pair, hemoglobin, appetite_d)

# %% [markdown]
r"""
How rare is your pair? This cell tries your `convexity_gap` on pairs drawn at random.
"""

# %%
plots.random_gaps(convexity_gap, hemoglobin, appetite_d, rmse_cost=rmse_cost, stable_cost=stable_cost)

# %% public
def test_public(env):
    """The public check"""
    from labkit import check
    from labkit.values import show
    check.public(env, "nonconvex_pair")

    def gap_of(points):
        line = f"np.linspace(*np.array(nonconvex_pair, float){points}, 3)"
        bend = f"np.diff([rmse_cost(p, hemoglobin, appetite_d) for p in {line}], 2)[0]"
        return check.ask(env, "nonconvex_pair", f"-{bend} / 2")

    if not (isinstance(gap := gap_of(""), float) and gap > 0.3):
        if isinstance(sideways := gap_of(".T"), float) and sideways > 0.3:
            raise check.Failed("Your columns make a pair that works, and your rows do not.\nNext: give each point a row.")
        step = "the cost at your midpoint needs to stand well above the mean of the costs at the ends."
        if isinstance(gap, float) and gap > 1e-12:
            step = "this is a bulge. Is your midpoint on the highest ground that there is?"
        if isinstance(gap, float) and gap > 0.25:
            step = "moving along a plateau changes little. Can one end stand lower, or the midpoint higher?"
        raise check.Failed(f"The gap for this pair is {show(gap)}, and it must be more than 0.3.\nNext: {step}")

# %% marking
import numpy as np

from labkit.check import Failed
from labkit.examples import EXACT, agrees
from labkit.values import show
from markkit import Custom, Lesson, Mistake, Value, expect
from markkit.reference import quietly

from ..shared import KIDNEY, rmse_cost
from .convexity_gap import convexity_gap

NO_BULGE = Lesson(
    "no-bulge", "Pair shows no bulge", "Slice from the valley to a plateau, and draw the chord."
)
SMALL_BULGE = Lesson(
    "small-bulge", "Bulge too small", "The gap is largest with a high midpoint and a very low end."
)
COLUMNS = Lesson("columns", "Points in columns", "Each row is an intercept and a slope.")
SIDEWAYS = "Your columns make a pair that works, and your rows do not. Each row must be one point."
OWN_GAP = "convexity_gap(rmse_cost, *np.array(nonconvex_pair, float), hemoglobin, appetite_d)"
IS_A_PAIR = "np.array(nonconvex_pair, float).shape == (2, 2)"


def gap_above(least, title, points, in_rows=False):
    """Any pair will do. Its gap is worked out here, whatever the student's functions say."""

    def test(attempt, reference):
        expect(attempt, reference, [IS_A_PAIR])
        pair = attempt.value("np.array(nonconvex_pair, float)")
        if not (np.shape(pair) == (2, 2) and np.isfinite(pair).all()):
            raise Failed(f"`{show(pair)}` is not two points of two finite numbers.", "not-a-pair")
        found = float(quietly(convexity_gap, rmse_cost, *pair, *KIDNEY))
        # A pair that the student's own `convexity_gap` calls positive, by losing the sign, follows
        # from that mistake, which has already cost marks.
        if found > least or (found < -least and agrees(attempt.value(OWN_GAP), -found, EXACT)):
            return
        if float(quietly(convexity_gap, rmse_cost, *pair.T, *KIDNEY)) > 0.3:
            if not in_rows:
                return
            raise Failed(f"{SIDEWAYS}\nYour `nonconvex_pair`: `{show(pair)}`", COLUMNS.id, SIDEWAYS)
        bulges = found > 1e-12  # an RMSE is below 1, so its rounding is about 1e-16
        verdict = "bulges, but by too little" if bulges else "does not bulge above the chord"
        raise Failed(
            f"Halfway between your points the cost {verdict}.\n"
            f"Your `nonconvex_pair`: `{show(pair)}`\n"
            f"Its gap: `{show(found)}`, where the question asks for more than 0.3\n"
            "Next: one way to a large gap is to put one end in the valley, and the other so far "
            "out that the midpoint is already on the high plateau.",
            (SMALL_BULGE if bulges else NO_BULGE).id,
        )

    return Custom(title, points, test=test, lessons=[NO_BULGE, SMALL_BULGE, COLUMNS])


question = Value(
    np.array([[-5, 0.6], [-5, -0.9]]),
    public=[IS_A_PAIR],
    trials=[
        gap_above(0.25, "A large bulge", 2),
        gap_above(0.3, "A gap of more than 0.3", 2),
        gap_above(0.3, "That gap, with a row for each point", 3, in_rows=True),
    ],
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
