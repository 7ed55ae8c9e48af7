"""Grades in the forms that other programs read."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from logitlab.grades.grade import Grade
from logitlab.grades.records import Attempt
from logitlab.gradescope import results_json
from logitlab.manifest import Manifest
from logitlab.sheets import as_text, sheet_bytes
from logitlab.similar import Pair


def grades_csv(grades: Iterable[Grade], manifest: Manifest) -> bytes:
    ids = [question.id for question in manifest.questions]
    rows = []
    for grade in grades:
        numbers = [*map(grade.scores.get, ids), grade.autograded, grade.written, grade.total]
        numbers += [grade.lateness.days, grade.penalty] if grade.status == "graded" else [None] * 2
        rows.append([as_text(grade.student.key), grade.status, *map(_figure, numbers)])
    header = ["student", "status", *ids, "autograded", "written", "total", "days_late", "penalty"]
    return sheet_bytes(header, rows)


def history_csv(grades: Iterable[Grade]) -> bytes:
    rows = [
        [
            as_text(grade.student.key),
            move.date,
            *(_figure(end.autograded if end.scores else None) for end in (move.before, move.after)),
            *(_figure(end.total) for end in (move.before, move.after)),
            as_text("; ".join(move.why)),
        ]
        for grade in grades
        for move in grade.moves
    ]
    figures = ["autograded_before", "autograded_after", "total_before", "total_after"]
    return sheet_bytes(["student", "date", *figures, "cause"], rows)


def similar_csv(pairs: Iterable[Pair]) -> bytes:
    rows = [[as_text(pair.a), as_text(pair.b), pair.summary] for pair in pairs]
    return sheet_bytes(["student_a", "student_b", "evidence"], rows)


def results_file(work: Attempt, grade: Grade, manifest: Manifest) -> bytes:
    """Gradescope's format, scored as the `autograded` column is."""
    answers = [
        replace(answer, score=float(grade.scores[answer.id]), points=float(answer.points))
        for answer in work.result.answers
    ]
    notes = [f"By your instructor, {o.effect}: {o.reason}" for o in grade.overrides.values()]
    result = replace(work.result, answers=answers, holds=[])
    results: dict[str, Any] = results_json(result, manifest, [*grade.notes, *notes])
    if grade.holds:
        said = ["The autograder's marks are on hold.", *grade.holds, *notes]
        results.update(tests=[], output="\n\n".join(said))
    if grade.autograded is None:
        results.pop("score", None)
    results["extra_data"] = {
        **results.get("extra_data", {}),
        "status": grade.status,
        "holds": grade.holds,
        "written": grade.written,
        "days_late": grade.lateness.days,
        "penalty": grade.penalty,
        "total": grade.total,
        "digests": {"code": work.code, **work.digests},
        "versions": work.versions,
    }
    return msgspec.json.format(msgspec.json.encode(results))


def _figure(number: float | None) -> str:
    return "" if number is None else f"{number:.10g}"
