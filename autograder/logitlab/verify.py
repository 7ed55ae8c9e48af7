"""Does a lab mark fairly? Grade its solution, its blank and every bank answer, and compare."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .bank import Sample, as_notebook, read_bank, with_answers
from .build import build_lab
from .errors import KitError
from .judge import open_judge
from .results import Result


@dataclass(frozen=True)
class Finding:
    sample: Sample
    score: float  # on the sample's own question; for the solution and the blank, on all
    points: float
    diagnosed: bool  # it was told the very mistake that the bank records
    faults: list[str]  # the ways in which the marking was unfair


def verify_lab(folder: Path, progress: Callable[[int, int], None] | None = None) -> list[Finding]:
    built = build_lab(folder)
    solution, blank = (files[f"{built.name}.ipynb"] for files in (built.solution, built.student))
    samples = [Sample("", "The solution", "right", ""), Sample("", "The blank", "wrong", "")]
    samples += read_bank(folder)
    notebooks = [solution, blank]
    notebooks += [with_answers(solution, [(s.question, s.source)]) for s in samples[2:]]
    results: dict[int, Result] = {}
    with open_judge(built.autograder, "none") as judge:
        for index, result in judge.grade(enumerate(map(as_notebook, notebooks))):
            if result.status == "error":
                raise KitError(f"{built.name}, '{samples[index].title}': {result.reason}")
            results[index] = result
            if progress:
                progress(len(results), len(samples))
    return [_finding(sample, results[index]) for index, sample in enumerate(samples)]


def _finding(sample: Sample, result: Result) -> Finding:
    own = [answer for answer in result.answers if sample.question in ("", answer.id)]
    score, points = sum(a.score for a in own), sum(a.points for a in own)
    told = {check.mistake for answer in own for check in answer.checks if check.hidden}
    diagnosed = sample.diagnosis is not None and sample.diagnosis in told
    faults = list(_faults(sample, result, score, points))
    if sample.diagnosis and not diagnosed:
        faults.append(f"is told {sorted(filter(None, told))}, not {sample.diagnosis}")
    return Finding(sample, score, points, diagnosed, faults)


def _faults(sample: Sample, result: Result, score: float, points: float) -> Iterator[str]:
    for answer in result.answers:
        own = sample.question in ("", answer.id)
        failed = [check for check in answer.checks if not check.passed]
        if answer.score < answer.points and (sample.verdict == "right" or not own):
            yield f"loses marks on {answer.id}: {failed[-1].message}"
        elif sample.verdict == "right" and any(check.mistake for check in failed):
            yield f"is told of a mistake on {answer.id}: {failed[0].message}"
        elif own and sample.verdict == "public-only" and any(not c.hidden for c in failed):
            yield f"does not pass the public check: {failed[0].message}"
    if sample.verdict != "right" and score == points:
        yield "earns full marks"
    exact = 0 if sample.verdict == "wrong" and not sample.question else sample.score
    if exact is not None and score != exact:
        yield f"earns {score:g}, not {exact:g}"
