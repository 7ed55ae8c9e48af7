"""The files that describe the whole class, written when every student's grade is in."""

from collections.abc import Iterator

from logitlab.files import zipped
from logitlab.folder.exports import grades_csv, history_csv, similar_csv
from logitlab.folder.ledger import Ledger
from logitlab.folder.markers import deal
from logitlab.folder.names import FolderNames
from logitlab.folder.store import Folder, LastRun
from logitlab.gradebook import Feedback, Matching, Roster, return_files
from logitlab.grades.grade import TOTAL, Grade, full_marks
from logitlab.grades.summary import AUTOGRADED_GRADEBOOK, GRADEBOOK, GRADES, REPORT, RETURN, Summary
from logitlab.intake.choose import listed
from logitlab.reports import class_report, marking_page, similar_page, written_page


def write_outputs(
    folder: Folder, ledger: Ledger, last: LastRun, roster: Roster | None, judged: int | None
) -> Summary:
    state, manifest, register = folder.state, last.manifest, ledger.register
    grades = [ledger.grades[key] for key in register.students]
    folder.notices += ledger.unread_sheets()
    folder.notices += _about_the_roster(register.matching) if register.matching else []
    names = FolderNames([])
    markers = state.team.names or [""] if manifest.written else []
    summary = Summary(
        manifest=manifest,
        out=folder.path,
        layout=last.layout,
        run=state.run,
        grades=grades,
        judged=judged,
        has_roster=roster is not None,
        strangers=register.strangers,
        dropped=set(last.dropped),
        kept=set(last.kept),
        orphans=ledger.overrides.orphans(),
        skipped=list(dict.fromkeys(file for files in state.ungraded.values() for file in files)),
        notices=folder.notices,
        provenance={**last.versions, **last.digests},
        policy=state.policy,
        team=state.team,
        marking_pages={name: f"marking/{names.take(name or 'all')}.html" for name in markers},
        pairs=[pair for pair in folder.pairs() if {pair.a, pair.b} <= register.students.keys()],
        returned=_write_return_zip(folder, grades),
    )
    ledger.marks.list_new(summary.answers)
    folder.write_table(GRADES, grades_csv(grades, manifest))
    folder.write_table("history.csv", history_csv(grades))
    folder.write_table("similar.csv", similar_csv(summary.pairs))
    folder.write_or_remove("similar.html", similar_page(summary) if summary.pairs else None)
    if roster and register.matching:
        _write_gradebooks(folder, roster, register.matching, summary)
    _write_marking_pages(folder, summary)
    folder.write(REPORT, class_report(summary))
    state.run += 1
    state.last = last
    folder.save_state()
    return summary


def _about_the_roster(matching: Matching) -> Iterator[str]:
    yield from matching.doubts
    if excused := [key for key, person in matching.everyone.items() if person.excused]:
        yield f"The gradebook leaves out {listed(excused)}: excused (EX)."
    if absent := [person.student for person in matching.missing if person.has_submitted]:
        yield (
            f"The worksheet has a submission from {listed(absent)}, and this folder does not. "
            "Download the submissions again."
        )


def _write_return_zip(folder: Folder, grades: list[Grade]) -> int:
    finished = [
        Feedback(
            grade.student.folder,
            grade.student.layout,
            grade.receipt,
            (folder.path / "students" / grade.student.folder / "feedback.html").read_bytes(),
        )
        for grade in grades
        if grade.total is not None and grade.attempts
    ]
    files, notices = return_files(finished)
    folder.notices += notices
    folder.write_or_remove(RETURN, zipped(files) if files else None)
    return len(files)


def _write_gradebooks(folder: Folder, roster: Roster, matching: Matching, summary: Summary) -> None:
    most = full_marks(summary.manifest)
    totals = {g.student.key: g.total for g in summary.grades if g.total is not None}
    folder.write_table(GRADEBOOK, roster.filled(matching, totals, most.total))
    if summary.manifest.written:
        known = {
            g.student.key: g.autograded
            for g in summary.grades
            if g.autograded is not None and not g.doubted and TOTAL not in g.overrides
        }
        folder.write_table(AUTOGRADED_GRADEBOOK, roster.filled(matching, known, most.autograded))


def _write_marking_pages(folder: Folder, summary: Summary) -> None:
    deal(summary.team, summary.answers)
    for page in set(folder.state.pages).difference(summary.marking_pages.values()):
        (folder.path / "marking" / page.rpartition("/")[2]).unlink(missing_ok=True)
    folder.state.pages = list(summary.marking_pages.values())
    for marker, page in summary.marking_pages.items():
        folder.write(page, marking_page(summary, marker))
    for question in summary.manifest.written:
        folder.write(f"written/{question.id}.html", written_page(summary, question))
