"""A question's correct answer and known mistakes, and the examples that follow from them."""

import ast
import warnings
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from labkit.examples import FORM, Example, Guide, agrees
from labkit.values import freeze, thaw
from labkit.workspace import TOOLS

from .mistakes import Mistake

EXACT = 1e-7  # allows any order of arithmetic, and not rounding to six places
FITTED = 5e-3  # allows any of minimize's methods


@dataclass
class Reference:
    name: str
    answer: Any
    next_step: str
    mistakes: Sequence[Mistake] = ()
    public: Sequence[str] = ()  # the calls that students see
    fields: Sequence[str] = ("x", "fun")  # what is compared when a value is a fit
    tolerance: float | None = None  # for an answer that correct code gives only roughly
    hidden: Sequence[str] = ()  # the calls that its trials make
    _examples: dict[tuple[str, float | None], Example] = field(default_factory=dict)

    @cached_property
    def guide(self) -> Guide:
        return Guide(
            self.next_step,
            {key: mistake.advice for key, mistake in self._forms.items()},
            {key: mistake.error for key, mistake in self._forms.items() if mistake.error},
            published=[self.example(call).value for call in self.public if call != self.name],
            probes={key: mistake.probe for key, mistake in self._forms.items() if mistake.probe},
            wider=lambda: [self.example(call) for call in (*self.public, *self.hidden)],
        )

    @cached_property
    def _forms(self) -> dict[str, Mistake]:
        """One mistake may take several forms, each with its own advice."""
        return {f"{mistake.id}{FORM}{n}": mistake for n, mistake in enumerate(self.mistakes)}

    def example(self, call: str, tolerance: float | None = None) -> Example:
        if (call, tolerance) not in self._examples:
            self._examples[call, tolerance] = self._example(call, tolerance)
        return self._examples[call, tolerance]

    def published(self) -> dict[str, Any]:
        return {
            "guide": asdict(replace(self.guide, published=[], wider=None)),
            "examples": [_rounded(self.example(call)) for call in self.public],
        }

    def _example(self, call: str, tolerance: float | None) -> Example:
        value = self._gives(self.answer, call)
        tolerance = tolerance or self.tolerance or (FITTED if _is_fit(value) else EXACT)
        wrong = {}
        for key, mistake in self._forms.items():
            if mistake.behaves is not None:
                try:
                    wrong[key] = self._gives(mistake.behaves, call)
                except (ArithmeticError, IndexError, TypeError, ValueError):
                    continue  # a mistake need not make sense of every input
        if call == self.name:
            wrong = {key: v for key, v in wrong.items() if not agrees(v, value, tolerance)}
        return Example(
            call, value, tolerance, wrong, _observations(call) if call.startswith(self.name) else 0
        )

    def _gives(self, answer: Any, call: str) -> Any:
        value = thaw(freeze(quietly(eval, call, {**TOOLS, self.name: answer})))
        return {key: value[key] for key in self.fields} if _is_fit(value) else value


def quietly(function: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
    """Reference code visits overflow and log(0) on purpose."""
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        return function(*args, **keywords)


def _is_fit(value: Any) -> bool:
    return isinstance(value, dict) and {"x", "fun"} <= value.keys()


def _observations(call: str) -> int:
    """The length of the call's last array argument."""
    node = ast.parse(call, mode="eval").body
    for argument in reversed(node.args if isinstance(node, ast.Call) else []):
        value = eval(ast.unparse(argument), dict(TOOLS))
        if isinstance(value, np.ndarray) and value.ndim:
            return len(value)
    return 0


def _rounded(example: Example) -> dict[str, Any]:
    """Only digits that every platform agrees on are published, so builds are reproducible."""
    digits = 4 if _is_fit(example.value) else 10

    def rounded(plain: Any) -> Any:
        if isinstance(plain, dict):
            return {key: rounded(item) for key, item in plain.items()}
        if isinstance(plain, list):
            return [rounded(item) for item in plain]
        if isinstance(plain, float):
            return float(f"{round(plain, 4 if digits == 4 else 14):.{digits}g}") + 0.0
        return plain

    return {
        **asdict(example),
        "value": rounded(freeze(example.value)),
        "mistakes": {key: rounded(freeze(value)) for key, value in example.mistakes.items()},
    }
