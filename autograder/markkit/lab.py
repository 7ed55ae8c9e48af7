"""A lab's marking scheme: each `marking.py` fills one `Lab`, in the order of its questions."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from scipy.optimize import minimize

from labkit import check
from labkit.examples import Attempt, agrees
from labkit.values import Other, freeze, is_numeric, show, thaw
from labkit.workspace import Repairs, Workspace

from .mistakes import Mistake
from .reference import EXACT, Reference, quietly
from .topics import TOPICS
from .trials import Fitted, Trial, Values


@dataclass(frozen=True)
class _Scheme:
    reference: Reference
    hidden: Mapping[str, Trial]


@dataclass(frozen=True)
class _Choice:
    answer: str
    nudges: Mapping[str, str]


class Lab:
    def __init__(
        self,
        topics: Mapping[str, tuple[str, str]] | None = None,
        given: Sequence[Callable[..., Any]] = (),
    ) -> None:
        """`given` are functions that the notebook provides and an answer may pass by name."""
        self.topics = {**TOPICS, **(topics or {})}
        self._given = {function.__name__: function for function in given}
        self._schemes: dict[str, _Scheme] = {}
        self._starts: dict[str, tuple[str, Sequence[float]]] = {}
        self._choices: dict[str, _Choice] = {}
        self._repairs = cache(self._repairs_before)

    def function(
        self,
        answer: Callable[..., Any],
        *,
        public: Sequence[str],
        hidden: Mapping[str, Trial],
        next_step: str,
        mistakes: Sequence[Mistake] = (),
    ) -> None:
        """A function for the student to write. `public` and the trials hold calls to it."""
        self._add(Reference(answer.__name__, answer, next_step, mistakes, public), hidden)

    def value(
        self,
        name: str,
        answer: Any,
        *,
        next_step: str,
        mistakes: Sequence[Mistake] = (),
        public: Sequence[str] | None = None,
        hidden: Mapping[str, Trial] | None = None,
        tolerance: float | None = None,
    ) -> None:
        """A variable. By default it must equal `answer`, in a trial called "value"."""
        calls = [name] if public is None else public
        reference = Reference(name, answer, next_step, mistakes, calls, tolerance=tolerance)
        self._add(reference, hidden or {"value": Values([name])})

    def fit(
        self,
        name: str,
        cost: Callable[..., Any],
        start: Sequence[float],
        args: tuple[Any, ...],
        *,
        mistakes: Sequence[Mistake] = (),
        status_matters: bool = False,
    ) -> None:
        """A result of `minimize`, in a trial called "fit".

        `success` is compared only if asked, because it can be false at the optimum.
        """
        reference = Reference(
            name,
            fitted(cost, start, args),
            f"pass `{cost.__name__}` to `minimize` with the start and the data that the question "
            "names, and leave its other settings alone.",
            mistakes,
            [name],
            ("x", "fun", "success") if status_matters else ("x", "fun"),
        )
        self._starts[name] = (cost.__name__, start)
        self._add(reference, {"fit": Fitted(lambda x: cost(x, *args))})

    def choice(
        self, name: str, answer: str, nudges: Mapping[str, str], *, topic: tuple[str, str]
    ) -> None:
        """`nudges` says of each wrong letter what to look at, without giving the right one."""
        self._choices[name] = _Choice(answer, nudges)
        self.topics[f"choice-{name}"] = topic

    def check(self, env: Mapping[str, Any], name: str, trial: str = "") -> None:
        """Run one hidden test. A failing answer gets a second try with earlier ones put right."""
        if choice := self._choices.get(name):
            letter = check.choice(env, name, "".join(sorted([choice.answer, *choice.nudges])))
            if letter != choice.answer:
                raise check.Failed(f"You chose {letter}. {choice.nudges[letter]}", f"choice-{name}")
            return
        workspace, scheme = Workspace.of(env), self._schemes[name]
        try:
            scheme.hidden[trial](Attempt(workspace, name), scheme.reference)
        except check.Failed as first:
            try:
                scheme.hidden[trial](
                    Attempt(workspace, name, self._repairs(name)), scheme.reference
                )
            except check.Failed as second:
                if str(second) == str(first):
                    raise first from None
                raise check.Failed(
                    f"{second}\n(Tried with correct versions of your earlier answers.)",
                    second.mistake,
                ) from None

    def check_start(self, env: Mapping[str, Any], name: str) -> None:
        """A test for a fit whose start is the lesson, and does not show in where it ends.

        The student's line is run again on a flat cost, which notes where it is tried. If it is not
        tried at all, they fitted a function of their own, and get the benefit of the doubt.
        """
        self.check(env, name, "fit")
        cost, start = self._starts[name]
        tried: list[Any] = []

        def flat(_function: str, arguments: list[Any]) -> float:
            tried.extend(map(thaw, arguments[:1]))
            return 0.0

        repairs = Repairs(self._repairs(name).values, [cost], flat)
        Attempt(Workspace.of(env), name, repairs).value(name)
        guesses = [point for point in tried if is_numeric(point) and np.size(point) == len(start)]
        if guesses and not any(agrees(point, np.array(start), EXACT) for point in guesses):
            raise check.Failed(
                "Your fit ends in the right place, but from another start, and here the start is "
                f"the point.\nYours: `{show(guesses[0])}`\nExpected: `{list(start)}`",
                "wrong-start",
            )

    def published(self) -> dict[str, Any]:
        """The numbers and advice that the public tests need."""
        return {
            "choices": list(self._choices),
            "examples": {name: each.reference.published() for name, each in self._schemes.items()},
        }

    def secrets(self) -> list[str]:
        """Text that must not appear in a student's files."""
        references = [scheme.reference for scheme in self._schemes.values()]
        calls = [call for each in references for call in each.hidden if call != each.name]
        return calls + [text for each in self._choices.values() for text in each.nudges.values()]

    def _add(self, reference: Reference, hidden: Mapping[str, Trial]) -> None:
        if unknown := {mistake.id for mistake in reference.mistakes} - self.topics.keys():
            raise ValueError(f"The mistake {min(unknown)!r} needs an entry in the lab's topics.")
        reference.hidden = [call for trial in hidden.values() for call in trial.calls]
        self._schemes[reference.name] = _Scheme(reference, hidden)

    def _repairs_before(self, name: str) -> Repairs:
        names = list(self._schemes)
        earlier = {key: self._schemes[key].reference.answer for key in names[: names.index(name)]}
        functions = {key: answer for key, answer in earlier.items() if callable(answer)}
        passable = self._given | functions
        most = {key: len(inspect.signature(each).parameters) for key, each in functions.items()}

        def call(function: str, arguments: list[Any]) -> Any:
            args = [
                passable.get(value.function, value) if isinstance(value, Other) else value
                for value in map(thaw, arguments)
            ]
            return freeze(quietly(functions[function], *args[: most[function]]))

        values = {key: freeze(answer) for key, answer in earlier.items() if key not in functions}
        return Repairs(values, list(functions), call)


def fitted(cost: Callable[..., Any], start: Sequence[float], args: tuple[Any, ...]) -> Any:
    return quietly(minimize, cost, start, args=args)
