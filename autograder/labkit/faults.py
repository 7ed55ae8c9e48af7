"""What went wrong in a student's code, and where."""

import traceback
from typing import Any

from msgspec import Struct

from .cells import FILENAME
from .values import clip

STOPPED = "Stopped"
IN_A_CELL = FILENAME.partition("{")[0]  # how the file name of a cell's code begins


class Stopped(BaseException):
    """The grader ended this code. Not an `Exception`, so that `except Exception` lets it by."""

    place: tuple[str, int] | None = None  # the line to blame, if not the one that was running


class Fault(Struct, frozen=True):
    error: str  # "TypeError: ..."
    where: str = ""  # "Question 4, line 3: `return 1 / z`"
    place: tuple[int, int] | None = None  # the same, as cell and line
    lacking: str = ""  # the package that could not be found, if that was the error

    def __str__(self) -> str:
        return f"{self.error}\nAt {self.where}" if self.where else self.error


def own_lines(error: BaseException, namespace: dict[str, Any]) -> list[tuple[str, int]]:
    """The file name and line of each piece of the student's own code that it passed through."""
    if isinstance(error, Stopped) and error.place:
        return [error.place]
    return [
        (frame.f_code.co_filename, line or 0)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is namespace or frame.f_code.co_filename.startswith(IN_A_CELL)
    ]


def summary(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"{STOPPED}: it tried to exit Python"
    if isinstance(error, EOFError):
        return f"{STOPPED}: it waited for `input()`, and nobody types during grading"
    try:
        text = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        text = ""
    return clip(f"{type(error).__name__}: {text}")


def lacking(error: BaseException) -> str:
    """A whole package that is not installed. `scipy.optimise` is a misspelling everywhere."""
    for each in (error, error.__cause__, error.__context__):
        if isinstance(each, ModuleNotFoundError) and str(each.name).isidentifier():
            return each.name or ""
    return ""
