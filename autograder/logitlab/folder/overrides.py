"""The sheet in which an instructor sets a mark by hand."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from logitlab.folder.cells import answer_cells
from logitlab.folder.folder import OVERRIDES, Folder
from logitlab.folder.names import Directory
from logitlab.folder.records import Record, Student, fingerprint
from logitlab.folder.typed import Row, read_rows
from logitlab.manifest import Manifest
from logitlab.reports import full_marks
from logitlab.sheets import sheet_bytes

TOTAL = "total"
_HEADER = ["student", "question", "mark", "reason"]


@dataclass(frozen=True)
class Override:
    student: str
    question: str  # an id, or TOTAL
    mark: float
    reason: str
    place: str

    @property
    def pin(self) -> str:
        """Changes with the mark or the reason, which is how a doubted override is confirmed."""
        return fingerprint(self.student, self.question, self.mark, self.reason.split())


class Overrides:
    def __init__(self, folder: Folder, manifest: Manifest, students: Mapping[str, Student]) -> None:
        self._manifest = manifest
        self._students = students
        self._directories = Directory(students.values()), Directory(folder.state.former)
        self.by_student: dict[str, dict[str, Override]] = defaultdict(dict)
        if (folder.path / OVERRIDES).exists():
            for row in read_rows(folder.path / OVERRIDES, _HEADER):
                self._add(row)
        else:
            folder.write(OVERRIDES, sheet_bytes(_HEADER, []))
        typed = {item.pin for items in self.by_student.values() for item in items.values()}
        self._pins = {pin: work for pin, work in folder.state.pins.items() if pin in typed}
        folder.state.pins = self._pins

    def check(self, record: Record) -> tuple[list[Override], list[Override]]:
        """Split a student's overrides into those that hold and those that cannot be trusted.

        An override seen for the first time is pinned to the work in this record.
        """
        holding: list[Override] = []
        doubted: list[Override] = []
        for override in self.by_student.get(record.student.key, {}).values():
            work = self._work(record, override.question)
            unchanged = self._pins.setdefault(override.pin, work) == work
            applies = override.question == TOTAL or record.result.status == "graded"
            (holding if unchanged and applies else doubted).append(override)
        return holding, doubted

    def orphans(self) -> list[Override]:
        """Those given to a missing student who has since handed in, or left the roster."""
        gone = sorted(self.by_student.keys() - self._students.keys())
        return [override for key in gone for override in self.by_student[key].values()]

    def _work(self, record: Record, question: str) -> str:
        result = record.result
        if question == TOTAL:
            return fingerprint(record.upload, result.status, float(result.score))
        cells = answer_cells(record.notebook, self._manifest)[question]
        scores = [float(answer.score) for answer in result.answers if answer.id == question]
        return fingerprint(list(cells.values()), scores)

    def _add(self, row: Row) -> None:
        student = self._student(row)
        question, most = self._question(row)
        if not row.cells["reason"]:
            raise row.fault("an override needs a reason, which the student will see.")
        override = Override(student, question, row.mark(most), row.cells["reason"], row.place)
        other = self.by_student[student].setdefault(question, override)
        if other.pin != override.pin:
            raise row.fault(f"{other.place} overrides the same mark. Delete one of the two rows.")

    def _student(self, row: Row) -> str:
        typed = row.cells["student"]
        if not typed:
            raise row.fault("the student is blank.")
        present, former = self._directories
        found = present.find(typed) or former.find(typed)
        if not found:
            raise row.fault(
                f"there is no student {typed!r}. Copy the name from the class list in "
                "report.html; if the spreadsheet alters it, put students/ before it."
            )
        if len(found) > 1:
            folders = [self._students[key].folder for key in found if key in self._students]
            choices = " or ".join(f"students/{name}" for name in folders) or "their full key"
            raise row.fault(f"{typed!r} fits {len(found)} students. Write {choices}.")
        return found[0]

    def _question(self, row: Row) -> tuple[str, float]:
        typed = row.cells["question"].casefold()
        if typed == TOTAL:
            return TOTAL, full_marks(self._manifest).total
        for question in self._manifest.questions:
            if typed in (question.id.casefold(), question.name.casefold(), question.id[:3]):
                return question.id, question.points
        if any(typed == question.id.casefold() for question in self._manifest.written):
            raise row.fault(f"{typed} is a written question, so its mark goes in marks.csv.")
        raise row.fault(
            f"there is no question {row.cells['question']!r}. Write a column name of grades.csv, "
            f"such as {self._manifest.questions[0].id}, or {TOTAL}."
        )
