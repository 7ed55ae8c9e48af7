"""A course of one's own: finding labs, `init`, and the tutorial from an installed wheel."""

import csv
import json
import shutil
import subprocess
import sys

import pytest

import tutorial
from helpers import built, run_logitlab
from logitlab import kit
from logitlab.bank import with_answers
from logitlab.build import build_lab
from logitlab.errors import KitError
from logitlab.files import write_tree
from logitlab.start import start_course


@pytest.fixture
def places(tmp_path):
    labs = ["course/lab1", "course/own", "loose/lab1", "clone/solutions/lab1"]
    others = ["course/course.toml", "course/dist/lab1/x", "old/lab1/master.py", "empty/x"]
    write_tree(tmp_path, dict.fromkeys([*(f"{lab}/lab.py" for lab in labs), *others], b""))
    return tmp_path


@pytest.mark.parametrize(
    ("where", "lab", "found"),
    [
        ("course", "lab1", "course/lab1"),
        ("course/dist", "lab1", "course/lab1"),
        ("course/own", ".", "course/own"),
        ("course", "../loose/lab1/", "loose/lab1"),
        ("empty", "../course/own/lab.py", "course/own"),
        ("loose", "lab1", "loose/lab1"),
        ("loose/lab1", "lab1", "loose/lab1"),
        ("clone", "lab1", "clone/solutions/lab1"),
        ("empty", "lab1", kit.SHIPPED / "lab1"),
    ],
)
def test_the_nearest_lab_is_the_one_meant(places, monkeypatch, where, lab, found):
    monkeypatch.chdir(places / where)
    assert kit.find_lab(lab) == kit.find_source(lab) == places / found


@pytest.mark.parametrize(
    ("where", "lab", "said"),
    [
        ("course", "lab2", "has no lab2. `logitlab init"),
        ("course", "lab9", "are: lab1, own"),
        ("empty", "./lab1", "is not a lab"),
        ("old", "lab1", "format of logitlab 1"),
    ],
)
def test_the_packaged_lab_never_stands_in_for_another(places, monkeypatch, where, lab, said):
    monkeypatch.chdir(places / where)
    with pytest.raises(KitError, match=said):
        kit.find_lab(lab)


def test_no_name_means_the_labs_of_this_course(places, monkeypatch):
    monkeypatch.chdir(places / "course/dist")
    assert kit.find_labs(None) == [places / "course/lab1", places / "course/own"]


def test_init_copies_labs_with_their_data_and_never_overwrites(tmp_path):
    start_course(tmp_path, [kit.lab_folder("lab3")])
    data = sorted(path.name for path in (tmp_path / "lab3/data").iterdir())
    assert data == ["README.md", "ckd_clean.csv", "mtcars.csv"]
    assert build_lab(tmp_path / "lab3").autograder == built("lab3").autograder
    (tmp_path / "course.toml").write_text("# mine")
    with pytest.raises(KitError, match="lab3 exists already"):
        start_course(tmp_path, [kit.lab_folder("lab2"), kit.lab_folder("lab3")])
    assert not (tmp_path / "lab2").exists()
    start_course(tmp_path, [kit.lab_folder("lab2")])
    assert kit.lab_names(tmp_path) == ["lab2", "lab3"]
    assert (tmp_path / "course.toml").read_text() == "# mine"


def only_row(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    return row


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")
def test_the_tutorial_word_for_word_from_an_installed_wheel(wheel, tmp_path):
    course, said = tmp_path / "stats", {}

    def run(arguments, folder):
        done = run_logitlab(*arguments, cwd=folder, env=wheel)
        assert done.returncode == 0, done.stdout + done.stderr
        said[" ".join(arguments[:2])] = done.stdout
        if arguments[0] == "init":
            shutil.copytree(course / "lab1", tmp_path / "untouched")
        else:
            assert done.stdout.startswith(f"Using {course / arguments[1]}\n")

    tutorial.follow(tmp_path, run)
    assert said["init stats"].startswith("Using the packaged lab1")
    assert "Of 1 right and 1 wrong answers, 0 are marked unfairly" in said["verify lab1"]

    diff = ["diff", "-r", "-x", "__pycache__", tmp_path / "untouched", course / "lab1"]
    lines = subprocess.run(diff, capture_output=True, text=True, check=False).stdout.splitlines()
    assert sorted(line[0] for line in lines if line[0] in "<>O") == list("<<>>OO")

    handed_out = json.loads((course / "dist/lab1/student/labkit/published.json").read_bytes())
    before = [question.name for question in built("lab1").manifest.questions]
    assert set(before) ^ set(handed_out["questions"].values()) == {"odds", "why_plateau"}
    assert "means (7 points)" in (course / "dist/lab1/student/lab1.ipynb").read_text()

    assert only_row(course / "graded/grades.csv")["total"] == "0"
    assert only_row(course / "regraded/grades.csv")["total"] == ""
    answers = [
        ("q01_to_kelvin", "to_kelvin = lambda c: 273.15 + c"),
        ("q02_coldest", "coldest='b'"),
    ]
    blank = (course / "dist/heat/student/heat.ipynb").read_bytes()
    (course / "ann.ipynb").write_bytes(with_answers(blank, answers))
    run(["grade", "dist/heat/heat-gradescope.zip", "ann.ipynb", "--out", "ann"], course)
    assert only_row(course / "ann/grades.csv")["total"] == "5"
