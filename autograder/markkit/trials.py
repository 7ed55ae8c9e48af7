"""The kinds of hidden test. Each is called with an attempt, and raises `Failed` or returns."""

import ast
import math
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from labkit.examples import Attempt, agrees
from labkit.failure import Failed, compare
from labkit.values import is_numeric, show

from .reference import Reference, quietly
from .topics import Lesson


def calls(cost: Callable[..., Any], data: str, *parameters: Sequence[float]) -> list[str]:
    """Calls to a cost function on the same data, one for each parameter vector."""
    return [f"{cost.__name__}(np.array({list(each)}), {data})" for each in parameters]


def expect(attempt: Attempt, reference: Reference, tried: Sequence[str]) -> None:
    """For a trial of a lab's own: raise `Failed` unless every call gives the reference's value."""
    compare(attempt, [reference.example(call) for call in tried], reference.guide, unchanged=False)


@dataclass(frozen=True)
class Trial:
    title: str  # students see it in their feedback
    points: float
    calls: Sequence[str] = ()
    _: KW_ONLY
    lessons: Sequence[Lesson] = ()  # for the ids of any `Failed` that it raises itself

    def __post_init__(self) -> None:
        require_points(self.title, self.points)
        require_calls(self.calls)

    def __call__(self, attempt: Attempt, reference: Reference) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Values(Trial):
    """Every call gives the reference's value. With no calls, the variable itself does."""

    tolerance: float | None = None

    def __call__(self, attempt: Attempt, reference: Reference) -> None:
        examples = [reference.example(c, self.tolerance) for c in self.calls or [reference.name]]
        compare(attempt, examples, reference.guide, unchanged=isinstance(self, Unchanged))


@dataclass(frozen=True)
class Unchanged(Values):
    """The arrays passed in are left as they were, by code that is at least very nearly right."""

    tolerance: float | None = 1e-4


class Order(Values):
    """Partial credit for a cost on the wrong scale: it ranks the calls as the reference does."""

    def __call__(self, attempt: Attempt, reference: Reference) -> None:
        got = [outcome.value for outcome in attempt.evaluate(self.calls)]
        if all(is_numeric(value) and np.size(value) == 1 for value in got):
            expected = [reference.example(call, self.tolerance).value for call in self.calls]
            ranked = np.array([np.ravel(value)[0] for value in got], float)[np.argsort(expected)]
            if (ranked[1:] > ranked[:-1]).all():
                return
        super().__call__(attempt, reference)


@dataclass(frozen=True)
class Custom(Trial):
    """Anything else: `test(attempt, reference)`."""

    _: KW_ONLY
    test: Callable[[Attempt, Reference], None]

    def __call__(self, attempt: Attempt, reference: Reference) -> None:
        self.test(attempt, reference)


@dataclass(frozen=True)
class Fitted(Trial):
    """The result ends where the reference's does, and an optimizer really produced it."""

    _: KW_ONLY
    cost: Callable[[Any], Any] | None = None  # of the parameters alone; a `Fit` supplies it

    def __call__(self, attempt: Attempt, reference: Reference) -> None:
        compare(attempt, [reference.example(reference.name)], reference.guide)
        fit = attempt.value(reference.name)
        assert self.cost
        # Published figures have a few digits. A real run's cost fits its own `x` to the last.
        if not (
            isinstance(fit, dict)
            and {"x", "fun", "nfev", "status", "message"} <= fit.keys()
            and isinstance(fit["x"], np.ndarray)
            and fit["x"].shape == reference.answer.x.shape
            and agrees(fit["fun"], float(quietly(self.cost, fit["x"])), 1e-10)
        ):
            raise Failed(
                f"These numbers are close, and do not come from a run of `minimize` on this cost.\n"
                f"Your `{reference.name}`: `{show(fit, 12)}`\n"
                "Next: assign the result of the call to `minimize` itself.",
                "typed-result",
            )


class Started(Fitted):
    """The same, from the stated start: for a start that is the lesson, and does not show."""


def require_points(title: object, points: object) -> None:
    if not (isinstance(title, str) and title.strip()):
        raise ValueError("a title, in quotation marks, comes first, and then the points")
    if isinstance(points, bool) or not (isinstance(points, (int, float)) and 0 < points < math.inf):
        raise ValueError(f"the points of {title!r} must be a number above 0, not {points!r}")


def require_calls(tried: Sequence[str]) -> None:
    if not (isinstance(tried, (list, tuple)) and all(isinstance(call, str) for call in tried)):
        raise ValueError('calls must be a list of text, such as ["f(1)", "f(2)"]')
    for call in tried:
        try:
            ast.parse(call, mode="eval")
        except SyntaxError as error:
            raise ValueError(f"Python cannot read the call {call!r} ({error.msg})") from None
