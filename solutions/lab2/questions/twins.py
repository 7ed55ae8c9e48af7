# %% [markdown]
r"""
### Twins that accuracy cannot tell apart

Why not mark models by their accuracy, which is so much easier to explain? Find out by building an impostor.
Set `twins` to two models of `fallen` from `log_diameter` alone, as `[[intercept, slope], [intercept, slope]]`.

- The first is the **best fit** of `logistic_loss` to the **training** trees. The cell gathers their data
  in `training`, ready for `args`; keep the run in `training_fit`.
- The second makes **the same call on every held-out tree**, at a threshold of 0.5, so it is exactly as
  accurate. Yet its mean log loss on those trees is **above $\log 2$**: worse than a shrug.

Any second model that does this earns the marks. Try your candidates with `predict` and `logistic_loss`.
A loss of `nan` or `inf`, with a warning, means that a probability has rounded to an end point. Try something
less extreme, or let the check judge it.

Hint: A call depends only on whether the log odds are above or below 0. The loss depends on more than that.

Hint: What can you do to both parameters at once that changes every tree's log odds, and the sign of none?
"""

# %% solution
training = (log_diameter[~held_out], fallen[~held_out])
training_fit = minimize(logistic_loss, [0, 0], args=training)  # SOLUTION
twins = [training_fit.x, 20 * training_fit.x]  # SOLUTION

# %%
plots.twins(predict_proba, log_loss, twins, log_diameter, fallen, held_out)

# %% [markdown]
r"""
A ranger who is told "60%" and one who is told "99.9%" will act differently. Accuracy hears the same answer
both times. Log loss marks the probability itself.
"""

# %% public
def test_public(env):
    """The public check"""
    from labkit import check
    check.public(env, "twins")
    check.needs(env, "logistic_loss", "predict")

    def using(function, call):
        if (value := check.ask(env, "twins", f"float({call})")) is None:
            raise check.Failed(f"Your `{function}` gives no number on the trees.\nNext: call it there yourself.")
        return value

    both = "np.array(twins, float)"
    data = "log_diameter[~held_out], fallen[~held_out]"
    training = using("logistic_loss", f"logistic_loss({both}[0], {data})")
    lowest = using("logistic_loss", f"minimize(logistic_loss, [0, 0], ({data})).fun")
    if not training <= lowest + 1e-4:
        raise check.Failed(
            f"Your first model's loss on the training trees is {training:.4f}, and {lowest:.4f} is possible.\n"
            "Next: check that it is the fit to the training trees alone, and is not rounded."
        )
    if changed := using("predict", f"np.not_equal(*[predict(t, log_diameter[held_out]) for t in {both}]).sum()"):
        raise check.Failed(
            f"Your two models disagree about {changed:.0f} of the held-out trees.\n"
            "Next: in the plot below, see where each curve crosses 0.5, and in which direction."
        )
    # A model can be so bold that `math.log` refuses its loss, which is then large enough.
    tested = check.ask(env, "twins", f"float(logistic_loss({both}[1], log_diameter[held_out], fallen[held_out]))")
    if tested is not None and tested <= 0.693147:
        raise check.Failed(
            f"The calls all match. But the second model's loss is only {tested:.3f}, and must be above 0.693.\n"
            "Next: what makes a wrong call expensive? Your second model needs more of that."
        )

# %% marking
import numpy as np

from labkit.check import Failed
from markkit import Custom, Lesson, Mistake, Value, expect, fitted
from markkit.reference import quietly

from ..shared import fallen, line, log_diameter
from .logistic_loss import logistic_loss

UNFITTED = Lesson("not-training-fit", "Not the training fit", "Held-out rows stay out of the fit.")
CALLS = Lesson("other-calls", "Twin makes other calls", "The call changes at log odds of 0.")
TIMID = Lesson("twin-too-good", "Twin beats a shrug", "Scale both parameters, and plot the loss.")
ARE_MODELS = ["np.shape(twins)", "bool(np.isfinite(twins).all())"]

held_out = np.arange(len(fallen)) % 3 == 1
TREES = np.column_stack([log_diameter, fallen])
best = fitted(logistic_loss, [0, 0], tuple(TREES[~held_out].T))


def on_either_split(test):
    """A student who sorted the table holds out other trees, and may be right about those."""

    def trial(attempt, reference):
        expect(attempt, reference, ARE_MODELS)
        pair = attempt.value("np.array(twins, float)")
        try:
            test(pair, TREES)
        except Failed:
            own = attempt.value("np.column_stack([log_diameter, fallen]).astype(float)")
            if np.shape(own) != TREES.shape or sorted(own.tolist()) != sorted(TREES.tolist()):
                raise
            test(pair, own)

    return trial


@on_either_split
def first_is_the_fit(pair, trees):
    training = tuple(trees[~held_out].T)
    lowest = (best if trees is TREES else fitted(logistic_loss, [0, 0], training)).fun
    if not (loss := quietly(logistic_loss, pair[0], *training)) <= lowest + 1e-4:
        raise Failed(
            f"Your first model's mean log loss on the training trees is {loss:.4f}, where "
            f"{lowest:.4f} is possible.\n"
            "Next: check that it is the fit to the training trees alone, and is not rounded.",
            UNFITTED.id,
        )


@on_either_split
def second_is_its_twin(pair, trees):
    """Against the student's own first model, so that a wrong fit costs marks once."""
    x, y = trees[held_out].T
    calls = [quietly(line, theta, x) >= 0 for theta in pair]
    if changed := np.not_equal(*calls).sum():
        raise Failed(
            f"Your two models make different calls on {changed} of the held-out trees.\n"
            "Next: both models' log odds should cross 0 at one diameter, in the same direction.",
            CALLS.id,
        )
    if not (loss := quietly(logistic_loss, pair[1], x, y)) > np.log(2):
        raise Failed(
            f"Your second model's mean log loss on the held-out trees is {loss:.3f}, which is not "
            "above 0.693.\nNext: think about what a wrong call costs, and what would raise that.",
            TIMID.id,
        )


question = Value(
    np.array([best.x, 20 * best.x]),
    public=ARE_MODELS,
    trials=[
        Custom("The fit to the training trees", 2, test=first_is_the_fit, lessons=[UNFITTED]),
        Custom("As accurate, and worse than 0.5", 3, test=second_is_its_twin, lessons=[CALLS, TIMID]),
    ],
    next_step="give two models, each an intercept and a slope. A fit's parameters are its `.x`.",
    mistakes=[
        Mistake(
            Lesson("not-two-models", "Not two models", "A model here is an intercept and a slope."),
            "This should be two models, as `[[intercept, slope], [intercept, slope]]`. If either "
            "is a whole fit, use its `.x`.",
            error="inhomogeneous",
            probe="np.shape(twins) != (2, 2)",
        )
    ],
)
