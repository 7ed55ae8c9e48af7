"""A student's page: every lost point beside the code that lost it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from labkit.notebook import Notebook
from logitlab.manifest import Manifest, Question
from logitlab.reports.render import clip, render
from logitlab.results import Answer

if TYPE_CHECKING:
    from logitlab.folder.grades import Grade
    from logitlab.folder.records import Record

_MOST_CELLS = 4  # beside one question
_MOST_PROBLEMS = 20
_PLACE = re.compile(r"\b[Cc]ell (\d{1,6})(?:, line (\d{1,6}))?")


@dataclass
class Listing:
    number: int
    lines: list[tuple[str, str]]  # (style, text)


@dataclass
class Loss:
    """Checks that failed for the same reason, which is worth reading only once."""

    message: str
    diagnosed: bool  # the first line of the message names the mistake
    titles: list[str] = field(default_factory=list)
    points: float = 0


@dataclass
class Section:
    question: Question
    number: int
    answer: Answer
    score: float
    losses: list[Loss]
    passed: list[str]
    listings: list[Listing]
    repeated: bool  # several cells define the name
    won: bool
    remarked: bool  # there is something to read even at full marks


def feedback_page(
    manifest: Manifest, record: Record, grade: Grade, cells: dict[str, dict[int, str]]
) -> bytes:
    answers = {answer.id: answer for answer in record.result.answers}
    sections = [
        _section(question, number, answers[question.id], grade, record, list(cells[question.id]))
        for number, question in enumerate(manifest.questions, 1)
        if question.id in answers
    ]
    # One broken function stops every cell that calls it, each with the same message.
    stopped: dict[str, list[int]] = {}
    for problem in record.result.problems:
        stopped.setdefault(problem.message, []).append(problem.cell)
    problems = [
        (message, sorted(set(numbers))[1:], _listings(record.notebook, numbers[:1], message))
        for message, numbers in list(stopped.items())[:_MOST_PROBLEMS]
    ]
    return render(
        "feedback.html",
        manifest,
        record=record,
        grade=grade,
        sections=sections,
        problems=problems,
        more_problems=len(stopped) - len(problems),
    )


def _section(
    question: Question, number: int, answer: Answer, grade: Grade, record: Record, own: list[int]
) -> Section:
    losses = _losses(answer)
    said = "\n".join(loss.message for loss in losses)
    return Section(
        question=question,
        number=number,
        answer=answer,
        score=grade.scores[question.id],
        losses=losses,
        passed=[check.title for check in answer.checks if check.passed and check.points],
        listings=_listings(record.notebook, own[-_MOST_CELLS:], said),
        repeated=len(own) > 1,
        won=grade.scores[question.id] >= question.points,
        remarked=bool(losses or answer.note or question.id in grade.overrides),
    )


def _losses(answer: Answer) -> list[Loss]:
    """A check worth nothing is shown only when no other explains the question."""
    failed = [check for check in answer.checks if not check.passed]
    losses: dict[str, Loss] = {}
    for check in [check for check in failed if check.points] or failed:
        # A diagnosis comes first, and is the same one whatever figures it quotes.
        diagnosis = re.sub(r"[\d.]+", "", check.message.partition("\n")[0])
        new = Loss(check.message, bool(check.mistake))
        loss = losses.setdefault(diagnosis if check.mistake else check.message, new)
        loss.titles.append(check.title)
        loss.points += check.points
    return list(losses.values())


def _listings(notebook: Notebook | None, own: list[int], said: str) -> list[Listing]:
    """The student's own cells, then any other that the messages name, with named lines marked."""
    cells = notebook.cells if notebook else []
    places = {(int(cell), int(line or 0)) for cell, line in _PLACE.findall(said)}
    others = sorted({cell for cell, _ in places}.difference(own))[:_MOST_CELLS]
    return [
        Listing(number, _lines(cells[number - 1].source, {n for c, n in places if c == number}))
        for number in own + others
        if 0 < number <= len(cells) and cells[number - 1].kind == "code"
    ]


def _lines(source: str, named: set[int]) -> list[tuple[str, str]]:
    """Docstrings and comments fade, since most are the lab's words and not the student's."""
    lines = []
    in_docstring = False
    for number, line in enumerate(clip(source).rstrip().split("\n"), 1):
        faint = in_docstring or line.lstrip().startswith(("#", '"""'))
        in_docstring ^= line.count('"""') % 2 == 1
        lines.append(("named" if number in named else "faint" if faint else "", line))
    return lines
