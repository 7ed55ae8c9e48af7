"""Known mistakes, each described by what it computes. The makers here suit any cost function."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .topics import Lesson

Cost = Callable[[Any, Any, Any], Any]


@dataclass(frozen=True)
class Mistake:
    """`advice` is public, so it must not hold the answer. `{n}` is the number of observations."""

    lesson: Lesson | str  # what to reteach, or the id of a built-in lesson in `TOPICS`
    advice: str
    behaves: Any = None  # the wrong function; for a variable, the wrong value
    error: str = ""  # or a pattern of the error that it raises
    probe: str = ""  # or, if it has no one value, a public expression that it makes true
    provided: str = ""  # an expression that must be true as well, for its error or probe to count

    @property
    def id(self) -> str:
        return self.lesson if isinstance(self.lesson, str) else self.lesson.id


def summed(cost: Cost) -> Mistake:
    return Mistake(
        "sum-for-mean",
        "Your value is {n} times too large for {n} points, as a sum would be. The question "
        "asks for a mean.",
        lambda *args: cost(*args) * np.size(args[-1]),
    )


def averaged(cost: Cost) -> Mistake:
    return Mistake(
        "mean-for-sum",
        "Your value is {n} times too small for {n} points, as a mean would be. The question "
        "asks for a sum.",
        lambda *args: cost(*args) / np.size(args[-1]),
    )


def negated(cost: Callable[..., Any]) -> Mistake:
    return Mistake(
        "lost-minus",
        "Your value has the right size and the wrong sign. A loss is never negative: follow the "
        "sign through each step.",
        lambda *args: -cost(*args),
    )


def log_bases(cost: Callable[..., Any]) -> list[Mistake]:
    def in_base(base: int) -> Mistake:
        return Mistake(
            f"log-base-{base}",
            f"Your value is {1 / np.log(base):.3f} times the right one, as logs to base {base} "
            "would make it. The question asks for the natural logarithm.",
            lambda *args: cost(*args) / np.log(base),
        )

    return [in_base(10), in_base(2)]


def guarded(cost: Cost) -> Mistake:
    """For a log loss of a line's sigmoid, which for one observation is a softplus."""
    loss = f"float(np.sum({cost.__name__}(np.array([0.0, 1.0]), np.array([z]), np.array([y]))))"
    return Mistake(
        "guarded-log",
        "Your loss is too small for a prediction that is sure and wrong. Adding a small number "
        "inside the log does that, and so does clipping the probabilities. The question asks for "
        "no guard.",
        probe=f"(lambda f: 2 < f(25.0, 0) < 18 or 2 < f(-25.0, 1) < 18)(lambda z, y: {loss})",
        provided=f"np.allclose([{loss} for z, y in [(2.0, 0), (1.0, 1)]], [2.127, 0.313], 0.05)",
    )


def swapped(cost: Cost) -> Mistake:
    return Mistake(
        "swapped-parameters",
        "You get the value for the intercept and slope the other way round. The intercept comes "
        "first.",
        lambda parameters, x, y: cost(np.asarray(parameters)[::-1], x, y),
    )


def reversed_labels(cost: Callable[..., Any]) -> Mistake:
    return Mistake(
        "reversed-labels",
        "You get the value for the 0s and 1s exchanged, as if each probability of a 1 were the "
        "probability of a 0.",
        lambda *args: cost(*args[:-1], 1 - np.asarray(args[-1])),
    )


def lab_data(cost: Cost, x: Any, y: Any) -> Mistake:
    return Mistake(
        "global-data",
        "Your function depends on the notebook's data set, or on its size. Inside the function, "
        "take both the data and their number from its own arguments.",
        lambda parameters, _x, _y: cost(parameters, x, y),
        error=rf"shapes? .*\({len(y)},|(size of|boolean) .*(axis|dimension) is {len(y)}\b",
    )


def broadcast(cost: Cost) -> Mistake:
    def every_pair(parameters: Any, x: Any, y: Any) -> Any:
        if len(y) > 200:
            raise ValueError("too many pairs to be worth working out")
        return cost(parameters, np.repeat(x, len(y), axis=0), np.tile(y, len(y)))

    return Mistake(
        "broadcast",
        "You compare every prediction with every observation. That happens if an array of shape "
        "(n, 1) meets one of shape (n,), making an n by n table. Print the shapes: both should be "
        "flat.",
        every_pair,
    )


def swapped_data(fit: str, cost: Cost, x: str, y: str) -> Mistake:
    """For a fit. `x` and `y` are the notebook's names for the data."""
    return Mistake(
        "swapped-data",
        f"This run predicts `{x}` from `{y}`. Give the data in the order in which your cost "
        "function takes them.",
        probe=f"bool(np.inf > {fit}.fun == {cost.__name__}({fit}.x, {y}, {x}))",
    )
