"""The commands, end to end, with the real judge."""

import codecs
import csv
import json
import os
import pickle
import sys
import time
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
import psutil
import pytest
from nbconvert import PythonExporter

from helpers import blank, built, lab1_with, run_logitlab, solution
from lms import LAYOUTS, zip_of
from logitlab.files import write_tree, zipped
from logitlab.folder import grade_class
from week import awkward_class

linux = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_a_download_becomes_gradebook_feedback_and_report(layout, judge, tmp_path):
    made, statuses = awkward_class("lab1", layout, 6, tmp_path)
    out = tmp_path / "out"
    grade_class(judge, made.download, out, made.roster)
    rows = {row["student"]: row for row in table(out / "grades.csv")}
    assert Counter(row["status"] for row in rows.values()) == Counter(statuses)
    repeated = rows[made.keys[1]]
    assert float(repeated["autograded"]) > 0
    assert (rows[made.keys[2]]["autograded"], repeated["total"]) == ("", "")

    [sheet] = out.glob("marks*.csv")
    marks = table(sheet)
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, marks[0])
        writer.writeheader()
        writer.writerows({**row, "mark": "7"} for row in marks)
    assert grade_class(judge, made.download, out, made.roster).judged == 0
    book = {row[made.id_column]: row[made.grade_column] for row in table(out / "gradebook.csv")}
    assert float(book[made.ids[1]]) == float(repeated["autograded"]) + 7
    assert not book.get(made.ids[2]) and not book.get(made.ids[3])
    assert len(list(out.glob("students/*/feedback.html"))) >= 5
    assert (out / "report.html").exists()


@linux
@pytest.mark.slow
def test_a_killed_run_leaves_no_process_and_resumes_to_the_same_grades(judge, tmp_path):
    made, _ = awkward_class("lab1", "Canvas", 24, tmp_path)
    grade_class(judge, made.download, tmp_path / "whole", made.roster)
    arguments = ["grade", "lab1", made.download, "--out", tmp_path / "cut", "--roster", made.roster]
    run = psutil.Popen([sys.executable, "-m", "logitlab", *arguments])
    while len(list(tmp_path.glob("cut/students/*"))) < 8 and run.poll() is None:
        time.sleep(0.01)
    children = run.children(recursive=True)
    run.kill()
    run.wait()
    _, alive = psutil.wait_procs(children, timeout=10)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []
    assert not (tmp_path / "cut/grades.csv").exists()
    assert run_logitlab(*arguments).returncode == 0
    assert (tmp_path / "cut/grades.csv").read_bytes() == (
        tmp_path / "whole/grades.csv"
    ).read_bytes()


def test_every_form_of_upload_earns_the_same(judge, tmp_path):
    notebook = nbformat.reads(solution().decode(), 4)
    bare = [{"cell_type": cell.cell_type, "source": cell.source} for cell in notebook.cells]
    conda = {**notebook, "metadata": {"kernelspec": {"name": "conda-base-py"}}}
    clutter = {"__MACOSX/._lab1.ipynb": b"\0", ".ipynb_checkpoints/lab1.ipynb": blank()}
    uploads = {
        "bare.ipynb": json.dumps({"cells": bare, "nbformat": 4}).encode(),
        "conda.ipynb": codecs.BOM_UTF8 + json.dumps(conda, indent=1).replace("\n", "\r\n").encode(),
        "jupyter.py": PythonExporter().from_notebook_node(notebook)[0].encode(),
        "vscode.py": jupytext.writes(notebook, "py:percent").encode(),
        "folder.zip": zip_of({**built("lab1").student, "mine.ipynb": solution()}),
        "nested.zip": zip_of({"in.zip": zip_of({**clutter, "a/lab1.ipynb": solution()})}),
        "wrong-lab.ipynb": solution("lab2"),
    }
    write_tree(tmp_path / "class", uploads)
    grade_class(judge, tmp_path / "class", tmp_path / "out")
    marks = {row["student"]: row["autograded"] for row in table(tmp_path / "out/grades.csv")}
    assert marks == {**{name.split(".")[0]: "90" for name in uploads}, "wrong-lab": ""}


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


@linux
@pytest.mark.slow
def test_grading_an_export_against_a_built_zip_never_reads_otters_log(tmp_path):
    (tmp_path / "lab.zip").write_bytes(zipped(built("lab1").autograder))
    export = {".OTTER_LOG": pickle.dumps(Trap(tmp_path / "sprung")), "Copy of it.ipynb": solution()}
    (tmp_path / "one.zip").write_bytes(zip_of(export))
    assert run_logitlab("grade", "lab.zip", "one.zip", "--out", "o", cwd=tmp_path).returncode == 0
    [row] = table(tmp_path / "o/grades.csv")
    assert (row["student"], row["q04_inv_logit"], row["autograded"]) == ("one", "6", "90")
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("build lab9 --out o", "no lab called 'lab9'"),
        ("build --out o --data a.csv", "--data is for one lab"),
        ("build lab1 --out o --data a.csv", "cannot take --data"),
        ("grade . lab1 --out o --trust", "is not a lab"),
        ("grade nowhere.zip . --out o --trust", "nowhere.zip"),
    ],
)
def test_an_error_is_a_sentence(arguments, said, tmp_path):
    run = run_logitlab(*arguments.split(), cwd=tmp_path)
    assert run.returncode == 1
    assert said in run.stderr and len(run.stderr.splitlines()) == 1
    assert list(tmp_path.iterdir()) == []


@linux
@pytest.mark.slow
def test_an_installed_wheel_works_alone_and_hides_its_labs(wheel, tmp_path):
    there = {"cwd": tmp_path, "env": wheel}
    assert "installed copy" in run_logitlab("refresh", **there).stderr

    assert "report.html" in run_logitlab("demo", **there).stdout
    statuses = Counter(row["status"] for row in table(tmp_path / "logitlab-demo/grades.csv"))
    assert statuses == {"graded": 19, "unreadable": 1}

    source = Path(wheel["PYTHONPATH"]) / "logitlab/_shipped/solutions/lab1/questions/inv_logit.py"
    assert source.exists()
    (tmp_path / "a.ipynb").write_bytes(lab1_with(cell_2=f"open('{source}')"))
    assert run_logitlab("grade", "lab1", "a.ipynb", "--out", "o", **there).returncode == 0
    assert "PermissionError" in (tmp_path / "o/students/a/results.json").read_text()
