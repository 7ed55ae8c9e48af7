"""The notebook's `grader`: runs the public Otter tests and shows what they say."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .check import Failed, published
from .mode import grading
from .notice import Notice

FOLDER = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Verdict:
    state: str  # "passed", "blank" or "failed"
    message: str = ""


def run_public(question: str, env: Mapping[str, Any]) -> Verdict:
    """Run a question's test file. Otter's own report would quote the test's source."""
    from otter.test_files.exception_test import ExceptionTestFile

    for case in ExceptionTestFile.from_file(str(FOLDER / "tests" / f"{question}.py")).test_cases:
        try:
            case.body.call_func(env)
        except Failed as failure:
            return Verdict("blank" if failure.mistake == "blank" else "failed", str(failure))
        except Exception as error:
            return Verdict("failed", f"{type(error).__name__}: {error}")
    return Verdict("passed")


class Grader:
    def __init__(self) -> None:
        if not grading():
            lab = published()
            needed = [*lab["data"], *(f"tests/{question}.py" for question in lab["questions"])]
            if missing := [name for name in needed if not (FOLDER / name).exists()]:
                raise FileNotFoundError(
                    f"{missing[0]} is missing. Unzip the whole of {lab['name']}-student.zip, and "
                    "keep your notebook in that folder."
                )
            print(f"Set-up is complete: the packages, data and checks of {lab['name']} are here.")

    def check(self, question: str) -> Notice | None:
        """Try one answer on the public examples."""
        if grading():
            return None
        lab = published()
        if question not in lab["questions"]:
            return Notice("failed", f"There is no question {question!r} in {lab['name']}.")
        verdict = run_public(question, sys._getframe(1).f_globals)
        if verdict.state == "blank":
            return Notice("blank", f"{question}: not answered yet")
        if verdict.state == "failed":
            return Notice("failed", f"{question}: not there yet", verdict.message)
        if lab["questions"][question] in lab["choices"]:
            return Notice("noted", f"{question}: answer noted", "It is marked after you submit.")
        return Notice("passed", f"{question}: passes the public check")

    def submit(self) -> Notice | None:
        """Check the saved notebook from a fresh start, and make the file to upload."""
        if grading():
            return None
        from .submit import submit

        return submit(sys._getframe(1).f_globals)
