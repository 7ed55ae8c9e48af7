"""A written answer, and the marks that people have given it."""

from dataclasses import dataclass

from msgspec import Struct

from labkit.written import Written


class Team(Struct):
    """The named markers, if there are any."""

    names: list[str] = []
    twice: int = 5  # how many of each question's answers go to two of them
    dealt: dict[str, list[str]] = {}  # an answer's slot -> its markers


@dataclass(frozen=True)
class Mark:
    """One row of a sheet of marks."""

    file: str
    row: int
    points: float | None = None  # None until a person gives one
    comment: str = ""
    earned: tuple[float, ...] = ()  # on each of the rubric's rows, if they were ticked
    marker: str = ""
    saved: str = ""  # when a marking page recorded it, in a form that sorts

    @property
    def place(self) -> str:
        return f"{self.file}, row {self.row}"


@dataclass
class WrittenAnswer:
    student: str
    question: Written
    text: str
    slot: str  # fingerprint of the student and the question
    wording: str  # fingerprint of the text
    marks: list[Mark]  # every row for this text, less those that their own marker has replaced
    outdated: Mark | None = None  # given to an earlier text, while this one is unmarked
    override: float | None = None

    @property
    def key(self) -> str:
        return f"{self.slot}-{self.wording}"

    @property
    def given(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.points is not None]

    @property
    def disputed(self) -> bool:
        return self.override is None and len({mark.points for mark in self.given}) > 1

    @property
    def points(self) -> float | None:
        if self.override is not None:
            return self.override
        return self.given[0].points if self.given and not self.disputed else None

    @property
    def comments(self) -> list[str]:
        return list(dict.fromkeys(mark.comment for mark in self.marks if mark.comment))

    @property
    def earned(self) -> tuple[float, ...]:
        """The rubric's rows behind the mark; none if markers reached it by different rows."""
        ticked = {mark.earned for mark in self.given if mark.earned and mark.points == self.points}
        return ticked.pop() if len(ticked) == 1 else ()
