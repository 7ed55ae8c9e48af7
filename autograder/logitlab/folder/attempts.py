"""Adding a download's uploads to a student's record, and the rule for which of them counts.

An upload that is new to the folder counts, unless its time shows it to be the older one. One that
the folder has seen before counts again only if it is graded on its own, or has taken the counted
one's place in the same download.
"""

import hashlib
import re
from contextlib import suppress

from msgspec.structs import replace

from labkit.notebook import Notebook, Unreadable
from labkit.pictures import without_pictures
from logitlab.grades.records import NOT_RUN, Attempt, Record, fingerprint
from logitlab.intake import Entry, read_upload, written_answers
from logitlab.manifest import Manifest
from logitlab.results import Result

_PICTURE_ADDRESS = re.compile(r"""(\]\(|src=["']?)[^\s)"'>]*""")


def wording(text: str) -> str:
    return fingerprint(text.split(), length=8)


def read_attempt(entry: Entry, source: str, manifest: Manifest) -> Attempt:
    attempt = Attempt(
        NOT_RUN,
        source=source,
        from_lms=entry.layout != "plain",
        late=entry.late,
        receipt=entry.receipt,
        notes=entry.notes,
        flags=entry.flags,
    )
    try:
        upload = read_upload(entry.files, manifest)
    except Unreadable as error:
        return replace(attempt, result=Result("unreadable", str(error)), upload=_contents(entry))
    written = written_answers(upload.notebook, manifest.written)
    cells = [
        cell if cell.kind == "code" else replace(cell, source=without_pictures(cell.source))
        for cell in upload.notebook.cells
    ]
    # A result names places by their cell's position, so moving a cell changes the code.
    code = fingerprint([(n, cell.source) for n, cell in enumerate(cells) if cell.kind == "code"])
    answers = without_pictures("\n".join(written.values()))
    text = [c.source for c in cells if c.kind == "text" and c.source.strip() not in answers]
    return replace(
        attempt,
        upload=fingerprint(code, written),
        code=code,
        judged=fingerprint(code, text),
        filename=upload.filename,
        notes=entry.notes + upload.notes,
        flags=entry.flags + upload.flags,
        notebook=Notebook(cells),
        written=written,
        wordings={question: wording(answer) for question, answer in written.items()},
    )


def read_for(attempt: Attempt, manifest: Manifest) -> Attempt:
    """With the answers to this lab's written questions, if it was read for another version's."""
    if not attempt.notebook or attempt.written.keys() == {each.id for each in manifest.written}:
        return attempt
    written = written_answers(attempt.notebook, manifest.written)
    wordings = {question: wording(answer) for question, answer in written.items()}
    return replace(attempt, written=written, wordings=wordings | attempt.wordings)


def add_attempts(record: Record, arrived: list[Attempt], alone: bool) -> tuple[Record, bool]:
    """`arrived` is oldest first. Also says whether its last is now the student's latest."""
    attempts = record.attempts.copy()
    for new in arrived:
        matches = [at for at, old in enumerate(attempts) if is_same(old, new)]
        at = record.latest if record.latest in matches else max(matches, default=len(attempts))
        if matches:
            attempts[at] = _read_again(attempts[at], new)
        else:
            attempts.append(_first_read(attempts, record.latest, new))
    if record.attempts and at != record.latest and not alone:
        current = attempts[record.latest]
        fresh = at >= len(record.attempts) or current.source == new.source
        if not fresh or _is_older(new, current):
            return replace(record, attempts=attempts), False
    return replace(record, attempts=attempts, latest=at), True


def is_same(old: Attempt, new: Attempt) -> bool:
    if old.receipt.time and new.receipt.time and old.receipt.time != new.receipt.time:
        return False
    if not old.notebook:
        return old.upload == new.upload
    if not old.source:  # it comes from a format 1 folder, which kept no pictures
        return old.code == new.code and _words(old) == _words(new)
    if old.written.keys() != new.written.keys():  # it was read for another version of the lab
        return old.notebook == new.notebook
    return old.code == new.code and old.written == new.written


def _words(attempt: Attempt) -> list[str]:
    return [_PICTURE_ADDRESS.sub(r"\1", text) for text in attempt.written.values()]


def _read_again(old: Attempt, new: Attempt) -> Attempt:
    """Marks and overrides are tied to the fingerprints, so those stay."""
    new = replace(
        _with_receipt_of(old, new), upload=old.upload, wordings=new.wordings | old.wordings
    )
    if new.receipt.undated and old.receipt.days_late is not None:
        new = replace(new, late=old.late, receipt=old.receipt)
    if old.notebook and old.judged == new.judged:
        return replace(new, result=old.result, digests=old.digests, versions=old.versions)
    return new


def _first_read(attempts: list[Attempt], latest: int, new: Attempt) -> Attempt:
    unchanged = {
        question: old.wordings[question]
        for old in attempts
        for question, text in old.written.items()
        if text == new.written.get(question)
    }
    new = replace(new, wordings=new.wordings | unchanged)
    return _with_receipt_of(attempts[latest], new) if latest < len(attempts) else new


def _with_receipt_of(old: Attempt, new: Attempt) -> Attempt:
    """A file that did not come through an LMS is as late as the upload that it stands in for."""
    return new if new.from_lms else replace(new, late=old.late, receipt=old.receipt)


def _is_older(one: Attempt, other: Attempt) -> bool:
    first, second = one.receipt.time, other.receipt.time
    return bool(first and second and bool(first.tzinfo) == bool(second.tzinfo) and first < second)


def _contents(entry: Entry) -> str:
    digests = []
    for file in entry.files:
        with suppress(Unreadable, OSError):
            digests.append(hashlib.sha256(file.read()).hexdigest())
    return fingerprint(sorted(digests))
