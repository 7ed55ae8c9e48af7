"""One `logitlab grade`, from the download to the report; and one `logitlab update`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from labkit.edition import why_held
from logitlab.errors import KitError
from logitlab.folder.grading import Grader, Grading
from logitlab.folder.ledger import Ledger
from logitlab.folder.outputs import write_outputs
from logitlab.folder.register import Register
from logitlab.folder.settings import UNCHANGED, Settings
from logitlab.folder.store import Folder, LastRun, open_folder
from logitlab.gradebook import Roster, read_roster
from logitlab.grades.records import NOT_RUN
from logitlab.grades.summary import AUTOGRADED_GRADEBOOK, GRADEBOOK, GRADES, Summary
from logitlab.intake import open_download
from logitlab.intake.layouts import EARLIER
from logitlab.manifest import Manifest
from logitlab.similar import Work, similar_pairs

_ROSTER = "records/roster.csv"


def grade_class(
    judge: Grader,
    path: Path,
    out: Path,
    roster: Path | None = None,
    column: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    settings: Settings = UNCHANGED,
    student: str | None = None,
) -> Summary:
    manifest, source = judge.manifest, str(path.resolve())
    _refuse_overlap(path, out, roster)
    given = read_roster(roster, manifest, column) if roster else None
    with (
        open_download(path, [out, roster] if roster else [out], manifest.name) as download,
        open_folder(out, manifest) as folder,
    ):
        state = folder.state
        _refuse_another_version(folder, manifest)
        settings.apply(state)
        people = given or _remembered_roster(folder, manifest, column)
        entries = people.complete(download.entries) if people else download.entries
        if student:
            so_far = Register(folder, [], people)
            entries = so_far.given_to(student, entries)
            if so_far.students and entries[0].student not in so_far.students:
                folder.notices.append(f"{student!r} fits nobody here, so it is a new student.")
        register = Register(folder, entries, people)
        ledger = Ledger(folder, manifest, register, progress)
        alone = bool(student) or (
            path.is_file() and len(entries) == 1 and download.layout == "plain"
        )
        grading = Grading(judge, ledger, source, alone)

        # Nothing above has touched a result, so a fault in a sheet costs nothing.
        ledger.pin_overrides()
        state.last, state.former = None, register.former
        state.ungraded[source] = [(file, why) for file, why in download.skipped if why != EARLIER]
        if roster or column:
            state.column = column
        folder.save_state()
        if roster:
            folder.write(_ROSTER, roster.read_bytes())

        progress(0, len(register.students))
        grading.run()
        for obsolete in register.obsolete:
            folder.forget(obsolete)
        folder.save_pairs(similar_pairs(list(_work(ledger, folder)), manifest))
        digests, versions = dict(judge.digests), dict(judge.versions)
        last = LastRun(manifest, download.layout, digests, versions, grading.dropped, grading.kept)
        return write_outputs(folder, ledger, last, people, grading.judged)


def update_folder(out: Path, settings: Settings = UNCHANGED) -> Summary:
    with open_folder(out, manifest=None) as folder:
        last = folder.state.last
        assert last is not None
        settings.apply(folder.state)
        people = _remembered_roster(folder, last.manifest, None)
        register = Register(folder, [], people)
        if folder.notices:
            # Without the download, that student would pass for one who handed nothing in.
            raise KitError(folder.notices[0])
        ledger = Ledger(folder, last.manifest, register, lambda done, total: None)
        for key in register.students:
            old = ledger.record(key)
            new = ledger.with_choice(key, old)
            work = new.work
            if work.notebook and (work.digests, work.versions) != (last.digests, last.versions):
                new = new.with_work(replace(work, result=NOT_RUN))
            ledger.enter(old, new)
        return write_outputs(folder, ledger, last, people, judged=None)


def _work(ledger: Ledger, folder: Folder) -> Iterator[Work]:
    for key, student in ledger.register.students.items():
        work = folder.load(student).work
        if work.notebook:
            yield Work(key, work.notebook, work.written, work.result, work.receipt.group)


def _refuse_another_version(folder: Folder, manifest: Manifest) -> None:
    """Marks and overrides name questions by number, so they mean nothing under other questions."""
    last, handout = folder.state.last, manifest.handed_out
    if last is None or last.manifest.handed_out == handout:
        return
    works = [record.work for record in folder.records()]
    fit = sum(not why_held(work.notebook, handout) for work in works if work.notebook)
    if fit < sum(work.result.status == "graded" for work in works):
        raise KitError(
            f"The notebooks in {folder.path} were not given the questions of this version of "
            f"{manifest.name}, so nothing was changed. Use the lab or zip that they were handed "
            "out from. To give everyone a question's marks, add a row such as "
            "`everyone,Q9,4,your reason` to overrides.csv."
        )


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
