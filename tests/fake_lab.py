"""A three-question lab and a judge that marks it by looking for words."""

import csv
import json

from labkit.written import Written
from logitlab.manifest import Manifest, Question, Topic
from logitlab.results import Answer, Check, Problem, Result

RUBRIC = "Full marks for *saturation*: the model answer mentions a vanishing slope."
PLACEHOLDER = "_Type your answer here._"
MANIFEST = Manifest(
    format=1,
    name="toy",
    title="Toy lab: three small costs",
    questions=[
        Question("q01_inv_logit", "inv_logit", "The sigmoid", 30),
        Question("q02_cost", "cost", "A mean cost", 40),
        Question("q03_choice", "choice", "Why the plateau?", 20),
    ],
    written=[
        Written(
            "w01_why", "Why does it stick?", 6, "Explain the **plateau**.", RUBRIC, PLACEHOLDER
        ),
        Written("w02_fix", "What would you do?", 4, "Name a remedy.", RUBRIC, PLACEHOLDER),
    ],
    mistakes={"sum": Topic("Summed where a mean was asked for", "Compare `sum` with `mean`.")},
)
RIGHT = {
    "inv_logit": 'def inv_logit(z):\n    """The sigmoid."""\n    return 1 / (1 + exp(-z))',
    "cost": "def cost(errors):\n    return mean(errors)",
    "choice": 'choice = "b"',
}
SUMMED = "def cost(errors):\n    return sum(errors)"


def notebook(why="The slope vanishes.", fix="Restart it.", **code):
    """Cell 1 is the title, and the answers to the three questions are cells 2 to 4."""
    cells = [("markdown", "title", "<!-- logitlab: toy -->\n# Toy lab")]
    cells += [("code", q.id, code.get(q.name, RIGHT[q.name])) for q in MANIFEST.questions]
    for question, text in zip(MANIFEST.written, (why, fix), strict=True):
        cells += [
            ("markdown", f"{question.id}-start", f"<!-- answer: {question.id} -->"),
            ("markdown", question.id, text),
            ("markdown", f"{question.id}-end", "<!-- end answer -->"),
        ]
    listed = [{"cell_type": k, "id": id, "source": text, "metadata": {}} for k, id, text in cells]
    return json.dumps({"cells": listed, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def hand_in(folder, student, **answers):
    folder.mkdir(exist_ok=True)
    path = folder / f"{student}.ipynb"
    path.write_text(notebook(**answers), encoding="utf-8")
    return path


class FakeJudge:
    manifest = MANIFEST

    def __init__(self, key="b", failing=(), before_each=lambda judge: None):
        self.digests = {"tests": f"choice is {key}", "data": "none"}
        self.versions = {"logitlab": "1.0"}
        self.key, self.failing, self.before_each = key, failing, before_each
        self.seen = []

    def grade(self, notebooks):
        for student, book in notebooks:
            self.before_each(self)
            self.seen.append(student)
            failed = Result("error", "Traceback: assert hidden_test_source")
            yield student, failed if student in self.failing else self.mark(book)

    def mark(self, book):
        code = "\n".join(cell.source for cell in book.cells)
        sigmoid = [
            Check("Matches the sigmoid", True, 30, "exp(-z)" in code, "It falls as `z` grows.")
        ]
        cost = [
            Check("Returns a number", True, 15, "def cost" in code, "`cost` is not defined."),
            Check(
                "Averages", True, 25, "mean(" in code, "5 times too large: cell 3, line 2.", "sum"
            ),
        ]
        choice = [Check("The right choice", True, 20, f'"{self.key}"' in code, "Look at the plot.")]
        answers = [
            Answer(q.id, sum(c.points for c in checks if c.passed), q.points, checks)
            for q, checks in zip(MANIFEST.questions, (sigmoid, cost, choice), strict=True)
        ]
        problems = [
            Problem(number, f"At cell {number}, line 1: `{cell.source}`")
            for number, cell in enumerate(book.cells, 1)
            if cell.source.startswith("raise")
        ]
        return Result("graded", answers=answers, problems=problems, stopped="while True" in code)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path, rows, encoding="utf-8", delimiter=","):
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def grades(out):
    return {row["student"]: row for row in read_csv(out / "grades.csv")}


def type_marks(sheet, student, why, fix, comment=""):
    rows = read_csv(sheet)
    for row in rows:
        if row["student"] == student:
            row.update(mark=why if row["question"] == "w01_why" else fix, comment=comment)
    write_csv(sheet, rows)


def type_overrides(out, *lines):
    text = "\n".join(["student,question,mark,reason", *lines])
    (out / "overrides.csv").write_text(text, encoding="utf-8")


def page(out, name):
    return (out / name).read_text(encoding="utf-8")


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
