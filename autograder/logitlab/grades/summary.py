"""Where a class stands after a run, for the terminal and for the report."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from logitlab.grades.concerns import Concern, concerns
from logitlab.grades.grade import Grade, Override
from logitlab.grades.late import LatePolicy
from logitlab.grades.records import Move
from logitlab.grades.written import Team, WrittenAnswer
from logitlab.manifest import Manifest
from logitlab.similar import Pair

GRADES = "grades.csv"
GRADEBOOK = "gradebook.csv"
AUTOGRADED_GRADEBOOK = "gradebook-autograded-only.csv"
REPORT = "report.html"
RETURN = "return.zip"

_WAITS = {
    "written": "for written marks",
    "markers": "for markers to agree",
    "hold": "held by the grader",
    "version": "held, being from another version of the lab",
    "override": "for an override to be confirmed",
    "unreadable": "unreadable",
    "missing": "missing",
    "worksheet": "for their lateness to be known",
    "run": "for `grade` to run the attempt that you chose",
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
    judged: int | None  # notebooks that this run executed; None for `update`
    has_roster: bool
    strangers: set[str]
    dropped: set[str]
    kept: set[str]
    orphans: list[Override]
    skipped: list[tuple[str, str]]
    notices: list[str]
    provenance: dict[str, str]
    policy: LatePolicy
    team: Team
    marking_pages: dict[str, str]  # by marker, who is "" where there is no team
    pairs: list[Pair]
    returned: int  # pages of feedback in return.zip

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
        return concerns(self.grades, self.strangers, self.dropped, self.kept, self.orphans)

    def label(self, grade: Grade) -> str:
        """A student's name, with their key if another student has that name."""
        name, key = grade.student.name, grade.student.key
        return (
            f"{name} ({key})" if self._names[name.casefold()] > 1 and name != key else name or key
        )

    @cached_property
    def _names(self) -> Counter[str]:
        return Counter(grade.student.name.casefold() for grade in self.grades)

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
    def untimed(self) -> str:
        """A sentence on those whom the late policy cannot reach, if there are any."""
        unknown = [g for g in self.grades if g.attempts and g.lateness.days is None]
        if not unknown:
            return ""
        if any(grade.receipt.time for grade in unknown):
            return "Give --due, or the download's times cannot count."
        if any(grade.student.layout == "Canvas" for grade in unknown):
            return "Canvas takes its own late penalty, so none is taken from its uploads here."
        return f"No time is known for {len(unknown)}; a days_late row in overrides.csv gives one."

    @cached_property
    def unmarked(self) -> Counter[str]:
        """How many answers are still to be marked, by sheet."""
        return Counter(
            answer.marks[0].file
            for answer in self.answers
            if answer.points is None and not answer.given
        )

    @cached_property
    def moves(self) -> list[tuple[Grade, Move]]:
        """Every run's, the latest first, leaving out the first marking of written answers."""
        moves = [(g, move) for g in self.grades for move in g.moves if not move.routine]
        return sorted(moves, key=lambda pair: -pair[1].run)

    @property
    def moved(self) -> list[tuple[Grade, Move]]:
        return [(grade, move) for grade, move in self.moves if move.run == self.run]

    def lines(self) -> list[str]:
        statuses = ", ".join(f"{count} {status}" for status, count in self.counts.most_common())
        lines = [f"{self.manifest.name}: {statuses}."]
        if self.judged is not None:
            lines[0] += f" Notebooks run this time: {self.judged}."
        if moved := self.moved:
            lines.append(f"Marks moved for {len(moved)}:")
            lines += [
                f"  {grade.student.key}: {' -> '.join(move.ends)} ({'; '.join(move.why)})"
                for grade, move in moved[:_MOST_LISTED]
            ]
            if len(moved) > _MOST_LISTED:
                lines.append(f"  and {len(moved) - _MOST_LISTED} more, in the report")
        lines.append(f"Totals are ready for {self.final} of {len(self.grades)}.")
        if self.waiting:
            lines[-1] += f" Waiting: {self.waiting}."
        if policy := str(self.policy):
            penalized = sum(grade.penalty > 0 for grade in self.grades)
            lines.append(f"{policy} Penalized: {penalized}. {self.untimed}".strip())
        if self.unmarked:
            sheets = ", ".join(str(self.out / name) for name in self.unmarked)
            pages = ", ".join(str(self.out / page) for page in self.marking_pages.values())
            lines.append(f"Mark the written answers in {pages}, or type the marks in {sheets}.")
            lines.append(f"Then run: logitlab update {self.out}")
        if self.concerns or self.skipped or self.pairs:
            found = [f"{item.title.lower()} ({len(item.cases)})" for item in self.concerns]
            found += [f"pairs with similar work ({len(self.pairs)})"] if self.pairs else []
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
        if self.returned:
            lines.append(f"Feedback:   {self.out / RETURN} (the {self.returned} that are finished)")
        # A file name can hold a terminal's escape codes.
        return ["".join(c if c.isprintable() else "?" for c in line) for line in lines]

    def __str__(self) -> str:
        return "\n".join(self.lines())
