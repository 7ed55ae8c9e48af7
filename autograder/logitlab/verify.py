"""Does a lab mark fairly? Grade its solution, its blank and every bank answer, and compare."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .bank import Sample, as_notebook, read_bank, with_answers
from .build import Built
from .build.pieces import Origin
from .build.scheme import rehearse_trials, work_out_hidden
from .judge import open_judge
from .kit import STORY
from .results import Result
from .sandbox import TRUSTED

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Finding:
    sample: Sample
    score: float  # on the sample's own question
    points: float
    diagnosed: bool  # it was told the very mistake that the bank records
    faults: list[str]  # the ways in which the marking was unfair


def require_sound(built: Built) -> None:
    """Refuse a lab whose solution does not earn every mark, or whose blank earns one."""
    work_out_hidden(built.source, built.scheme)
    _require_sound(built, _grade(built, [built.worked, built.blank]))


def verify_lab(
    built: Built, only: str | None = None, progress: Progress | None = None
) -> list[Finding]:
    """A finding for each answer in the bank, or in that of the question called `only`."""
    samples = read_bank(built, only)
    notebooks = [with_answers(built.worked, [(s.question, s.source)]) for s in samples]
    results = _grade(built, [built.worked, built.blank, *notebooks], progress)
    _require_sound(built, results[:2])
    return [_finding(sample, result) for sample, result in zip(samples, results[2:], strict=True)]


def _grade(built: Built, notebooks: list[bytes], progress: Progress | None = None) -> list[Result]:
    results: dict[int, Result] = {}
    with open_judge(built.autograder, TRUSTED) as judge:
        for index, result in judge.grade(enumerate(map(as_notebook, notebooks))):
            results[index] = result
            if progress:
                progress(len(results), len(notebooks))
    return [results[index] for index in range(len(notebooks))]


def _require_sound(built: Built, results: list[Result]) -> None:
    if failed := [result for result in results if result.status != "graded"]:
        work_out_hidden(built.source, built.scheme)
        rehearse_trials(built.source, built.scheme)
        raise Origin(built.source.folder).error(failed[0].reason)
    (solution, blank), files = results, {file.id: file for file in built.source.questions}
    cells, story = as_notebook(built.worked).cells, Origin(built.source.folder / STORY)
    for problem in solution.problems:
        origin = built.origins.get(cells[problem.cell - 1].id, story)
        raise origin.error(f"with every answer right, this cell fails. {problem.message}")
    for answer in solution.answers:
        for check in answer.checks:
            if not check.passed:
                raise files[answer.id].origin.error(
                    f"the solution fails {check.title!r}, so it and the marking cell disagree.\n"
                    + check.message
                )
    for answer in blank.answers:
        for check in answer.checks:
            if check.passed and check.points:
                raise files[answer.id].origin.error(
                    f"the untouched notebook passes {check.title!r}, and so would earn marks"
                )


def _finding(sample: Sample, result: Result) -> Finding:
    if result.status != "graded":
        return Finding(sample, 0, 0, False, [f"cannot be marked: {result.reason}"])
    own = [answer for answer in result.answers if sample.question == answer.id]
    score, points = sum(a.score for a in own), sum(a.points for a in own)
    told = {check.mistake for answer in own for check in answer.checks if check.hidden}
    diagnosed = sample.diagnosis is not None and sample.diagnosis in told
    faults = list(_faults(sample, result, score, points))
    if sample.diagnosis and not diagnosed:
        faults.append(f"is told {sorted(filter(None, told))}, not {sample.diagnosis}")
    return Finding(sample, score, points, diagnosed, faults)


def _faults(sample: Sample, result: Result, score: float, points: float) -> Iterator[str]:
    for answer in result.answers:
        own = sample.question == answer.id
        failed = [check for check in answer.checks if not check.passed]
        if answer.score < answer.points and (sample.verdict == "right" or not own):
            yield f"loses marks on {answer.id}: {failed[-1].message}"
        elif sample.verdict == "right" and any(check.mistake for check in failed):
            yield f"is told of a mistake on {answer.id}: {failed[0].message}"
        elif own and sample.verdict == "public-only" and any(not c.hidden for c in failed):
            yield f"does not pass the public check: {failed[0].message}"
    if sample.verdict != "right" and score == points:
        yield "earns full marks"
    if sample.score is not None and score != sample.score:
        yield f"earns {score:g}, not {sample.score:g}"
