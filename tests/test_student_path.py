"""A student's session in a real kernel: the checks as they go, and the last cell."""

import shutil
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient

from helpers import KERNEL_ENV, built, lab1_with, solution, with_cells
from logitlab.bank import as_notebook
from logitlab.files import write_tree


class Student:
    """One kernel for all the tests here. Each starts from the solution, saved under a new name."""

    def __init__(self, client, folder):
        self.client, self.folder = client, folder
        self.upload = folder / "lab1-submission.zip"

    def run(self, source):
        self.client.nb.cells = [cell := nbformat.v4.new_code_cell(source)]
        self.client.execute_cell(cell, 0)
        return "".join(o.get("data", {}).get("text/plain", "") for o in cell.outputs)

    def save(self, ipynb):
        (self.folder / "Zoë's lab (2).ipynb").write_bytes(ipynb)


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my lab")
    write_tree(folder, built("lab1").student)
    client = NotebookClient(nbformat.v4.new_notebook(), allow_errors=True)
    client.reset_execution_trackers()
    with client.setup_kernel(cwd=folder, env=KERNEL_ENV):
        yield Student(client, folder)


@pytest.fixture
def student(kernel):
    kernel.upload.unlink(missing_ok=True)
    kernel.save(solution())
    for cell in as_notebook(solution()).cells:
        if cell.kind == "code" and not cell.source.startswith(("plots.", "grader.")):
            kernel.run(cell.source)
    return kernel


def test_a_check_names_the_mistake_with_the_call_and_both_values(student):
    losses = "np.logaddexp(0, (1 - 2 * y) * (c[0] + c[1] * x))"
    student.run(f"def ml_logit_cost(c, x, y):\n    return np.mean({losses})")
    said = student.run('grader.check("q13_ml_logit_cost")')
    assert "5 times too small for 5 points" in said
    assert all(part in said for part in ("Called: `ml_logit_cost(", "Returned:", "Expected:"))
    assert "check.public" not in said


def test_an_unknown_mistake_gets_a_next_step(student):
    student.run("def inv_logit(z):\n    return 1 / (3 + np.exp(-z))")
    assert "Next: compare your brackets" in student.run('grader.check("q04_inv_logit")')
    assert "relies on `inv_logit`" in student.run('grader.check("q06_rmse_logit_cost")')


def test_a_cell_that_raised_is_named_as_the_cause(student):
    student.run("del line_fit")
    student.run("line_fit = minimize(rmse_any_line, [0, 0], args=[hemoglobin, appetite_d])")
    assert "only if it is a tuple" in student.run('grader.check("q03_line_fit")')


def test_the_last_cell_uploads_the_renamed_notebook_and_not_the_untouched_one(student):
    assert "passes every public check" in student.run("grader.submit()")
    assert zipfile.ZipFile(student.upload).read("lab1.ipynb") == solution()


def test_unsaved_work_makes_no_upload(student):
    student.run('why_success = "a"')
    assert (
        "No upload was made" in (said := student.run("grader.submit()")) and "why_success" in said
    )
    assert not student.upload.exists()


def test_cells_out_of_order_are_caught(student):
    fit = "line_fit = minimize(rmse_any_line, start, args=(hemoglobin, appetite_d))"
    student.save(with_cells(lab1_with(q03_line_fit=fit), last="start = [-0.5, 0.1]"))
    student.run("start = [-0.5, 0.1]")
    student.run(fit)
    said = student.run("grader.submit()")
    assert "Question 3 passes here, and fails when" in said
    assert "'start' is not defined" in said


def test_a_name_reused_further_down_is_caught(student):
    student.save(with_cells(solution(), last='why_plateau = "b"'))
    assert "`why_plateau` is set in Question 9 and again in a cell below" in student.run(
        "grader.submit()"
    )


def test_a_notebook_moved_away_from_its_files_is_told_so(student):
    shutil.move(student.folder / "tests", student.folder / "elsewhere")
    student.run("try:\n    Grader()\nexcept FileNotFoundError as error:\n    said = str(error)")
    shutil.move(student.folder / "elsewhere", student.folder / "tests")
    assert "Unzip the whole of lab1-student.zip" in student.run("said")
