"""Scoring one submission: run its notebook, then the public tests, then the hidden ones."""

import importlib
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from msgspec.structs import replace

from labkit.edition import why_held
from labkit.notebook import Notebook
from labkit.places import question_label, turned_to_text
from labkit.runner.interface import Failure, StandIn, run_case
from labkit.runner.launcher import Launcher
from labkit.runner.session import Provided, Session
from labkit.runner.shadow import prefer_modules_in

from ..bundle import Bundle
from ..results import Answer, Check, Place, Problem, Result, Slip
from . import format_1
from .otter_classes import import_test_classes

_CARRIED = (
    "The notebook's own check fails on this answer, but the cause is an earlier one. One mistake "
    "costs marks once, so this keeps its marks."
)


class Scorer:
    """Making one changes this process for good: it then holds the lab's hidden helpers."""

    def __init__(self, bundle: Bundle, launcher: Launcher) -> None:
        manifest = bundle.manifest
        self._old = manifest.format == 1
        self._launcher = launcher
        self._handout = manifest.handed_out
        self._provided = Provided(
            {question.id: question.name for question in manifest.questions},
            bundle.data,
            manifest.given,
        )
        prefer_modules_in(bundle.files)
        if any(bundle.files.glob("marking*")):  # the tests will, and now nobody is waiting
            importlib.import_module("marking")
        self._test_file, self._case_result = import_test_classes()
        self._tests = [
            self._test_file.from_file(str(bundle.folder / "tests" / f"{question}.py"))
            for question in self._provided.questions
        ]

    def score(self, notebook: Notebook) -> Result:
        if reason := why_held(notebook, self._handout):
            return Result("unreadable", reason)
        kind = format_1.Format1Session if self._old else Session
        with closing(kind(self._launcher, notebook, self._provided)) as session:
            failed = sorted(session.run(), key=lambda each: each.cell)
            env = StandIn(session)
            # All that a student sees at once is settled before any hidden input crosses.
            public = [self._run(test, env, hidden=False) for test in self._tests]
            hidden = [self._run(test, env, hidden=True) for test in self._tests]
        unrun = turned_to_text(notebook.cells, self._provided.questions)
        answers = [
            self._answer(test, first | second, unrun.get(test.name))
            for test, first, second in zip(self._tests, public, hidden, strict=True)
        ]
        problems = [
            Problem(each.cell, str(each.fault), [Place(*at) for at in [each.fault.place] if at])
            for each in failed
        ]
        if session.ended:
            problems.insert(0, Problem(0, f"Stopped: the notebook {session.ended}"))
        lost = [answer.id for answer in answers if answer.score < answer.points]
        lacking = {q: session.lacking.get(self._provided.questions[q], "") for q in lost}
        return Result(
            "graded",
            answers=answers,
            problems=problems,
            stopped=session.stopped,
            holds=list(_holds(lacking, session.ended if lost else "")),
            flags=[
                f"The answer to {question_label(question)} is in a text cell, so it was not run."
                for question in unrun
            ],
            lacking=sorted(set(filter(None, lacking.values()))),
        )

    def _run(self, test: Any, env: StandIn, hidden: bool) -> dict[int, Check]:
        checks = {}
        for index, case in enumerate(test.test_cases):
            if case.hidden == hidden:
                result = run_case(case, env)
                if isinstance(result, Failure) and self._old:
                    result = format_1.with_advice(result)
                checks[index] = _check(case, result)
        return checks

    def _answer(self, test: Any, by_position: dict[int, Check], unrun: str | None) -> Answer:
        checks = [by_position[index] for index in sorted(by_position)]
        if unrun:
            checks = [c if c.passed else replace(c, message=unrun, advice=unrun) for c in checks]
        test.test_case_results = [
            self._case_result(case, check.message, check.passed)
            for case, check in zip(test.test_cases, checks, strict=True)
        ]
        carried = test.score == test.possible and any(c.mistake or c.slips for c in checks)
        score, points = round(test.score, 6), round(test.possible, 6)
        return Answer(test.name, score, points, checks, _CARRIED if carried else "")


def _check(case: Any, failure: Failure | str) -> Check:
    title = (case.body.test_func.__doc__ or case.name).strip()
    if isinstance(failure, str):
        return Check(title, case.hidden, case.points, True, failure)
    return Check(
        title,
        case.hidden,
        case.points,
        False,
        failure.message,
        failure.mistake,
        failure.advice,
        [Place(*place) for place in failure.places],
        [
            Slip(Place(slip["cell"], slip["line"]), slip["kind"], slip["before"], slip["after"])
            for slip in failure.slips
        ],
        failure.change,
    )


def _holds(lacking: dict[str, str], ended: str) -> Iterator[str]:
    """Where the grader cannot know whether the work is right."""
    for package in sorted(set(filter(None, lacking.values()))):
        questions = [question_label(q) for q, name in lacking.items() if name == package]
        yield (
            f"The grader cannot import `{package}`, which is needed for {', '.join(questions)}. "
            "It is a package that is not installed here, or a file that was not handed in."
        )
    if ended:
        yield f"The notebook {ended} before every answer had been tried."
