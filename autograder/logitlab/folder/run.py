"""One `logitlab grade`, from the download to the report."""

from collections.abc import Callable
from pathlib import Path

from logitlab.errors import KitError
from logitlab.folder.cells import answer_cells
from logitlab.folder.folder import (
    AUTOGRADED_GRADEBOOK,
    GRADEBOOK,
    GRADES,
    OVERRIDES,
    REPORT,
    Folder,
    open_folder,
)
from logitlab.folder.grades import Grade, grades_csv, merge, results_file
from logitlab.folder.grading import Grader, Grading
from logitlab.folder.marks import Marks, sheet_paths
from logitlab.folder.overrides import TOTAL, Overrides
from logitlab.folder.records import Record
from logitlab.folder.register import Register
from logitlab.folder.summary import Summary
from logitlab.gradebook import Roster, read_roster
from logitlab.intake import open_download
from logitlab.manifest import Manifest
from logitlab.reports import class_report, feedback_page, full_marks, written_page

_ROSTER = "records/roster.csv"


def grade_class(
    judge: Grader,
    path: Path,
    out: Path,
    roster: Path | None = None,
    column: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Summary:
    manifest = judge.manifest
    _refuse_overlap(path, out, roster)
    given = read_roster(roster, manifest, column) if roster else None
    with (
        open_download(path, exclude=[out, roster] if roster else [out]) as download,
        open_folder(out, manifest.name) as folder,
    ):
        people = given or _remembered_roster(folder, manifest, column)
        register = Register(folder, download.entries, people)
        saved = _save_times(out)
        marks = Marks(folder, manifest, register.students)
        overrides = Overrides(folder, manifest, register.students)

        # Nothing above has touched a result, so a fault in a sheet costs nothing.
        if roster:
            folder.write(_ROSTER, roster.read_bytes())
        if roster or column:
            folder.state.column = column
        earlier = folder.state.skipped if register.supplement else []
        folder.state.skipped = list(dict.fromkeys(earlier + download.skipped))
        for key in overrides.by_student.keys() & register.stored:
            overrides.check(folder.load(register.stored[key]))  # pin to what the instructor saw
        folder.save_state()
        for student in register.no_longer_missing:
            folder.forget(student)

        grades: dict[str, Grade] = {}

        def publish(record: Record) -> None:
            grade = grades[record.student.key] = merge(record, manifest, marks, overrides)
            _write_student(folder, manifest, record, grade)
            progress(len(grades), len(register.students))

        progress(0, len(register.students))
        grading = Grading(judge, folder, register, publish)
        grading.run()

        _notice_unread_marks(folder, saved)
        folder.notices += register.matching.doubts if register.matching else []
        summary = Summary(
            manifest=manifest,
            out=out,
            layout=download.layout,
            run=folder.state.run,
            grades=[grades[key] for key in register.students],
            judged=grading.judged,
            has_roster=people is not None,
            strangers=register.strangers,
            dropped=register.dropped,
            kept=grading.kept,
            orphans=overrides.orphans(),
            skipped=folder.state.skipped,
            notices=folder.notices,
            provenance={**judge.versions, **judge.digests},
        )
        marks.list_new(summary.answers)
        folder.write_table(GRADES, grades_csv(summary.grades, manifest))
        if people:
            _write_gradebooks(folder, people, register, summary)
        for question in manifest.written:
            folder.write(f"written/{question.id}.html", written_page(summary, question))
        folder.write(REPORT, class_report(summary))
        folder.state.run += 1
        folder.save_state()
        return summary


def _refuse_overlap(path: Path, out: Path, roster: Path | None) -> None:
    if path.resolve() == out.resolve():
        raise KitError(f"{out} holds the submissions. Give --out a folder of its own.")
    written = [out / name for name in (GRADES, GRADEBOOK, AUTOGRADED_GRADEBOOK)]
    if roster and roster.resolve() in map(Path.resolve, written):
        raise KitError(
            f"Grading writes {roster}, so it cannot be the roster. Give the LMS's export."
        )


def _remembered_roster(folder: Folder, manifest: Manifest, column: str | None) -> Roster | None:
    """Without this, a run that leaves out --roster would leave an outdated gradebook behind."""
    if not (folder.path / _ROSTER).exists():
        return None
    return read_roster(folder.path / _ROSTER, manifest, column or folder.state.column)


def _write_student(folder: Folder, manifest: Manifest, record: Record, grade: Grade) -> None:
    place = f"students/{record.student.folder}"
    cells = answer_cells(record.notebook, manifest)
    folder.write(f"{place}/results.json", results_file(record, grade, manifest))
    folder.write(f"{place}/feedback.html", feedback_page(manifest, record, grade, cells))


def _write_gradebooks(folder: Folder, roster: Roster, register: Register, summary: Summary) -> None:
    assert register.matching is not None
    most = full_marks(summary.manifest)
    totals = {g.student.key: g.total for g in summary.grades if g.total is not None}
    folder.write_table(GRADEBOOK, roster.filled(register.matching, totals, most.total))
    if summary.manifest.written:
        known = {
            g.student.key: g.autograded
            for g in summary.grades
            if g.autograded is not None and not g.doubted and TOTAL not in g.overrides
        }
        content = roster.filled(register.matching, known, most.autograded)
        folder.write_table(AUTOGRADED_GRADEBOOK, content)


def _save_times(out: Path) -> dict[Path, int]:
    sheets = [*sheet_paths(out), *out.glob(OVERRIDES)]
    return {sheet: sheet.stat().st_mtime_ns for sheet in sheets}


def _notice_unread_marks(folder: Folder, saved: dict[Path, int]) -> None:
    now = _save_times(folder.path)
    folder.notices += [
        f"{sheet.name} was saved during this run. Run again to merge the changes."
        for sheet, time in saved.items()
        if now.get(sheet) != time
    ]
    folder.notices += [
        f"{file.name} is not read. Save it as {file.stem}.csv for its marks to count."
        for file in sorted(folder.path.iterdir())
        if file.stem.startswith(("marks", "overrides"))
        and file.suffix in (".xlsx", ".xls", ".ods", ".numbers")
    ]
