"""What the folder remembers about a student: enough to regrade them without the download."""

import hashlib

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from labkit.notebook import Notebook
from logitlab.intake import Receipt
from logitlab.results import Result, Status

NOT_RUN = Result("error", "This attempt has yet to be run. `logitlab grade` will run it.")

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
    aliases: tuple[str, ...] = ()  # earlier keys and names, which a sheet may still use


class Attempt(Struct, frozen=True):
    """One upload, and what the judge last made of it."""

    result: Result
    upload: str = ""  # fingerprint of the code and written answers, or of an unreadable file
    code: str = ""  # fingerprint of the code alone
    judged: str = ""  # fingerprint of all that a result can depend on
    source: str = ""  # the path that it was last read from
    filename: str = ""
    from_lms: bool = False
    late: bool = False  # the download says so, though perhaps not by how much
    receipt: Receipt = Receipt()
    notes: tuple[str, ...] = ()  # for the student
    flags: tuple[str, ...] = ()  # for staff
    notebook: Notebook | None = None
    written: dict[str, str] = {}
    wordings: dict[str, str] = {}  # fingerprint of each written answer, as its marks carry it
    digests: dict[str, str] = {}
    versions: dict[str, str] = {}


class Standing(Struct, frozen=True):
    """A grade as it was last published, which the next one is compared with."""

    status: Status
    scores: dict[str, float] = {}  # overrides included
    written: float | None = None
    deduction: float = 0.0
    total: float | None = None
    decisions: dict[str, str] = {}  # what -> how it stands, such as "Q4" -> "set to 3 (reason)"

    @property
    def autograded(self) -> float:
        return round(sum(self.scores.values(), 0.0), 6)


class Move(Struct, frozen=True):
    """A change to a grade, with its causes."""

    run: int
    date: str
    why: list[str]
    before: Standing
    after: Standing
    routine: bool = False  # only the first marking of written answers

    @property
    def questions(self) -> list[tuple[str, float, float]]:
        """The id of each question whose mark changed, with the mark before and after."""
        before, after = self.before.scores, self.after.scores
        marks = [(id, before.get(id, 0.0), after.get(id, 0.0)) for id in before | after]
        return [mark for mark in marks if before and after and mark[1] != mark[2]]

    @property
    def ends(self) -> list[str]:
        """The totals before and after; while there is no total, the autograded marks."""
        pair = self.before, self.after
        if all(each.total is None for each in pair):
            return [f"{e.autograded:g}" if e.status == "graded" else e.status for e in pair]
        return ["no total" if each.total is None else f"{each.total:g}" for each in pair]


_NOTHING = Attempt(Result("missing"))


class Record(Struct, frozen=True):
    student: Student
    attempts: list[Attempt] = []  # in the order that they reached the folder
    latest: int = 0
    counted: int = 0  # the latest, unless an override chooses another
    standing: Standing | None = None
    moves: list[Move] = []

    @property
    def work(self) -> Attempt:
        """The attempt that counts."""
        return self.attempts[self.counted] if self.attempts else _NOTHING

    @property
    def receipt(self) -> Receipt:
        """The LMS's for the latest upload that it holds, which is where it attaches feedback."""
        order = [*self.attempts[self.latest :][:1], *reversed(self.attempts)]
        return next((each.receipt for each in order if each.from_lms), self.work.receipt)

    @property
    def outdated_receipt(self) -> bool:
        """Whether Moodle's worksheet may describe another upload than the one that counts."""
        work, earlier = self.work, self.attempts[: self.counted]
        if not (work.from_lms and work.receipt.listed):
            return False
        seen = [each.receipt.listed for each in earlier if each.from_lms]
        return work.receipt.undated or work.receipt.listed in seen

    def with_work(self, work: Attempt) -> "Record":
        attempts = self.attempts.copy()
        attempts[self.counted] = work
        return replace(self, attempts=attempts)
