"""The sheets of marks for written answers.

A sheet is written once and never again, so no run can undo a save, whenever it happens. Answers
that arrive later get a sheet of their own.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from labkit.pictures import without_pictures
from labkit.written import Written
from logitlab.files import write_whole
from logitlab.folder.names import as_retyped
from logitlab.folder.rows import SheetRow, read_rows
from logitlab.folder.store import Folder
from logitlab.grades.records import Attempt, fingerprint
from logitlab.grades.written import Mark, WrittenAnswer
from logitlab.manifest import Manifest
from logitlab.sheets import as_text, sheet_bytes

_HEADER = ["student", "question", "mark", "out of", "comment", "answer begins", "key"]
_FROM_A_PAGE = ["rubric", "marker", "saved"]


def sheet_paths(folder: Path) -> list[Path]:
    """marks.csv, then any copy or saved sheet, whatever a browser or file manager added."""
    found = folder.glob("[Mm][Aa][Rr][Kk][Ss]*.[Cc][Ss][Vv]")
    return sorted(found, key=lambda path: (len(path.name), path.name))


class WrittenMarks:
    """A row's key is two fingerprints: whose answer to what (its slot), and its wording."""

    def __init__(self, folder: Folder, manifest: Manifest, students: Iterable[str]) -> None:
        self._folder = folder
        self._slots = {
            _slot(student, question): (student, question)
            for student in students
            for question in manifest.written
        }
        self._names = {as_retyped(student) for student, _ in self._slots.values()}
        self._rows: dict[str, dict[str, list[Mark]]] = defaultdict(lambda: defaultdict(list))
        for path in sheet_paths(folder.path):
            for row in read_rows(path, ["student", "mark", "comment", "key"], _FROM_A_PAGE):
                self._add(row)

    def answer(self, student: str, question: Written, work: Attempt) -> WrittenAnswer:
        slot, wording = _slot(student, question), work.wordings.get(question.id, "none")
        worth = [float(question.points), *(float(row.points) for row in question.rows)]
        if self._folder.state.worth.setdefault(question.id, worth) != worth:
            wording = fingerprint(wording, worth, length=8)  # a mark on the old scale is outdated
        rows = {each: _current(marks) for each, marks in self._rows[slot].items()}
        text = work.written.get(question.id, "")
        answer = WrittenAnswer(student, question, text, slot, wording, rows.get(wording, []))
        if not answer.given:
            earlier = (mark for marks in rows.values() for mark in marks)
            answer.outdated = next((mark for mark in earlier if mark.points is not None), None)
        return answer

    def list_new(self, answers: Iterable[WrittenAnswer]) -> None:
        """Put the answers that no sheet has yet in a new one, empty ones last to fill down."""
        new = [answer for answer in answers if not answer.marks]
        if not new:
            return
        new.sort(key=lambda answer: (answer.question.id, not answer.text))
        path = self._folder.unused("marks")
        write_whole(path, sheet_bytes(_HEADER, [_blank_row(answer) for answer in new]))
        for number, answer in enumerate(new, 2):
            answer.marks = [Mark(path.name, number)]

    def _add(self, row: SheetRow) -> None:
        cells = row.cells
        slot, _, wording = cells["key"].lower().partition("-")
        if slot not in self._slots or not wording:
            if cells["mark"]:
                raise row.fault(
                    "this mark's key matches no answer in the folder. Type marks in the rows "
                    "that logitlab wrote, and leave their keys as they are."
                )
            return
        student, question = self._slots[slot]
        named = as_retyped(cells["student"])
        if named != as_retyped(student) and named in self._names:
            raise row.fault(
                f"the row names {cells['student']!r} but has the key of {student!r}. "
                "Were some columns sorted without the others?"
            )
        self._rows[slot][wording].append(
            Mark(
                file=row.sheet.name,
                row=row.number,
                points=row.amount("mark", question.points) if cells["mark"] else None,
                comment=cells["comment"],
                earned=_earned(cells["rubric"], question),
                marker=cells["marker"],
                saved=cells["saved"],
            )
        )


def _current(marks: list[Mark]) -> list[Mark]:
    """A marker who saves again leaves two sheets, and means the later one."""
    return [
        mark
        for mark in marks
        if not mark.saved or all(o.saved <= mark.saved for o in marks if o.marker == mark.marker)
    ]


def _earned(typed: str, question: Written) -> tuple[float, ...]:
    """Reads `2 for Gives evidence | 0 for ...`. Rows ticked on another rubric say nothing."""
    rows = (rf"(\d+(?:\.\d+)?) for {re.escape(row.title.strip())}" for row in question.rows)
    found = re.fullmatch(r" \| ".join(rows), typed)
    return tuple(map(float, found.groups())) if found else ()


def _slot(student: str, question: Written) -> str:
    return fingerprint(student, question.id, length=12)


def _blank_row(answer: WrittenAnswer) -> list[str]:
    words = without_pictures(answer.text)[:200].split()
    start = "".join(filter(str.isprintable, " ".join(words)))[:60]
    return [
        as_text(answer.student),
        answer.question.id,
        "",
        f"{answer.question.points:g}",
        "",
        as_text(start) or "(no answer)",
        answer.key,
    ]
