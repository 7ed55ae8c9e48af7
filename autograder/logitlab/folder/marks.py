"""The sheets of marks for written answers.

A sheet is written once and never again, so no run can undo a save, whenever it happens. Answers
that arrive later get a sheet of their own.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from labkit.written import Written
from logitlab.files import write_whole
from logitlab.folder.folder import Folder
from logitlab.folder.names import as_retyped
from logitlab.folder.records import fingerprint
from logitlab.folder.typed import Row, read_rows
from logitlab.manifest import Manifest
from logitlab.sheets import as_text, sheet_bytes

_HEADER = ["student", "question", "mark", "out of", "comment", "answer begins", "key"]


@dataclass(frozen=True)
class Mark:
    points: float | None  # None until a person types one
    comment: str
    file: str
    line: int


@dataclass
class WrittenAnswer:
    student: str
    question: Written
    text: str
    row: Mark | None  # None until a sheet lists this answer
    outdated: Mark | None  # given to an earlier version, while this one is unmarked

    @property
    def points(self) -> float | None:
        return self.row.points if self.row else None


def sheet_paths(folder: Path) -> list[Path]:
    return [*folder.glob("marks.csv"), *sorted(folder.glob("marks-*.csv"))]


class Marks:
    """A row's key is two fingerprints: whose answer to what (its slot), and the answer's text."""

    def __init__(self, folder: Folder, manifest: Manifest, students: Iterable[str]) -> None:
        self._folder = folder
        self._slots = {
            _slot(student, question): (student, question)
            for student in students
            for question in manifest.written
        }
        self._names = {as_retyped(student) for student, _ in self._slots.values()}
        self._rows: dict[str, dict[str, Mark]] = defaultdict(dict)
        for path in sheet_paths(folder.path):
            for row in read_rows(path, ["student", "mark", "comment", "key"]):
                self._add(row)

    def answer(self, student: str, question: Written, text: str) -> WrittenAnswer:
        rows = self._rows[_slot(student, question)]
        answer = WrittenAnswer(student, question, text, rows.get(_version(text)), None)
        if answer.points is None:
            answer.outdated = next((row for row in rows.values() if row.points is not None), None)
        return answer

    def list_new(self, answers: Iterable[WrittenAnswer]) -> None:
        """Put the answers that no sheet has yet in a new one, empty ones last to fill down."""
        new = [answer for answer in answers if answer.row is None]
        if not new:
            return
        new.sort(key=lambda answer: (answer.question.id, not answer.text))
        path = self._folder.unused("marks")
        write_whole(path, sheet_bytes(_HEADER, [_blank_row(answer) for answer in new]))
        for line, answer in enumerate(new, 2):
            answer.row = Mark(None, "", path.name, line)

    def _add(self, row: Row) -> None:
        slot, _, version = row.cells["key"].lower().partition("-")
        if slot not in self._slots or not version:
            if row.cells["mark"]:
                raise row.fault(
                    "this mark's key matches no answer in the folder. Type marks in the rows "
                    "that logitlab wrote, and leave their keys as they are."
                )
            return
        student, question = self._slots[slot]
        named = as_retyped(row.cells["student"])
        if named != as_retyped(student) and named in self._names:
            raise row.fault(
                f"the row names {row.cells['student']!r} but has the key of {student!r}. "
                "Were some columns sorted without the others?"
            )
        points = row.mark(question.points) if row.cells["mark"] else None
        mark = Mark(points, row.cells["comment"], row.file, row.line)
        other = self._rows[slot].get(version)
        if other is None or other.points is None:
            self._rows[slot][version] = mark
        elif points is not None and (points, mark.comment) != (other.points, other.comment):
            raise row.fault(
                f"this answer is marked differently in {other.file}, line {other.line}. "
                "Clear one of the two marks."
            )


def _slot(student: str, question: Written) -> str:
    return fingerprint(student, question.id, length=12)


def _version(text: str) -> str:
    return fingerprint(text.split(), length=8)


def _blank_row(answer: WrittenAnswer) -> list[str]:
    start = "".join(filter(str.isprintable, " ".join(answer.text[:200].split())))[:60]
    return [
        as_text(answer.student),
        answer.question.id,
        "",
        f"{answer.question.points:g}",
        "",
        as_text(start) or "(no answer)",
        f"{_slot(answer.student, answer.question)}-{_version(answer.text)}",
    ]
