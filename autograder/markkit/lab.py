"""A lab's marking scheme: its questions in order, and running one of their hidden trials."""

import inspect
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np

from labkit import check
from labkit.examples import Attempt, agrees
from labkit.values import Other, freeze, is_numeric, show, thaw
from labkit.workspace import Repairs, Workspace

from .letters import letters_for
from .questions import Choice, Fit, Option, Question, Tried, Wrong
from .reference import EXACT, Reference, quietly
from .topics import TOPICS, Lesson
from .trials import Started, Trial


class Lab:
    def __init__(self, edition: str = "") -> None:
        self.edition = edition
        self.questions: dict[str, Question] = {}
        self.references: dict[str, Reference] = {}
        self.options: dict[str, dict[str, Option]] = {}  # of each choice, by letter
        self.lessons: dict[str, Lesson] = {}  # the lab's own, beside those in TOPICS
        self._repairs = cache(self._repairs_before)

    def add(self, name: str, question: Question) -> None:
        """Order matters: only earlier answers are ever repaired."""
        self.questions[name] = question
        if isinstance(question, Choice):
            letters = letters_for(name, len(question.options), self.edition)
            self.options[name] = dict(sorted(zip(letters, question.options, strict=True)))
            self._note(Lesson(f"choice-{name}", question.title, question.reteach))
        elif isinstance(question, Tried):
            reference = self.references[name] = question.reference(name)
            reference.hidden = [call for trial in question.trials for call in trial.calls]
            lessons = [mistake.lesson for mistake in question.mistakes]
            for lesson in [*lessons, *(each for t in question.trials for each in t.lessons)]:
                self._note(lesson)

    def check(self, env: Mapping[str, Any], name: str, trial: int = 0) -> None:
        """Run one hidden trial, by its place in the question's list."""
        question = self.questions[name]
        if not isinstance(question, Tried):
            self._check_choice(env, name)
            return
        self._check_trial(Workspace.of(env), name, question.trials[trial])
        if isinstance(question, Fit) and isinstance(question.trials[trial], Started):
            self._check_start(Workspace.of(env), name, question)

    def _check_choice(self, env: Mapping[str, Any], name: str) -> None:
        letter = check.choice(env, name, "".join(self.options[name]))
        if isinstance(option := self.options[name][letter], Wrong):
            raise check.Failed(f"You chose {letter}. {option.nudge}", f"choice-{name}")

    def _check_trial(self, workspace: Workspace, name: str, trial: Trial) -> None:
        """A failing answer gets a second try with earlier ones put right."""
        reference = self.references[name]
        try:
            trial(Attempt(workspace, name), reference)
        except check.Failed as first:
            try:
                trial(Attempt(workspace, name, self._repairs(name)), reference)
            except check.Failed as second:
                if str(second) == str(first):
                    raise first from None
                raise check.Failed(
                    f"{second}\n(Tried with correct versions of your earlier answers.)",
                    second.mistake,
                ) from None

    def _check_start(self, workspace: Workspace, name: str, fit: Fit) -> None:
        """The student's line is run again on a flat cost, which notes where it is tried.

        If it is not tried at all, they fitted a function of their own, and get the benefit of the
        doubt.
        """
        cost, start = fit.cost.__name__, fit.start
        tried: list[Any] = []

        def flat(_function: str, arguments: list[Any]) -> float:
            tried.extend(map(thaw, arguments[:1]))
            return 0.0

        repairs = Repairs(self._repairs(name).values, [cost], flat)
        Attempt(workspace, name, repairs).value(name)
        guesses = [point for point in tried if is_numeric(point) and np.size(point) == len(start)]
        if guesses and not any(agrees(point, np.array(start), EXACT) for point in guesses):
            raise check.Failed(
                "Your fit ends in the right place, but from another start, and here the start is "
                f"the point.\nYours: `{show(guesses[0])}`\nExpected: `{list(start)}`",
                "wrong-start",
            )

    def published(self) -> dict[str, Any]:
        """The numbers and advice that the public tests need."""
        noted = [name for name, each in self.questions.items() if getattr(each, "noted", False)]
        return {
            "choices": {
                name: {letter: option.text for letter, option in options.items()}
                for name, options in self.options.items()
            },
            "noted": [*self.options, *noted],
            "examples": {name: each.published() for name, each in self.references.items()},
        }

    def secrets(self, name: str) -> list[str]:
        """A question's text that must not appear in a student's files."""
        if reference := self.references.get(name):
            return [call for call in reference.hidden if call != name]
        return [each.nudge for each in self.options.get(name, {}).values() if type(each) is Wrong]

    def _note(self, lesson: Lesson | str) -> None:
        if isinstance(lesson, str):
            if lesson not in TOPICS:
                raise ValueError(
                    f"{lesson!r} is not a built-in mistake, so write "
                    f'Lesson("{lesson}", "Its title", "What to reteach.") in its place'
                )
        elif self.lessons.setdefault(lesson.id, lesson) != lesson:
            raise ValueError(f"two different lessons have the id {lesson.id!r}")

    def _repairs_before(self, name: str) -> Repairs:
        names = list(self.references)
        earlier = {key: self.references[key].answer for key in names[: names.index(name)]}
        functions = {key: answer for key, answer in earlier.items() if callable(answer)}
        given = getattr(self.questions[name], "given", ())
        passable = {function.__name__: function for function in given} | functions
        most = {key: len(inspect.signature(each).parameters) for key, each in functions.items()}

        def call(function: str, arguments: list[Any]) -> Any:
            args = [
                passable.get(value.function, value) if isinstance(value, Other) else value
                for value in map(thaw, arguments)
            ]
            return freeze(quietly(functions[function], *args[: most[function]]))

        values = {key: freeze(answer) for key, answer in earlier.items() if key not in functions}
        return Repairs(values, list(functions), call)
