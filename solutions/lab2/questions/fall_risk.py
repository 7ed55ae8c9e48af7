# %% [markdown]
r"""
### Will a 6 cm tree fall?

A ranger has measured a trunk beside a campsite: 6 cm across. Write the function that answers her. It
takes the parameters of a model fitted to **log** diameter, as `spruce_fit` was, and one diameter in
**centimetres**, as she measured it.

Hint: The model has never seen a centimetre. What was done to the diameters before it was fitted?

Hint: If you use `predict_proba`, give it an array that holds one value. You get back a table with one row, and
want one entry of it.
"""

# %% solution
def fall_risk(theta, diameter):
    """The probability that one tree falls.

    theta    : NumPy array of the intercept and the slope of a model fitted to log diameter
    diameter : one positive number, in centimetres

    Return one number between 0 and 1, not rounded.
    """
    # BEGIN SOLUTION
    return predict_proba(theta, np.log([diameter]))[0, 1]
    # END SOLUTION

# %%
plots.one_tree(fall_risk, 6, spruce_fit=spruce_fit)

# %% marking
import numpy as np
from scipy.special import expit

from labkit.examples import agrees
from markkit import Function, Mistake, Values

from ..shared import NO_LOG, TABLE_LAYOUT, WRONG_COLUMN, call, line
from .predict_proba import predict_proba


def fall_risk(theta, diameter):
    return expit(line(theta, np.log(diameter)))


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


question = Function(
    fall_risk,
    public=[call(fall_risk, [-5.0, 2.0], 6), call(fall_risk, [1.0, -0.8], 12.5)],
    trials=[
        Risks(
            "Other trees and other models",
            4,
            [
                call(fall_risk, [-6.5, 2.8], 17),
                call(fall_risk, [-6.5, 2.8], 7.5),
                call(fall_risk, [0.4, -1.1], 0.8),
            ],
        )
    ],
    next_step="print the value of `x` that you give the model, and what you get back.",
    essential=["no-log"],
    mistakes=[
        Mistake(
            NO_LOG,
            "You give the model centimetres, and it was fitted to their log.",
            lambda t, d: expit(line(t, d)),
        ),
        Mistake(
            "log-base-10",
            "You take the log to base 10. The model was fitted to the natural log.",
            lambda t, d: expit(line(t, np.log10(d))),
        ),
        Mistake(
            WRONG_COLUMN,
            "This is the probability that the tree stays standing.",
            lambda t, d: 1 - fall_risk(t, d),
        ),
        *(
            Mistake(
                TABLE_LAYOUT,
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
            "Your answer stayed the same when `theta` changed. Use the parameters that you were "
            "given, and not fixed ones, such as those of `spruce_fit`.",
            probe="bool(fall_risk(np.zeros(2), 9) == fall_risk(np.ones(2), 9) "
            "!= fall_risk(np.ones(2), 3))",
        ),
    ],
)
