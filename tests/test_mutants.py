"""Cosmic Ray's mutants of each solution: every one that behaves differently must lose marks.

Run with `-s` to see the counts. The mutants that change nothing are listed, each with its reason,
in `solutions/<lab>/equivalent_mutants.yaml`.
"""

import difflib
import itertools

import pytest
import yaml
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

from helpers import LABS, built, lost, solution
from logitlab import kit
from logitlab.bank import as_notebook, with_answers
from logitlab.judge import open_judge
from logitlab.sandbox import TRUSTED


def mutants_of(source):
    """Each mutated source, by the line that differs."""
    found = {}
    for operator in map(get_operator, operator_names()):
        if not operator.arguments():
            for occurrence in itertools.count():
                if (mutant := mutate_code(source, operator(), occurrence)) is None:
                    break
                changes = difflib.unified_diff(source.splitlines(), mutant.splitlines(), n=0)
                added = [line[1:].partition("#")[0].strip() for line in changes if line[0] == "+"]
                found[" ".join(added[1:])] = mutant
    return found


@pytest.mark.parametrize("lab", LABS)
@pytest.mark.slow
def test_only_the_listed_equivalent_mutants_survive(lab, impatient):
    mutants = {
        (cell.id, line): source
        for cell in as_notebook(solution(lab)).cells
        if cell.kind == "code" and cell.id.startswith("q")
        for line, source in mutants_of(cell.source).items()
    }
    notebooks = (
        (key, as_notebook(with_answers(solution(lab), [(key[0], source)])))
        for key, source in mutants.items()
    )
    with open_judge(built(lab).autograder, TRUSTED) as judge:
        losses = {key: lost(result) for key, result in judge.grade(notebooks)}
    survivors = sorted(key for key, questions in losses.items() if not questions)
    print(f"\n{lab}: {len(mutants)} mutants, {len(survivors)} survive")

    listed = yaml.safe_load((kit.lab_folder(lab) / "equivalent_mutants.yaml").read_text())
    ids = {question.name: question.id for question in built(lab).manifest.questions}
    equivalent = [(ids[each["question"]], line) for each in listed for line in each["lines"]]
    assert all(each["reason"] for each in listed)
    assert set(equivalent) <= mutants.keys()
    unexplained = [key for key in survivors if key not in equivalent]
    assert not unexplained, "\n".join(map(" | ".join, unexplained))
    assert {key: got for key, got in losses.items() if got not in ([], [key[0]])} == {}
