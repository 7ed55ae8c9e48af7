"""Reading the records of a folder that logitlab 1 wrote, as today's records."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from labkit.notebook import Notebook
from logitlab.folder.attempts import wording
from logitlab.grades.records import Attempt, Move, Record, Standing, Student
from logitlab.results import Result, Status
from logitlab.sheets import from_text, read_sheet


class _Score(Struct):
    status: Status
    score: float


class _Move(Struct):
    run: int
    date: str
    why: list[str]
    before: _Score
    after: _Score
    questions: list[tuple[str, float, float]]


class _Record(Struct):
    student: Student
    result: Result
    late: bool
    notes: tuple[str, ...]
    filename: str
    notebook: Notebook | None
    written: dict[str, str]
    upload: str
    code: str
    digests: dict[str, str]
    versions: dict[str, str]
    moves: list[_Move]
    replaced: list[str]


def records(folder: Path, grades_csv: Path | None) -> Iterator[Record]:
    """Format 1 kept no totals but those in grades.csv, so give that if no one has edited it."""
    rows = {}
    if grades_csv:
        sheet = read_sheet(grades_csv, ["student"])
        rows = {from_text(r[0]): dict(zip(sheet.header, r, strict=True)) for r in sheet.rows}
    for path in sorted(folder.glob("records/students/*.json")):
        try:
            old = msgspec.json.decode(path.read_bytes(), type=_Record)
        except (msgspec.DecodeError, UnicodeDecodeError):
            continue  # converted by a run that was killed; or damaged, which the run will report
        attempts = _attempts(old)
        latest = max(0, len(attempts) - 1)
        standing = _standing(old, rows[old.student.key]) if old.student.key in rows else None
        yield Record(old.student, attempts, latest, latest, standing, [*map(_move, old.moves)])


def _attempts(old: _Record) -> list[Attempt]:
    if old.result.status == "missing":
        return []
    gone = Result("unreadable", "Only its fingerprint was kept. Grade its download again.")
    attempt = Attempt(
        result=old.result,
        upload=old.upload,
        code=old.code,
        judged=old.code,
        filename=old.filename,
        late=old.late,
        notes=old.notes,
        notebook=old.notebook,
        written=old.written,
        wordings={question: wording(text) for question, text in old.written.items()},
        digests=old.digests,
        versions=old.versions,
    )
    return [*(Attempt(gone, upload) for upload in old.replaced if upload != old.upload), attempt]


def _standing(old: _Record, row: dict[str, str]) -> Standing:
    scores = {a.id: float(row.get(a.id) or a.score) for a in old.result.answers}
    written, total = (float(row[name]) if row[name] else None for name in ("written", "total"))
    return Standing(old.result.status, scores, written, total=total)


def _move(old: _Move) -> Move:
    """It listed only the questions that changed, so the others go in as one."""
    ends = []
    for side, end in enumerate((old.before, old.after)):
        scores = {id: marks[side] for id, *marks in old.questions}
        if end.status == "graded":
            scores["other questions"] = round(end.score - sum(scores.values()), 6)
        ends.append(Standing(end.status, scores))
    return Move(old.run, old.date, old.why, ends[0], ends[1])
