# %% [markdown]
r"""
### A bad start of your own

`stuck_fit` never left its start, which makes it easy to suspect. Is a run safe if it *moves*? Find a
start from which `minimize`, on `rmse_logit_cost` and our patients, **ends at least 1 away** from where
it began (in a straight line) **and is still stuck**. Set `moving_start` to it, as `[intercept, slope]`.
Hunt on the RMSE map, or write a search of your own. Any start that works earns the marks.

Hint: Deep inside a plateau, a run does not move. Close to the star, it falls in. Where might it take one
step that is far too long?

Hint: Show every start, and look for crosses that lie among the dots.
"""

# %% solution
moving_start = [8, -1.25]  # SOLUTION

# %% public
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "moving_start")
    if check.ask(env, "moving_start", "np.sum(appetite_d) == 139") is not True:  # in any order
        check.needs(env, "appetite_d")
    check.needs(env, "rmse_logit_cost")
    call = "minimize(rmse_logit_cost, {}, (hemoglobin, appetite_d))".format
    asked = ["np.array(moving_start, float)", call("moving_start"), call([-7, 0.8])]
    start, run, best = (check.ask(env, "moving_start", each) for each in asked)
    if not (run and best):
        raise check.Failed("Your `rmse_logit_cost` gives no run.\nNext: call `minimize` from your start yourself.")
    if not (run["success"] and run["fun"] > best["fun"] + 1e-4):
        ending = "finds the best fit" if run["success"] else "admits failure"
        raise check.Failed(f"This run {ending}, so it is not stuck.\nNext: look among the map's crosses.")
    if not (moved := sum((run["x"] - start) ** 2) ** 0.5) >= 1:
        raise check.Failed(
            f"This run is stuck, but ends only {moved:.3f} from its start.\n"
            "Next: give where a run begins, on ground with enough tilt that it takes a long step."
        )

# %% marking
import numpy as np

from labkit.check import Failed
from markkit import Custom, Lesson, Mistake, Value, expect, fitted

from ..shared import DATA
from .rmse_logit_cost import rmse_logit_cost

STILL = Lesson("never-moves", "Start that does not move", "Steep ground makes for a long step.")
FREE = Lesson("not-stuck", "Start that is not stuck", "Replay a run that leaps over the valley.")
SHAPE = Lesson("not-a-start", "Not a start", "A start is two numbers; a run is what follows.")
IS_A_START = ["np.shape(moving_start)", "bool(np.isfinite(moving_start).all())"]
BEST = fitted(rmse_logit_cost, [-7, 0.8], DATA)
OWN_RUN = "minimize(rmse_logit_cost, {}, (hemoglobin, appetite_d))"


def fault(start, run, best):
    if not np.hypot(*(run["x"] - start)) >= 1:
        return Failed(f"From {start.tolist()}, the run ends less than 1 from its start.", STILL.id)
    if not (run["success"] and run["fun"] > best["fun"] + 1e-4):
        ending = "reaches the best fit" if run["success"] else "admits failure"
        return Failed(f"From {start.tolist()}, the run {ending}, so it is not stuck.", FREE.id)
    return None


def moves_and_sticks(attempt, reference):
    """Rounding can tip a close case, so the run on the student's own cost counts too."""
    expect(attempt, reference, IS_A_START)
    start = attempt.value("np.array(moving_start, float)")
    if failure := fault(start, fitted(rmse_logit_cost, start, DATA), BEST):
        own = [attempt.value(OWN_RUN.format(at)) for at in (start.tolist(), [-7, 0.8])]
        if not all(own) or fault(start, *own):
            raise failure


question = Value(
    [8, -1.25],
    public=IS_A_START,
    trials=[Custom("The run moves, and is stuck", 6, test=moves_and_sticks, lessons=[STILL, FREE])],
    next_step="give the start itself, as two numbers: `[intercept, slope]`.",
    mistakes=[
        Mistake(
            SHAPE,
            "This should be one start, in the form `[intercept, slope]`.",
            probe="np.shape(moving_start) != (2,)",
        )
    ],
)
