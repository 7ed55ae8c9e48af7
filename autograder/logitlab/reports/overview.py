"""The instructor's pages, and the class statistics behind them."""

from __future__ import annotations

import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from labkit.written import Written
from logitlab.manifest import Manifest, Question, Topic
from logitlab.reports.render import full_marks, render

if TYPE_CHECKING:
    from logitlab.folder.grades import Grade
    from logitlab.folder.summary import Summary


@dataclass
class Distribution:
    out_of: float
    counts: list[int]  # bins of ten points; the last takes in full marks
    median: float
    mean: float
    size: int


@dataclass
class Difficulty:
    question: Question
    number: int
    full: int
    part: int
    none: int
    share: float  # of the points on offer that the class earned


@dataclass
class Mistake:
    topic: Topic
    questions: list[int]
    students: list[tuple[Grade, str]]  # with the first question on which each made it


def class_report(summary: Summary) -> bytes:
    manifest = summary.manifest
    most = full_marks(manifest)
    graded = [grade for grade in summary.grades if grade.verdict == "graded"]
    return render(
        "report.html",
        manifest,
        summary=summary,
        graded=graded,
        autograded=distribution([grade.autograded for grade in graded], most.autograded),
        totals=distribution([grade.total for grade in summary.grades], most.total),
        questions=difficulties(graded, manifest),
        mistakes=mistakes(graded, manifest),
        overrides=[(g, item) for g in summary.grades for item in g.overrides.values()],
    )


def written_page(summary: Summary, question: Written) -> bytes:
    answers = [(g, a) for g in summary.grades for a in g.answers if a.question.id == question.id]
    # In the sheets' own order, so that the two can be read side by side.
    answers.sort(key=lambda p: (len(row.file), row.file, row.line) if (row := p[1].row) else ())
    marked = sum(answer.points is not None for _, answer in answers)
    return render(
        "written.html", summary.manifest, question=question, answers=answers, marked=marked
    )


def distribution(scores: list[float | None], out_of: float) -> Distribution | None:
    known = [score for score in scores if score is not None]
    if not known:
        return None
    bins = max(1, int(-(-out_of // 10)))
    counts = Counter(min(int(score // 10), bins - 1) for score in known)
    return Distribution(
        out_of,
        [counts[index] for index in range(bins)],
        statistics.median(known),
        statistics.fmean(known),
        len(known),
    )


def difficulties(graded: list[Grade], manifest: Manifest) -> list[Difficulty]:
    found = []
    for number, question in enumerate(manifest.questions, 1):
        scores = [grade.scores[question.id] for grade in graded if question.id in grade.scores]
        if scores and question.points:
            full = sum(score >= question.points for score in scores)
            none = scores.count(0)
            share = statistics.fmean(scores) / question.points
            found.append(Difficulty(question, number, full, len(scores) - full - none, none, share))
    return found


def mistakes(graded: list[Grade], manifest: Manifest) -> list[Mistake]:
    """The commonest first. A student counts once for a mistake, however often they made it."""
    numbers = {question.id: number for number, question in enumerate(manifest.questions, 1)}
    questions: dict[str, set[int]] = defaultdict(set)
    students: dict[str, dict[str, tuple[Grade, str]]] = defaultdict(dict)
    for grade in graded:
        for mistake, question in sorted(grade.mistakes):
            questions[mistake].add(numbers[question])
            students[mistake].setdefault(grade.student.key, (grade, question))
    return [
        Mistake(manifest.mistakes.get(key, Topic(key, "")), sorted(questions[key]), [*who.values()])
        for key, who in sorted(students.items(), key=lambda item: (-len(item[1]), item[0]))
    ]
