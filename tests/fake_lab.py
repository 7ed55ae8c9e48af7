"""A three-question lab and a judge that marks it by looking for words."""

import csv
import json

from bs4 import BeautifulSoup

from labkit.written import Row, Written
from logitlab.folder import Settings, grade_class, update_folder
from logitlab.manifest import Manifest, Question, Topic
from logitlab.results import Answer, Check, Place, Problem, Result, Slip

RUBRIC = "Full marks for *saturation*: the model answer mentions a vanishing slope."
PLACEHOLDER = "_Type your answer here._"
ROWS = [Row(4.0, "Names the flat end", "The slope is $p(1-p)$."), Row(2.0, 'Explains "success"')]
MANIFEST = Manifest(
    format=1,
    name="toy",
    title="Toy lab: three small costs",
    questions=[
        Question("q01_inv_logit", "inv_logit", "The sigmoid", 30.0),
        Question("q02_cost", "cost", "A mean cost", 40.0),
        Question("q03_choice", "choice", "Why the plateau?", 20.0),
    ],
    written=[
        Written(
            "w01_why",
            "Why does it stick?",
            6.0,
            "Explain the **plateau**.",
            RUBRIC,
            PLACEHOLDER,
            ROWS,
        ),
        Written("w02_fix", "What would you do?", 4.0, "Name a remedy.", RUBRIC, PLACEHOLDER),
    ],
    mistakes={"sum": Topic("Summed where a mean was asked for", "Compare `sum` with `mean`.")},
)
RIGHT = {
    "inv_logit": 'def inv_logit(z):\n    """The sigmoid."""\n    return 1 / (1 + exp(-z))',
    "cost": "def cost(errors):\n    return mean(errors)",
    "choice": 'choice = "b"',
}
FLIPPED = "def inv_logit(z):\n    return 1 / (1 + exp(z))"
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

    def __init__(self, key="b", failing=(), before_each=lambda judge: None, packages=()):
        self.packages = packages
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
        lacking = ["jax"] if "import jax" in code and "jax" not in self.packages else []
        right = "exp(-z)" in code and not lacking
        slips = [
            Slip(Place(number, at), "the signs", line, line.replace("exp(z)", "exp(-z)"))
            for number, cell in enumerate(book.cells, 1)
            for at, line in enumerate(cell.source.split("\n"), 1)
            if "exp(z)" in line
        ]
        sigmoid = [
            Check("Matches the sigmoid", True, 15, passed, "It falls as `z` grows.", slips=slips)
            for passed in (right, right or bool(slips))
        ]
        advice = "Your cost is 5 times too large."
        summed = f"{advice}\nReturned: `10`", "sum", advice, [Place(3, 2)]
        cost = [
            Check("Returns a number", True, 15, "def cost" in code, "`cost` is not defined."),
            Check("Averages", True, 25, "mean(" in code, *summed),
        ]
        choice = [Check("The right choice", True, 20, f'"{self.key}"' in code, "Look at the plot.")]
        answers = [
            Answer(q.id, sum(c.points for c in checks if c.passed), q.points, checks)
            for q, checks in zip(MANIFEST.questions, (sigmoid, cost, choice), strict=True)
        ]
        problems = [
            Problem(number, f"It stopped at `{cell.source}`", [Place(number, 1)])
            for number, cell in enumerate(book.cells, 1)
            if cell.source.startswith("raise")
        ]
        return Result(
            "graded",
            answers=answers,
            problems=problems,
            stopped="while True" in code,
            holds=[f"The grader lacks `{package}`." for package in lacking],
            flags=["An answer cell is now Markdown."] if "# flagged" in code else [],
            lacking=lacking,
        )


class Class:
    """A folder of uploads, and the grading folder that they go into."""

    def __init__(self, root):
        self.root, self.inbox, self.out = root, root / "in", root / "out"
        self.sheet = self.out / "marks.csv"

    def run(self, judge=None, path=None, roster=None, student=None, **settings):
        places = path or self.inbox, self.out, roster
        options = {"settings": Settings(**settings), "student": student}
        return grade_class(judge or FakeJudge(), *places, **options)

    def update(self, **settings):
        return update_folder(self.out, Settings(**settings))

    def marks(self, student):
        row = grades(self.out)[student]
        return row["autograded"], row["written"], row["total"]

    def feedback(self, student):
        """The page's text."""
        html = page(self.out, f"students/{student}/feedback.html")
        return " ".join(BeautifulSoup(html, "html.parser").body.get_text(" ").split())


def flagged(summary):
    return {c.title: [grade.student.key for grade, _ in c.cases] for c in summary.concerns}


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
