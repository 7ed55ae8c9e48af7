"""A small file that says where the student process was when it died.

The process keeps the current top-level statement on the first line. `faulthandler` appends the
stack on a crash, or when the judge asks. Nothing in it can earn a mark, so it needs no trust.
"""

import faulthandler
import re
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

Site = tuple[int, int]  # cell, line


class Trace:
    def __init__(self, path: str) -> None:
        self._file = open(path, "wb", buffering=0)  # noqa: SIM115  (open until the process ends)
        self._noted = False
        self.enter(0, 0)  # if the disk has no room for it, fail before any student code has run
        faulthandler.enable(self._file)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, self._file)

    def enter(self, cell: int, line: int, spare: bool = False) -> None:
        self._file.seek(0)
        if self._noted:
            self._file.truncate()
            self._noted = False
        self._file.write(b"%9d %9d %d\n" % (cell, line, spare))

    def note(self, reason: str, filename: str = "", line: int = 0) -> None:
        """Say why the process may be about to end, and which line is to blame if that is known."""
        self._noted = True
        self._file.write(f'# {reason}\nFile "{filename}", line {line}\n'.encode())


@dataclass(frozen=True)
class Remains:
    statement: Site | None  # None between statements, and while a test's call runs
    spare: bool  # no answer needs that statement
    frame: Site | None  # the innermost line of the student's own code
    reason: str
    has_stack: bool


def read(path: Path) -> Remains:
    with path.open("rb") as file:
        text = file.read(50_000).decode("ascii", "replace")
    statement = re.match(r" *([1-9]\d{0,8}) +(\d{1,9}) ([01])\n", text)
    frame = re.search(r'File "<cell (\d{1,9})>", line (\d{1,9})', text)
    reason = re.search(r"^# (.{1,100})$", text, re.MULTILINE)
    return Remains(
        (int(statement[1]), int(statement[2])) if statement else None,
        bool(statement and int(statement[3])),
        (int(frame[1]), int(frame[2])) if frame else None,
        reason[1] if reason else "",
        "<frozen runpy>" in text or "runpy.py" in text or bool(frame),
    )
