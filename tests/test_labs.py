"""What must hold of every lab, whichever labs there are."""

import itertools
import json
import re
import zipfile
from collections import Counter

import nbformat
import pytest
from nbclient import NotebookClient

from helpers import KERNEL_ENV, LABS, blank, built, otter_run, solution
from logitlab.bank import as_notebook, read_bank
from logitlab.demo import sample_class
from logitlab.files import write_tree, zipped
from logitlab.judge import open_judge
from logitlab.sandbox import TRUSTED
from logitlab.verify import verify_lab

pytestmark = pytest.mark.parametrize("lab", LABS)


def manifest(lab):
    return json.loads(built(lab).autograder["lab.json"])


def run_in_kernel(files, lab, folder):
    """The code cells, with their outputs. A traceback, or a warning that the text
    above it does not announce, fails the test."""
    write_tree(folder, files)
    notebook = nbformat.read(folder / f"{lab}.ipynb", 4)
    nbformat.validate(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute(env=KERNEL_ENV)
    for above, cell in itertools.pairwise(notebook.cells):
        if any(output.get("name") == "stderr" for output in cell.get("outputs", [])):
            assert "warning" in above.source.lower(), said(cell)
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def said(cell):
    return "".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in cell.outputs)


def test_it_is_worth_ninety_and_ten(lab):
    assert sum(question["points"] for question in manifest(lab)["questions"]) == 90
    assert sum(question["points"] for question in manifest(lab)["written"]) == 10


@pytest.mark.slow
def test_the_bank_is_marked_fairly_and_diagnosed(lab, impatient):
    findings = verify_lab(built(lab))
    assert [(f.sample.title, f.faults) for f in findings if f.faults] == []
    wrong = [finding for finding in findings if finding.sample.verdict != "right"]
    assert sum(finding.diagnosed for finding in wrong) >= 0.9 * len(wrong)


def test_the_bank_covers_every_question(lab):
    counts = Counter((s.question, s.verdict) for s in read_bank(built(lab)))
    cells = {cell.id: cell.source for cell in as_notebook(blank(lab)).cells}
    for question in manifest(lab)["questions"]:
        assert counts[question["id"], "wrong"] + counts[question["id"], "public-only"] >= 1
        if f"def {question['name']}(" in cells[question["id"]]:
            assert counts[question["id"], "right"] >= 4
            assert counts[question["id"], "public-only"] >= 1


@pytest.mark.slow
def test_the_untouched_notebook_runs_and_says_nothing_is_answered(lab, tmp_path):
    cells = run_in_kernel(built(lab).student, lab, tmp_path)
    checks = [said(cell) for cell in cells if cell.source.startswith("grader.check")]
    assert checks == [
        f"Question {int(q['id'][1:3])}: not answered yet" for q in manifest(lab)["questions"]
    ]
    assert "Error" not in "".join(map(said, cells))


@pytest.mark.slow
def test_the_solution_runs_draws_and_warns_only_where_it_says_so(lab, tmp_path):
    cells = run_in_kernel(built(lab).solution, lab, tmp_path)
    assert not re.search(
        "Nothing to show|to pass their checks|not there yet", "".join(map(said, cells))
    )
    assert sum("image/png" in o.get("data", {}) for cell in cells for o in cell.outputs) >= 4
    assert "passes every public check" in said(cells[-1])
    with zipfile.ZipFile(tmp_path / f"{lab}-submission.zip") as upload:
        assert upload.read(f"{lab}.ipynb") == built(lab).solution[f"{lab}.ipynb"]


@pytest.mark.slow
def test_stock_otter_agrees_question_by_question(lab, tmp_path):
    """tests/tools/agree_with_otter.py does this for a wider spread."""
    archive = tmp_path / "autograder.zip"
    archive.write_bytes(zipped(built(lab).autograder))
    mixed = dict(enumerate(sample_class(built(lab), 8)))
    with open_judge(str(archive), TRUSTED) as judge:
        results = dict(judge.grade((n, as_notebook(ipynb)) for n, ipynb in mixed.items()))
    weakest = min(results, key=lambda n: results[n].score)
    ours = {answer.id: answer.score for answer in results[weakest].answers}
    assert 0 < sum(ours.values()) < 90
    assert otter_run(archive, mixed[weakest], tmp_path) == ours
    assert sum(otter_run(archive, solution(lab), tmp_path).values()) == 90
    assert otter_run(archive, blank(lab), tmp_path) == dict.fromkeys(ours, 0)
