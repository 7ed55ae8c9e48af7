"""Bringing each student's record up to date, with the judge called only for what changed."""

import datetime
import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Protocol

from msgspec.structs import replace

from labkit.notebook import Cell, Notebook, Unreadable
from logitlab.folder.folder import Folder
from logitlab.folder.records import Move, Outcome, Record, Student, fingerprint
from logitlab.folder.register import Register
from logitlab.intake import Entry, read_upload, written_answers
from logitlab.manifest import Manifest
from logitlab.results import Result

_TEXT = Cell("text", "")


class Grader(Protocol):
    """What grading a class needs of the judge."""

    @property
    def manifest(self) -> Manifest: ...
    @property
    def digests(self) -> Mapping[str, str]: ...
    @property
    def versions(self) -> Mapping[str, str]: ...
    def grade(self, notebooks: Iterable[tuple[str, Notebook]]) -> Iterator[tuple[str, Result]]: ...


class Grading:
    def __init__(
        self, judge: Grader, folder: Folder, register: Register, publish: Callable[[Record], None]
    ) -> None:
        self._judge = judge
        self._folder = folder
        self._register = register
        self._publish = publish
        self._with_judge: dict[str, tuple[Record | None, Record]] = {}
        self.judged = 0
        self.kept: set[str] = set()  # the download holds an upload that has been replaced

    def run(self) -> None:
        for key, result in self._judge.grade(self._changed()):
            old, new = self._with_judge.pop(key)
            self.judged += 1
            self._store(old, replace(new, result=result))

    def _changed(self) -> Iterator[tuple[str, Notebook]]:
        for key, student in self._register.students.items():
            old = self._folder.load(student) if key in self._register.stored else None
            new = replace(
                self._latest(student, old),
                student=student,
                digests=dict(self._judge.digests),
                versions=dict(self._judge.versions),
            )
            if new.notebook is None:
                self._store(old, new)
            elif old and not _reasons(old, new):
                self._store(old, replace(new, result=old.result))
            else:
                self._with_judge[key] = old, new
                yield key, new.notebook

    def _latest(self, student: Student, old: Record | None) -> Record:
        entry = self._register.entries.get(student.key)
        if entry is None:
            return old or Record(student, Result("missing"))
        new = _read(student, entry, self._judge.manifest)
        if old is None:
            return new
        # Running the class download again must not undo a notebook that came by other means.
        if new.upload in old.replaced and len(self._register.entries) > 1:
            self.kept.add(student.key)
            return old
        replaced = old.replaced
        if self._register.supplement and new.notebook:
            replaced = sorted({*replaced, old.upload} - {new.upload})
            new = replace(new, late=new.late or old.late)
        return replace(new, moves=old.moves, replaced=replaced)

    def _store(self, old: Record | None, new: Record) -> None:
        if old and (move := _move(old, new, self._folder.state.run)):
            new = replace(new, moves=[*new.moves, move])
        if new != old:
            self._folder.save(new)
        self._publish(new)


def _read(student: Student, entry: Entry, manifest: Manifest) -> Record:
    record = Record(student, Result("error"), entry.late, entry.notes)
    try:
        upload = read_upload(entry.files, manifest)
    except Unreadable as error:
        return replace(record, result=Result("unreadable", str(error)), upload=_contents(entry))
    cells = [cell if cell.kind == "code" else _TEXT for cell in upload.notebook.cells]
    # Messages name cells by number, so moving a cell changes the code.
    code = fingerprint([(n, cell.source) for n, cell in enumerate(cells) if cell.kind == "code"])
    written = written_answers(upload.notebook, manifest.written)
    return replace(
        record,
        notes=entry.notes + upload.notes,
        filename=upload.filename,
        notebook=Notebook(cells),
        written=written,
        upload=fingerprint(code, written),
        code=code,
    )


def _contents(entry: Entry) -> str:
    digests = []
    for file in entry.files:
        with suppress(Unreadable, OSError):
            digests.append(hashlib.sha256(file.read()).hexdigest())
    return fingerprint(sorted(digests))


def _reasons(old: Record, new: Record) -> list[str]:
    """Why the old result no longer stands."""
    reasons = ["the submission changed"] if old.code != new.code else []
    for name in sorted(old.digests.keys() | new.digests.keys()):
        if old.digests.get(name) != new.digests.get(name):
            reasons.append(f"the {name} changed")
    for name in sorted(old.versions.keys() | new.versions.keys()):
        before, after = old.versions.get(name, "none"), new.versions.get(name, "none")
        if before != after:
            reasons.append(f"{name} went from {before} to {after}")
    if old.result.status == "error":
        reasons.append("the grader had failed on it")
    return reasons


def _move(old: Record, new: Record, run: int) -> Move | None:
    before, after = ({a.id: a.score for a in record.result.answers} for record in (old, new))
    if old.result.status == "missing" or (old.result.status, before) == (new.result.status, after):
        return None
    changes = [(name, before.get(name, 0.0), after.get(name, 0.0)) for name in before | after]
    return Move(
        run=run,
        date=datetime.date.today().isoformat(),
        why=_reasons(old, new),
        before=Outcome(old.result.status, old.result.score),
        after=Outcome(new.result.status, new.result.score),
        questions=[change for change in changes if before and after and change[1] != change[2]],
    )
