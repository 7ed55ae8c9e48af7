"""Marking one submission: run its notebook, then the public tests, then the hidden ones."""

import inspect
from contextlib import closing
from typing import Any

from otter.test_files.abstract_test import TestCaseResult
from otter.test_files.exception_test import ExceptionTestFile

from ..bundle import Bundle
from ..results import Answer, Check, Problem, Result
from ..sandbox.launcher import Launcher
from ..sandbox.session import NotStarted, Session
from ..sandbox.watch import TooBusy
from .standin import StandIn

_MOST_TEXT = 3000
_CARRIED = (
    "The notebook's own check fails on this answer, but the cause is an earlier one. One mistake "
    "costs marks once, so this keeps its marks."
)


class Marker:
    def __init__(self, bundle: Bundle, launcher: Launcher) -> None:
        self._bundle = bundle
        self._launcher = launcher
        self._tests = [
            ExceptionTestFile.from_file(str(bundle.folder / "tests" / f"{question.id}.py"))
            for question in bundle.manifest.questions
        ]

    def mark(self, notebook: Any) -> Result:
        sources = [cell.source if cell.kind == "code" else "" for cell in notebook.cells]
        with closing(Session(self._launcher, sources, self._bundle.data)) as session:
            problems = [
                Problem(cell, f"{error}\nAt {where}" if where else error)
                for cell, error, where in session.run()
            ]
            env = StandIn(session)
            # All that a student sees at once is settled before any hidden input crosses.
            public = [_run(test, env, hidden=False) for test in self._tests]
            hidden = [_run(test, env, hidden=True) for test in self._tests]
        answers = [
            _answer(test, first | second)
            for test, first, second in zip(self._tests, public, hidden, strict=True)
        ]
        return Result("graded", answers=answers, problems=problems, stopped=session.stopped)


def _run(test: Any, env: StandIn, hidden: bool) -> dict[int, Check]:
    return {
        index: _check(case, env)
        for index, case in enumerate(test.test_cases)
        if case.hidden == hidden
    }


def _check(case: Any, env: StandIn) -> Check:
    """Otter's own `run` would put the test's source in the message."""
    function = case.body.test_func
    title = (function.__doc__ or case.name).strip()
    try:
        case.body.call_func(env)
    except (NotStarted, TooBusy):
        raise
    except Exception as error:
        # The kit's helpers fail only by assertion, so anything else from them is the kit's fault.
        if not isinstance(error, AssertionError) and _takes_only_env(function):
            raise
        said = str(error) if isinstance(error, AssertionError) else repr(error)
        message = said or case.failure_message or "This test did not pass."
        mistake = getattr(error, "mistake", None)
        return Check(title, case.hidden, case.points, False, message[:_MOST_TEXT], mistake)
    return Check(title, case.hidden, case.points, True)


def _takes_only_env(function: Any) -> bool:
    return list(inspect.signature(function).parameters) == ["env"]


def _answer(test: Any, by_position: dict[int, Check]) -> Answer:
    checks = [by_position[index] for index in sorted(by_position)]
    test.test_case_results = [
        TestCaseResult(case, check.message, check.passed)
        for case, check in zip(test.test_cases, checks, strict=True)
    ]
    carried = test.score == test.possible and any(check.mistake for check in checks)
    score, points = round(test.score, 6), round(test.possible, 6)
    return Answer(test.name, score, points, checks, _CARRIED if carried else "")
