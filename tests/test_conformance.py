"""The last cell and the grader give the same verdicts, over the bank and the awkward notebooks."""

import json
import subprocess
import sys

import pytest

from helpers import KERNEL_ENV, LABS, built, solution
from lab1_cases import REFUSED, RIGHT, SIGMOID
from logitlab.bank import as_notebook, read_bank, with_answers
from logitlab.files import write_tree
from logitlab.judge import open_judge
from logitlab.sandbox import Landlocked

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux"),
]

# Run in the student's folder, so by the labkit that students are given.
LAST_CELL = """
import json, pathlib
from labkit.handin.rehearse import open_rehearsal, rehearse
from labkit.ipynb import read_ipynb
from labkit.runner import limits

limits.step_seconds = lambda overruns: 1.0
with open_rehearsal() as launcher:
    for path in pathlib.Path("cases").iterdir():
        verdicts = rehearse(launcher, read_ipynb("", path.read_bytes())).verdicts
        print(json.dumps([int(path.name), [q for q in verdicts if verdicts[q].state != "passed"]]))
"""


@pytest.mark.parametrize("lab", LABS)
def test_the_same_public_checks_fail(lab, tmp_path, impatient):
    cases = {
        f"{each.question}: {each.title}": with_answers(
            solution(lab), [(each.question, each.source)]
        )
        for each in read_bank(built(lab))
    }
    if lab == "lab1":
        cases |= {title: make() for title, make in (RIGHT | REFUSED).items()}
    titles = list(cases)
    write_tree(tmp_path, built(lab).student)
    write_tree(tmp_path, {f"cases/{n}": ipynb for n, ipynb in enumerate(cases.values())})
    (tmp_path / "helpers.py").write_text(f"import numpy as np\n{SIGMOID}")

    lines = subprocess.check_output([sys.executable, "-c", LAST_CELL], cwd=tmp_path, env=KERNEL_ENV)
    last_cell = {titles[n]: failing for n, failing in map(json.loads, lines.splitlines())}
    with open_judge(built(lab).autograder, Landlocked(), jobs=1) as judge:
        grader = {
            title: [
                a.id for a in result.answers if any(not (c.passed or c.hidden) for c in a.checks)
            ]
            for title, result in judge.grade((t, as_notebook(nb)) for t, nb in cases.items())
        }
    assert last_cell == grader
    assert 0.3 < sum(map(bool, grader.values())) / len(grader) < 0.9
    assert all("q04_inv_logit" in grader[title] for title in REFUSED if lab == "lab1")
