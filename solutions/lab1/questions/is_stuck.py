# %% [markdown]
r"""
### Catch a stuck run

You could tell that this run had gone wrong because you knew of a lower cost. Make that a test. Call a
run **stuck** when both of these hold:

- it claims success, and
- its cost is **more than `tol` above** the best cost known.

The hidden tests will try runs unlike those that you have seen, so follow this definition and not
the quirks of `stuck_fit`.

Hint: Question @line_fit says which parts of a result hold its claim and its cost.

Hint: Try your rule in your head on a run that started at the best fit and so took no steps; on one that
admits that it failed; and on one that beats the best cost known. None of them is stuck.
"""

# %% solution
def is_stuck(result, best_cost, tol=1e-4):
    """Did this run claim success while falling short of the best cost known?

    result    : what minimize returned
    best_cost : the lowest cost known for the same cost function and data
    tol       : how far above best_cost still counts as good enough (a plain difference)

    Return True if the run reports success and its cost is more than tol above best_cost.
    Return False in every other case.
    """
    # BEGIN SOLUTION
    return bool(result.success and result.fun - best_cost > tol)
    # END SOLUTION

# %%
plots.verdicts(is_stuck, rmse_fit=rmse_fit, stuck_fit=stuck_fit)

# %% marking
from markkit import Function, Lesson, Mistake, Values

TOLERANCE = Lesson(
    "tolerance", "Tolerance misused", "Compare computed costs with a tolerance, never exactly."
)


def is_stuck(result, best_cost, tol=1e-4):
    return bool(result.success and result.fun > best_cost + tol)


def run(fun, success, steps, x="[1.0, 2.0]"):
    return (
        f"OptimizeResult(x=np.array({x}), fun={fun}, success={success}, "
        f"status={0 if success else 2}, nit={steps})"
    )


def by_truth(title, points, tried):
    """A missing `return False` costs only the first group's marks."""
    return Values(title, points, [f"bool({call})" for call in tried])


# Each group holds a true and a false case, so that a constant earns nothing.
question = Function(
    is_stuck,
    public=[
        f"is_stuck({run(0.3468, True, 0, '[6.0, 2.5]')}, 0.2468)",
        f"is_stuck({run(0.2468, True, 14, '[-5.28, 0.58]')}, 0.2468)",
        f"is_stuck({run(0.3468, False, 6)}, 0.2468)",
        f"is_stuck({run(0.1468, True, 6)}, 0.2468)",
    ],
    # It takes many true-or-false answers to tell one mistake from another.
    further=[
        f"is_stuck({run(best + above, success, steps)}, {best}{tol})"
        for best, steps, tol in [(0.5, 0, ""), (8.0, 5, ""), (2.0, 11, ", 0.125")]
        for above in (-0.25, 0, 2**-14, 2**-12, 0.125, 3)
        for success in (True, False)
    ],
    trials=[
        Values(
            "A good run and a stuck one, on another problem",
            2,
            [f"is_stuck({run(0.21, True, 0)}, 0.11)", f"is_stuck({run(29.17, True, 12)}, 29.17)"],
        ),
        by_truth(
            "A run that began at the optimum, and one that moved and is still stuck",
            3,
            [
                f"is_stuck({run(0.3914, True, 0, '[-6.16, 0.28]')}, 0.3914)",
                f"is_stuck({run(0.6374, True, 3, '[0.66, -2.56]')}, 0.3914)",
            ],
        ),
        by_truth(
            "Runs that admit failure are not stuck",
            2,
            [
                f"is_stuck({run('np.inf', False, 0, '[6.0, 3.0]')}, 29.17)",
                f"is_stuck({run(41.5, False, 7)}, 29.17)",
                f"is_stuck({run(41.5, True, 7)}, 29.17)",
                f"is_stuck({run(29.17, False, 15)}, 29.17)",
            ],
        ),
        by_truth(
            "More than tol above the best",
            2,
            [
                f"is_stuck({run(50.0002, True, 9)}, 50.0)",
                f"is_stuck({run(0.10005, True, 9)}, 0.1)",
                f"is_stuck({run(0.75, True, 9)}, 0.5, 0.25)",
                f"is_stuck({run(0.50001, True, 9)}, 0.5, 1e-6)",
                f"is_stuck({run(0.2, True, 9)}, 0.5)",
            ],
        ),
    ],
    next_step="go through the two conditions in the docstring by hand for this run.",
    mistakes=[
        Mistake(
            "no-return",
            "When the run is not stuck, your function returns nothing. It must return `False`.",
            lambda *args: is_stuck(*args) or None,
        ),
        Mistake(
            Lesson(
                "ignores-success", "Loud failure called stuck", "Loud failures against silent ones."
            ),
            "A run that admits failure is not stuck, however high its cost. Stuck runs are the "
            "ones that claim success.",
            lambda r, best, tol=1e-4: r.fun > best + tol,
        ),
        Mistake(
            Lesson(
                "counts-steps",
                "Stuck judged by steps",
                "No steps is neither needed nor enough for stuck.",
            ),
            "You judge by whether the run moved. A start at the optimum needs no steps, and a run "
            "can move and then stall. Judge by the cost.",
            lambda r, best, tol=1e-4: r.success and r.nit == 0,
        ),
        Mistake(
            Lesson(
                "either-side",
                "Better than best called stuck",
                "Above the best is not the same as far from it.",
            ),
            "A run that beats the best cost known is not stuck. Only a higher cost counts.",
            lambda r, best, tol=1e-4: r.success and abs(r.fun - best) > tol,
        ),
        Mistake(
            TOLERANCE,
            "Your function does not heed `tol`. A cost must be more than `tol` above the best, "
            "for whatever `tol` it is given.",
            lambda r, best, tol=0: r.success and r.fun > best,
        ),
        Mistake(
            TOLERANCE,
            "Your function always allows 0.0001. Use `tol`, the third argument of this call.",
            lambda r, best, tol=0: is_stuck(r, best),
        ),
        Mistake(
            TOLERANCE,
            "This cost is exactly `tol` (the third argument) above the best. Stuck means more.",
            lambda r, best, tol=1e-4: r.success and r.fun >= best + tol,
        ),
    ],
)
