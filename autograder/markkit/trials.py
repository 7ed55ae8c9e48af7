"""The kinds of hidden test. Each is called with an attempt, and raises `Failed` or returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from labkit.check import Failed, compare
from labkit.examples import Attempt, agrees
from labkit.values import is_numeric, show

from .reference import Reference, quietly


def calls(cost: Callable[..., Any], data: str, *parameters: Sequence[float]) -> list[str]:
    """Calls to a cost function on the same data, one for each parameter vector."""
    return [f"{cost.__name__}(np.array({list(each)}), {data})" for each in parameters]


class Trial(Protocol):
    @property
    def calls(self) -> Sequence[str]: ...

    def __call__(self, attempt: Attempt, reference: Reference) -> None: ...


@dataclass(frozen=True)
class Values:
    """Every call gives the reference's value."""

    calls: Sequence[str]
    tolerance: float | None = None

    def __call__(self, attempt: Attempt, reference: Reference) -> None:
        examples = [reference.example(call, self.tolerance) for call in self.calls]
        compare(attempt, examples, reference.guide, unchanged=isinstance(self, Unchanged))


class Unchanged(Values):
    """The values are right, and the arrays passed in are left as they were."""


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
class Custom:
    """Anything else: `test(attempt, reference)`."""

    test: Callable[[Attempt, Reference], None]
    calls: Sequence[str] = ()

    def __call__(self, attempt: Attempt, reference: Reference) -> None:
        self.test(attempt, reference)


@dataclass(frozen=True)
class Fitted:
    """The result ends where the reference's does, and an optimizer really produced it."""

    cost: Callable[[Any], Any]
    calls: Sequence[str] = ()

    def __call__(self, attempt: Attempt, reference: Reference) -> None:
        compare(attempt, [reference.example(reference.name)], reference.guide)
        fit = attempt.value(reference.name)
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
