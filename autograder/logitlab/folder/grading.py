"""Bringing each student's record up to date, with the judge called only for what changed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from msgspec.structs import replace

from labkit.notebook import Notebook
from logitlab.errors import KitError
from logitlab.folder.attempts import add_attempts, is_same, read_attempt, read_for
from logitlab.folder.ledger import Ledger
from logitlab.grades.history import reasons_to_run
from logitlab.grades.records import Record
from logitlab.manifest import Manifest
from logitlab.results import Result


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
    def __init__(self, judge: Grader, ledger: Ledger, source: str, alone: bool) -> None:
        """`source` is the download's path, and `alone` says that it is one student's file."""
        self._judge = judge
        self._ledger = ledger
        self._entries = ledger.register.entries
        self._source = source
        self._alone = alone
        self._with_judge: dict[str, tuple[Record, Record]] = {}
        self.judged = 0
        self.kept: list[str] = []  # the download holds an upload that has been replaced
        self.dropped: list[str] = []  # it once held their upload, and holds none now
        self._refuse_a_second_nameless_upload()

    def run(self) -> None:
        for key, result in self._judge.grade(self._changed()):
            old, new = self._with_judge.pop(key)
            self.judged += 1
            self._ledger.enter(old, new.with_work(replace(new.work, result=result)))

    def _refuse_a_second_nameless_upload(self) -> None:
        for key, entry in self._entries.items():
            if entry.nameless and (known := self._ledger.record(key).attempts):
                new = read_attempt(entry, self._source, self._judge.manifest)
                if not any(is_same(old, new) for old in known):
                    raise KitError(
                        f"The name {key!r} does not say whose upload this is, and the folder holds "
                        "different work under it. Rename the file after its student, or grade it "
                        f'alone with --student NAME (--student "{key}" replaces the earlier work).'
                    )

    def _changed(self) -> Iterator[tuple[str, Notebook]]:
        digests, versions = dict(self._judge.digests), dict(self._judge.versions)
        manifest = self._judge.manifest
        for key in self._ledger.register.students:
            old = self._ledger.record(key)
            new = self._ledger.with_choice(key, self._with_uploads(key, old))
            if not new.attempts:
                self._ledger.enter(old, new)
                continue
            work = replace(read_for(new.work, manifest), digests=digests, versions=versions)
            standing = [
                each.result for each in (new.work, old.work) if not reasons_to_run(each, work)
            ]
            if work.notebook is None:
                self._ledger.enter(old, new.with_work(work))
            elif standing:
                self._ledger.enter(old, new.with_work(replace(work, result=standing[0])))
            else:
                self._with_judge[key] = old, new.with_work(work)
                yield key, work.notebook

    def _with_uploads(self, key: str, record: Record) -> Record:
        entry = self._entries.get(key)
        if entry is None:
            was_here = record.attempts and record.attempts[record.latest].source == self._source
            if was_here and not self._alone:
                self.dropped.append(key)
            return record
        manifest = self._judge.manifest
        arrived = [read_attempt(each, self._source, manifest) for each in (*entry.earlier, entry)]
        record, counts = add_attempts(record, arrived, self._alone)
        if not counts:
            self.kept.append(key)
        return record
