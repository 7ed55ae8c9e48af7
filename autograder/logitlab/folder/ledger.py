"""Joining each student's record with the sheets, and storing the grade that results."""

import re
from collections.abc import Callable
from dataclasses import replace as with_fields
from pathlib import Path

from msgspec.structs import replace

from logitlab.folder.exports import results_file
from logitlab.folder.extensions import EXTENSIONS, read_extensions
from logitlab.folder.marks import WrittenMarks, sheet_paths
from logitlab.folder.overrides import Overrides
from logitlab.folder.register import Register
from logitlab.folder.store import OVERRIDES, Folder
from logitlab.grades import history
from logitlab.grades.grade import DAYS_LATE, RELEASE, TOTAL, AttemptSummary, Grade, full_marks
from logitlab.grades.records import Attempt, Record
from logitlab.manifest import Manifest
from logitlab.reports import feedback_page
from logitlab.trials import trials

_LOOKS_TYPED = re.compile(
    r"(?![.~]).*?(marks|overrides|extensions).*\.(?:csv|tsv|txt|xlsx?|ods|numbers)", re.IGNORECASE
)


class Ledger:
    """Making one reads every sheet, so a fault in a sheet stops a run before it costs anything."""

    def __init__(
        self,
        folder: Folder,
        manifest: Manifest,
        register: Register,
        progress: Callable[[int, int], None],
    ) -> None:
        self._folder = folder
        self._manifest = manifest
        self._progress = progress
        self.register = register
        self._saved = {path: path.stat().st_mtime_ns for path in _typed_sheets(folder.path)}
        self.marks = WrittenMarks(folder, manifest, register.students)
        self.overrides = Overrides(folder, manifest, register)
        self._extensions = read_extensions(folder, register.directory)
        self.grades: dict[str, Grade] = {}

    def record(self, key: str) -> Record:
        """As the last run left it."""
        if key not in self.register.before:
            return Record(self.register.students[key])
        return self._folder.load(self.register.before[key])

    def with_choice(self, key: str, record: Record) -> Record:
        """Under the student's present name, and with the attempt that is to count."""
        record = replace(record, student=self.register.students[key])
        return replace(record, counted=self.overrides.chosen_attempt(record))

    def pin_overrides(self) -> None:
        """Tie new overrides to the work that the instructor saw, before a download changes it."""
        for key in self.overrides.by_student.keys() & self.register.students.keys():
            if key in self.register.before:
                self._merge(self.with_choice(key, self.record(key)))

    def enter(self, old: Record, new: Record) -> None:
        grade = self._merge(new)
        standing = history.standing(grade)
        move = history.move(old, new, standing, self._folder.state.run)
        new = replace(new, standing=standing, moves=[*old.moves, move] if move else old.moves)
        if new != old:
            self._folder.save(new)
        grade = self.grades[new.student.key] = with_fields(grade, moves=new.moves)
        place = f"students/{new.student.folder}"
        self._folder.write(f"{place}/results.json", results_file(new.work, grade, self._manifest))
        self._folder.write(f"{place}/feedback.html", feedback_page(self._manifest, new.work, grade))
        self._progress(len(self.grades), len(self.register.students))

    def unread_sheets(self) -> list[str]:
        """A sentence for each file whose marks someone may take to have been merged."""
        read = _typed_sheets(self._folder.path)
        notices = [
            f"{path.name} was saved during this run. Run again to merge the changes."
            for path in read
            if path in self._saved and self._saved[path] != path.stat().st_mtime_ns
        ]
        for file in sorted(set(self._folder.path.iterdir()).difference(read)):
            if kind := _LOOKS_TYPED.fullmatch(file.name):
                name = kind[1].lower()
                way = "under a name that starts with marks" if name == "marks" else f"as {name}.csv"
                notices.append(f"{file.name} is not read. For it to count, save it as CSV {way}.")
        return notices

    def _merge(self, record: Record) -> Grade:
        key, work, result = record.student.key, record.work, record.work.result
        holding, doubted = self.overrides.check(record)
        set_to = {question: override.mark for question, override in holding.items()}
        scores = {answer.id: set_to.get(answer.id, answer.score) for answer in result.answers}
        written = self._manifest.written if result.status == "graded" else []
        answers = [self.marks.answer(key, question, work) for question in written]
        for answer in answers:
            answer.override = set_to.get(answer.question.id)
        policy = self._folder.state.policy
        outdated = record.outdated_receipt
        days = set_to.get(DAYS_LATE, None if outdated else policy.days_late(work.receipt))
        most = full_marks(self._manifest).total
        grade = Grade(
            student=record.student,
            verdict=result.status,
            reason=result.reason,
            other_version=result.status == "unreadable" and work.notebook is not None,
            notes=work.notes,
            flags=[*work.flags, *result.flags],
            holds=[] if RELEASE in holding else result.holds,
            stopped=result.stopped,
            scores=scores,
            mistakes={
                (trial.check.mistake, answer.id)
                for answer in result.answers
                if scores[answer.id] < answer.points
                for trial in trials(answer)
                if trial.check.mistake and trial.earned < trial.points
            },
            answers=answers,
            lateness=policy.apply(days, self._extensions.get(key, 0), work.late, most),
            undated=outdated and days is None and policy.percent > 0,
            overrides=holding,
            doubted=doubted,
            attempts=[*map(_summarized, record.attempts)],
            counted=record.counted,
            receipt=record.receipt,
            moves=record.moves,
        )
        total, holds = self.overrides.check_total(record, history.standing(grade))
        if total and holds:
            return with_fields(grade, overrides={**holding, TOTAL: total})
        return with_fields(grade, doubted=[*doubted, total]) if total else grade


def _typed_sheets(folder: Path) -> list[Path]:
    return [*sheet_paths(folder), *folder.glob(OVERRIDES), *folder.glob(EXTENSIONS)]


def _summarized(attempt: Attempt) -> AttemptSummary:
    time, result = attempt.receipt.time, attempt.result
    return AttemptSummary(
        attempt.filename,
        f"{time:%Y-%m-%d %H:%M %Z}".strip() if time else "",
        result.status != "unreadable",
        result.score if result.status == "graded" else None,
    )
