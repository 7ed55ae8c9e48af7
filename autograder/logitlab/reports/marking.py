"""The pages of written answers: one to mark in, for each marker, and one to read them all in."""

import base64
import hashlib
from dataclasses import asdict
from importlib.resources import files
from typing import Any

from labkit.written import Written
from logitlab.grades.grade import Grade
from logitlab.grades.summary import Summary
from logitlab.grades.written import WrittenAnswer
from logitlab.reports.render import render


def marking_page(summary: Summary, marker: str) -> bytes:
    """With no marker's name, it holds every answer."""
    questions, dealt = summary.manifest.written, summary.team.dealt
    order = {question.id: at for at, question in enumerate(questions)}
    answers = [
        (grade, answer)
        for grade in summary.grades
        for answer in grade.answers
        if not marker or marker in dealt.get(answer.slot, [])
    ]
    # A slot is a fingerprint, so this order gives no name away.
    answers.sort(key=lambda pair: (order[pair[1].question.id], not pair[1].text, pair[1].slot))
    data = {
        "lab": summary.manifest.name,
        "marker": marker,
        "questions": {
            q.id: {"points": q.points, "rows": [[r.points, r.title.strip()] for r in q.rows]}
            for q in questions
        },
        "answers": [_described(grade, answer, marker, summary) for grade, answer in answers],
        "slots": sorted(answer.slot for answer in summary.answers),
    }
    # The page's policy lets this one script run, so no other could, whatever an answer held.
    script = files(__package__).joinpath("templates/marking.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return render(
        "marking.html", summary.manifest, data=data, answers=answers, script=script, digest=digest
    )


def written_page(summary: Summary, question: Written) -> bytes:
    answers = [(g, a) for g in summary.grades for a in g.answers if a.question.id == question.id]
    # In the sheets' own order, so that the two can be read side by side.
    answers.sort(key=lambda pair: (len((row := pair[1].marks[0]).file), row.file, row.row))
    marked = sum(answer.points is not None for _, answer in answers)
    return render(
        "written.html",
        summary.manifest,
        summary=summary,
        question=question,
        answers=answers,
        marked=marked,
    )


def _described(
    grade: Grade, answer: WrittenAnswer, marker: str, summary: Summary
) -> dict[str, Any]:
    """Each of two markers works without sight of the other's mark."""
    others = set(summary.team.dealt.get(answer.slot, [])) - {marker}
    return {
        "key": answer.key,
        "student": answer.student,
        "name": summary.label(grade),
        "question": answer.question.id,
        "changed": answer.outdated is not None,
        "override": answer.override,
        "marks": [
            asdict(mark)
            for mark in answer.marks
            if mark.marker not in others and (mark.marker or mark.points is not None)
        ],
    }
