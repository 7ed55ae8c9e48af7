"""A student's grade: the judge's result, with what the instructor and the markers decided."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from logitlab.grades.late import Lateness
from logitlab.grades.records import NOT_RUN, Move, Student, fingerprint
from logitlab.grades.written import WrittenAnswer
from logitlab.intake import Receipt
from logitlab.manifest import Manifest
from logitlab.results import Status

# What an override can set, besides a question's mark.
TOTAL = "total"
DAYS_LATE = "days_late"
ATTEMPT = "attempt"
RELEASE = "release"


class FullMarks(NamedTuple):
    autograded: float
    written: float
    total: float


def full_marks(manifest: Manifest) -> FullMarks:
    autograded = round(sum(question.points for question in manifest.questions), 6)
    written = round(sum(question.points for question in manifest.written), 6)
    return FullMarks(autograded, written, round(autograded + written, 6))


@dataclass(frozen=True)
class Override:
    student: str
    question: str  # an id, or one of the four words above
    mark: float
    reason: str
    place: str

    def pin(self, student: str) -> str:
        """Changes with the mark or the reason, which is how a doubted override is confirmed."""
        return fingerprint(student, self.question, self.mark, self.reason.split())

    @property
    def effect(self) -> str:
        if self.question == RELEASE:
            return "hold released"
        return f"{self.question} set to {self.mark:g}"


class AttemptSummary(NamedTuple):
    """What a person needs in order to choose between attempts."""

    filename: str
    time: str
    readable: bool
    score: float | None  # None if it has not been run

    def __str__(self) -> str:
        marks = "not run" if self.score is None else f"autograded {self.score:g}"
        parts = self.filename, self.time, marks if self.readable else "unreadable"
        return ", ".join(filter(None, parts))


@dataclass(frozen=True)
class Grade:
    """Small enough to keep for a whole class: it holds no code and no check messages."""

    student: Student
    verdict: Status  # the grader's, whatever a person has decided since
    reason: str
    other_version: bool  # the judge would not mark it against questions that it was not given
    notes: tuple[str, ...]
    flags: list[str]
    holds: list[str]  # those that no one has released
    stopped: bool
    scores: dict[str, float]  # overrides included
    mistakes: set[tuple[str, str]]  # (mistake, question)
    answers: list[WrittenAnswer]
    lateness: Lateness
    undated: bool  # a late penalty may be due, and the worksheet cannot say
    overrides: dict[str, Override]
    doubted: list[Override]
    attempts: list[AttemptSummary]
    counted: int
    receipt: Receipt
    moves: list[Move]

    @property
    def status(self) -> Status:
        return "graded" if TOTAL in self.overrides else self.verdict

    @property
    def autograded(self) -> float | None:
        return _sum(self.scores.values()) if self.verdict == "graded" and not self.holds else None

    @property
    def written(self) -> float | None:
        return _sum(answer.points for answer in self.answers) if self.verdict == "graded" else None

    @property
    def penalty(self) -> float:
        """A total that was set by hand is final, and no penalty takes a total below 0."""
        if TOTAL in self.overrides:
            return 0.0
        earned = _sum([self.autograded, self.written])
        return self.lateness.deduction if earned is None else min(earned, self.lateness.deduction)

    @property
    def total(self) -> float | None:
        if TOTAL in self.overrides:
            return self.overrides[TOTAL].mark
        if self.doubted or self.undated:
            return None
        return _sum([self.autograded, self.written, -self.penalty])

    @property
    def can_go_back(self) -> bool:
        """The latest upload is unreadable, an earlier one is not, and no one has chosen."""
        undecided = self.status == "unreadable" and ATTEMPT not in self.overrides
        return undecided and any(attempt.readable for attempt in self.attempts)

    @property
    def waits_for(self) -> str:
        """Why there is no total, or "" if there is one."""
        if self.total is not None:
            return ""
        if self.reason == NOT_RUN.reason:
            return "run"
        if self.verdict != "graded":
            return "version" if self.other_version else self.verdict
        if self.doubted or self.holds:
            return "override" if self.doubted else "hold"
        if self.undated:
            return "worksheet"
        return "markers" if any(answer.disputed for answer in self.answers) else "written"


def _sum(parts: Iterable[float | None]) -> float | None:
    total = 0.0
    for part in parts:
        if part is None:
            return None
        total += part
    return round(total, 6) + 0.0  # adding 0.0 turns -0.0 into 0.0
