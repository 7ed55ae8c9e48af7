"""Lab 2's marking scheme: reference answers, test inputs and known mistakes. Never for students."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, log_expit

from labkit.check import Failed
from labkit.examples import agrees
from markkit import Lab, Mistake, Order, Unchanged, Values, fitted, mistakes

# A build puts one table here: the simulated stand, or the instructor's own.
trees = pd.read_csv(min(Path(__file__).parent.glob("spruce*.csv")))
diameter = trees["diameter"].to_numpy()
log_diameter = np.log(diameter)
fallen = (trees["status"] == "fallen").to_numpy().astype(int)
features = np.column_stack([log_diameter, trees["storm"]])
DATA = (log_diameter, fallen)

lab = Lab(
    topics={
        "clipped": ("Probabilities nudged too far", "A guard against log(0) changes the loss."),
        "whole-numbers": ("Probability cut to a whole number", "An array keeps its first type."),
        "inexact": ("A search for a formula", "What algebra gives that an optimizer cannot."),
        "misplaced-bracket": ("1 - log p for log(1 - p)", "Check a formula by hand at p = 0.5."),
        "count-for-share": ("A count for a probability", "A probability is a share of the whole."),
        "majority": ("Commoner class for best constant", "Plot the loss near 0 and 1."),
        "loss-for-minimizer": ("Lowest loss for best p", "A minimum, and where it is reached."),
        "no-sigmoid": ("Sigmoid left out", "The line gives log odds, not probability."),
        "log-twice": ("Log of the feature taken again", "Transform data once, outside the loss."),
        "no-log": ("Diameter for log diameter", "New data need the model's own transformation."),
        "wrong-column": ("Wrong probability column", "Column j is the chance of class j."),
        "table-layout": ("Probability table laid out wrongly", "Rows are observations."),
        "threshold": ("Threshold misused", "The threshold is a probability, and a choice."),
        "tie": ("Tie at the threshold", "'At least' includes equality."),
        "no-classes": ("Probabilities for classes", "A model's output against a decision."),
        "default": ("Default argument changed", "A signature is part of a function's contract."),
        "penalized-intercept": ("Intercept penalized", "Shrink towards the constant model."),
        "penalty-form": ("Penalty miswritten", "A larger C is a weaker penalty; bracket 2C."),
        "no-penalty": ("Penalty left out", "The penalty is all that sets the two fits apart."),
        "intercept": ("Intercept lost or misplaced", "k features need k + 1 parameters."),
        "two-features": ("Written for two features only", "`X @ slopes` suits any number."),
        "feature-order": ("Features in another order", "Each slope belongs to one column."),
    }
)


def log_loss(p, y):
    return -np.log(np.where(y == 1, p, 1 - p))


def constant_loss(p, y):
    return np.mean(log_loss(p, y))


def best_constant(y):
    return np.mean(y)


def mean_loss(log_odds, y):
    """Stable, so that a mistaken fit with huge log odds still has a value to recognize."""
    return -np.mean(y * log_expit(log_odds) + (1 - y) * log_expit(-log_odds))


def line(theta, x):
    return theta[0] + theta[1] * x


def logistic_loss(theta, x, y):
    return mean_loss(line(theta, x), y)


def predict_proba(theta, x):
    return expit(np.outer(line(theta, x), [-1, 1]))


def fall_risk(theta, diameter):
    return expit(line(theta, np.log(diameter)))


def predict(theta, x, threshold=0.5):
    return (expit(line(theta, x)) >= threshold).astype(int)


def summed_loss(theta, x, y):
    return np.size(y) * logistic_loss(theta, x, y)


def ridge(theta, C):
    return theta[1] ** 2 / (2 * C)


def penalized(loss=summed_loss, penalty=ridge):
    return lambda theta, x, y, C=1.0: loss(theta, x, y) + penalty(theta, C)


def penalized_loss(theta, x, y, C=1.0):
    return penalized()(theta, x, y, C)


def multiple_loss(theta, X, y):
    return mean_loss(theta[0] + np.dot(X, theta[1:]), y)


def call(function, *arguments):
    """Lists become arrays; anything else is written as it is."""
    written = [f"np.array({each})" if isinstance(each, list) else str(each) for each in arguments]
    return f"{function.__name__}({', '.join(written)})"


def uses_lab_data(behaves=None, probe=""):
    """The shared mistake, for a function whose arguments are not (parameters, x, y)."""
    return replace(mistakes.lab_data(logistic_loss, *DATA), behaves=behaves, probe=probe)


def loss_slips(loss):
    """The ways of getting the log loss itself wrong, in any function that builds on it."""
    return [mistakes.negated(loss), *mistakes.log_bases(loss), mistakes.reversed_labels(loss)]


def one_case(loss):
    """`loss(case, *arguments)` counts only the observations whose outcome is `case`."""

    def only(case):
        return Mistake(
            "missing-term",
            f"Only the observations with `y` = {case} have a loss here. Those with `y` = "
            f"{1 - case} count too.",
            lambda *args: loss(case, *args),
        )

    return [only(1), only(0)]


def wrong_default(name, value):
    return Mistake(
        "default",
        f"When no `{name}` is given, it must be {value}. Keep the first line of the stub.",
        error=rf"missing 1 required positional argument: '{name}'",
    )


THREE = ([-1.0, 0.5, 2.0], [1, 1, 0])
FIVE = ([1.0, 2.0, 3.0, 4.0, 6.0], [0, 0, 1, 0, 1])
FOUR = ([-2.5, 1.5, 0.25, -0.75], [1, 0, 0, 0])
SIX = ([0.3, 1.1, 1.9, 2.6, 3.8, 4.4], [0, 1, 0, 1, 1, 1])
SEVEN = ([1.6, 1.8, 2.1, 2.3, 2.6, 2.9, 3.4], [0, 0, 1, 0, 1, 1, 1])
OTHER_SEVEN = ([1.7, 1.9, 2.0, 2.4, 2.5, 3.0, 3.3], [1, 0, 1, 0, 0, 0, 0])

lab.function(
    log_loss,
    public=[
        call(log_loss, [0.8, 0.8, 0.3, 0.3], [1, 0, 1, 0]),
        call(log_loss, [0.9997, 0.0003, 0.998], [0, 1, 1]),
    ],
    hidden={
        "values": Values(
            [
                call(log_loss, [0.15, 0.62, 0.91, 0.44, 0.27], [0, 1, 0, 1, 0]),
                call(log_loss, [0.35, 0.7], [1, 0]),
            ]
        ),
        "confident": Values([call(log_loss, [0.0004, 0.9995, 0.004, 0.997], [1, 0, 0, 1])]),
        "unchanged": Unchanged([call(log_loss, [0.55, 0.08, 0.73], [0, 1, 1])]),
    },
    next_step="work out by hand one loss with `y` = 1 and one with `y` = 0, and compare.",
    mistakes=[
        *loss_slips(log_loss),
        *one_case(lambda case, p, y: log_loss(p, y) * (y == case)),
        Mistake(
            "lost-minus",
            "Your losses for `y` = 0 are negative. Both terms need a minus sign.",
            lambda p, y: log_loss(p, y) * (2 * y - 1),
        ),
        Mistake(
            "misplaced-bracket",
            "Where `y` is 0, you subtract the log from 1. Subtract first, and then take the log.",
            lambda p, y: -y * np.log(p) - (1 - y) * (1 - np.log(p)),
        ),
        Mistake(
            "clipped",
            "You move `p` away from 0 and 1, which changes the loss of a confident prediction. No "
            "guard is needed here: `p` is never exactly 0 or 1.",
            probe="np.allclose(log_loss(np.array([0.2, 1e-12]), np.array([1, 1])), [1.61, 15], "
            "atol=[0.06, 11], rtol=0)",
        ),
        uses_lab_data(),
    ],
)

lab.choice(
    "one_bad_call",
    "b",
    {
        "a": "That is the share of wrong calls. What is the log loss of the one wrong call?",
        "c": "999 of the losses are 0. A mean includes the other one too.",
        "d": "Work out the loss at 0.5 for a tree that fell, and for one that stood.",
    },
    topic=("The price of certainty", "One infinite loss makes the mean infinite."),
)

lab.function(
    constant_loss,
    public=[call(constant_loss, 0.25, FIVE[1]), call(constant_loss, 0.9, THREE[1])],
    hidden={
        "values": Values([call(constant_loss, 0.62, SEVEN[1]), call(constant_loss, 0.07, FOUR[1])]),
        "order": Order(
            [call(constant_loss, p, SEVEN[1]) for p in (0.05, 0.3, 0.45, 0.6, 0.75, 0.9)]
            + [call(constant_loss, 0.3, OTHER_SEVEN[1])]
        ),
        "unchanged": Unchanged([call(constant_loss, 0.41, SIX[1])]),
    },
    next_step="print each observation's loss for this call. `p` is one number, and every "
    "observation gets it.",
    mistakes=[
        mistakes.summed(constant_loss),
        *loss_slips(constant_loss),
        *one_case(lambda case, p, y: np.mean(log_loss(p, y) * (y == case))),
        uses_lab_data(lambda p, y: constant_loss(p, fallen)),
        Mistake(
            "whole-numbers",
            "Your `p` has been cut down to 0. An array made like `y`, or copied from it, can hold "
            "only whole numbers.",
            probe="bool(np.isfinite(constant_loss(0.5, np.array([0.0, 1.0]))) "
            "> np.isfinite(constant_loss(0.5, np.array([0, 1]))))",
        ),
    ],
)

SHARES = [call(best_constant, y) for y in (SEVEN[1], FOUR[1], [0] * 12 + [1])]

lab.function(
    best_constant,
    public=[call(best_constant, FIVE[1]), call(best_constant, THREE[1])],
    hidden={
        "near": Values(SHARES, tolerance=5e-3),
        "exact": Values(SHARES),
        "unchanged": Unchanged([call(best_constant, [1, 1, 0, 1, 1, 1, 0, 1, 1])]),
    },
    next_step="put your `p` back into the derivative, which must come to exactly 0.",
    mistakes=[
        Mistake(
            "reversed-labels",
            "This is the best probability of a 0. `p` is the probability of a 1.",
            lambda y: 1 - np.mean(y),
        ),
        Mistake(
            "odds",
            "These are the odds, which can be above 1. Check your algebra where you gather the "
            "terms in `p`: there are two of them.",
            lambda y: np.sum(y) / np.sum(1 - y),
        ),
        Mistake(
            "count-for-share", "This is a count, and a probability lies between 0 and 1.", np.sum
        ),
        Mistake(
            "majority",
            "This is the commoner outcome. A model that is certain of it has an infinite loss on "
            "all the others.",
            np.median,
        ),
        Mistake(
            "loss-for-minimizer",
            "This is the lowest loss. The question asks for the `p` at which it is reached.",
            lambda y: constant_loss(np.mean(y), y),
        ),
        uses_lab_data(lambda y: np.mean(fallen)),
        Mistake(
            "inexact",
            "Your value is close, and not exact. A numerical search only gets near, and rounding "
            "loses digits: return what your formula gives.",
            probe="bool(0 < abs(best_constant(np.array([1, 0, 1])) - 0.6666666666666666) < 0.01)",
        ),
    ],
)

FLIPPED = "Check the sign inside the sigmoid, too."
LOG_TWICE = "You take the log of `x`. It is already on the scale that the model uses."
# Neither parameter alone puts these in the order of their loss.
CURVES = [[-7.0, 3.1], [1.0, -0.3], [-9.0, 2.9], [-1.0, 1.4], [3.0, -2.0], [-2.0, 0.9]]

lab.function(
    logistic_loss,
    public=[call(logistic_loss, [-2.0, 0.6], *FIVE), call(logistic_loss, [1.0, -0.4], *THREE)],
    hidden={
        "values": Values(
            [call(logistic_loss, [-5.4, 2.5], *SEVEN), call(logistic_loss, [0.4, -1.3], *FOUR)]
        ),
        "order": Order(
            [call(logistic_loss, theta, *SEVEN) for theta in CURVES]
            + [call(logistic_loss, CURVES[0], *OTHER_SEVEN)]
        ),
        "unchanged": Unchanged([call(logistic_loss, [-0.8, 0.9], *SIX)]),
    },
    next_step="for this call, print the probabilities, which must lie between 0 and 1, and then "
    "each observation's loss.",
    mistakes=[
        mistakes.summed(logistic_loss),
        *loss_slips(logistic_loss),
        *one_case(lambda case, t, x, y: np.mean(log_loss(expit(line(t, x)), y) * (y == case))),
        mistakes.swapped(logistic_loss),
        mistakes.broadcast(logistic_loss),
        mistakes.lab_data(logistic_loss, *DATA),
        Mistake("log-twice", LOG_TWICE, lambda t, x, y: logistic_loss(t, np.log(x), y)),
        *(
            Mistake(
                "no-sigmoid",
                "You use the line's values as if they were probabilities, and so take the log of a "
                "negative number. Pass them through the sigmoid first.",
                lambda t, x, y, loss=loss: np.mean(loss(line(t, x), y)),
            )
            for loss in (log_loss, lambda p, y: -y * np.log(p) - (1 - y) * np.log(1 - p))
        ),
    ],
)

NO_LOG = "This is the fit to the diameter itself. The model uses the log of the diameter."

lab.fit(
    "spruce_fit",
    logistic_loss,
    [0, 0],
    DATA,
    mistakes=[
        Mistake("no-log", NO_LOG, fitted(logistic_loss, [0, 0], (diameter, fallen))),
        Mistake(
            "reversed-labels",
            "Both parameters have the wrong sign: this model predicts standing, not falling.",
            fitted(logistic_loss, [0, 0], (log_diameter, 1 - fallen)),
        ),
        Mistake(
            "swapped-data",
            "The outcomes and the feature have changed places. Give the data in the order in which "
            "your loss function takes them.",
            probe="np.isclose(spruce_fit.fun, [logistic_loss(spruce_fit.x, *data) for data in "
            "[(fallen, log_diameter), (log_diameter, fallen)]], equal_nan=True).tolist() "
            "== [True, False]",
        ),
    ],
)

lab.choice(
    "why_search",
    "d",
    {
        "a": "Count the dips in the plot of your loss.",
        "b": "The outcomes never change. Do the probabilities jump as the parameters move? The "
        "constant model had the same outcomes.",
        "c": "There are two equations in two unknowns, and `spruce_fit` satisfies them. Try to get "
        "the intercept on its own in the first.",
    },
    topic=("Why no closed form", "Try to solve the first equation for three trees."),
)

lab.choice(
    "odd_one_out",
    "a",
    {
        "b": "The log of a number rises whenever the number does. Take the log of this product.",
        "c": "Multiplying a loss by the number of trees changes its height. Does it move its "
        "lowest point?",
        "d": "A log to base 2 is a constant times the natural log. Does that move the optimum?",
    },
    topic=("One loss, three names", "Logs and positive factors move no optimum."),
)

lab.function(
    predict_proba,
    public=[
        call(predict_proba, [-2.0, 0.5], [1.0, 4.0, 7.0]),
        call(predict_proba, [1.0, -0.4], [0.5]),
    ],
    hidden={
        "values": Values(
            [call(predict_proba, [-6.1, 2.7], SIX[0]), call(predict_proba, [1.25, -0.6], FOUR[0])]
        ),
        "short": Values(
            [call(predict_proba, [-7.0, 3.0], [1.8]), call(predict_proba, [0.2, 0.9], [1.1, 3.0])]
        ),
        "unchanged": Unchanged([call(predict_proba, [0.3, 1.6], [0.1, 0.4, 2.0])]),
    },
    next_step="print your table and its `.shape`. Each row must add up to 1.",
    mistakes=[
        Mistake(
            "wrong-column",
            f"Your two columns have changed places: the probability of a 0 comes first. {FLIPPED}",
            lambda t, x: predict_proba(t, x)[:, ::-1],
        ),
        Mistake(
            "table-layout",
            "Your table is on its side, with a column for each observation. Each needs a row.",
            lambda t, x: predict_proba(t, x).T,
        ),
        Mistake(
            "table-layout",
            "The right numbers are in the wrong places. `reshape` keeps their order, so it does "
            "not turn rows into columns.",
            lambda t, x: predict_proba(t, x).T.reshape(-1, 2),
        ),
        Mistake(
            "table-layout",
            "You return only the probabilities of a 1. Each row needs the probability of a 0 too.",
            lambda t, x: predict_proba(t, x)[:, 1],
        ),
        Mistake(
            "no-sigmoid",
            "Your second column holds the line's values. They still need the sigmoid.",
            lambda t, x: np.column_stack([1 - line(t, x), line(t, x)]),
        ),
        Mistake("log-twice", LOG_TWICE, lambda t, x: predict_proba(t, np.log(x))),
        replace(mistakes.swapped(logistic_loss), behaves=lambda t, x: predict_proba(t[::-1], x)),
        uses_lab_data(probe=f"len(predict_proba(np.ones(2), np.ones(1))) == {len(fallen)}"),
    ],
)

lab.choice(
    "doubling",
    "c",
    {
        "a": "Try that on a tree whose probability is 0.5. On which scale is the model a line?",
        "b": "Doubling the diameter adds log 2 to x. Work out what that adds to the log odds, and "
        "then undo the log.",
        "d": "Try that on a tree whose probability is 0.5. Then work out what doubling the "
        "diameter adds to the log odds.",
    },
    topic=("What the slope means", "Adding to the log odds multiplies the odds."),
)


class Risks(Values):
    """The values are right, or are rightly read from the student's own faulty `predict_proba`.

    The usual repair is not enough here. An answer may pass `predict_proba` a bare number, and the
    shape that comes back for one is up to the student.
    """

    def __call__(self, attempt, reference):
        got = [outcome.value for outcome in attempt.evaluate(self.calls)]
        reading = "(lambda t, d: np.asarray(predict_proba(t, np.log([d])))[0, 1])"
        own = attempt.evaluate([each.replace("fall_risk", reading) for each in self.calls])
        varies = not agrees(got[0], got[1], 0)
        if not (varies and all(map(self._same, got, own))):
            super().__call__(attempt, reference)

    @staticmethod
    def _same(got, own):
        return (
            isinstance(own.value, float) and np.isfinite(own.value) and agrees(got, own.value, 1e-9)
        )


lab.function(
    fall_risk,
    public=[call(fall_risk, [-5.0, 2.0], 6), call(fall_risk, [1.0, -0.8], 12.5)],
    hidden={
        "values": Risks(
            [
                call(fall_risk, [-6.5, 2.8], 17),
                call(fall_risk, [-6.5, 2.8], 7.5),
                call(fall_risk, [0.4, -1.1], 0.8),
            ]
        )
    },
    next_step="print the value of `x` that you give the model, and what you get back.",
    mistakes=[
        Mistake(
            "no-log",
            "You give the model centimetres, and it was fitted to their log.",
            lambda t, d: expit(line(t, d)),
        ),
        Mistake(
            "log-base-10",
            "You take the log to base 10. The model was fitted to the natural log.",
            lambda t, d: expit(line(t, np.log10(d))),
        ),
        Mistake(
            "wrong-column",
            "This is the probability that the tree stays standing.",
            lambda t, d: 1 - fall_risk(t, d),
        ),
        *(
            Mistake(
                "table-layout",
                "You return both probabilities. Pick out the one for falling.",
                lambda t, d, rows=rows: predict_proba(t, np.log(d))[rows],
            )
            for rows in (0, slice(None))
        ),
        Mistake(
            "global-data",
            "You always answer for a 6 cm tree. Use the `diameter` that you were given.",
            lambda t, d: fall_risk(t, 6),
        ),
        Mistake(
            "global-data",
            "Your answer does not depend on `theta`. Use the parameters that you were given, not "
            "those of `spruce_fit`.",
            probe="bool(fall_risk(np.zeros(2), 9) == fall_risk(np.ones(2), 9) "
            "!= fall_risk(np.ones(2), 3))",
        ),
    ],
)

# Each call has both classes in its answer, so that a constant earns nothing.
lab.function(
    predict,
    public=[
        call(predict, [-2.0, 0.5], [1.0, 3.8, 4.2, 7.0]),
        call(predict, [-2.0, 0.5], [0.5, 2.0, 3.0, 4.5, 9.0], 0.3),
        call(predict, [3.0, -1.0], [2.0, 3.0, 4.0]),
    ],
    hidden={
        "default": Values(
            [
                call(predict, [-6.0, 2.5], [3.1, 2.39, 1.2, 2.41, 2.7, 0.4]),
                call(predict, [1.5, -0.5], [0.2, 2.9, 6.0, 3.1, 1.0]),
            ]
        ),
        "thresholds": Values(
            [
                call(predict, [-6.0, 2.5], [2.0, 1.7, 3.0, 2.3, 1.9, 0.6], 0.2),
                call(predict, [1.5, -0.5], [-2.0, 0.1, 0.4, 1.2, 2.5, 5.0], 0.8),
            ]
        ),
        "tie": Values(
            [
                call(predict, [-3.0, 2.0], [1.0, 1.5, 2.0, 1.25]),
                call(predict, [1.0, -0.25], [8.0, 5.0, 4.0, 1.0], 0.5),
            ]
        ),
        "unchanged": Unchanged([call(predict, [-1.0, 0.8], [2.2, 0.3, 3.0, 0.9, 1.4, 0.1])]),
    },
    next_step="print the probabilities of a 1 for this call beside your classes.",
    mistakes=[
        wrong_default("threshold", 0.5),
        Mistake(
            "tie",
            "A probability exactly equal to the threshold must give class 1: 'at least'.",
            lambda t, x, threshold=0.5: expit(line(t, x)) > threshold,
        ),
        *(
            Mistake(
                "threshold",
                "You always cut at 0.5. Use the `threshold` that you were given.",
                lambda t, x, threshold=0.5, cut=cut: cut(line(t, x), 0),
            )
            for cut in (np.greater_equal, np.greater)
        ),
        Mistake(
            "no-sigmoid",
            "You compare the line's values with the threshold. The threshold is a probability.",
            lambda t, x, threshold=0.5: line(t, x) >= threshold,
        ),
        Mistake(
            "wrong-column",
            f"You compare the probability of a 0 with the threshold, not that of a 1. {FLIPPED}",
            lambda t, x, threshold=0.5: predict(-t, x, threshold),
        ),
        Mistake(
            "reversed-labels",
            "You give 0 where the answer is 1, and 1 where it is 0. Turn the comparison round.",
            lambda *args: 1 - predict(*args),
        ),
        Mistake(
            "no-classes",
            "These are probabilities. Compare each with the threshold to get a class.",
            lambda t, x, threshold=0.5: expit(line(t, x)),
        ),
        Mistake(
            "table-layout",
            "You compare both columns of the table with the threshold. Only one is needed.",
            lambda t, x, threshold=0.5: predict_proba(t, x) >= threshold,
        ),
        uses_lab_data(probe=f"len(predict(np.ones(2), np.ones(1))) == {len(fallen)}"),
    ],
)


class Loss(Values):
    """Partial credit for the loss alone: the first two calls are right, or the last two are.

    A huge C silences some faulty penalties, and a slope of 0 silences the others.
    """

    def __call__(self, attempt, reference):
        try:
            Values(self.calls[:2])(attempt, reference)
        except Failed as failure:
            try:
                Values(self.calls[2:])(attempt, reference)
            except Failed:
                raise failure from None


class Penalty(Values):
    """Partial credit for the penalty alone: the calls differ only in C, so the loss cancels."""

    def __call__(self, attempt, reference):
        got = [outcome.value for outcome in attempt.evaluate(self.calls)]
        expected = [reference.example(each).value for each in self.calls]
        numbers = all(isinstance(value, float) and np.isfinite(value) for value in got)
        if not (numbers and agrees(np.diff(got), np.diff(expected), 1e-7)):
            super().__call__(attempt, reference)


def with_loss(mistake):
    """A mistake in the summed loss, with the right penalty added."""
    return replace(mistake, behaves=penalized(loss=mistake.behaves))


def with_penalty(mistake, advice, penalty):
    return Mistake(mistake, advice, penalized(penalty=penalty))


lab.function(
    penalized_loss,
    public=[
        call(penalized_loss, [-2.0, 0.6], *FIVE),
        call(penalized_loss, [1.0, -0.4], *THREE, 0.2),
    ],
    hidden={
        "loss": Loss(
            [
                call(penalized_loss, [-5.4, 2.5], *SEVEN, 1e12),
                call(penalized_loss, [0.9, -0.7], *FOUR, 1e12),
                call(penalized_loss, [-0.6, 0.0], *SEVEN, 3.0),
                call(penalized_loss, [1.3, 0.0], *FOUR, 0.4),
            ]
        ),
        "penalty": Penalty([call(penalized_loss, [0.7, -1.6], *FOUR, C) for C in (0.05, 0.8, 7)]),
        "default": Values(
            [call(penalized_loss, [-4.2, 1.9], *SEVEN), call(penalized_loss, [0.4, -1.3], *FOUR)]
        ),
        "values": Values(
            [
                call(penalized_loss, [-3.0, 1.4], *SIX, 0.3),
                call(penalized_loss, [2.0, -1.2], *OTHER_SEVEN, 25),
            ]
        ),
        "unchanged": Unchanged([call(penalized_loss, [-0.8, 0.9], *SIX, 1.0)]),
    },
    next_step="for this call, print the summed loss and the penalty separately, and check the "
    "penalty by hand.",
    mistakes=[
        wrong_default("C", 1),
        Mistake(
            "mean-for-sum",
            "You add the penalty to the mean loss. Here the loss is summed over the {n} points, "
            "so that the penalty counts for less as the data grow.",
            penalized(loss=logistic_loss),
        ),
        Mistake(
            "mean-for-sum",
            "Your value is {n} times too small for {n} points. Nothing is averaged here.",
            lambda t, x, y, C=1.0: penalized_loss(t, x, y, C) / len(y),
        ),
        with_penalty("no-penalty", "This is the summed loss alone. Add the penalty.", lambda *_: 0),
        with_penalty(
            "penalized-intercept",
            "You penalize the intercept as well as the slope. Leave the intercept free.",
            lambda t, C: t @ t / (2 * C),
        ),
        with_penalty(
            "penalized-intercept",
            "You penalize the intercept in place of the slope. The slope comes second in `theta`.",
            lambda t, C: ridge(t[::-1], C),
        ),
        with_penalty(
            "penalty-form",
            "You multiply by `C` where the formula divides. `a / 2 * C` means `(a / 2) * C`.",
            lambda t, C: ridge(t, 1 / C),
        ),
        with_penalty(
            "penalty-form",
            "Your penalty is twice what it should be. Look at what is below the line.",
            lambda t, C: 2 * ridge(t, C),
        ),
        with_penalty(
            "penalty-form", "The slope in your penalty is not squared.", lambda t, C: t[1] / (2 * C)
        ),
        with_penalty(
            "penalty-form",
            "Your penalty is the same whatever `C` is. Use the `C` that you were given.",
            lambda t, C: ridge(t, 1),
        ),
        with_penalty(
            "penalty-form",
            "You subtract the penalty, which rewards a large slope.",
            lambda t, C: -ridge(t, C),
        ),
        Mistake(
            "penalty-form",
            "You add the penalty once for each of the {n} points. Add it once, after the sum.",
            lambda t, x, y, C=1.0: penalized_loss(t, x, y, C / len(y)),
        ),
        *map(with_loss, [*loss_slips(summed_loss), mistakes.lab_data(summed_loss, *DATA)]),
        uses_lab_data(penalized(loss=lambda *args: len(fallen) * logistic_loss(*args))),
    ],
)

lab.fit(
    "penalized_fit",
    penalized_loss,
    [0, 0],
    DATA,
    mistakes=[
        Mistake(
            "wrong-cost",
            "This is what minimizing `logistic_loss` gives. The question names another loss.",
            fitted(logistic_loss, [0, 0], DATA),
        ),
        Mistake("no-log", NO_LOG, fitted(penalized_loss, [0, 0], (diameter, fallen))),
        Mistake(
            "args-list",
            "`C` is for your function, not for `minimize`. Put it last in `args`, or leave it at "
            "its default.",
            error=r"minimize\(\) got an unexpected keyword argument 'C'",
        ),
    ],
)

lab.choice(
    "tiny_c",
    "b",
    {
        "a": "That needs an intercept of 0 as well as a slope of 0. Which does the penalty touch?",
        "c": "A slope of 0 is not a probability of 0. What kind of model is left?",
        "d": "That is a very steep slope. Does a small C make the penalty small or large?",
    },
    topic=("What a heavy penalty leaves", "With no slope, the fit is Part 2's best constant."),
)

PAIRS = ([[1.7, 0.2], [2.0, 0.7], [2.2, 0.1], [2.6, 0.5], [3.1, 0.9]], [0, 1, 0, 1, 1])
OTHER_PAIRS = ([[1.8, 0.8], [2.9, 0.3], [2.4, 0.6], [1.6, 0.1], [3.0, 0.4]], [1, 0, 0, 1, 0])
PLANES = [[-6.0, 2.0, 4.0], [-6.0, 2.0, -1.0], [-6.0, 3.5, 4.0], [1.0, 2.0, 4.0], [-1.0, 0.3, 1.0]]

lab.function(
    multiple_loss,
    public=[
        call(multiple_loss, [-1.0, 0.5, 2.0], [[1.0, 0.2], [2.0, 0.9], [3.0, 0.4]], [0, 1, 1]),
        call(multiple_loss, [0.5, -1.0, 0.3, 0.8], [[1.0, 2.0, 0.5], [0.0, 1.0, 3.0]], [1, 0]),
        call(multiple_loss, [1.0, -0.4], [[-1.0], [0.5], [2.0]], [1, 0, 0]),
    ],
    hidden={
        "values": Values(
            [
                call(multiple_loss, [-7.5, 2.6, 3.9], *PAIRS),
                call(multiple_loss, [0.6, -0.9, 1.7], [[0.4, -1.0], [2.5, 0.3]], [0, 1]),
            ]
        ),
        "order": Order(
            [call(multiple_loss, theta, *PAIRS) for theta in PLANES]
            + [call(multiple_loss, PLANES[0], *OTHER_PAIRS)]
        ),
        "widths": Values(
            [
                call(
                    multiple_loss,
                    [0.2, 1.1, -0.7, 0.4, -1.5],
                    [[1.0, 0.5, -2.0, 0.3], [0.2, 2.0, 1.0, 0.9], [-1.0, 0.1, 0.6, -0.4]],
                    [1, 1, 0],
                ),
                call(multiple_loss, [-2.2, 1.3], [[0.5], [1.9], [2.4], [3.0]], [0, 1, 0, 1]),
            ]
        ),
        "unchanged": Unchanged([call(multiple_loss, [2.0, -1.1, 0.7], *OTHER_PAIRS)]),
    },
    next_step="for this call, print the line's values and their `.shape`. There must be one for "
    "each row of `X`.",
    mistakes=[
        mistakes.summed(multiple_loss),
        *loss_slips(multiple_loss),
        mistakes.broadcast(multiple_loss),
        mistakes.lab_data(multiple_loss, features, fallen),
        Mistake(
            "two-features",
            "Your function expects exactly two features. It must use every column of `X`, however "
            "many there are.",
            lambda t, X, y: mean_loss(t[0] + t[1] * X[:, 0] + t[2] * X[:, 1], y),
            error=r"values to unpack \(expected [23]|index [12] is out of bounds .* size [12]$",
        ),
        Mistake(
            "intercept",
            "You take the last entry of `theta` as the intercept. It is the first.",
            lambda t, X, y: multiple_loss(np.roll(t, 1), X, y),
        ),
        Mistake(
            "intercept",
            "The intercept is missing from your line.",
            lambda t, X, y: mean_loss(X @ t[1:], y),
        ),
        Mistake(
            "intercept",
            "The two sides of your product do not match. `X` has no column of ones, so only the "
            "slopes multiply it, and its rows must meet them: `X` goes on the left.",
            error=r"matmul: .*mismatch|not aligned",
        ),
        Mistake(
            "wrong-shape",
            "You have a table where one value for each observation is wanted. `*` multiplies entry "
            "by entry, and does not add up each row.",
            error=r"broadcast together .*\(\d+,\d+\)",
        ),
    ],
)

lab.fit(
    "multiple_fit",
    multiple_loss,
    [0, 0, 0],
    (features, fallen),
    mistakes=[
        Mistake(
            "intercept",
            "The start has the wrong length. It needs a value for the intercept, and one for each "
            "column of `features`.",
            error=r"matmul: .*mismatch|not aligned|index 2 is out of bounds",
        ),
        Mistake(
            "feature-order",
            "Your two slopes have changed places. Use `features`, which has log diameter first.",
            fitted(multiple_loss, [0, 0, 0], (features[:, ::-1], fallen)),
        ),
        Mistake(
            "no-log",
            NO_LOG,
            fitted(multiple_loss, [0, 0, 0], (trees[["diameter", "storm"]].to_numpy(), fallen)),
        ),
        Mistake(
            "wrong-cost",
            "This is the fit to log diameter alone. Use `multiple_loss`, with both features.",
            fitted(logistic_loss, [0, 0], DATA),
        ),
    ],
)

lab.choice(
    "noise_feature",
    "d",
    {
        "a": "The fit is free to give the new column a slope of 0. What would the loss be then?",
        "b": "That needs the random numbers to have no link at all with these outcomes, not even "
        "by luck.",
        "c": "The fit is free to give the new column a slope of 0. Would it ever choose worse?",
    },
    topic=("A lower loss on the same data", "Fit a noise column live, then score held-out trees."),
)
