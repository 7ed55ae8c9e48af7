"""A lab's marking scheme: its questions in order, and running one of their hidden trials."""

import inspect
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import takewhile
from typing import Any

from labkit.check import Failed, choice
from labkit.values import Other, freeze, packed, thaw
from labkit.workspace import Repairs, Workspace

from .answer import Answer
from .letters import letters_for
from .questions import Choice, Option, Question, Tried, Wrong
from .reference import Reference, quietly
from .topics import TOPICS, Lesson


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
        if name in self.options:
            self._check_choice(env, name)
        elif failure := self._answer(Workspace.of(env), name).report(trial):
            raise failure

    def check_or_slip(self, env: Mapping[str, Any], name: str, trial: int) -> None:
        """The second half of a trial's points, which an answer that only slipped earns too."""
        if not self._answer(Workspace.of(env), name).earns_half(trial):
            raise Failed("These points go with those of the test above.")

    def _answer(self, workspace: Workspace, name: str) -> Answer:
        def earlier() -> Iterator[Answer]:
            for other in takewhile(name.__ne__, self.references):
                yield self._answer(workspace, other)

        question = self.questions[name]
        assert isinstance(question, Tried)
        if (Answer, name) not in workspace.memo:
            workspace.memo[Answer, name] = Answer(
                workspace, question, self.references[name], self._repairs(name), earlier
            )
        return workspace.memo[Answer, name]  # type: ignore[no-any-return]

    def _check_choice(self, env: Mapping[str, Any], name: str) -> None:
        letter = choice(env, name)
        if isinstance(option := self.options[name][letter], Wrong):
            text = f"You chose {letter}: {option.text}\n{option.nudge}"
            raise Failed(text, f"choice-{name}", option.nudge)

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
            return packed(quietly(functions[function], *args[: most[function]]))

        values = {key: freeze(answer) for key, answer in earlier.items() if key not in functions}
        return Repairs(values, list(functions), call)
