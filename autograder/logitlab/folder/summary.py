"""Where a class stands after a run, for the terminal and for the report."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from logitlab.folder.concerns import Concern, concerns
from logitlab.folder.folder import AUTOGRADED_GRADEBOOK, GRADEBOOK, GRADES, REPORT
from logitlab.folder.grades import Grade
from logitlab.folder.marks import WrittenAnswer
from logitlab.folder.overrides import Override
from logitlab.folder.records import Move
from logitlab.manifest import Manifest

_WAITS = {
    "written": "for written marks",
    "override": "for an override to be confirmed",
    "unreadable": "unreadable",
    "missing": "missing",
    "error": "after a grader error",
}
_MOST_LISTED = 10


@dataclass
class Summary:
    """`str()` is what the command prints. It holds students' names, so print it as plain text."""

    manifest: Manifest
    out: Path
    layout: str
    run: int
    grades: list[Grade]
    judged: int  # notebooks that this run executed
    has_roster: bool
    strangers: set[str]
    dropped: set[str]
    kept: set[str]
    orphans: list[Override]
    skipped: list[tuple[str, str]]
    notices: list[str]
    provenance: dict[str, str]

    @property
    def report(self) -> Path:
        return self.out / REPORT

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(grade.status for grade in self.grades)

    @cached_property
    def answers(self) -> list[WrittenAnswer]:
        return [answer for grade in self.grades for answer in grade.answers]

    @cached_property
    def concerns(self) -> list[Concern]:
        return concerns(self)

    @cached_property
    def final(self) -> int:
        return sum(grade.total is not None for grade in self.grades)

    @cached_property
    def waiting(self) -> str:
        """Such as "12 for written marks, 2 missing"."""
        causes = Counter(grade.waits_for for grade in self.grades)
        return ", ".join(
            f"{causes[cause]} {text}" for cause, text in _WAITS.items() if causes[cause]
        )

    @cached_property
    def unmarked(self) -> Counter[str]:
        """How many answers are still to be marked, by sheet."""
        return Counter(a.row.file for a in self.answers if a.row and a.points is None)

    @cached_property
    def moves(self) -> list[tuple[Grade, Move]]:
        """Every run's, the latest first."""
        moves = [(grade, move) for grade in self.grades for move in grade.moves]
        return sorted(moves, key=lambda pair: -pair[1].run)

    @property
    def moved(self) -> list[tuple[Grade, Move]]:
        return [(grade, move) for grade, move in self.moves if move.run == self.run]

    def lines(self) -> list[str]:
        statuses = ", ".join(f"{count} {status}" for status, count in self.counts.most_common())
        lines = [f"{self.manifest.name}: {statuses}. Notebooks run this time: {self.judged}."]
        if moved := self.moved:
            lines.append(f"Marks moved for {len(moved)}:")
            lines += [
                f"  {grade.student.key}: {move.before} -> {move.after} ({'; '.join(move.why)})"
                for grade, move in moved[:_MOST_LISTED]
            ]
            if len(moved) > _MOST_LISTED:
                lines.append(f"  and {len(moved) - _MOST_LISTED} more, in the report")
        lines.append(f"Totals are ready for {self.final} of {len(self.grades)}.")
        if self.waiting:
            lines[-1] += f" Waiting: {self.waiting}."
        if self.unmarked:
            sheets = ", ".join(str(self.out / name) for name in self.unmarked)
            lines.append(f"Type the written marks in {sheets}, then run this command again.")
        if self.concerns or self.skipped:
            found = [f"{item.title.lower()} ({len(item.cases)})" for item in self.concerns]
            found += [f"files not graded ({len(self.skipped)})"] if self.skipped else []
            lines.append(f"See the report for: {', '.join(found)}.")
        lines += [
            *self.notices,
            "",
            f"Report:     {self.report}",
            f"Grades:     {self.out / GRADES}",
        ]
        if self.has_roster:
            lines.append(f"Gradebook:  {self.out / GRADEBOOK} (only the totals that are ready)")
            if self.unmarked:
                lines.append(f"            {self.out / AUTOGRADED_GRADEBOOK} (no written marks)")
        # A file name can hold a terminal's escape codes.
        return ["".join(c if c.isprintable() else "?" for c in line) for line in lines]

    def __str__(self) -> str:
        return "\n".join(self.lines())
