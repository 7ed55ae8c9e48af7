"""A question's correct answer and known mistakes, and the examples that follow from them."""

import ast
import warnings
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property
from typing import Any

import numpy as np

from labkit.examples import EXACT, NO_VALUE, Example, Guide, KnownMistake, is_fit
from labkit.values import freeze, thaw
from labkit.workspace import TOOLS, compiled

from .mistakes import Mistake

FITTED = 5e-3  # allows any of minimize's methods


@dataclass
class Reference:
    name: str
    answer: Any
    next_step: str
    mistakes: Sequence[Mistake] = ()
    public: Sequence[str] = ()  # the calls that the public check makes
    fields: Sequence[str] = ("x", "fun")  # what is compared when a value is a fit
    tolerance: float | None = None  # for an answer that correct code gives only roughly
    hidden: Sequence[str] = ()  # the calls that its trials make
    further: Sequence[str] = ()  # public calls that are made only to explain a failure
    stated: Sequence[str] = ()  # as in `Guide`
    fragile: str = ""
    _examples: dict[str, Example] = field(default_factory=dict)

    @cached_property
    def guide(self) -> Guide:
        calls = dict.fromkeys([*self.public, *self.further, *self.hidden])
        return Guide(
            self.next_step,
            [self._known(mistake) for mistake in self.mistakes],
            lambda: [self.example(call) for call in calls],
            [self.example(call) for call in self.public if call != self.name],
            self.stated,
        )

    def example(self, call: str, tolerance: float | None = None) -> Example:
        if call not in self._examples:
            value = self._gives(self.answer, call)
            usual = self.tolerance or (FITTED if is_fit(value) else EXACT)
            size = _observations(call) if call.startswith(self.name) else 0
            self._examples[call] = Example(call, value, usual, size)
        example = self._examples[call]
        return replace(example, tolerance=tolerance) if tolerance else example

    def published(self) -> dict[str, Any]:
        def listed(calls: Sequence[str]) -> list[dict[str, Any]]:
            examples = map(self.example, calls)
            return [asdict(each) | {"value": _rounded(each.value)} for each in examples]

        def known(mistake: KnownMistake) -> dict[str, Any]:
            gives = {call: mistake.gives(call) for call in (*self.public, *self.further)}
            values = {call: _rounded(v) for call, v in gives.items() if v is not NO_VALUE}
            return vars(mistake) | {"gives": values}

        return {
            "examples": listed(self.public),
            "further": listed(self.further),
            "mistakes": [known(mistake) for mistake in self.guide.mistakes],
            "next_step": self.next_step,
            "stated": list(self.stated),
            "fragile": self.fragile,
        }

    def _known(self, mistake: Mistake) -> KnownMistake:
        @cache
        def gives(call: str) -> Any:
            if mistake.behaves is None:
                return NO_VALUE
            try:
                return self._gives(mistake.behaves, call)
            except (ArithmeticError, IndexError, TypeError, ValueError):
                return NO_VALUE  # a mistake need not make sense of every input

        signs = mistake.error, mistake.probe, mistake.provided
        return KnownMistake(mistake.id, mistake.advice, gives, *signs)

    def _gives(self, answer: Any, call: str) -> Any:
        value = thaw(freeze(quietly(eval, compiled(call), {**TOOLS, self.name: answer})))
        return {key: value[key] for key in self.fields} if is_fit(value) else value


def quietly(function: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
    """Reference code visits overflow and log(0) on purpose."""
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        return function(*args, **keywords)


def _observations(call: str) -> int:
    """The length of the call's last array argument."""
    node = ast.parse(call, mode="eval").body
    for argument in reversed(node.args if isinstance(node, ast.Call) else []):
        value = eval(ast.unparse(argument), dict(TOOLS))
        if isinstance(value, np.ndarray) and value.ndim:
            return len(value)
    return 0


def _rounded(value: Any) -> Any:
    """Only digits that every platform agrees on are published, so builds are reproducible."""
    digits = 4 if is_fit(value) else 10

    def rounded(plain: Any) -> Any:
        if isinstance(plain, dict):
            return {key: rounded(item) for key, item in plain.items()}
        if isinstance(plain, list):
            return [rounded(item) for item in plain]
        if isinstance(plain, float):
            return float(f"{round(plain, 4 if digits == 4 else 14):.{digits}g}") + 0.0
        return plain

    return rounded(freeze(value))
