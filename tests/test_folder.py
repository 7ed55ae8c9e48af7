"""The grading folder: what a run writes, what it regrades, and what it refuses."""

import json
import os
import shutil
from pathlib import Path, PureWindowsPath

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from fake_lab import (
    FLIPPED,
    MANIFEST,
    SUMMED,
    Class,
    FakeJudge,
    grades,
    hand_in,
    notebook,
    page,
    read_csv,
    snapshot,
    type_marks,
    type_overrides,
)
from helpers import run_logitlab
from labkit.notebook import Cell, Notebook
from lms import Student, lay_out
from logitlab.errors import KitError
from logitlab.folder import grade_class, update_folder
from logitlab.folder.names import FolderNames
from logitlab.grades.cells import answer_cells
from logitlab.results import Check

CANVAS_ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section,toy (77)
    Points Possible,,,,,100
"One, Student",101,0001,one,A,
"Two, Student",102,0002,two,A,
"Three, Student",103,0003,three,A,
"""


@pytest.fixture
def inbox(tmp_path):
    hand_in(tmp_path / "in", "ann")
    hand_in(tmp_path / "in", "bob", cost=SUMMED)
    hand_in(tmp_path / "in", "cat", choice='choice = "a"')
    return tmp_path / "in"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_only_graded_rows_carry_scores_and_unmarked_is_not_zero(inbox, out):
    (inbox / "dan.ipynb").write_text('{"cells": [')
    summary = grade_class(FakeJudge(failing={"cat"}), inbox, out)
    assert page(out, "grades.csv").splitlines() == [
        "student,status,q01_inv_logit,q02_cost,q03_choice,autograded,written,total,days_late,penalty",
        "ann,graded,30,40,20,90,,,,0",
        "bob,graded,30,15,20,65,,,,0",
        "cat,error,,,,,,,,",
        "dan,unreadable,,,,,,,,",
    ]
    assert "Waiting: 2 for written marks, 1 unreadable, 1 after a grader error." in str(summary)
    for student in ("cat", "dan"):
        assert "score" not in json.loads(page(out, f"students/{student}/results.json"))
    assert "hidden_test_source" in page(out, "report.html")
    assert not any(b"hidden_test_source" in file for file in snapshot(out / "students").values())


def test_a_result_records_what_reproduces_it(inbox, out):
    grade_class(FakeJudge(), inbox, out)
    ann, bob = (json.loads(page(out, f"students/{name}/results.json")) for name in ("ann", "bob"))
    assert sum(test.get("score", 0) for test in bob["tests"]) == 65
    assert bob["extra_data"]["versions"] == {"logitlab": "1.0"}
    assert bob["extra_data"]["digests"]["tests"] == "choice is b"
    assert bob["extra_data"]["digests"]["code"] != ann["extra_data"]["digests"]["code"]


def test_the_gradebook_holds_only_known_totals(tmp_path, out):
    inbox, roster = tmp_path / "in", tmp_path / "roster.csv"
    roster.write_text(CANVAS_ROSTER)
    hand_in(inbox, "onestudent_101_9001_toy")
    hand_in(inbox, "twostudent_LATE_102_9002_toy", cost=SUMMED)
    hand_in(inbox, "auditor_555_9003_toy")

    def filled(name):
        return {
            row["ID"]: row["toy (77)"]
            for row in read_csv(out / name)
            if row["ID"] and row["toy (77)"]
        }

    summary = grade_class(FakeJudge(), inbox, out, roster)
    assert filled("gradebook.csv") == {}
    assert filled("gradebook-autograded-only.csv") == {"101": "90", "102": "65"}
    assert summary.counts == {"graded": 3, "missing": 1}
    assert {c.title: len(c.cases) for c in summary.concerns} == {
        "Missing": 1,
        "Not on the roster": 1,
    }

    keys = {part: key for key in grades(out) for part in ("101", "102", "103") if part in key}
    type_marks(out / "marks.csv", keys["101"], 6, 3.5)
    type_overrides(out, f'"{keys["103"]}",total,0,Nothing handed in')
    grade_class(FakeJudge(), inbox, out)  # the roster is remembered
    assert filled("gradebook.csv") == {"101": "99.5", "103": "0"}

    hand_in(inbox, "threestudent_LATE_103_9004_toy")
    summary = grade_class(FakeJudge(), inbox, out)
    assert filled("gradebook.csv") == {"101": "99.5"}
    assert summary.counts == {"graded": 4}
    assert len(list((out / "students").iterdir())) == 4
    assert any(concern.title.startswith("Overrides") for concern in summary.concerns)

    grade_class(FakeJudge(), hand_in(tmp_path / "mail", keys["102"]), out)
    assert filled("gradebook-autograded-only.csv")["102"] == "90"

    type_overrides(out, "102,total,10,Copied")
    grade_class(FakeJudge(), inbox, out)
    assert filled("gradebook.csv")["102"] == "10"
    assert "102" not in filled("gradebook-autograded-only.csv")


def test_an_unchanged_rerun_grades_nothing_and_rewrites_no_page(inbox, out):
    grade_class(FakeJudge(), inbox, out)
    files = [*out.glob("students/*/*"), *out.glob("*.*")]
    before = [file.stat().st_mtime_ns for file in files]
    grade_class(judge := FakeJudge(), inbox, out)
    assert judge.seen == []
    assert [file.stat().st_mtime_ns for file in files] == before


def test_only_changed_code_and_errors_are_graded_again(inbox, out):
    grade_class(FakeJudge(failing={"cat"}), inbox, out)
    hand_in(inbox, "ann", why="A better explanation.")
    hand_in(inbox, "bob")
    summary = grade_class(judge := FakeJudge(), inbox, out)
    assert judge.seen == ["bob", "cat"]
    assert "bob: 65 -> 90 (the submission changed)" in str(summary)
    assert "cat: error -> 70 (the grader had failed on it)" in str(summary)
    assert "A better explanation." in page(out, "students/ann/feedback.html")


@pytest.mark.parametrize(("kind", "name"), [("digests", "data"), ("versions", "logitlab")])
def test_new_data_or_versions_regrade_everyone(inbox, out, kind, name):
    grade_class(FakeJudge(), inbox, out)
    judge = FakeJudge()
    getattr(judge, kind)[name] = "new"
    assert grade_class(judge, inbox, out).moved == []
    assert judge.seen == ["ann", "bob", "cat"]


def test_new_tests_reach_students_who_left_the_download(inbox, out):
    grade_class(FakeJudge(), inbox, out)
    (inbox / "cat.ipynb").unlink()
    summary = grade_class(FakeJudge(key="a"), inbox, out)
    assert "cat: 70 -> 90 (the tests changed)" in str(summary)
    assert summary.dropped == {"cat"}
    assert grade_class(FakeJudge(key="a"), inbox, out).moved == []
    assert "Q3: 0 → 20" in page(out, "report.html")


def test_a_run_killed_at_any_write_resumes_to_the_same_folder(inbox, tmp_path, monkeypatch):
    start, whole = tmp_path / "start", tmp_path / "whole"
    grade_class(FakeJudge(), inbox, start)
    type_marks(start / "marks.csv", "ann", 6, 4)
    type_overrides(start, "bob,q02,30,Close enough")
    hand_in(inbox, "dan")
    shutil.copytree(start, whole)
    moved = len(grade_class(FakeJudge(key="a"), inbox, whole).moved)
    assert moved == 3

    write_bytes, left = Path.write_bytes, []

    def dies_halfway(path, content):
        if left and left.pop() == 0:
            write_bytes(path, content[: len(content) // 2])
            raise KeyboardInterrupt
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", dies_halfway)
    for writes in range(100):
        out = shutil.copytree(start, tmp_path / f"killed-{writes}")
        left[:] = range(writes + 1)
        try:
            grade_class(first := FakeJudge(key="a"), inbox, out)
            break
        except KeyboardInterrupt:
            assert len(grade_class(second := FakeJudge(key="a"), inbox, out).moved) == moved
        assert len(first.seen + second.seen) <= 5
        assert snapshot(out) == snapshot(whole), f"killed at write {writes}"
    assert 15 < writes < 99


def test_pages_are_written_while_the_judge_works(inbox, out):
    pages, steps = [], []
    judge = FakeJudge(before_each=lambda _: pages.append(len(list(out.glob("*/*/feedback.html")))))
    grade_class(judge, inbox, out, progress=lambda *step: steps.append(step))
    assert pages == [0, 1, 2]
    assert steps == [(0, 3), (1, 3), (2, 3), (3, 3)]


def test_one_late_notebook_joins_the_class(inbox, out, tmp_path):
    grade_class(FakeJudge(), inbox, out)
    type_marks(out / "marks.csv", "ann", 5, 4)
    grade_class(FakeJudge(), inbox, out)
    before, pages = grades(out), snapshot(out / "students")
    summary = grade_class(judge := FakeJudge(), hand_in(tmp_path / "mail", "dan"), out)
    assert judge.seen == ["dan"]
    assert summary.concerns == []
    assert before.items() < grades(out).items()
    assert pages.items() < snapshot(out / "students").items()


def test_rerunning_the_download_keeps_a_notebook_that_came_by_mail(inbox, out, tmp_path):
    (inbox / "bob.ipynb").write_text("not a notebook")
    grade_class(FakeJudge(), inbox, out)
    grade_class(FakeJudge(), hand_in(tmp_path / "mail", "bob"), out)
    assert grade_class(FakeJudge(), inbox, out).kept == {"bob"}
    assert grades(out)["bob"]["autograded"] == "90"
    hand_in(inbox, "bob", cost=SUMMED)
    grade_class(FakeJudge(), inbox, out)
    assert grades(out)["bob"]["autograded"] == "65"


def test_a_student_who_changes_name_keeps_one_row(tmp_path, out):
    for download, name in (("first", "oldname"), ("second", "newname")):
        hand_in(tmp_path / download, f"{name}_101_9001_toy")
        hand_in(tmp_path / download, "other_102_9002_toy")
        summary = grade_class(FakeJudge(), tmp_path / download, out)
    assert [grade.student.name for grade in summary.grades] == ["newname", "other"]
    assert summary.judged == 0


def test_what_was_typed_into_grades_csv_is_set_aside(inbox, out):
    grade_class(FakeJudge(), inbox, out)
    typed = page(out, "grades.csv").replace("90,,,,0", "90,8,98")
    (out / "grades.csv").write_text(typed)
    assert "grades-edited.csv" in str(grade_class(FakeJudge(), inbox, out))
    assert page(out, "grades-edited.csv") == typed
    assert grades(out)["ann"]["total"] == ""


def test_a_damaged_record_is_graded_afresh(inbox, out):
    grade_class(FakeJudge(), inbox, out)
    (out / "records/students/bob.json").write_bytes(b"")
    assert "bob.json was damaged" in str(grade_class(judge := FakeJudge(), inbox, out))
    assert judge.seen == ["bob"]


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("grades.csv", "mine", "not a logitlab grading folder"),
        ("students/ann/essay.txt", "mine", "not a logitlab grading folder"),
        ("records/folder.json", '{"format": 3, "lab": []}', "newer logitlab"),
        ("records/folder.json", '{"format": 1, "lab": "lab2"}', "grades for lab2, not toy"),
        ("records/folder.json", "[1, 2", "damaged"),
    ],
)
def test_a_folder_that_is_not_this_labs_is_refused_untouched(inbox, out, file, content, cause):
    (out / file).parent.mkdir(parents=True)
    (out / file).write_text(content)
    before = sorted(out.rglob("*"))
    with pytest.raises(KitError, match=cause):
        grade_class(FakeJudge(), inbox, out)
    assert sorted(out.rglob("*")) == before
    assert page(out, file) == content


def test_the_output_may_not_be_the_input(inbox, out):
    with pytest.raises(KitError, match="folder of its own"):
        grade_class(FakeJudge(), inbox, inbox)
    with pytest.raises(KitError, match="cannot be the roster"):
        grade_class(FakeJudge(), inbox, out, out / "gradebook.csv")
    for _ in range(2):
        assert grade_class(FakeJudge(), inbox, inbox / "graded").counts == {"graded": 3}


def test_a_second_run_at_once_is_refused(inbox, out):
    def intrude(_):
        with pytest.raises(KitError, match="Another run"):
            grade_class(FakeJudge(), inbox, out)

    assert grade_class(FakeJudge(before_each=intrude), inbox, out).judged == 3


def test_update_needs_only_the_folder_and_writes_what_grade_would(inbox, out, tmp_path):
    grade_class(FakeJudge(), inbox, out)
    type_marks(out / "marks.csv", "ann", 6, 4, comment="Clear.")
    type_overrides(out, "bob,Q2,30,Close")
    moved = shutil.copytree(out, tmp_path / "another computer")
    grade_class(FakeJudge(), inbox, out)
    shutil.rmtree(inbox)
    assert update_folder(moved).final == 1
    assert snapshot(moved) == snapshot(out)


def test_the_update_command_loads_no_judge_and_no_numerical_library(inbox, out):
    grade_class(FakeJudge(), inbox, out)
    type_marks(out / "marks.csv", "ann", 6, 4)
    run = run_logitlab("update", out, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert "Totals are ready for 1 of 3" in run.stdout
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "jinja2" in imported
    assert not imported & {"logitlab.judge", "otter", "numpy", "pandas", "IPython"}


def test_update_refuses_a_folder_that_it_could_only_get_wrong(inbox, out):
    with pytest.raises(KitError, match="not a grading folder"):
        update_folder(out)
    assert not out.exists()

    def interrupt(judge):
        if judge.seen:
            raise KeyboardInterrupt

    grade_class(FakeJudge(), inbox, out)
    with pytest.raises(KeyboardInterrupt):
        grade_class(FakeJudge(key="a", before_each=interrupt), inbox, out)
    with pytest.raises(KitError, match="did not finish"):
        update_folder(out)

    grade_class(FakeJudge(), inbox, out)
    (out / "records/students/bob.json").write_bytes(b"")
    with pytest.raises(KitError, match=r"bob\.json was damaged"):
        update_folder(out)


def test_a_lab_may_have_no_written_question_and_any_total(inbox, out):
    questions = [replace(q, points=q.points / 20) for q in MANIFEST.questions]

    class Small(FakeJudge):
        manifest = replace(MANIFEST, questions=questions, written=[])

        def mark(self, book):
            result = super().mark(book)
            answers = [replace(a, score=a.score / 20, points=a.points / 20) for a in result.answers]
            return replace(result, answers=answers)

    summary = grade_class(Small(), inbox, out)
    assert [row["total"] for row in grades(out).values()] == ["4.5", "3.25", "3.5"]
    assert (summary.returned, list(out.glob("mark*")), list(out.glob("written"))) == (3, [], [])
    [histogram] = BeautifulSoup(page(out, "report.html"), "html.parser").select(".histogram")
    bars = {b.parent.find_next("span").text: b.text for b in histogram.select("b")}
    assert bars == {"3": "1", "3.5": "1", "4": "1"}


def test_one_slip_is_one_loss_and_a_remark_on_a_pass_is_shown(tmp_path):
    class Thorough(FakeJudge):
        def mark(self, book):
            sigmoid, cost, choice = (result := super().mark(book)).answers
            halves = [
                Check("Arrays", True, 2.5, passed, "Another call.") for passed in (False, True)
            ]
            checks = [*halves, *(replace(check, points=12.5) for check in sigmoid.checks)]
            remark = Check("Public", False, 0, True, "It passes as your own cost's minimum.")
            cost = replace(cost, checks=[remark, *cost.checks])
            return replace(result, answers=[replace(sigmoid, checks=checks), cost, choice])

    lab = Class(tmp_path)
    hand_in(lab.inbox, "ann", inv_logit=FLIPPED)
    lab.run(Thorough())
    shown = lab.feedback("ann")
    assert "Failed: Arrays; Matches the sigmoid You keep 15 of these 30" in shown
    assert "Another call" not in shown and shown.count("The change") == 1
    assert "with a note Q2 A mean cost 40 / 40 It passes as your own" in shown


def test_two_students_of_one_name_are_told_apart_wherever_they_are_listed(tmp_path, out):
    twins = [Student("Ann Lee", [notebook(cost=SUMMED).encode()]) for _ in range(2)]
    made = lay_out("Blackboard", twins, tmp_path, lab="toy")
    grade_class(FakeJudge(), made.download, out)
    type_overrides(out, *(f"{key},Q3,0,Copied" for key in made.keys))
    update_folder(out)
    for name in ("report.html", "written/w01_why.html"):
        links = BeautifulSoup(page(out, name), "html.parser").select("a[href*=students]")
        assert {link.text for link in links} == {f"Ann Lee ({key})" for key in made.keys}


def test_ordinary_keys_are_their_own_folder_names():
    keys = ["ann", "Zoë O'Neil", "007", "smith_12345", "李雷", "a.b@example.edu", "console"]
    assert list(map(FolderNames([]).take, keys)) == keys


AWKWARD = ["..", ".", "", "../x", "/x", "C:\\x", "NUL", "com1.txt", "a.", "a ", "a", "A", "é" * 300]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text()))
def test_folder_names_are_safe_and_distinct_on_any_disk(keys):
    names = list(map(FolderNames([]).take, dict.fromkeys(AWKWARD + keys)))
    assert len({name.casefold() for name in names}) == len(names)
    for name in names:
        assert PureWindowsPath(name).parts == (name,)
        assert name.isprintable()
        assert name == name.strip(". ")
        assert name.split(".")[0].upper() not in ("NUL", "COM1")
        assert not set(name) & set('<>:"|?*')
        assert len(name.encode()) < 120


@pytest.mark.parametrize(
    ("source", "defines"),
    [
        ("import x\ndef cost (a:", True),
        ("cost: float = 1", True),
        ("a, cost = 1, 2", True),
        ("cost=lambda x: x", True),
        ("def total_cost(x):\n    cost = 1", False),
        ("cost == 1", False),
        ("minimize(cost, args=1)", False),
        ("# cost = 1", False),
    ],
)
def test_the_cell_that_defines_a_name_is_found_without_its_id(source, defines):
    book = Notebook([Cell("text", "cost = 1"), Cell("code", source)])
    found = answer_cells(book, MANIFEST)["q02_cost"]
    assert found == ({2: source} if defines else {})
