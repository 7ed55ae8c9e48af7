"""What the folder remembers about a student: enough to regrade them without the download."""

import hashlib

import msgspec
from msgspec import Struct

from labkit.notebook import Notebook
from logitlab.results import Result, Status

# Without digits or vowels, no spreadsheet takes a fingerprint for a number, a date or a word.
_CONSONANTS = str.maketrans("0123456789abcdef", "bcdfghjkmnpqrstv")


def fingerprint(*parts: object, length: int = 32) -> str:
    digest = hashlib.sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()
    return digest[:length].translate(_CONSONANTS)


class Student(Struct, frozen=True):
    key: str  # the `student` column of grades.csv
    name: str
    ids: tuple[str, ...]
    layout: str  # of the download that the ids came from
    folder: str  # under students/


class Outcome(Struct, frozen=True):
    status: Status
    score: float

    def __str__(self) -> str:
        return f"{self.score:g}" if self.status == "graded" else self.status


class Move(Struct, frozen=True):
    """A regrade that changed a mark."""

    run: int
    date: str
    why: list[str]
    before: Outcome
    after: Outcome
    questions: list[tuple[str, float, float]]  # id, before, after


class Record(Struct, frozen=True):
    student: Student
    result: Result
    late: bool = False
    notes: tuple[str, ...] = ()
    filename: str = ""
    notebook: Notebook | None = None  # its text cells emptied, so that numbers stay true
    written: dict[str, str] = {}
    upload: str = ""  # fingerprint of the code and written answers, or of an unreadable file
    code: str = ""  # fingerprint of the code alone
    digests: dict[str, str] = {}
    versions: dict[str, str] = {}
    moves: list[Move] = []
    replaced: list[str] = []  # uploads that a separately graded one took the place of
