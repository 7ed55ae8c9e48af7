"""A roster that has been read, and the copy of it that carries the grades."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from logitlab.gradebook.matching import Matching, Person, match
from logitlab.gradebook.worksheet import completed
from logitlab.intake import Entry
from logitlab.sheets import Sheet, as_text, from_text, sheet_bytes


@dataclass(frozen=True)
class Roster:
    layout: str  # Canvas, Moodle, Blackboard, Brightspace or plain
    sheet: Sheet
    people: list[Person]
    column: int  # where the grades go
    kept: list[int]  # the columns of the copy
    text: list[int]  # those that hold what students may have typed
    scale: float = 1  # the LMS's points for one of the lab's
    preamble: list[list[str]] = field(default_factory=list)  # rows that describe the assignment
    new_assignment: bool = False

    def complete(self, entries: Sequence[Entry]) -> list[Entry]:
        """The download's entries, with what only the roster knows about them."""
        return completed(entries, self.people) if self.layout == "Moodle" else list(entries)

    def match(self, entries: Sequence[Entry]) -> Matching:
        return match(self.people, entries, self.layout)

    def filled(self, matching: Matching, totals: Mapping[str, float], out_of: float) -> bytes:
        """The file to import. `out_of` becomes a new Canvas assignment's points possible.

        It never scales a grade: an autograded 81 of 90 is 81 in a 100-point column.

        An LMS's copy has only the rows with a grade from us. Any other row would import a blank,
        which can erase a grade, or a grade that has been changed since the export.
        """
        owners = matching.everyone
        grades = {
            row: self._figure(total * self.scale)
            for student, total in totals.items()
            if student in owners and not owners[student].excused
            for row in owners[student].rows
        }
        plain = self.layout == "plain"
        rows = [
            self._copy(row, self._figure(out_of) if self.new_assignment else None)
            for row in self.preamble
        ]
        rows += [
            self._copy(row, grades.get(i))
            for i, row in enumerate(self.sheet.rows)
            if plain or i in grades
        ]
        header = [self.sheet.header[i] for i in self.kept]
        return sheet_bytes(header, rows, self.sheet.delimiter if plain else ",")

    def _copy(self, row: list[str], grade: str | None) -> list[str]:
        cells = [as_text(from_text(c)) if i in self.text else c for i, c in enumerate(row)]
        cells[self.column] = grade or cells[self.column]
        return [cells[i] for i in self.kept]

    def _figure(self, value: float) -> str:
        text = f"{value:.4f}".rstrip("0").rstrip(".")
        # Spreadsheets that part cells with semicolons read 8.5 as text, or as a date.
        comma = self.layout == "plain" and self.sheet.delimiter == ";"
        return text.replace(".", ",") if comma else text
