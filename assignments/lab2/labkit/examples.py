"""A call, what it should give, what a student's code gave, and whether those agree."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from .faults import STOPPED
from .values import Other, is_numeric, thaw
from .workspace import Repairs, Workspace

EXACT = 1e-6  # relative; allows any order of arithmetic, and single precision
NO_VALUE = Other("no value")  # what a known mistake gives for a call that it cannot make sense of


@dataclass(frozen=True)
class Evaluation:
    """What came of one call to a student's answer."""

    state: Literal["returned", "raised", "blank", "undefined", "unmade"]
    value: Any = None
    error: str = ""
    where: str = ""
    place: tuple[int, int] | None = None
    changed: bool = False  # the function wrote into an array that it was given
    printed: bool = False

    @classmethod
    def read(cls, plain: dict[str, Any]) -> "Evaluation":
        known = {key: plain[key] for key in cls.__dataclass_fields__ if key in plain}
        return cls(**known | {"value": thaw(plain.get("value"))})


@dataclass(frozen=True)
class Example:
    call: str  # an expression; for a variable, just its name
    value: Any  # a number, an array, or for a fit a dict of `x`, `fun` and perhaps `success`
    tolerance: float  # relative
    size: int = 0  # how many observations the call passes

    def met_by(self, got: Evaluation) -> bool:
        if got.state != "returned" or not agrees(got.value, self.value, self.tolerance):
            return False
        if self.tolerance > EXACT or agrees(got.value, self.value, 1e-9):
            return True
        # Rounding to six places is as close as single precision, and is a mistake.
        return not (is_numeric(got.value) and np.array_equal(np.round(got.value, 7), got.value))


@dataclass(frozen=True)
class KnownMistake:
    """It is recognized by the values that it gives, by its error, or by a probe."""

    id: str
    advice: str
    gives: Callable[[str], Any]  # its value for a call
    error: str = ""  # a pattern
    probe: str = ""  # an expression that it makes true
    provided: str = ""  # one that must be true as well, for its error or probe to count


@dataclass(frozen=True)
class Guide:
    """What is known about one question, for explaining why an answer to it fails."""

    next_step: str
    mistakes: Sequence[KnownMistake] = ()
    evidence: Callable[[], list[Example]] = list  # every example that a cause must explain
    public: Sequence[Example] = ()  # in a hidden test, those whose answers the student has seen
    stated: Sequence[str] = ()  # what the question says to use; for a fit: cost, start and data
    fragile: str = ""  # for a fit: why a cost that is right on paper can break down in this run


@dataclass(frozen=True)
class Attempt:
    """One answer: as the student left it, with earlier answers repaired, or with an edit made."""

    workspace: Workspace
    name: str
    repairs: Repairs | None = None
    edit: dict[str, Any] | None = None  # a plan for `Workspace.revise`, with one try
    _known: dict[str, Evaluation] = field(default_factory=dict, init=False, compare=False)

    def evaluate(self, expressions: Sequence[str]) -> list[Evaluation]:
        """Each expression is evaluated once, however many trials and diagnoses ask about it."""
        new = [each for each in dict.fromkeys(expressions) if each not in self._known]
        got = Evaluation("unmade")
        for expression, plain in zip(new, self._ask(new) if new else [], strict=True):
            self._known[expression] = got = Evaluation.read(plain)
            if got.error.startswith(STOPPED):
                break  # the rest were not tried, and another trial may want them
        return [self._known.get(each, got) for each in expressions]

    def _ask(self, expressions: list[str]) -> list[dict[str, Any]]:
        if not self.edit:
            return self.workspace.evaluate(self.name, expressions, self.repairs)
        tries = self.workspace.revise(self.name, expressions, self.repairs, self.edit)["tries"]
        return tries[0]["outcomes"] if tries else [{"state": "unmade"}] * len(expressions)

    @property
    def blank(self) -> bool:
        return self.evaluate([self.name])[0].state == "blank"

    def value(self, expression: str) -> Any:
        """What the expression gives, or None if it fails."""
        return self.evaluate([expression])[0].value


def exclude_chance(examples: Sequence[Example]) -> bool:
    """Whether code that gives all these values could hardly do so by luck.

    A fraction or a fit is enough by itself. Of whole numbers or truths it takes twenty.
    """
    values = [each.value for each in examples]
    if any(map(is_fit, values)):
        return True
    numbers = np.concatenate([[], *(np.ravel(value) for value in values if is_numeric(value))])
    return max(len(numbers), len(values)) >= 20 or bool((numbers != np.round(numbers)).any())


def is_fit(value: Any) -> bool:
    return isinstance(value, dict) and {"x", "fun"} <= value.keys()


def agrees(got: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(got, float) and isinstance(expected, float) and abs(expected) < np.inf:
        return abs(got - expected) <= tolerance * abs(expected) + 1e-12
    if isinstance(expected, dict):
        return isinstance(got, dict) and all(
            agrees(got.get(key), value, tolerance) or _near_zero(got.get(key), value, tolerance)
            for key, value in expected.items()
        )
    if not (is_numeric(got) and is_numeric(expected)):
        return (
            isinstance(got, (str, type(None))) and type(got) is type(expected) and got == expected
        )
    got, expected = np.asarray(got, float), np.asarray(expected, float)
    if got.shape != expected.shape and not (expected.ndim == 0 and got.size == 1):
        return False
    with np.errstate(all="ignore"):
        close = np.isfinite(expected) & (abs(got - expected) <= tolerance * abs(expected) + 1e-12)
        return bool((close | (got == expected) | (np.isnan(got) & np.isnan(expected))).all())


def _near_zero(got: Any, expected: Any, tolerance: float) -> bool:
    """An optimizer finds a parameter near zero only to the precision of the largest one."""
    if not (isinstance(got, np.ndarray) and got.shape == np.shape(expected) and got.size):
        return False
    return bool(abs(got - expected).max() <= tolerance * max(abs(expected).max(), 0.1) / 20)
