"""Saying what went wrong in a student's code, and where."""

import linecache
import traceback
from dataclasses import dataclass
from typing import Any

from .cells import CELL_NUMBER, FILENAME, Statement
from .values import clip

STOPPED = "Stopped"


class Stopped(BaseException):
    """The grader ended this code. Not an `Exception`, so that `except Exception` lets it by."""

    place: tuple[str, int] | None = None  # the line to blame, if not the one that was running


@dataclass(frozen=True)
class Fault:
    error: str  # "TypeError: ..."
    where: str = ""  # "cell 12, line 3: `return 1 / z`"


def describe(
    error: BaseException, namespace: dict[str, Any], statement: Statement | None = None
) -> Fault:
    """The error, and the last line of the student's own code that it passed through."""
    lines = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is namespace or CELL_NUMBER.fullmatch(frame.f_code.co_filename)
    ]
    if isinstance(error, Stopped) and error.place:
        lines = [error.place]
    elif not lines and statement:
        lines = [(FILENAME.format(statement.cell), statement.line)]
    return Fault(_summary(error), _place(*lines[-1]) if lines else "")


def _summary(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"{STOPPED}: it tried to exit Python"
    if isinstance(error, EOFError):
        return f"{STOPPED}: it waited for `input()`, and nobody types during grading"
    try:
        text = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        text = ""
    return clip(f"{type(error).__name__}: {text}")


def _place(filename: str, line: int) -> str:
    numbered = CELL_NUMBER.fullmatch(filename)
    place = f"cell {numbered[1]}, line {line}" if numbered else f"line {line} of its cell"
    text = clip(linecache.getline(filename, line or 0).strip(), 120)
    return f"{place}: `{text}`" if text else place
