"""A call, what it should give, what a student's code gave, and whether those agree."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from .values import is_numeric, thaw
from .workspace import Repairs, Workspace

FORM = "#"  # parts a mistake's id from the number of the form that it takes


@dataclass(frozen=True)
class Example:
    call: str  # an expression; for a variable, just its name
    value: Any  # a number, an array, or for a fit a dict of `x`, `fun` and perhaps `success`
    tolerance: float  # relative
    mistakes: dict[str, Any] = field(default_factory=dict)  # what known mistakes give instead
    size: int = 0  # how many observations the call passes


@dataclass(frozen=True)
class Guide:
    """What to tell a student about one question."""

    next_step: str
    advice: dict[str, str] = field(default_factory=dict)  # by mistake
    errors: dict[str, str] = field(default_factory=dict)  # mistake -> pattern of its error
    published: list[Any] = field(default_factory=list)  # in a hidden test, the public answers
    wider: Callable[[], list[Example]] | None = None  # in a hidden test, every example there is
    probes: dict[str, str] = field(default_factory=dict)  # mistake -> expression it makes true


@dataclass(frozen=True)
class Outcome:
    state: Literal["returned", "raised", "blank", "undefined", "unmade"]
    value: Any = None
    error: str = ""
    where: str = ""
    place: tuple[int, int] | None = None
    changed: bool = False  # the function wrote into an array that it was given
    printed: bool = False


@dataclass(frozen=True)
class Attempt:
    """One answer, as the student left it or with earlier answers repaired."""

    workspace: Workspace
    name: str
    repairs: Repairs | None = None

    def evaluate(self, expressions: Sequence[str]) -> list[Outcome]:
        outcomes = self.workspace.evaluate(self.name, expressions, self.repairs)
        known = [{k: each[k] for k in Outcome.__annotations__ if k in each} for each in outcomes]
        return [Outcome(**{**each, "value": thaw(each.get("value"))}) for each in known]

    def value(self, expression: str) -> Any:
        """What the expression gives, or None if it fails."""
        return self.evaluate([expression])[0].value


def agrees(got: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(expected, dict):
        return isinstance(got, dict) and all(
            agrees(got.get(key), value, tolerance) or _near_zero(got.get(key), value, tolerance)
            for key, value in expected.items()
        )
    if not (is_numeric(got) and is_numeric(expected)):
        return got is None and expected is None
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
