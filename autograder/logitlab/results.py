"""The judge's verdict on one submission.

Messages are plain text in which `backticks` mark code and line breaks matter. They quote the
student's own values and errors, so a page must escape them.
"""

from typing import Literal

from msgspec import Struct

Status = Literal["graded", "unreadable", "missing", "error"]


class Place(Struct, frozen=True):
    """A line of the student's code. Cells of every kind are counted, from 1."""

    cell: int
    line: int


class Slip(Struct, frozen=True):
    """One line that a small edit put right."""

    place: Place
    kind: str  # what to look at: "the brackets"
    before: str  # the student's line
    after: str


class Check(Struct, frozen=True):
    """One Otter test case. Public ones carry no points."""

    title: str
    hidden: bool
    points: float
    passed: bool
    message: str = ""  # on a check that passed, a remark
    mistake: str | None = None  # a key of `Manifest.mistakes`, when one was diagnosed
    advice: str = ""  # the sentence of `message` that names that mistake
    places: list[Place] = []  # the lines that `message` points at
    slips: list[Slip] = []  # the edits after which every example passed
    change: str = ""  # the end of `message`, which puts those slips in words


class Answer(Struct, frozen=True):
    """How one autograded question went."""

    id: str
    score: float
    points: float
    checks: list[Check]
    note: str = ""  # why it earned marks although the notebook's own check failed


class Problem(Struct, frozen=True):
    """A statement that failed or was stopped while the notebook ran, before any test."""

    cell: int
    message: str
    places: list[Place] = []  # the lines that `message` points at


class Result(Struct, frozen=True):
    status: Status
    reason: str = ""  # why it was not graded
    answers: list[Answer] = []
    problems: list[Problem] = []
    stopped: bool = False  # some of its code crashed or ran into a limit
    holds: list[str] = []  # why these marks cannot stand until a person has looked
    flags: list[str] = []  # what a person should know, although the marks stand
    lacking: list[str] = []  # packages that a held answer rests on; a rerun tries them again

    @property
    def score(self) -> float:
        return round(sum(answer.score for answer in self.answers), 6)
