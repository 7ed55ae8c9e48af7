"""Does a lab mark fairly? Grade its solution, its blank and every bank answer, and compare."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec

from labkit.notebook import Notebook
from labkit.runner.launcher import Launcher

from .bank import Sample, as_notebook, read_bank, with_answers
from .build import Built
from .build.pieces import Origin
from .build.scheme import rehearse_trials, work_out_hidden
from .bundle import unpacked
from .judge import Judge, open_judge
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
    with open_judge(built.autograder, TRUSTED) as judge:
        _findings(built, judge, [])


def verify_lab(built: Built, progress: Progress | None = None) -> list[Finding]:
    """A finding for each answer in the bank."""
    with open_judge(built.autograder, TRUSTED) as judge:
        return _findings(built, judge, read_bank(built), progress)


def verify_question(
    built: Built, id: str, samples: list[Sample], launcher: Launcher
) -> list[Finding]:
    """Quick, for use while editing: each notebook ends at this question, the only one marked."""
    questions = [question for question in built.manifest.questions if question.id == id]
    manifest = msgspec.structs.replace(built.manifest, questions=questions, given=[])
    with unpacked({**built.autograder, "lab.json": msgspec.json.encode(manifest)}) as bundle:
        return _findings(built, Judge(bundle, launcher), samples, last=id)


def _findings(
    built: Built,
    judge: Judge,
    samples: list[Sample],
    progress: Progress | None = None,
    last: str | None = None,
) -> list[Finding]:
    answered = [with_answers(built.worked, [(s.question, s.source)]) for s in samples]
    notebooks = [_up_to(last, as_notebook(each)) for each in (built.worked, built.blank, *answered)]
    results: dict[int, Result] = {}
    for index, result in judge.grade(enumerate(notebooks)):
        results[index] = result
        if progress:
            progress(len(results), len(notebooks))
    _require_sound(built, [results[0], results[1]])
    return [_finding(sample, results[index]) for index, sample in enumerate(samples, 2)]


def _up_to(last: str | None, notebook: Notebook) -> Notebook:
    ids = [cell.id for cell in notebook.cells]
    return Notebook(notebook.cells[: ids.index(last) + 1]) if last else notebook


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
