"""What intake hands on: a class as entries, and one entry's files as a notebook."""

import io
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import IO

from msgspec import Struct

from labkit.notebook import Notebook, Unreadable
from logitlab.intake.limits import MAX_FILE_BYTES, megabytes


@dataclass(frozen=True)
class Source:
    """A file that is read only on demand. Its name uses `/`, and is never used as a path."""

    name: str
    size: int
    open: Callable[[], IO[bytes]] = field(repr=False)

    @classmethod
    def of(cls, name: str, content: bytes) -> "Source":
        return cls(name, len(content), lambda: io.BytesIO(content))

    def read(self) -> bytes:
        """Raises Unreadable for a link, a damaged zip entry or a file past the size limit."""
        if self.size > MAX_FILE_BYTES:
            raise Unreadable(
                f"{self.name} is over the limit of {megabytes(MAX_FILE_BYTES)}. "
                "Clear the notebook's outputs, save it, and upload the notebook alone."
            )
        try:
            with self.open() as file:
                # Bounded, because a zip can understate what an entry expands to.
                return file.read(self.size + 1)
        except Unreadable:
            raise
        except Exception as error:  # zipfile reports damage with a dozen unrelated types
            raise Unreadable(
                f"{self.name} is damaged or could not be opened. Upload the .ipynb file again."
            ) from error


class Receipt(Struct, frozen=True, omit_defaults=True):
    """What the LMS says about one attempt, as data that can be stored."""

    # Gradescope's times have a time zone. Blackboard's and Brightspace's have none: they are the
    # LMS's wall clock. Canvas's and Moodle's downloads hold no times.
    time: datetime | None = None
    days_late: int | None = None  # days begun, by Moodle's worksheet, which allows for extensions
    return_as: str = ""  # the name by which the LMS would know whose feedback a file is
    group: str = ""  # the same for students who share one submission
    listed: str = ""  # the worksheet's time for the upload that it describes

    @property
    def undated(self) -> bool:
        """There is a worksheet, and it may describe another upload."""
        return bool(self.listed) and self.days_late is None


@dataclass(frozen=True)
class Entry:
    """One student's latest attempt."""

    student: str  # unique in the class and stable between downloads, but not safe as a path
    name: str
    ids: tuple[str, ...]  # what a roster may know them by
    late: bool  # the LMS says so
    notes: tuple[str, ...]
    files: tuple[Source, ...]
    layout: str = "plain"  # whose ids they are: Canvas's user 123 is not student number 123
    receipt: Receipt = field(default_factory=Receipt)
    flags: tuple[str, ...] = ()  # for staff only; the marks stand
    earlier: tuple["Entry", ...] = ()  # the student's other attempts, oldest first
    nameless: bool = False  # `student` is a name that anyone's file may have, such as `lab1`


@dataclass(frozen=True)
class Download:
    layout: str  # Canvas, Moodle, Blackboard, Brightspace, Gradescope or plain
    entries: list[Entry]
    skipped: list[tuple[str, str]]  # file, reason


@dataclass(frozen=True)
class Upload:
    notebook: Notebook
    filename: str
    notes: tuple[str, ...]
    flags: tuple[str, ...] = ()  # for staff only; the marks stand
