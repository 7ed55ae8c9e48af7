"""Lab 1's marking scheme: reference answers, test inputs and known mistakes. Never for students."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from markkit import Lab, Mistake, Order, Unchanged, Values, calls, fitted, mistakes

ckd = pd.read_csv(Path(__file__).with_name("ckd_clean.csv"))
hemoglobin = ckd["Hemoglobin"].to_numpy()
appetite_d = (ckd["Appetite"] == "good").to_numpy().astype(int)
DATA = (hemoglobin, appetite_d)

lab = Lab(
    topics={
        "no-root": (
            "No square root",
            "RMSE is in the outcome's units; the MSE is in their square.",
        ),
        "absolute-error": (
            "Absolute error",
            "A root taken before the mean just undoes the square.",
        ),
        "root-sum": (
            "Sum for mean, under the root",
            "Read RMSE backwards: error, square, mean, root.",
        ),
        "square-of-mean": ("Mean before square", "Errors of 1 and -1 must not cancel."),
        "no-match": ("Text compared with the wrong word", "Comparing text is exact, case and all."),
        "no-sigmoid": (
            "Sigmoid left out",
            "The line gives log odds; the sigmoid gives probability.",
        ),
        "line-outside": ("Line applied after the sigmoid", "The order: line first, then sigmoid."),
        "fixed-cost": ("Cost function argument ignored", "A function can be an argument."),
        "counts-steps": (
            "Stuck judged by steps",
            "No steps is neither needed nor enough for stuck.",
        ),
        "ignores-success": ("Loud failure called stuck", "Loud failures against silent ones."),
        "either-side": (
            "Better than best called stuck",
            "Above the best is not the same as far from it.",
        ),
        "tolerance": (
            "Tolerance misused",
            "Compare computed costs with a tolerance, never exactly.",
        ),
    }
)


def rmse(errors):
    return np.sqrt(np.mean(errors**2))


def rmse_any_line(c_s, x, y):
    return rmse(y - c_s[0] - c_s[1] * x)


def inv_logit(z):
    return expit(z)


def params2pps(intercept, slope, x):
    return expit(intercept + slope * x)


def rmse_logit_cost(c_s, x, y):
    return rmse(y - params2pps(*c_s, x))


def cost_curve(cost_function, intercepts, slope, x, y):
    return [cost_function(np.array([c, slope]), x, y) for c in intercepts]


def is_stuck(result, best_cost, tol=1e-4):
    return bool(result.success and result.fun > best_cost + tol)


def chances(c_s, x, y):
    p = params2pps(*c_s, x)
    return y * p + (1 - y) * (1 - p)


def ml_logit_cost(c_s, x, y):
    """The plain formula on purpose: `far_fit` is marked by whether the run fails with it."""
    return -np.sum(np.log(chances(c_s, x, y)))


FIVE = "np.array([1.0, 2.0, 3.0, 4.0, 6.0]), np.array([0, 0, 1, 0, 1])"
THREE = "np.array([-1.0, 0.5, 2.0]), np.array([1, 1, 0])"
SEVEN = "np.array([4.2, 6.5, 8.1, 9.9, 11.4, 13.0, 15.7]), np.array([0, 0, 1, 0, 1, 1, 1])"
FOUR = "np.array([-2.5, 1.5, 0.25, -0.75]), np.array([1, 0, 0, 1])"
SIX = "np.array([0.3, 1.1, 1.9, 2.6, 3.8, 4.4]), np.array([0, 1, 0, 1, 1, 1])"
OTHER_SEVEN = "np.array([3.0, 5.5, 7.0, 9.0, 12.5, 14.0, 16.0]), np.array([1, 0, 1, 0, 0, 1, 0])"
# Neither parameter alone puts these in the order of their cost.
CURVES = [
    (6.0, -0.55),
    (-4.0, 0.45),
    (1.0, -0.05),
    (-7.5, 0.55),
    (-1.0, 0.3),
    (2.0, -0.4),
    (-2.0, 0.2),
]
LINES = [
    (3.5, -0.3),
    (-0.3, 0.09),
    (0.9, -0.02),
    (-1.0, 0.09),
    (0.1, 0.12),
    (1.5, -0.2),
    (0.2, 0.04),
]


def ranking(cost, parameters):
    """One pair is tried on two data sets, so a cost that ignores its data cannot rank them."""
    return Order(calls(cost, SEVEN, *parameters) + calls(cost, OTHER_SEVEN, parameters[0]))


def rmse_slips(cost, predict):
    """The ways of getting an RMSE wrong, for either kind of prediction."""
    return [
        Mistake(
            "no-root",
            "Your value is the square of the right one. One step of 'root mean squared error' is "
            "missing.",
            lambda *args: cost(*args) ** 2,
        ),
        Mistake(
            "root-sum",
            "Your value is too large by the square root of {n}, for {n} points: did you sum where "
            "the question asks for a mean?",
            lambda c_s, x, y: cost(c_s, x, y) * np.sqrt(len(y)),
        ),
        Mistake(
            "absolute-error",
            "You get the mean absolute error. Either the errors are not squared, or the root is "
            "taken before the mean, which undoes the square.",
            lambda c_s, x, y: np.mean(abs(y - predict(c_s, x))),
        ),
        Mistake(
            "square-of-mean",
            "You square the mean of the errors, so errors of opposite sign cancel. Square each "
            "error first: check where your bracket closes.",
            lambda c_s, x, y: abs(np.mean(y - predict(c_s, x))),
        ),
        Mistake(
            "global-data",
            "You divide by the 158 patients, and this call has {n} points. Count the data that "
            "the function is given.",
            lambda c_s, x, y: cost(c_s, x, y) * np.sqrt(len(y) / len(appetite_d)),
        ),
        mistakes.swapped(cost),
        mistakes.broadcast(cost),
        mistakes.lab_data(cost, *DATA),
    ]


def fit(name, cost, start, *slips, **options):
    swapped = mistakes.swapped_data(name, cost, "hemoglobin", "appetite_d")
    lab.fit(name, cost, start, DATA, mistakes=[*slips, swapped], **options)


def wrong_cost(used, start):
    advice = f"This is what minimizing `{used.__name__}` gives. The question names another cost."
    return Mistake("wrong-cost", advice, fitted(used, start, DATA))


def wrong_start(cost, start):
    advice = "This is what a different start gives. Use the start that the question names."
    return Mistake("wrong-start", advice, fitted(cost, start, DATA))


lab.value(
    "appetite_d",
    appetite_d,
    next_step="look at your array beside `appetite`: 139 of the 158 values should be 1.",
    mistakes=[
        Mistake(
            "reversed-labels", "You have 1 for poor and 0 for good. Swap them.", 1 - appetite_d
        ),
        Mistake(
            "no-match",
            "No patient matched. Check the spelling and case of the word that you compare with.",
            0 * appetite_d,
        ),
    ],
)

lab.function(
    rmse_any_line,
    public=calls(rmse_any_line, FIVE, (-0.5, 0.25)) + calls(rmse_any_line, THREE, (1.0, -0.4)),
    hidden={
        "values": Values(
            calls(rmse_any_line, SEVEN, (-0.35, 0.08)) + calls(rmse_any_line, FOUR, (0.4, -1.3))
        ),
        "order": ranking(rmse_any_line, LINES),
        "unchanged": Unchanged(calls(rmse_any_line, SIX, (0.15, 0.22))),
    },
    next_step="for this call, print the predictions and the errors, and check one by hand.",
    mistakes=rmse_slips(rmse_any_line, lambda c_s, x: c_s[0] + c_s[1] * x),
)

fit("line_fit", rmse_any_line, [-0.5, 0.1])

FLIPPED = (
    "You get the probability of the other outcome: your curve falls where it should rise. Check "
    "the sign of the exponent."
)
ODDS = "You return the odds, which can be above 1. One more step turns odds into a probability."

lab.function(
    inv_logit,
    public=["inv_logit(2.0)", "inv_logit(np.array([-3.0, 0.0, 1.5]))"],
    hidden={
        "numbers": Values(["inv_logit(0.7)", "inv_logit(-4.25)", "inv_logit(9)"]),
        "arrays": Values(["inv_logit(np.array([-12.0, -1.3, 0.2, 3.4, 25.0]))"]),
        "unchanged": Unchanged(["inv_logit(np.array([2.2, -0.6, 5.1]))"]),
    },
    next_step="compare your brackets with the formula. Log odds of 0 must give 0.5.",
    mistakes=[
        Mistake("sign-flipped", FLIPPED, lambda z: expit(-z)),
        Mistake("odds", ODDS, np.exp),
    ],
)

lab.function(
    params2pps,
    public=["params2pps(-2.0, 0.5, np.array([0.0, 4.0, 7.0]))"],
    hidden={
        "values": Values(
            [
                "params2pps(-6.1, 0.7, np.array([4.5, 8.0, 10.2, 16.0]))",
                "params2pps(1.25, -0.4, np.array([-3.0, 0.5, 9.0]))",
            ]
        ),
        "unchanged": Unchanged(["params2pps(0.3, 1.6, np.array([-1.0, 0.4, 2.0]))"]),
    },
    next_step="print the log odds for this call first. Where they are 0, the result must be 0.5.",
    mistakes=[
        Mistake("sign-flipped", FLIPPED, lambda c, s, x: params2pps(-c, -s, x)),
        Mistake("odds", ODDS, lambda c, s, x: np.exp(c + s * x)),
        Mistake(
            "swapped-parameters",
            "The intercept and the slope have changed places. It is the slope that multiplies `x`.",
            lambda c, s, x: params2pps(s, c, x),
        ),
        Mistake(
            "no-sigmoid",
            "These are the log odds. They still have to be turned into probabilities.",
            lambda c, s, x: c + s * x,
        ),
        Mistake(
            "line-outside",
            "You apply the sigmoid to `x` and the line afterwards. The line comes first.",
            lambda c, s, x: c + s * expit(x),
        ),
        Mistake(
            "global-data",
            "Your function uses `hemoglobin`, not the `x` that it was given.",
            lambda c, s, x: params2pps(c, s, hemoglobin),
        ),
    ],
)

lab.function(
    rmse_logit_cost,
    public=calls(rmse_logit_cost, FIVE, (-2.0, 0.6)) + calls(rmse_logit_cost, THREE, (1.0, -0.4)),
    hidden={
        "values": Values(
            calls(rmse_logit_cost, SEVEN, (-4.4, 0.5)) + calls(rmse_logit_cost, FOUR, (0.4, -1.3))
        ),
        "order": ranking(rmse_logit_cost, CURVES),
        "unchanged": Unchanged(calls(rmse_logit_cost, SIX, (-0.8, 0.9))),
    },
    next_step="for this call, print the predictions. They must lie between 0 and 1.",
    mistakes=[
        *rmse_slips(rmse_logit_cost, lambda c_s, x: params2pps(*c_s, x)),
        mistakes.reversed_labels(rmse_logit_cost),
        Mistake(
            "no-sigmoid",
            "This is the RMSE of the straight line. Here the predictions are probabilities.",
            rmse_any_line,
        ),
    ],
)

fit(
    "rmse_fit",
    rmse_logit_cost,
    [-7, 0.8],
    wrong_cost(rmse_any_line, [-7, 0.8]),
    wrong_start(rmse_logit_cost, [7, 0.8]),
)

TOY = "lambda c_s, x, y: (c_s[0] + c_s[1] * x[0] - y[0]) ** 2"
OTHER_TOY = "lambda c_s, x, y: abs(c_s[0] - 2 * c_s[1]) + x[1] / 4 - y[-1]"

lab.function(
    cost_curve,
    public=[
        f"cost_curve({TOY}, np.array([-1.0, 0.5, 2.0]), 0.25, np.array([2.0]), np.array([1]))",
        f"cost_curve({TOY}, np.array([3, 0]), 0.5, np.array([1.0, 4.0]), np.array([0, 1]))",
    ],
    hidden={
        "values": Values(
            [
                f"cost_curve({OTHER_TOY}, np.array([1.5, -2.25, 0.4, 7.0]), 0.3, {FOUR})",
                f"cost_curve({TOY}, np.array([-0.7]), -1.2, {SIX})",
            ]
        ),
        "whole": Values([f"cost_curve({OTHER_TOY}, np.array([-2, 5, 1]), 0.85, {SIX})"]),
        "unchanged": Unchanged([f"cost_curve({TOY}, np.array([0.1, 0.9, 3.3]), 1.5, {FOUR})"]),
    },
    next_step="print each pair that you pass to `cost_function`, and what comes back.",
    mistakes=[
        Mistake(
            "swapped-parameters",
            "You pass the slope first and the intercept second. The intercept comes first.",
            lambda f, cs, s, x, y: [f([s, c], x, y) for c in cs],
        ),
        Mistake(
            "fixed-cost",
            "You always use `rmse_logit_cost`. Call the function that arrives as `cost_function`.",
            lambda f, *rest: cost_curve(rmse_logit_cost, *rest),
        ),
        Mistake(
            "whole-numbers",
            "Your costs have lost their decimals. An array made like, or copied from, an array of "
            "whole numbers can hold only whole numbers.",
            lambda *args: np.array(cost_curve(*args)).astype(args[1].dtype),
        ),
        Mistake(
            "global-data",
            "You pass on the notebook's data set, not the `x` and `y` that you were given.",
            lambda f, cs, s, x, y: cost_curve(f, cs, s, *DATA),
        ),
    ],
)

lab.choice(
    "why_plateau",
    "c",
    {
        "a": "The straight line's cost has the same square root, and it keeps on rising. What does "
        "only the sigmoid's cost have?",
        "b": "The straight line's cost uses the same patients and has no plateau. More data would "
        "not tilt it.",
        "d": "Compare the height of the plateau with the height of the dip.",
    },
    topic=("Why the plateau", "Plot the predictions at intercepts 6 and 12: they are the same."),
)

fit(
    "stuck_fit",
    rmse_logit_cost,
    [6, 2.5],
    Mistake(
        "wrong-start",
        "You have found the best fit, which this run should not. Start from [6, 2.5], and "
        "leave the method and the tolerance at their defaults.",
        fitted(rmse_logit_cost, [-7, 0.8], DATA),
    ),
    wrong_start(rmse_logit_cost, [2.5, 6]),
    wrong_cost(rmse_any_line, [6, 2.5]),
    status_matters=True,
)

lab.choice(
    "why_success",
    "a",
    {
        "b": "`rmse_fit` has a lower cost, and this run never found it. How much of the landscape "
        "can `minimize` see?",
        "c": "Look at how many steps it took. Running out of steps is reported as a failure.",
        "d": "`minimize` is told nothing about what a good cost is. It has to decide when to stop "
        "in some other way.",
    },
    topic=("What success means", "Show `stuck_fit.jac` beside the default `gtol` of 1e-5."),
)


def run(fun, success, steps, x="[1.0, 2.0]"):
    return (
        f"OptimizeResult(x=np.array({x}), fun={fun}, success={success}, "
        f"status={0 if success else 2}, nit={steps})"
    )


def by_truth(tried):
    """A missing `return False` costs only the first group's marks."""
    return Values([f"bool({call})" for call in tried])


# Each group holds a true and a false case, so that a constant earns nothing.
lab.function(
    is_stuck,
    public=[
        f"is_stuck({run(0.3468, True, 0, '[6.0, 2.5]')}, 0.2468)",
        f"is_stuck({run(0.2468, True, 14, '[-5.28, 0.58]')}, 0.2468)",
    ],
    hidden={
        "plain": Values(
            [f"is_stuck({run(0.21, True, 0)}, 0.11)", f"is_stuck({run(29.17, True, 12)}, 29.17)"]
        ),
        "steps": by_truth(
            [
                f"is_stuck({run(0.3914, True, 0, '[-6.16, 0.28]')}, 0.3914)",
                f"is_stuck({run(0.6374, True, 3, '[0.66, -2.56]')}, 0.3914)",
            ]
        ),
        "loud": by_truth(
            [
                f"is_stuck({run('np.inf', False, 0, '[6.0, 3.0]')}, 29.17)",
                f"is_stuck({run(41.5, False, 7)}, 29.17)",
                f"is_stuck({run(41.5, True, 7)}, 29.17)",
                f"is_stuck({run(29.17, False, 15)}, 29.17)",
            ]
        ),
        "tolerance": by_truth(
            [
                f"is_stuck({run(50.0002, True, 9)}, 50.0)",
                f"is_stuck({run(0.10005, True, 9)}, 0.1)",
                f"is_stuck({run(0.75, True, 9)}, 0.5, 0.25)",
                f"is_stuck({run(0.50001, True, 9)}, 0.5, 1e-6)",
                f"is_stuck({run(0.2, True, 9)}, 0.5)",
            ]
        ),
    },
    next_step="go through the two conditions in the docstring by hand for this run.",
    mistakes=[
        Mistake(
            "no-return",
            "When the run is not stuck, your function returns nothing. It must return `False`.",
            lambda *args: is_stuck(*args) or None,
        ),
        Mistake(
            "ignores-success",
            "A run that admits failure is not stuck, however high its cost. Stuck runs are the "
            "ones that claim success.",
            lambda r, best, tol=1e-4: r.fun > best + tol,
        ),
        Mistake(
            "counts-steps",
            "You judge by whether the run moved. A start at the optimum needs no steps, and a run "
            "can move and then stall. Judge by the cost.",
            lambda r, best, tol=1e-4: r.success and r.nit == 0,
        ),
        Mistake(
            "either-side",
            "A run that beats the best cost known is not stuck. Only a higher cost counts.",
            lambda r, best, tol=1e-4: r.success and abs(r.fun - best) > tol,
        ),
        Mistake(
            "tolerance",
            "Your function does not heed `tol`. A cost must be more than `tol` above the best, "
            "for whatever `tol` it is given.",
            lambda r, best, tol=0: r.success and r.fun > best,
        ),
        Mistake(
            "tolerance",
            "Your function always allows 0.0001. Use `tol`, the third argument of this call.",
            lambda r, best, tol=0: is_stuck(r, best),
        ),
        Mistake(
            "tolerance",
            "This cost is exactly `tol` (the third argument) above the best. Stuck means more.",
            lambda r, best, tol=1e-4: r.success and r.fun >= best + tol,
        ),
    ],
)

MANY = "np.linspace({}, 3000), np.arange(3000) % 2"

lab.function(
    ml_logit_cost,
    public=[
        *calls(ml_logit_cost, FIVE, (-2.0, 0.6)),
        *calls(ml_logit_cost, THREE, (1.0, -0.4)),
        *calls(ml_logit_cost, MANY.format("0, 1"), (0.5, -1.0)),
    ],
    hidden={
        "values": Values(
            calls(ml_logit_cost, SEVEN, (-4.4, 0.5)) + calls(ml_logit_cost, FOUR, (0.4, -1.3))
        ),
        "order": ranking(ml_logit_cost, CURVES),
        "many": Values(calls(ml_logit_cost, MANY.format("5, 17"), (-3.0, 0.3))),
        "unchanged": Unchanged(calls(ml_logit_cost, SIX, (-0.8, 0.9))),
    },
    next_step="for this call, print each observation's probability of what happened, and check "
    "one with `y` = 0 and one with `y` = 1 by hand.",
    mistakes=[
        mistakes.averaged(ml_logit_cost),
        mistakes.negated(ml_logit_cost),
        *mistakes.log_bases(ml_logit_cost),
        mistakes.swapped(ml_logit_cost),
        mistakes.reversed_labels(ml_logit_cost),
        mistakes.broadcast(ml_logit_cost),
        mistakes.lab_data(ml_logit_cost, *DATA),
        Mistake(
            "missing-term",
            "Only the observations with `y` = 1 add to your cost. Those with `y` = 0 count too.",
            lambda c_s, x, y: ml_logit_cost(c_s, x[y == 1], y[y == 1]),
        ),
        Mistake(
            "product",
            "You multiply the probabilities together. Thousands of them make a number too small "
            "for the computer, which becomes 0. Take the logs first, and add those.",
            lambda *args: -np.log(np.prod(chances(*args))),
        ),
        Mistake(
            "product",
            "This is minus the likelihood itself. The question asks for a sum of logs.",
            lambda *args: -np.prod(chances(*args)),
        ),
    ],
)

fit(
    "ml_fit",
    ml_logit_cost,
    [6, 2.5],
    wrong_cost(rmse_logit_cost, [6, 2.5]),
    wrong_start(ml_logit_cost, [6, 3]),
)

lab.choice(
    "why_convex",
    "d",
    {
        "a": "Look at `ml_fit.fun`. Convexity is about the shape of a cost, not its height.",
        "b": "Would a start at the optimum need as many steps as a distant one?",
        "c": "Convexity is a fact about the mathematics. Part 6 shows what the arithmetic can "
        "still do.",
    },
    topic=("What convexity guarantees", "Draw a chord across each cost curve."),
)

fit(
    "far_fit",
    ml_logit_cost,
    [6, 3],
    wrong_cost(rmse_logit_cost, [6, 3]),
    wrong_start(ml_logit_cost, [-7, 0.8]),
    status_matters=True,
)

lab.choice(
    "loud_or_silent",
    "b",
    {
        "a": "The two costs are on different scales, and both models are useless. Ask what the "
        "program does with each run.",
        "c": "The warnings come from rounding, not from the cost's shape. Ask what the program "
        "does with each run.",
        "d": "Read again which runs the program keeps, and what each run reports.",
    },
    topic=("Loud against silent failure", "A failure that reports itself can be handled."),
)
