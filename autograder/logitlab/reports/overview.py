"""The class report, and the statistics behind it."""

import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass

from logitlab.grades.grade import Grade, full_marks
from logitlab.grades.summary import Summary
from logitlab.manifest import Manifest, Topic
from logitlab.reports.render import render

_MOST_BINS = 10


@dataclass
class Distribution:
    out_of: float
    step: float
    counts: list[int]  # the last bin takes in full marks
    median: float
    mean: float
    size: int


@dataclass
class Difficulty:
    question: str
    title: str  # the question's, or that of a row of its rubric
    full: int
    part: int
    none: int
    share: float  # of the points on offer that the class earned


@dataclass
class Mistake:
    topic: Topic
    questions: list[str]
    students: list[tuple[Grade, str]]  # with the first question on which each made it


@dataclass
class Progress:
    """One marker's."""

    name: str
    dealt: int
    marked: int
    share: float | None  # of the points on offer, among the answers that they have marked


def class_report(summary: Summary) -> bytes:
    manifest = summary.manifest
    most = full_marks(manifest)
    graded = [grade for grade in summary.grades if grade.autograded is not None]
    return render(
        "report.html",
        manifest,
        summary=summary,
        graded=graded,
        autograded=distribution([grade.autograded for grade in graded], most.autograded),
        totals=distribution([grade.total for grade in summary.grades], most.total),
        questions=by_question(graded, manifest),
        rubric_rows=by_rubric_row(summary),
        mistakes=mistakes(graded, manifest),
        markers=[progress(summary, name) for name in summary.team.names],
        twice=[
            (grade, answer)
            for grade in summary.grades
            for answer in grade.answers
            if len({mark.marker for mark in answer.given}) > 1
        ],
        # A row for everyone is in each student's overrides, and is listed once.
        overrides={item: g for g in summary.grades for item in g.overrides.values()},
    )


def progress(summary: Summary, name: str) -> Progress:
    theirs = [a for a in summary.answers if name in summary.team.dealt.get(a.slot, [])]
    marks = {a.slot: m.points or 0.0 for a in theirs for m in a.given if m.marker == name}
    on_offer = sum(answer.question.points for answer in theirs if answer.slot in marks)
    share = sum(marks.values()) / on_offer if on_offer else None
    return Progress(name, len(theirs), len(marks), share)


def distribution(scores: list[float | None], out_of: float) -> Distribution | None:
    known = [score for score in scores if score is not None]
    if not known or not out_of:
        return None
    power = 10.0 ** math.floor(math.log10(out_of / _MOST_BINS))
    step = next(n * power for n in (1, 2, 5, 10) if out_of <= n * power * _MOST_BINS)
    bins = math.ceil(round(out_of / step, 6))
    counts = Counter(min(int(round(score / step, 6)), bins - 1) for score in known)
    return Distribution(
        out_of,
        step,
        [counts[index] for index in range(bins)],
        statistics.median(known),
        statistics.fmean(known),
        len(known),
    )


def by_question(graded: list[Grade], manifest: Manifest) -> list[Difficulty]:
    return [
        _difficulty(question.id, question.title, question.points, scores)
        for question in manifest.questions
        if question.points and (scores := [grade.scores[question.id] for grade in graded])
    ]


def by_rubric_row(summary: Summary) -> list[Difficulty]:
    found = []
    for question in summary.manifest.written:
        ticked = [a.earned for a in summary.answers if a.question.id == question.id and a.earned]
        found += [
            _difficulty(question.id, row.title, row.points, [earned[at] for earned in ticked])
            for at, row in enumerate(question.rows)
            if row.points and ticked
        ]
    return found


def _difficulty(question: str, title: str, points: float, scores: list[float]) -> Difficulty:
    full, none = sum(score >= points for score in scores), scores.count(0)
    share = statistics.fmean(scores) / points
    return Difficulty(question, title, full, len(scores) - full - none, none, share)


def mistakes(graded: list[Grade], manifest: Manifest) -> list[Mistake]:
    """The commonest first. A student counts once for a mistake, however often they made it."""
    questions: dict[str, set[str]] = defaultdict(set)
    students: dict[str, dict[str, tuple[Grade, str]]] = defaultdict(dict)
    for grade in graded:
        for mistake, question in sorted(grade.mistakes):
            questions[mistake].add(question)
            students[mistake].setdefault(grade.student.key, (grade, question))
    return [
        Mistake(manifest.mistakes.get(key, Topic(key, "")), sorted(questions[key]), [*who.values()])
        for key, who in sorted(students.items(), key=lambda item: (-len(item[1]), item[0]))
    ]
