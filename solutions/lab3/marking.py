"""Lab 3's marking scheme: reference answers, test inputs and known mistakes. Never for students."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import expit

from labkit.check import Failed
from labkit.examples import agrees
from labkit.values import is_numeric, show
from markkit import Custom, Lab, Mistake, Order, Unchanged, Values, calls, fitted, mistakes
from markkit.reference import EXACT, Reference, quietly
from markkit.trials import Fitted

ckd = pd.read_csv(Path(__file__).with_name("ckd_clean.csv"))
cars = pd.read_csv(Path(__file__).with_name("mtcars.csv"))
KIDNEY = (ckd["Hemoglobin"].to_numpy(), (ckd["Appetite"] == "good").to_numpy().astype(int))
CARS = (cars["mpg"].to_numpy(), cars["am"].to_numpy())

TOPICS = {
    "overflow": ("Plain formula overflows", "Try `np.exp(710)` and `1 - expit(37)` together."),
    "clipped": ("Clipping passed off as stability", "Finite is not exact: plot the clipped loss."),
    "corner": ("Softplus cut to a corner", "`max(z, 0)` is the limit; the log term is the rest."),
    "finite-differences": ("Finite differences for a gradient", "No step suits every scale."),
    "mis-scaled": ("Gradient of the wrong length", "A gradient check sees scale; descent may not."),
    "uphill": ("Uphill for downhill", "The gradient points up; descent subtracts it."),
    "chain-rule": ("Chain rule slip", "Go from loss to log odds to parameter, a factor at a time."),
    "no-sigmoid": ("Sigmoid left out", "The line gives log odds; the sigmoid gives probability."),
    "fixed-cost": ("Function argument ignored", "A function can be an argument."),
    "step-count": ("One step too many or too few", "Trace the loop for 0 steps and for 1."),
    "stale-gradient": ("Gradient taken at the wrong point", "One gradient a step, where you are."),
    "whole-path": ("Path returned for its end", "Read what the docstring says to return."),
    "units": ("Units converted wrongly", "Check a conversion by predicting one patient both ways."),
    "gap-sign": ("Sign of the gap lost", "Sketch a bowl and its chord: which is on top?"),
    "midpoint": ("Midpoint or chord not a mean", "The mean of the points; the mean of the costs."),
    "not-a-pair": ("Not two points", "A point is an intercept and a slope; a chord needs two."),
    "no-bulge": ("Pair shows no bulge", "Slice from the valley to a plateau, and draw the chord."),
    "wrong-run": ("Not the lowest run", "Keep the best so far, and compare final costs."),
    "not-finite": ("Cost that is not finite mishandled", "Every comparison with `nan` is false."),
    "trusts-success": ("Runs filtered by success", "The map has failures reported at the optimum."),
}


def rmse_cost(c_s, x, y):
    return np.sqrt(np.mean((y - expit(log_odds(c_s, x))) ** 2))


def log_odds(c_s, x):
    return c_s[0] + c_s[1] * x


def softplus(z):
    return np.logaddexp(0, z)


def stable_cost(c_s, x, y):
    return np.sum(softplus((1 - 2 * y) * log_odds(c_s, x)))


def chained(by_log_odds, x):
    """From each observation's derivative by its log odds to the gradient."""
    return np.array([np.sum(by_log_odds), np.sum(by_log_odds * x)])


def cost_gradient(c_s, x, y):
    return chained(expit(log_odds(c_s, x)) - y, x)


def squares_gradient(c_s, x, y):
    """Of half the summed squared error."""
    z = log_odds(c_s, x)
    return chained((expit(z) - y) * expit(z) * expit(-z), x)


def rmse_gradient(c_s, x, y):
    return squares_gradient(c_s, x, y) / (len(y) * rmse_cost(c_s, x, y))


def gradient_descent(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = start - rate * gradient(start, x, y)
    return start


def unstandardize(c_s, centre, spread):
    return np.array([c_s[0] - c_s[1] * centre / spread, c_s[1] / spread])


def convexity_gap(cost_function, a, b, x, y):
    return above_chord(cost_function, a / 2 + b / 2, a, b, x, y)


def above_chord(cost, point, a, b, x, y):
    return cost(point, x, y) - (cost(a, x, y) + cost(b, x, y)) / 2


def best_of_starts(cost_function, starts, x, y):
    return lowest(finite(minimize(cost_function, start, args=(x, y)) for start in starts))


def finite(runs):
    return [run for run in runs if np.isfinite(run.fun)]


def lowest(runs):
    return min(runs, key=lambda run: run.fun, default=None)


lab = Lab(topics=TOPICS, given=[rmse_cost])


def partly(tried, good_enough):
    """Partial credit: each result is `good_enough(got, expected)`, if not right."""

    def test(attempt, reference):
        for call, outcome in zip(tried, attempt.evaluate(tried), strict=True):
            expected = np.ravel(reference.example(call).value)
            got = np.ravel(outcome.value).astype(float) if is_numeric(outcome.value) else None
            if (
                got is None
                or got.shape != expected.shape
                or not quietly(good_enough, got, expected)
            ):
                Values(tried)(attempt, reference)

    return Custom(test, tried)


FIVE = "np.array([1.0, 2.0, 3.0, 4.0, 6.0]), np.array([0, 0, 1, 0, 1])"
THREE = "np.array([-2.0, 9.5, 15.0]), np.array([1, 0, 1])"
SEVEN = "np.array([4.2, 6.5, 8.1, 9.9, 11.4, 13.0, 15.7]), np.array([0, 0, 1, 0, 1, 1, 1])"
FOUR = "np.array([-2.5, 1.5, 0.25, -0.75]), np.array([1, 0, 0, 1])"
SIX = "np.array([0.3, 1.1, 1.9, 2.6, 3.8, 4.4]), np.array([0, 1, 0, 1, 1, 1])"
# These hold each outcome on each side, and one observation that stays near even odds.
BOTH_WAYS = "np.array([-1.0, -1.0, 0.0, 1.0, 1.0]), np.array([0, 1, 1, 0, 1])"
LOPSIDED = "np.array([-2.5, -1.25, 0.0, 1.5, 1.75, 3.0]), np.array([1, 0, 0, 0, 1, 0])"

OVERFLOW_ERROR = r"^OverflowError|math domain error|expected a positive input"

lab.function(
    softplus,
    public=[
        "softplus(2.0)",
        "softplus(np.array([-12.0, -3.0, 0.0, 1.5, 13.05]))",
        "softplus(np.array([-1000.0, 0.5, 40.0, 1000.0]))",
        "softplus(5e6)",
    ],
    hidden={
        "ordinary": Values(["softplus(np.array([-15.0, -9.0, -1.3, 0.2, 3.4, 12.0, 13.1]))"]),
        "numbers": Values(
            ["softplus(0.7)", "softplus(-4.25)", "softplus(812.5)", "softplus(-2.5e6)"]
        ),
        "arrays": Values(["softplus(np.array([-4e5, -760.0, -0.4, 9.5, 47.0, 1300.0, 3e6]))"]),
        "unchanged": Unchanged(["softplus(np.array([2.2, -0.6, 5.1]))"]),
    },
    next_step="try 0, 1000 and -1000 one at a time. They should give log 2, 1000 and 0.",
    mistakes=[
        *mistakes.log_bases(softplus),
        Mistake(
            "sign-flipped",
            "You get the softplus of minus `z`. Yours falls where it should rise.",
            lambda z: softplus(-z),
        ),
        Mistake(
            "corner",
            "You return the larger of `z` and 0. That is very close far from 0, and wrong near it.",
            lambda z: np.maximum(z, 0),
        ),
        Mistake(
            "missing-term",
            "This is right for negative `z`, and too small by `z` itself for positive `z`. What "
            "became of the factor that you took out?",
            lambda z: softplus(-abs(z)),
        ),
        Mistake(
            "clipped",
            "Your function stops growing once `z` is large: something in it is clipped or capped. "
            "That is finite, but not exact. The true softplus rises without limit.",
            probe="0 < softplus(1.0) < softplus(1e7) == softplus(2e7) < np.inf",
        ),
        Mistake(
            "corner",
            "You switch to `z`, or to 0, while the log term still matters. It shrinks quickly, but "
            "shows in the first seven digits until `z` is well past 13 either way.",
            probe="abs(softplus(1.0) - 1.3133) < 1e-4 and "
            "bool(softplus(13.05) == 13.05 or softplus(-15.0) == 0)",
        ),
        Mistake(
            "overflow",
            "Your function breaks down far from 0, where `exp` overflows. Rearrange it so that "
            "`exp` never meets a large positive number. Multiplying by 0 does not remove an `inf`.",
            error=OVERFLOW_ERROR,
            probe="np.isfinite(softplus(1.0)) and not np.isfinite(softplus(1e7) + softplus(-1e7))",
        ),
    ],
)


def of_one_loss(test):
    """A probe in which `f(z, y)` is the student's cost for a single observation."""
    one = "stable_cost(np.array([0.0, 1.0]), np.array([z]), np.array([y]))"
    return f"(lambda f: {test})(lambda z, y: float({one}))"


lab.function(
    stable_cost,
    public=[
        *calls(stable_cost, FIVE, (-2.0, 0.6)),
        *calls(stable_cost, THREE, (6.0, 3.0)),
        *calls(stable_cost, BOTH_WAYS, (0.5, 1000.0), (-1.0, 5e6)),
    ],
    hidden={
        "values": Values(
            calls(stable_cost, SEVEN, (-4.4, 0.5)) + calls(stable_cost, FOUR, (0.4, -1.3))
        ),
        "saturated": Values(
            calls(stable_cost, SEVEN, (6.0, 3.0)) + calls(stable_cost, LOPSIDED, (0.3, 19.0))
        ),
        "extreme": Values(calls(stable_cost, LOPSIDED, (-0.7, 800.0), (1.2, -950.0), (2.0, 1e6))),
        # Neither parameter alone, nor a clipped cost, puts these in order.
        "order": Order(
            calls(stable_cost, LOPSIDED, (3.0, 600.0), (-1.0, 900.0), (2.0, -700.0), (0.5, -0.4))
            + calls(stable_cost, LOPSIDED, (1.0, 750.0), (-3.0, -2000.0))
            + calls(stable_cost, SIX, (3.0, 600.0))
        ),
        "unchanged": Unchanged(calls(stable_cost, SIX, (-0.8, 0.9))),
    },
    next_step="for this call, print each observation's log odds and loss. A confident right "
    "prediction should cost nearly 0, and a confident wrong one about the size of its log odds.",
    mistakes=[
        mistakes.averaged(stable_cost),
        mistakes.negated(stable_cost),
        *mistakes.log_bases(stable_cost),
        mistakes.swapped(stable_cost),
        mistakes.reversed_labels(stable_cost),
        mistakes.broadcast(stable_cost),
        mistakes.lab_data(stable_cost, *KIDNEY),
        Mistake(
            "missing-term",
            "Only the observations with `y` = 1 add to your cost. Those with `y` = 0 count too.",
            lambda c_s, x, y: stable_cost(c_s, x[y == 1], y[y == 1]),
        ),
        Mistake(
            "missing-term",
            "You charge every observation as if its `y` were 0. The two outcomes have different "
            "losses.",
            lambda c_s, x, y: stable_cost(c_s, x, 0 * y),
        ),
        Mistake(
            "clipped",
            "Your cost is clipped, not exact: past some point, a prediction that is more wrong "
            "costs no more. Clipping, or adding a tiny number inside the log, only hides the "
            "`inf`. Go from the log odds to the loss without forming a probability.",
            probe=of_one_loss(
                "any(0 < f(s, y) < f(s * 1e7, y) == f(s * 2e7, y) < np.inf "
                "for s, y in [(1.0, 0), (-1.0, 1)])"
            ),
        ),
        Mistake(
            "overflow",
            "Your cost breaks down at large log odds, where a probability rounds to 0 or 1 and "
            "`exp` overflows. Go from the log odds to the loss by an exact softplus.",
            error=OVERFLOW_ERROR,
            probe=of_one_loss(
                "np.isfinite(f(1.0, 0)) and not "
                "np.isfinite([f(z, y) for z in (-1e7, 1e7) for y in (0, 1)]).all()"
            ),
        ),
    ],
)

lab.choice(
    "why_not_clip",
    "c",
    {
        "a": "Look at the clipped loss at log odds of 50. How steep is it?",
        "b": "Read the clipped loss and the exact loss off the plot at 50. A log turns a tiny "
        "change near 0 into a large one.",
        "d": "Read the clipped loss off the plot at 50, and then at 55.",
    },
    topic=("What clipping does", "Plot the clipped loss, and ask for its derivative at 50."),
)

lab.fit(
    "stable_fit",
    stable_cost,
    [6, 3],
    KIDNEY,
    mistakes=[
        Mistake(
            "wrong-cost",
            "This is what minimizing `rmse_cost` gives. The question names another cost.",
            fitted(rmse_cost, [6, 3], KIDNEY),
        ),
        mistakes.swapped_data("stable_fit", stable_cost, "hemoglobin", "appetite_d"),
    ],
)


def far_off(origin, offsets, outcomes):
    """Predictors so large that no finite difference works.

    With parameters that are sums of powers of 2, the log odds are exact in any order of arithmetic.
    """
    return f"{origin} + np.array({offsets}), np.array({outcomes})"


def gradient_ratio(c_s, x):
    """For a probe: the student's gradient divided by the right one."""
    right = [float(f"{each:.5g}") for each in cost_gradient(c_s, np.array(x), np.array([0, 1]))]
    return f"(np.array(cost_gradient(np.array({c_s}), np.array({x}), np.array([0, 1]))) / {right})"


def same_direction(got, expected):
    return agrees(got / np.hypot(*got), expected / np.hypot(*expected), 1e-3)


def slips(function):
    """Mistakes in a cost that pass unchanged into its gradient."""
    made = [mistakes.averaged, mistakes.negated, mistakes.reversed_labels]
    return [slip.behaves for slip in [*(m(function) for m in made), *mistakes.log_bases(function)]]


def following_the_cost(**trials):
    """The true gradient of the student's own mistaken cost is that one mistake, not a second."""
    probes = calls(stable_cost, SEVEN, (-3.1, 0.4)) + calls(stable_cost, FOUR, (0.7, 0.9))
    pairs = [
        (Reference("stable_cost", cost, ""), Reference("cost_gradient", gradient, ""))
        for cost, gradient in zip(slips(stable_cost), slips(cost_gradient), strict=True)
    ]

    def passes(trial, attempt, reference):
        try:
            trial(attempt, reference)
        except Failed:
            return False
        return True

    def test(trial, attempt, reference):
        try:
            trial(attempt, reference)
        except Failed:
            own = [outcome.value for outcome in attempt.evaluate(probes)]
            if not any(
                all(map(agrees, own, [cost.example(p).value for p in probes], [EXACT] * 2))
                and passes(trial, attempt, gradient)
                for cost, gradient in pairs
            ):
                raise

    return {name: Custom(partial(test, trial), trial.calls) for name, trial in trials.items()}


NEAR = gradient_ratio([-1.0, 1.0], [2.0, 3.0])
FAR = gradient_ratio([-(2.0**40), 1.0], [2.0**40 + 1, 2.0**40 + 2])
MILLIONS = far_off(6e6, [-9.0, -2.0, 1.0, 5.0, 12.0], [0, 1, 0, 0, 1])

lab.function(
    cost_gradient,
    public=[
        *calls(cost_gradient, FIVE, (-2.0, 0.8)),
        *calls(cost_gradient, BOTH_WAYS, (0.5, 1000.0)),
        *calls(cost_gradient, far_off(2e6, [-3.0, 1.0, 4.0], [0, 0, 1]), (-1e6, 0.5)),
    ],
    hidden=following_the_cost(
        direction=partly(
            calls(cost_gradient, SEVEN, (-4.4, 0.6)) + calls(cost_gradient, FOUR, (0.4, -1.3)),
            same_direction,
        ),
        unchanged=Unchanged(calls(cost_gradient, SIX, (-0.8, 0.9), (1.5, -0.2))),
        exact=Values(calls(cost_gradient, MILLIONS, (-1.5e6, 0.25), (750001.0, -0.125))),
        extreme=Values(
            calls(cost_gradient, LOPSIDED, (-0.7, 800.0))
            + calls(cost_gradient, MILLIONS, (3071999489.0, -512.0), (-3072000511.0, 512.0))
        ),
    ),
    next_step="run the gradient check below this question, and compare its two rows. Which of the "
    "two derivatives is off, and by what factor?",
    mistakes=[
        mistakes.averaged(cost_gradient),
        mistakes.swapped(cost_gradient),
        mistakes.reversed_labels(cost_gradient),
        mistakes.broadcast(cost_gradient),
        mistakes.lab_data(cost_gradient, *KIDNEY),
        Mistake(
            "uphill",
            "Both derivatives have the wrong sign. If the model already predicts too high, raising "
            "the intercept should raise the cost.",
            lambda *args: -cost_gradient(*args),
        ),
        Mistake(
            "swapped-parameters",
            "Your two derivatives are right, in the wrong order. The intercept's comes first.",
            lambda *args: cost_gradient(*args)[::-1],
        ),
        Mistake(
            "chain-rule",
            "Your derivative for the slope is the same as for the intercept. How far do an "
            "observation's log odds move when the slope moves by 1?",
            lambda *args: cost_gradient(*args)[[0, 0]],
        ),
        Mistake(
            "chain-rule",
            "You have an extra factor of p(1 - p), as the gradient of a squared error does. For "
            "this cost, the derivative of the log cancels it.",
            squares_gradient,
        ),
        Mistake(
            "no-sigmoid",
            "You use the log odds where the probability belongs.",
            lambda c_s, x, y: chained(log_odds(c_s, x) - y, x),
        ),
        Mistake(
            "finite-differences",
            "Your gradient is close on ordinary data and wrong for very large predictors, as "
            "finite differences are. Work it out from a formula, without calling the cost.",
            probe=f"np.allclose({NEAR}, 1, 0.05) and 0.05 < abs({FAR} - 1).max() < np.inf",
        ),
        Mistake(
            "mis-scaled",
            "Your gradient points the right way and has the wrong length. Look for a stray factor, "
            "or a division, that the summed cost does not have.",
            probe=f"(lambda r: r[0] > 0 and np.isclose(*r, 1e-3) and abs(r[0] - 1) > 0.05)({NEAR})",
        ),
        Mistake(
            "overflow",
            "Your gradient breaks down at large log odds, where a step such as `inf / inf` or "
            "`0 / 0` gives `nan`. Simplify on paper first. `expit` is safe at any log odds.",
            error=OVERFLOW_ERROR,
            probe=f"np.isfinite({NEAR}).all() and not "
            f"np.isfinite(cost_gradient(np.array([0.0, 1e7]), {BOTH_WAYS})).all()",
        ),
    ],
)


def descent(toy, start, data, rate, n_steps):
    return f"gradient_descent({toy}, np.array({start}), {data}, {rate}, {n_steps})"


def one_at_a_time(gradient, start, x, y, rate, n_steps):
    for moved in [*np.eye(2)] * n_steps:
        start = start - rate * moved * gradient(start, x, y)
    return start


def truncating(gradient, start, x, y, rate, n_steps):
    for _ in range(n_steps):
        start = gradient_descent(gradient, start, x, y, rate, 1).astype(start.dtype)
    return start


# Each derivative depends on both parameters, so the order of the updates shows.
BOWL = "lambda c_s, x, y: np.dot([[2, 1], [1, 2]], c_s) - [x[0], y[0]]"
OTHER_BOWL = "lambda c_s, x, y: np.dot([[3, -1], [-1, 1]], c_s) + [x[1], -y[-1]]"
NEARLY_FLAT = "lambda c_s, x, y: np.array([1e-9, -2e-9])"
TWO = "np.array([4.0, 1.0]), np.array([1, 0])"
OWN_DATA = "You pass on the notebook's data set, not the `x` and `y` that you were given."

lab.function(
    gradient_descent,
    public=[
        descent(BOWL, [1.0, -2.0], TWO, 0.1, 3),
        descent(BOWL, [0, 3], TWO, 0.25, 1),
        descent(BOWL, [0.5, 1.5], TWO, 0.1, 0),
        descent(NEARLY_FLAT, [0.0, 0.0], TWO, 1.0, 5),
    ],
    hidden={
        "bottom": Values(
            [
                descent(OTHER_BOWL, [2.5, -1.0], FOUR, 0.25, 200),
                descent(BOWL, [-3.0, 0.5], SIX, 0.3, 150),
            ]
        ),
        "values": Values(
            [
                descent(OTHER_BOWL, [0.7, -1.9], SIX, 0.05, 12),
                descent(BOWL, [-1.2, 0.4], FOUR, 0.8, 5),
            ]
        ),
        "few": Values([descent(OTHER_BOWL, [1.3, 0.6], FOUR, 0.2, steps) for steps in (1, 0)]),
        "whole": Values([descent(OTHER_BOWL, [4, -3], SEVEN, 0.15, 4)]),
        "unchanged": Unchanged([descent(BOWL, [0.9, 2.1], SEVEN, 0.12, 6)]),
    },
    next_step="print the parameters and the gradient at each step, and check the first by hand.",
    mistakes=[
        Mistake(
            "uphill",
            "You climb. The gradient points uphill, so each step must go against it.",
            lambda g, start, x, y, rate, n: gradient_descent(g, start, x, y, -rate, n),
        ),
        Mistake(
            "step-count",
            "You take one step too few. How many times does your loop run when `n_steps` is 1?",
            lambda *args: gradient_descent(*args[:-1], args[-1] - 1),
        ),
        Mistake(
            "step-count",
            "You take one step too many. With `n_steps` = 0, nothing should move.",
            lambda *args: gradient_descent(*args[:-1], args[-1] + 1),
        ),
        Mistake(
            "stale-gradient",
            "Every step uses the gradient at the start. Ask for it afresh wherever you now are.",
            lambda g, start, x, y, rate, n: start - n * rate * g(start, x, y),
        ),
        Mistake(
            "stale-gradient",
            "You move the intercept, and then take a new gradient for the slope. One gradient "
            "should move both.",
            one_at_a_time,
        ),
        Mistake(
            "step-count",
            "You end one step from the start, however many are asked for. Does each step begin "
            "where the last one ended, and does `return` come after the loop?",
            lambda *args: gradient_descent(*args[:-1], min(args[-1], 1)),
        ),
        Mistake(
            "mis-scaled",
            "Your steps are {n} times too short for {n} points. Use the gradient as it comes.",
            lambda g, start, x, y, rate, n: gradient_descent(g, start, x, y, rate / len(y), n),
        ),
        Mistake(
            "fixed-cost",
            "You always use `cost_gradient`. Call the function that arrives as `gradient`.",
            lambda g, *rest: gradient_descent(cost_gradient, *rest),
        ),
        Mistake(
            "global-data",
            OWN_DATA,
            lambda g, start, x, y, *rest: gradient_descent(g, start, *KIDNEY, *rest),
        ),
        Mistake(
            "whole-numbers",
            "A start of whole numbers, or a copy of one, cannot hold fractions. Make a new array "
            "at each step, or convert the start to floats first.",
            truncating,
            error="Cannot cast ufunc",
        ),
        Mistake(
            "step-count",
            "You stop early where the gradient is small. Take exactly `n_steps` steps.",
            probe=f"bool({descent(NEARLY_FLAT, [0.0, 0.0], TWO, 1.0, 7)}[0] > -2e-9 and "
            f"{descent(BOWL, [0.0, 0.0], TWO, 0.1, 2)}[0] > 0.5)",
        ),
        Mistake(
            "whole-path",
            "You return every point on the way. Return only the last.",
            probe=f"len({descent(BOWL, [1.0, 1.0], TWO, 0.1, 9)}) >= 9",
        ),
    ],
)

lab.choice(
    "why_scaling",
    "b",
    {
        "a": "Count the dips in each picture. Standardizing only stretches and shears the surface.",
        "c": "Your gradient is exact at log odds of 1000. Compare the shapes of the contours.",
        "d": "The model draws the same curves in either units. Compare the two lowest costs.",
    },
    topic=("Why scaling helps", "Draw one step across a narrow valley and one along it."),
)

CONVERSIONS = [
    *calls(unstandardize, "13.7, 2.9", (3.6, 2.3)),
    *calls(unstandardize, "-40.0, 0.25", (-1.1, -0.7)),
]

lab.function(
    unstandardize,
    public=calls(unstandardize, "10.0, 4.0", (1.0, 2.0))
    + calls(unstandardize, "-3.0, 0.4", (2, -1)),
    hidden={
        "slope": partly(CONVERSIONS, lambda got, expected: agrees(got[1], expected[1], EXACT)),
        "values": Values(CONVERSIONS + calls(unstandardize, "7.5, 8.0", (-2, 3))),
        "unchanged": Unchanged(calls(unstandardize, "120.0, 15.0", (0.4, -1.8))),
    },
    next_step="put `x` equal to the centre. Both pairs of parameters must give the same log odds.",
    mistakes=[
        Mistake(
            "units",
            "You convert the other way, from the original units to standardized ones.",
            lambda c_s, centre, spread: [c_s[0] + c_s[1] * centre, c_s[1] * spread],
        ),
        Mistake(
            "units",
            "Your slope is right, and you leave the intercept as it was. Subtracting the centre "
            "moved the place where the predictor is 0, so the intercept changes too.",
            lambda c_s, centre, spread: unstandardize(c_s, 0, spread),
        ),
        Mistake(
            "units",
            "Your slope is right, and your intercept moves the wrong way. Check the sign of the "
            "centre when you multiply out.",
            lambda c_s, centre, spread: unstandardize(c_s, -centre, spread),
        ),
        Mistake(
            "units",
            "Your slope is right. In the intercept, the spread divides the centre as well.",
            lambda c_s, centre, spread: unstandardize(c_s, centre * spread, spread),
        ),
        Mistake(
            "swapped-parameters",
            "Your two numbers are right, in the wrong order. The intercept comes first.",
            lambda *args: unstandardize(*args)[::-1],
        ),
        Mistake(
            "global-data",
            "You use the mean and standard deviation of `hemoglobin`, not the arguments.",
            lambda c_s, centre, spread: unstandardize(c_s, KIDNEY[0].mean(), KIDNEY[0].std()),
        ),
        Mistake(
            "whole-numbers",
            "Your parameters have lost their decimals. A copy of an array of whole numbers can "
            "hold only whole numbers: make a new array.",
            probe="unstandardize(np.array([0, 1]), 0.0, 2.0)[1] == 0 != "
            "unstandardize(np.array([0.0, 1.0]), 0.0, 2.0)[1]",
        ),
    ],
)


def gap(toy, a, b, data):
    return f"convexity_gap({toy}, np.array({a}), np.array({b}), {data})"


SADDLE = "lambda c_s, x, y: (c_s[0] - x[0]) ** 2 - y[0] * c_s[1] ** 4"
WAVE = "lambda c_s, x, y: np.cos(c_s[0] + x[1] * c_s[1]) * (2 + y[-1]) + 5"
GAPS = [
    gap(WAVE, [-1.4, 0.2], [0.9, 0.5], FOUR),
    gap(WAVE, [2.2, -0.3], [3.1, 1.0], SIX),
    gap(SADDLE, [0.6, -2.2], [1.1, 1.7], FOUR),
    gap(SADDLE, [0.6, -2.2], [1.1, 1.7], SIX),
]

lab.function(
    convexity_gap,
    public=[gap(SADDLE, [1.0, 0.5], [6.0, 1.5], TWO), gap(SADDLE, [2, -1], [3, 2], TWO)],
    hidden={
        "sign": partly(GAPS, lambda got, expected: (got > 0) == (expected > 0)),
        "values": Values([*GAPS, gap(WAVE, [-3, 2], [4, -1], SEVEN)]),
        "unchanged": Unchanged([gap(WAVE, [0.35, 1.6], [-2.0, 0.45], SEVEN)]),
    },
    next_step="print the midpoint and the three costs for this call, and combine them by hand.",
    mistakes=[
        Mistake(
            "gap-sign",
            "Your gap has the wrong sign. It should be positive when the cost is above the chord.",
            lambda *args: -convexity_gap(*args),
        ),
        Mistake(
            "gap-sign",
            "You return the size of the gap without its sign, and the sign is what matters.",
            lambda *args: abs(convexity_gap(*args)),
        ),
        Mistake(
            "gap-sign",
            "You return whether the gap is positive. Return the gap itself.",
            lambda *args: convexity_gap(*args) > 0,
        ),
        Mistake(
            "midpoint",
            "You subtract the sum of the costs at the ends. The chord's height is their mean.",
            lambda f, a, b, x, y: f((a + b) / 2, x, y) - f(a, x, y) - f(b, x, y),
        ),
        Mistake(
            "midpoint",
            "Only the cost at `b` is halved. Check your brackets.",
            lambda f, a, b, x, y: f((a + b) / 2, x, y) - f(a, x, y) - f(b, x, y) / 2,
        ),
        Mistake(
            "midpoint",
            "Your midpoint is half the distance from `a` to `b`, not the point halfway between.",
            lambda f, a, b, x, y: above_chord(f, (b - a) / 2, a, b, x, y),
        ),
        Mistake(
            "midpoint",
            "In your midpoint, only `b` is halved. Check your brackets.",
            lambda f, a, b, x, y: above_chord(f, a + b / 2, a, b, x, y),
        ),
        Mistake(
            "fixed-cost",
            "You always use `rmse_cost`. Call the function that arrives as `cost_function`.",
            lambda f, *rest: convexity_gap(rmse_cost, *rest),
        ),
        Mistake("global-data", OWN_DATA, lambda f, a, b, x, y: convexity_gap(f, a, b, *KIDNEY)),
    ],
)

NOISE = 1e-12  # the prompt states it; an RMSE is below 1, so its rounding is about 1e-16
OWN_GAP = "convexity_gap(rmse_cost, *np.array(nonconvex_pair, float), hemoglobin, appetite_d)"
IS_A_PAIR = "np.array(nonconvex_pair, float).shape == (2, 2)"


def shows_a_bulge(attempt, reference):
    """Any pair will do. Its gap is worked out here, whatever the student's functions say."""
    Values([IS_A_PAIR])(attempt, reference)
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
            "no-bulge",
        )


lab.value(
    "nonconvex_pair",
    np.array([[-5, 0.6], [-5, -0.9]]),
    public=[IS_A_PAIR],
    hidden={"proof": Custom(shows_a_bulge)},
    next_step="give two points, each an intercept and a slope: `np.array([[c1, s1], [c2, s2]])`.",
    mistakes=[
        Mistake(
            "not-a-pair",
            "This should be the two points themselves, each an intercept and a slope, in the form "
            "`np.array([[c1, s1], [c2, s2]])`.",
            probe="np.shape(nonconvex_pair) != (2, 2)",
        )
    ],
)

lab.choice(
    "what_gaps_prove",
    "d",
    {
        "a": "The definition speaks of every pair of points. How many pairs were not tried?",
        "b": "The definition speaks of every pair of points. What does it take to refute such a "
        "claim, and what to establish it?",
        "c": "How many exceptions does the definition of convexity allow?",
    },
    topic=("What a search can prove", "One counterexample refutes; no number of examples proves."),
)


def search(starts, wells, beyond=None):
    """The toy cost has a dip at each intercept in `x`, of height `y`, and may end at 9."""
    toy = "np.min((c_s[0] - x) ** 2 + y) + (c_s[1] - 1) ** 2"
    if beyond:
        toy = f"{beyond} if c_s[0] > 9 else {toy}"
    return f"best_of_starts(lambda c_s, x, y: {toy}, np.array({starts}), {wells})"


_runs = {}


def choosing(choose):
    """A wrong way to choose among the runs, which are made once for all such mistakes."""

    def behaves(toy, starts, x, y):
        key = (toy.__code__, repr((starts, x, y)))
        if key not in _runs:
            _runs[key] = [minimize(toy, start, args=(x, y)) for start in starts]
        return choose(_runs[key])

    return behaves


WELLS = "np.array([-12.0, -3.0, 9.5]), np.array([5.0, 3.0, 1.0])"
HIGH_WELLS = "np.array([-15.0, -6.0, 4.0]), np.array([11.0, 13.0, 15.0])"
LOW_WELLS = "np.array([-14.0, -2.0, 9.25]), np.array([-2.0, -4.0, -7.0])"

lab.function(
    best_of_starts,
    public=[
        search([[-12.0, 1.5], [-4.0, 3.0], [-13.0, 0.0]], WELLS),
        search([[10.0, 0.0], [-11.0, 1.0]], WELLS, "np.nan"),
        # From the very edge, `minimize` reports failure at a finite cost.
        search([[-3.0, 2.0], [9.0, 1.5]], WELLS, "np.nan"),
        search([[10.0, 0.0]], WELLS, "-np.inf") + " is None",
    ],
    hidden={
        "lowest": Values(
            [
                search([[-6.0, 1.5], [-16.0, 4.0], [4.5, 1.0]], HIGH_WELLS),
                search([[-14.5, 0.0], [-1.0, 2.0]], LOW_WELLS),
                search([[-13, 2]], LOW_WELLS),
            ]
        ),
        "finite": Values(
            [
                search([[12.0, 1.0], [-1.5, 1.0], [11.0, 2.0]], LOW_WELLS, "np.nan"),
                search([[3.0, 1.0], [15.0, 1.0]], HIGH_WELLS, "-np.inf"),
            ]
        ),
        "none": Values(
            [
                *(
                    search([[11.0, 1.0], [14.0, -2.0]], LOW_WELLS, beyond) + " is None"
                    for beyond in ("np.inf", "np.nan")
                ),
                search([[13.0, 1.0], [-7.0, 1.0]], HIGH_WELLS, "np.inf"),
            ]
        ),
        "unsuccessful": Values([search([[9.0, 2.0], [-2.5, 1.0]], LOW_WELLS, "np.nan")]),
    },
    next_step="for this call, print `fun` and `success` for every run, and pick the best by hand.",
    mistakes=[
        Mistake(
            "not-finite",
            "A run whose cost is not finite can win. Nothing is less than `nan`, and everything is "
            "more than `-inf`, so set such runs aside before you compare.",
            choosing(lowest),
        ),
        Mistake(
            "trusts-success",
            "You pass over runs that report failure. Such a run may still have the lowest cost: "
            "judge by the cost alone.",
            choosing(lambda runs: lowest(run for run in finite(runs) if run.success)),
        ),
        Mistake(
            "wrong-run",
            "You return the run with the highest cost. The best has the lowest.",
            choosing(lambda runs: max(finite(runs), key=lambda run: run.fun, default=None)),
        ),
        Mistake(
            "wrong-run",
            "You return the first usable run, not the best. Is `return` inside your loop?",
            choosing(lambda runs: next(iter(finite(runs)), None)),
        ),
        Mistake(
            "wrong-run",
            "You return the last usable run, not the best. When a run beats the best so far, do "
            "you note both the run and its cost?",
            choosing(lambda runs: next(reversed(finite(runs)), None)),
        ),
        Mistake(
            "wrong-run",
            "You return the last run, whichever was best. Return the one that you kept.",
            choosing(lambda runs: runs[-1]),
        ),
        Mistake(
            "not-finite",
            "You give up at the first run whose cost is not finite. Pass over it, and go on.",
            choosing(lambda runs: lowest(runs) if len(finite(runs)) == len(runs) else None),
        ),
        Mistake(
            "not-finite",
            "When no run has a finite cost there is nothing to choose from. Return `None` then.",
            error=r"empty sequence|iterable argument is empty|All-NaN",
        ),
        Mistake(
            "fixed-cost",
            "The cost in your result is not from the function that arrives as `cost_function`.",
            probe=f"best_of_starts(lambda c_s, x, y: 0.125, np.ones((1, 2)), {TWO}).fun != 0.125",
        ),
        Mistake(
            "global-data",
            OWN_DATA,
            probe=f"best_of_starts(lambda c_s, x, y: len(x), np.ones((1, 2)), {TWO}).fun > 2",
        ),
        Mistake(
            "not-finite",
            "A run whose cost is `nan`, `inf` or `-inf` can be returned. Pass over all three, and "
            "return `None` if no run is left.",
            probe="any(hasattr(best_of_starts(lambda c_s, x, y: bad, np.ones((1, 2)), "
            f"{TWO}), 'fun') for bad in (np.nan, np.inf, -np.inf))",
        ),
    ],
)

lab.choice(
    "what_starts_show",
    "a",
    {
        "b": "Run `minimize` on the kidney RMSE from [6, 2.5], [10, 2] and [15, 3], and compare "
        "the costs.",
        "c": "On the RMSE map, what did most of the runs report, and were they right?",
        "d": "On the RMSE map the runs disagree. Were all of them stuck?",
    },
    topic=("What several starts can show", "Runs on one plateau all agree, and all are stuck."),
)


def on_cars(cost, gradient, start):
    """With an exact gradient, so that every platform publishes the same digits."""
    return quietly(minimize, cost, start, args=CARS, jac=gradient)


BEST_FOR_CARS = on_cars(rmse_cost, rmse_gradient, [0, 0])
RMSE_RUN = {"fit": Fitted(lambda c_s: rmse_cost(c_s, *CARS))}


def car_slips(name):
    return [
        Mistake(
            "wrong-cost",
            "This is what minimizing `stable_cost` gives. The question names another cost.",
            on_cars(stable_cost, cost_gradient, [0, 0]),
        ),
        Mistake(
            "swapped-data",
            "This run predicts `mpg` from `manual`. The predictor comes first.",
            probe=f"{name}.fun == rmse_cost({name}.x, manual, mpg)",
        ),
        Mistake(
            "global-data",
            "This run is on the patients. The question is about the cars.",
            probe=f"{name}.fun == rmse_cost({name}.x, hemoglobin, appetite_d)",
        ),
        Mistake(
            "wrong-start",
            "The cost and the data are right, and the run ends elsewhere. Start where the question "
            "says, and leave the method and the tolerance at their defaults.",
            probe=f"{name}.fun == rmse_cost({name}.x, mpg, manual)",
        ),
    ]


lab.value(
    "car_fit",
    on_cars(rmse_cost, rmse_gradient, [1, 1]),
    # The gradient at the start is so small that the last bit of the cost moves the end by 2%.
    tolerance=0.1,
    hidden=RMSE_RUN,
    next_step="pass `rmse_cost` to `minimize` with the start and the data that the question names.",
    mistakes=car_slips("car_fit"),
)

lab.value(
    "rescued_fit",
    BEST_FOR_CARS,
    hidden=RMSE_RUN,
    next_step="give `best_of_starts` the cost, all four starts, the predictor and the outcome.",
    mistakes=car_slips("rescued_fit"),
)

lab.choice(
    "why_unsettled",
    "c",
    {
        "a": "This cost is convex on any data. Can a convex cost have separate dips?",
        "b": "Your cost is exact at log odds of 1000, and noise would not lower it every time.",
        "d": "Take any curve that puts every car on the right side, and double both parameters. "
        "What happens to each car's loss?",
    },
    topic=("Separable data", "Double the parameters of a perfect classifier, and watch the cost."),
)
