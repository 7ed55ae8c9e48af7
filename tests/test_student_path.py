"""A student's session in a real kernel: the checks as they go, and the last cell."""

import json
import shutil
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient

from helpers import KERNEL_ENV, blank, built, lab1_with, solution, with_cells
from lab1_cases import FIT, REFUSED, SIGMOID, changed, sigmoid
from logitlab.bank import as_notebook, with_answers
from logitlab.files import write_tree

pytestmark = pytest.mark.slow
TICK = "passes every public check"


class Student:
    """One kernel for most tests here. Each starts from the solution, saved under a new name."""

    def __init__(self, client, folder):
        self.client, self.folder = client, folder
        self.upload = folder / "lab1-submission.zip"

    def run(self, source):
        self.client.nb.cells = [cell := nbformat.v4.new_code_cell(source)]
        self.client.execute_cell(cell, 0)
        return said(cell)

    def work_through(self, ipynb):
        self.save(ipynb)
        for cell in as_notebook(ipynb).cells:
            if cell.kind == "code" and not cell.source.startswith(("plots.", "grader.")):
                self.run(cell.source)

    def save(self, ipynb, name="Zoë's lab (2).ipynb"):
        (self.folder / name).write_bytes(ipynb)

    def check(self, question):
        return self.run(f"grader.check({question!r})")

    def submit(self):
        return self.run("grader.submit()")

    def handed_in(self):
        return zipfile.ZipFile(self.upload).read("lab1.ipynb")


def said(cell):
    return "".join(
        f"Traceback: {o.ename}" if "ename" in o else o.get("text") or o.data.get("text/plain", "")
        for o in cell.outputs
    )


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("content") / "my lab"
    folder.mkdir()
    client = NotebookClient(nbformat.v4.new_notebook(), allow_errors=True)
    client.reset_execution_trackers()
    with client.setup_kernel(cwd=folder, env=KERNEL_ENV):
        yield Student(client, folder)


@pytest.fixture
def student(kernel):
    for path in [*kernel.folder.glob("*.*"), *kernel.folder.parent.glob("*.ipynb")]:
        path.unlink()
    write_tree(kernel.folder, built("lab1").student)
    kernel.run("import sys; sys.modules.pop('google.colab', None)")
    kernel.work_through(solution())
    kernel.upload.write_bytes(b"stale")
    return kernel


def test_a_check_names_the_mistake_with_the_call_and_both_values(student):
    losses = "np.logaddexp(0, (1 - 2 * y) * (c[0] + c[1] * x))"
    student.run(f"def ml_logit_cost(c, x, y):\n    return np.mean({losses})")
    said = student.check("q13_ml_logit_cost")
    assert "5 times too small for 5 points" in said
    assert all(part in said for part in ("Called: `ml_logit_cost(", "Returned:", "Expected:"))
    assert "check.public" not in said


def test_an_unknown_mistake_gets_a_next_step(student):
    student.run("def inv_logit(z):\n    return np.tanh(np.cos(z)) / 7")
    assert "Next: compare your brackets" in student.check("q04_inv_logit")
    assert "relies on `inv_logit`" in student.check("q06_rmse_logit_cost")


@pytest.mark.parametrize(
    ("question", "cell", "cause"),
    [
        (
            "q03_line_fit",
            f"line_fit = {FIT.replace('(hemoglobin, appetite_d)', '[1, 2]')}",
            "tuple",
        ),
        ("q04_inv_logit", "def inv_logit(z)\n    return z", "SyntaxError"),
        ("q04_inv_logit", f"1 / 0\n{SIGMOID}", "Question 4, line 1"),
    ],
)
def test_a_cell_that_passed_and_now_raises_is_not_judged_by_its_old_value(
    student, question, cell, cause
):
    assert "passes" in student.check(question)
    assert "Traceback" in student.run(cell)
    said = student.check(question)
    assert "the last run of its cell failed" in said and cause in said


def test_an_error_below_the_answer_leaves_it_to_be_checked(student):
    student.run(f"{SIGMOID}\n1 / 0")
    assert "passes" in student.check("q04_inv_logit")


def test_an_answer_is_not_judged_by_an_old_helper_or_an_old_cost(student):
    student.run("def inv_logit(z)\n    return z")
    assert "relies on `inv_logit`" in student.check("q05_params2pps")
    student.run("def rmse_any_line(c, x, y):\n    return np.mean((y - c[0] - c[1] * x) ** 2) ** .5")
    assert "before you changed `rmse_any_line`" in student.check("q03_line_fit")
    student.run(f"line_fit = {FIT}")
    assert "passes" in student.check("q03_line_fit")


def test_the_last_cell_uploads_the_renamed_notebook_and_not_the_untouched_one(student):
    assert TICK in student.submit()
    assert student.handed_in() == solution()


def test_two_files_that_could_be_the_one_make_no_upload(student):
    student.save(with_answers(solution(), [("q18_explanation", "An older essay.")]), "copy.ipynb")
    said = student.submit()
    assert "No upload" in said and "copy.ipynb" in said and "Zoë's lab (2).ipynb" in said
    assert not student.upload.exists()


def test_unsaved_work_makes_no_upload(student):
    student.run('why_success = "z"')
    assert "does not hold what you last ran for `why_success`" in student.submit()
    assert not student.upload.exists()


def test_an_answer_that_was_saved_and_not_run_is_handed_in(student):
    (student.folder / "lab1.ipynb").unlink()
    student.save(saved := sigmoid(SIGMOID.replace("1 /", "1.0 /")))
    assert TICK in student.submit()
    assert student.handed_in() == saved


@pytest.mark.parametrize("content", [b"", solution()[:5000]], ids=["empty", "half written"])
def test_a_file_that_cannot_be_read_is_named(student, content):
    student.save(content)
    assert "`Zoë's lab (2).ipynb` is empty or damaged" in student.submit()
    assert not student.upload.exists()


def test_cells_out_of_order_are_caught(student):
    fit = "line_fit = minimize(rmse_any_line, start, args=(hemoglobin, appetite_d))"
    student.save(with_cells(lab1_with(q03_line_fit=fit), last="start = [-0.5, 0.1]"))
    student.run("start = [-0.5, 0.1]")
    student.run(fit)
    said = student.submit()
    assert "Question 3 passes here, and fails when" in said
    assert "'start' is not defined" in said


def test_a_name_reused_further_down_is_caught(student):
    student.save(with_cells(solution(), last='why_plateau = "b"'))
    assert "`why_plateau` is set in Question 9 and again in a cell below" in student.submit()


def slow_search():
    forever = "for _ in range(10**12 if 'LABKIT_GRADING' in __import__('os').environ else 1):"
    return lab1_with(q03_line_fit=f"{forever} line_fit = {FIT}")


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (REFUSED["a file beside the notebook"], ["`helpers.py` is needed for Question", "line 1"]),
        (lambda: sigmoid(f"import pytest\n{SIGMOID} + 0 * id(pytest)"), ["`pytest` is not on"]),
        (REFUSED["a write outside the folder"], ["only in its own folder", "Question 4, line 2"]),
        (REFUSED["a text cell"], ["Question 4: The cell that sets `inv_logit` is a text"]),
        (slow_search, ["time limit of 5 s", "Question 3, line 1"]),
    ],
    ids=["helper file", "package", "absolute path", "text cell", "slow"],
)
def test_what_works_only_on_the_students_computer_gets_no_tick(student, make, expected):
    (student.folder / "helpers.py").write_text(f"import numpy as np\n{SIGMOID}")
    (student.folder / "lab1.ipynb").unlink()
    student.work_through(make())
    assert "passes" in student.check("q04_inv_logit")
    said = student.submit()
    assert TICK not in said and [part for part in expected if part not in said] == []


def test_an_edited_file_of_the_lab_gets_no_tick(student):
    with (student.folder / "plots.py").open("a") as file:
        file.write("\nmy_helper = 1\n")
    assert "`plots.py` has been changed" in student.submit()


def test_an_essay_in_the_wrong_place_is_told_where_it_goes(student):
    essay = "It stops on level ground."
    notebook = json.loads(solution())
    [cell] = [cell for cell in notebook["cells"] if cell["id"] == "q18_explanation"]
    cell.update(cell_type="code", source=essay)
    student.save(json.dumps(notebook).encode())
    assert "Question 18 is answered in a code cell" in student.submit()
    cell.update(cell_type="markdown", source="")
    notebook["cells"].append({**cell, "id": "last", "source": essay})
    student.save(json.dumps(notebook).encode())
    assert "move it there" in student.submit()


def test_colab_hands_in_the_page_or_else_a_downloaded_copy(student):
    """Colab is imitated: its kernel has only the blank from the zip beside it."""
    (student.folder / "Zoë's lab (2).ipynb").rename(student.folder / "page.json")
    student.run(
        "import json, sys, types\n"
        "colab = sys.modules['google.colab'] = types.SimpleNamespace(downloaded=[])\n"
        "sys.modules.setdefault('google', types.ModuleType('google'))\n"
        "colab.files = types.SimpleNamespace(download=colab.downloaded.append)"
    )
    assert "drop that file on the Files panel" in student.submit()
    student.save(solution(), "../lab1.ipynb")
    assert TICK in student.submit()
    (student.folder.parent / "lab1.ipynb").unlink()
    student.run(
        "page = {'get_ipynb': {'ipynb': json.load(open('page.json'))}}\n"
        "colab._message = types.SimpleNamespace(blocking_request=lambda kind, **_: page[kind])"
    )
    assert TICK in student.submit()
    assert json.loads(student.handed_in()) == json.loads(solution())
    assert student.upload.name in student.run("colab.downloaded[-1]")


def test_a_notebook_moved_away_from_its_files_is_told_so(student):
    shutil.rmtree(student.folder / "tests")
    student.run("try:\n    Grader()\nexcept FileNotFoundError as error:\n    said = str(error)")
    assert "Unzip the whole of lab1-student.zip" in student.run("said")


def run_all(lab, ipynb, folder):
    write_tree(folder, {**built(lab).student, f"{lab}.ipynb": ipynb})
    notebook = nbformat.reads(ipynb.decode(), 4)
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute(env=KERNEL_ENV)
    return [said(cell) for cell in notebook.cells if cell.cell_type == "code"]


@pytest.mark.every_python
def test_a_skipped_question_gives_one_calm_line_wherever_it_matters(tmp_path):
    [stub] = [cell for cell in as_notebook(blank("lab2")).cells if cell.id == "q05_logistic_loss"]
    *outputs, last = run_all(
        "lab2", with_answers(solution("lab2"), [(stub.id, stub.source)]), tmp_path
    )
    waiting = [output for output in outputs if "Question 5, which is not answered" in output]
    assert len(waiting) >= 6 and not any("\n" in output for output in waiting)
    assert not any(
        word in o for o in [*outputs, last] for word in ("Error", "not there", "not pass")
    )
    assert "Not answered yet: Question 5." in last and "without Question 5" in last


def test_after_a_restart_the_checks_say_what_to_run_and_the_last_cell_works(tmp_path):
    def skip_to_the_end(cells, at):
        cells[at + 1 :] = [c for c in cells if "".join(c["source"]).startswith("grader.")][-2:]

    write_tree(tmp_path, {"mine.ipynb": solution()})
    notebook = changed("from labkit import", skip_to_the_end)
    _, check, last = run_all("lab1", notebook, tmp_path)
    assert "not run yet" in check and "run all the cells above" in check
    assert TICK in last
