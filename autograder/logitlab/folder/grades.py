"""A student's grade: the judge's result merged with what the instructor typed."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from logitlab.folder.marks import Marks, WrittenAnswer
from logitlab.folder.overrides import TOTAL, Override, Overrides
from logitlab.folder.records import Move, Record, Student
from logitlab.gradescope import results_json
from logitlab.manifest import Manifest
from logitlab.results import Status
from logitlab.sheets import as_text, sheet_bytes


@dataclass(frozen=True)
class Grade:
    """Small enough to keep for a whole class: it holds no code and no check messages."""

    student: Student
    verdict: Status  # the grader's, whatever a person has decided since
    reason: str
    late: bool
    notes: tuple[str, ...]
    stopped: bool
    scores: dict[str, float]  # overrides included
    mistakes: set[tuple[str, str]]  # (mistake, question)
    answers: list[WrittenAnswer]
    overrides: dict[str, Override]
    doubted: list[Override]
    moves: list[Move]

    @property
    def status(self) -> Status:
        return "graded" if TOTAL in self.overrides else self.verdict

    @property
    def autograded(self) -> float | None:
        return _sum(self.scores.values()) if self.verdict == "graded" else None

    @property
    def written(self) -> float | None:
        return _sum(answer.points for answer in self.answers) if self.verdict == "graded" else None

    @property
    def total(self) -> float | None:
        if TOTAL in self.overrides:
            return self.overrides[TOTAL].mark
        return None if self.doubted else _sum([self.autograded, self.written])

    @property
    def waits_for(self) -> str:
        """Why there is no total, or "" if there is one."""
        if self.total is not None:
            return ""
        if self.verdict != "graded":
            return self.verdict
        return "override" if self.doubted else "written"


def merge(record: Record, manifest: Manifest, marks: Marks, overrides: Overrides) -> Grade:
    result = record.result
    holding, doubted = overrides.check(record)
    scores = {answer.id: answer.score for answer in result.answers}
    scores.update({item.question: item.mark for item in holding if item.question != TOTAL})
    return Grade(
        student=record.student,
        verdict=result.status,
        reason=result.reason,
        late=record.late,
        notes=record.notes,
        stopped=result.stopped,
        scores=scores,
        mistakes={
            (check.mistake, answer.id)
            for answer in result.answers
            for check in answer.checks
            if check.mistake and check.points and not check.passed
        },
        answers=[
            marks.answer(record.student.key, question, record.written.get(question.id, ""))
            for question in manifest.written
            if result.status == "graded"
        ],
        overrides={item.question: item for item in holding},
        doubted=doubted,
        moves=record.moves,
    )


def grades_csv(grades: Iterable[Grade], manifest: Manifest) -> bytes:
    ids = [question.id for question in manifest.questions]
    rows = []
    for grade in grades:
        numbers = [*map(grade.scores.get, ids), grade.autograded, grade.written, grade.total]
        cells = ["" if number is None else f"{number:.10g}" for number in numbers]
        rows.append([as_text(grade.student.key), grade.status, *cells])
    return sheet_bytes(["student", "status", *ids, "autograded", "written", "total"], rows)


def results_file(record: Record, grade: Grade, manifest: Manifest) -> bytes:
    """Gradescope's format, scored as the `autograded` column is."""
    answers = [
        replace(answer, score=float(grade.scores[answer.id]), points=float(answer.points))
        for answer in record.result.answers
    ]
    notes = [
        f"Your instructor set {item.question} to {item.mark:g}: {item.reason}"
        for item in grade.overrides.values()
    ]
    result = replace(record.result, answers=answers)
    results = results_json(result, manifest, [*grade.notes, *notes])
    if grade.verdict != "graded":
        results.pop("score", None)
    results["extra_data"] = {
        **results.get("extra_data", {}),
        "status": grade.status,
        "written": grade.written,
        "total": grade.total,
        "digests": {"code": record.code, **record.digests},
        "versions": record.versions,
    }
    return msgspec.json.format(msgspec.json.encode(results))


def _sum(parts: Iterable[float | None]) -> float | None:
    total = 0.0
    for part in parts:
        if part is None:
            return None
        total += part
    return round(total, 6)
