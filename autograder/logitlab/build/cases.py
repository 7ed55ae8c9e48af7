"""A question's Otter test cells: the public check, and then a hidden case for each trial."""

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
        letters = "".join(lab.options[name])
        public = _test("public", "A letter is chosen", f"check.choice(env, {name!r}, {letters!r})")
        trials = [(question.title, question.points)]
    else:
        assert isinstance(question, Tried)
        public = _test("public", "The public check", f"check.public(env, {name!r})")
        trials = [(trial.title, trial.points) for trial in question.trials]
    hidden = [
        Case(
            points,
            "# HIDDEN\n" + _test(f"trial_{at + 1}", title, f"lab.check(env, {name!r}, {at})"),
        )
        for at, (title, points) in enumerate(trials)
    ]
    return [Case(0, file.public.text if file.public else public), *hidden]


def _test(name: str, title: str, statement: str) -> str:
    helper = "labkit import check" if statement.startswith("check.") else "marking import lab"
    return f"def test_{name}(env):\n    {title!r}\n    from {helper}\n    {statement}"
