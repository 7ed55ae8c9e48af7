"""A student's page: every lost point beside the code that lost it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from textwrap import dedent

from labkit.places import cell_labels
from logitlab.grades.cells import answer_cells
from logitlab.grades.grade import Grade
from logitlab.grades.records import Attempt
from logitlab.manifest import Manifest, Question
from logitlab.reports.markdown import clip
from logitlab.reports.render import render
from logitlab.results import Answer, Check, Place, Problem
from logitlab.trials import Trial, trials

_MOST_CELLS = 4  # beside one question
_MOST_PROBLEMS = 20


@dataclass(frozen=True)
class Listing:
    label: str
    source: str
    named: frozenset[int]  # the lines to mark

    @property
    def lines(self) -> list[tuple[str, str]]:
        """Each with its style. Docstrings and comments fade, since most are the lab's words."""
        lines = []
        in_docstring = False
        for number, line in enumerate(clip(self.source).rstrip().split("\n"), 1):
            faint = in_docstring or line.lstrip().startswith(("#", '"""'))
            in_docstring ^= line.count('"""') % 2 == 1
            lines.append(("named" if number in self.named else "faint" if faint else "", line))
        return lines


@dataclass
class Change:
    """A line as the student wrote it, and as it would have passed."""

    label: str
    line: int
    before: list[str]
    after: list[str]


@dataclass
class Loss:
    """Trials that failed for the same reason, which is worth reading only once."""

    check: Check
    changes: list[Change]
    titles: list[str] = field(default_factory=list)
    points: float = 0
    kept: float = 0  # for being one slip from right


@dataclass
class Section:
    question: Question
    answer: Answer
    score: float
    notes: list[str]
    losses: list[Loss]
    passed: list[str]
    listings: list[Listing]
    repeated: bool  # several cells define the name
    won: bool
    remarked: bool  # there is something to read even at full marks


class _Code:
    """The student's cells, under the names that they know them by."""

    def __init__(self, work: Attempt, manifest: Manifest) -> None:
        cells = work.notebook.cells if work.notebook else []
        labels = cell_labels(cells, {question.id: question.name for question in manifest.questions})
        self._labels = dict(enumerate(labels, 1))
        self._sources = {n: cell.source for n, cell in enumerate(cells, 1) if cell.kind == "code"}

    def label(self, cell: int) -> str:
        return self._labels.get(cell, "your notebook")

    def listings(self, own: Sequence[int], places: Sequence[Place]) -> list[Listing]:
        """The cells that the checks point at, with those lines marked; then the question's own."""
        pointed = list(dict.fromkeys(place.cell for place in places))[:_MOST_CELLS]
        return [
            Listing(
                self.label(cell),
                self._sources[cell],
                frozenset(place.line for place in places if place.cell == cell),
            )
            for cell in dict.fromkeys([*pointed, *own[-_MOST_CELLS:]])
            if cell in self._sources
        ]


def feedback_page(manifest: Manifest, work: Attempt, grade: Grade) -> bytes:
    code, cells = _Code(work, manifest), answer_cells(work.notebook, manifest)
    # A total given in place of held marks leaves the run's verdicts unconfirmed for good.
    shown = [] if grade.holds and grade.total is not None else work.result.answers
    answers = {answer.id: answer for answer in shown}
    sections = [
        _section(question, answers[question.id], grade, code, list(cells[question.id]))
        for question in manifest.questions
        if question.id in answers
    ]
    # One broken function stops every cell that calls it, each with the same message.
    stopped: dict[str, list[Problem]] = {}
    for problem in work.result.problems:
        stopped.setdefault(problem.message, []).append(problem)
    problems = [
        (
            first.message,
            len({each.cell for each in others} - {first.cell}),
            code.listings([first.cell], first.places),
        )
        for first, *others in list(stopped.values())[:_MOST_PROBLEMS]
    ]
    return render(
        "feedback.html",
        manifest,
        work=work,
        grade=grade,
        sections=sections,
        problems=problems,
        more_problems=len(stopped) - len(problems),
    )


def _section(
    question: Question, answer: Answer, grade: Grade, code: _Code, own: list[int]
) -> Section:
    losses = _losses(answer, code)
    places = [slip.place for loss in losses for slip in loss.check.slips]
    places += [place for loss in losses for place in loss.check.places]
    remarks = [check.message for check in answer.checks if check.passed and not check.hidden]
    notes = list(dict.fromkeys(filter(None, [answer.note, *remarks])))
    return Section(
        question=question,
        answer=answer,
        score=grade.scores[question.id],
        notes=notes,
        losses=losses,
        passed=[trial.check.title for trial in trials(answer) if trial.check.passed],
        listings=code.listings(own, places),
        repeated=len(own) > 1,
        won=grade.scores[question.id] >= question.points,
        remarked=bool(losses or notes or question.id in grade.overrides),
    )


def _losses(answer: Answer, code: _Code) -> list[Loss]:
    """A check worth nothing is shown only when no other explains the question."""
    failed = [trial for trial in trials(answer) if not trial.check.passed]
    failed = failed or [Trial(check, 0, 0) for check in answer.checks if not check.passed]
    # Only one trial carries the slip, and the edit mends them all.
    mended = next((trial.check for trial in failed if trial.check.slips), None)
    losses: dict[str, Loss] = {}
    for check, points, earned in failed:
        cause = mended if mended and check.mistake in (None, mended.mistake) else check
        loss = losses.setdefault(cause.mistake or cause.message, Loss(cause, _changes(cause, code)))
        loss.titles.append(check.title)
        loss.points += points - earned
        loss.kept += earned
    # A known mistake's explanation comes first.
    return sorted(losses.values(), key=lambda loss: not loss.check.advice)


def _changes(check: Check, code: _Code) -> list[Change]:
    """A public check says where to look, and never what to write."""
    changes = []
    for slip in check.slips if check.hidden else []:
        before, after = slip.before.splitlines(), slip.after.splitlines()
        lines = dedent("\n".join(before + after)).split("\n")
        label = code.label(slip.place.cell)
        changes.append(Change(label, slip.place.line, lines[: len(before)], lines[len(before) :]))
    return changes
