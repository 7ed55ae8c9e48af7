"""Running a question's public tests, on a live notebook or on a saved one."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from .check import published
from .places import question_label
from .runner.interface import Failure, StandIn, run_case

FOLDER = Path(__file__).resolve().parent.parent  # the unzipped lab


@dataclass(frozen=True)
class Verdict:
    state: Literal["passed", "blank", "waiting", "failed"]
    message: str = ""
    earlier: str = ""  # the question that it builds on, if that one is why it cannot pass


@cache
def public_cases(question: str) -> list[Any]:
    from otter.test_files.exception_test import ExceptionTestFile

    return list(ExceptionTestFile.from_file(str(FOLDER / "tests" / f"{question}.py")).test_cases)


def verdict(question: str, workspace: Any) -> Verdict:
    env = StandIn(workspace)
    results = [run_case(case, env) for case in public_cases(question)]
    if not (failure := next((each for each in results if isinstance(each, Failure)), None)):
        return Verdict("passed", "\n".join(map(str, filter(None, results))))
    if failure.mistake == "blank":
        return Verdict("blank")
    questions = published()["questions"]
    used = workspace.uses(questions[question])
    earlier = [other for other in questions if questions[other] in used and other < question]
    for other in earlier:
        if workspace.evaluate(name := questions[other], [name])[0]["state"] == "blank":
            message = f"needs {question_label(other)}, which is not answered yet"
            return Verdict("waiting", message, other)
    if failure.mistake == "earlier-answer":
        unpassed = (other for other in earlier if verdict(other, workspace).state != "passed")
        return Verdict("failed", failure.message, next(unpassed, ""))
    return Verdict("failed", failure.message)
