"""A question's Otter test cells: the public check, and then two hidden cases for each trial."""

from typing import NamedTuple

from markkit import Choice, Lab
from markkit.questions import Tried

from .source import QuestionFile


class Case(NamedTuple):
    points: float
    source: str


def cases_of(file: QuestionFile, lab: Lab) -> list[Case]:
    name, question = file.name, lab.questions[file.name]
    if isinstance(question, Choice):
        public = _test("public", "A letter is chosen", f"check.choice(env, {name!r})")
        hidden = [_hidden("trial_1", question.title, question.points, f"check(env, {name!r})")]
    else:
        assert isinstance(question, Tried)
        public = _test("public", "The public check", f"return check.public(env, {name!r})")
        # Otter passes or fails a case whole, so the half that a slip keeps is a case of its own.
        hidden = [
            _hidden(
                f"{part}_{at + 1}", trial.title, trial.points / 2, f"{method}(env, {name!r}, {at})"
            )
            for at, trial in enumerate(question.trials)
            for part, method in [("trial", "check"), ("trial_or_slip", "check_or_slip")]
        ]
    return [Case(0, file.public.text if file.public else public), *hidden]


def _hidden(name: str, title: str, points: float, call: str) -> Case:
    return Case(points, "# HIDDEN\n" + _test(name, title, f"lab.{call}"))


def _test(name: str, title: str, statement: str) -> str:
    helper = "marking import lab" if statement.startswith("lab.") else "labkit import check"
    return f"def test_{name}(env):\n    {title!r}\n    from {helper}\n    {statement}"
