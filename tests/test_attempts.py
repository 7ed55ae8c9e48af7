"""Whose work an upload is, which attempt counts, and totals that wait for a person."""

import json
import zipfile
from itertools import product

import pytest
from msgspec.structs import replace

from fake_lab import (
    MANIFEST,
    RIGHT,
    SUMMED,
    Class,
    FakeJudge,
    flagged,
    grades,
    hand_in,
    notebook,
    page,
    read_csv,
    snapshot,
    type_marks,
    type_overrides,
)
from labkit.edition import Handout
from lms import LAYOUTS, Student, lay_out, write_files, zip_of
from logitlab.errors import KitError
from logitlab.results import Result

GOOD, POOR, DAMAGED = notebook().encode(), notebook(cost=SUMMED).encode(), b'{"cells": ['
NEEDS_JAX = f"import jax\n{RIGHT['inv_logit']}"


@pytest.fixture
def lab(tmp_path):
    return Class(tmp_path)


def download(lab, layout, students, name="download"):
    return lay_out(layout, students, lab.root / name, lab="toy")


@pytest.mark.parametrize("name", ["toy-submission.zip", "toy.ipynb", "Untitled.ipynb"])
def test_a_second_upload_whose_name_names_nobody_is_refused_until_it_has_an_owner(lab, name):
    def save(content):
        zipped = name.endswith(".zip")
        (lab.root / name).write_bytes(zip_of({"toy.ipynb": content}) if zipped else content)
        return lab.root / name

    for _ in range(2):
        lab.run(path=save(GOOD))
    before = snapshot(lab.out)
    with pytest.raises(KitError, match=r"does not say whose upload.*--student NAME"):
        lab.run(path=save(POOR))
    assert snapshot(lab.out) == before
    lab.run(path=save(POOR), student="bob")
    marks = {key: row["autograded"] for key, row in grades(lab.out).items()}
    assert marks == {name.partition(".")[0]: "90", "bob": "65"}


def test_an_upload_is_given_to_a_student_by_id_and_keeps_their_lateness(lab):
    made = download(lab, "Blackboard", [Student("Ann Lee", [POOR, DAMAGED]), Student("Bo", [GOOD])])
    lab.run(path=made.download, roster=made.roster, due="2026-03-01 23:59", late_percent=10)
    lab.run(path=hand_in(lab.root / "mail", "attachment", why="Sent again."), student="Ann Lee")
    assert list(grades(lab.out)) == made.keys
    assert [grades(lab.out)[made.keys[0]][c] for c in ("autograded", "days_late")] == ["90", "1"]
    with pytest.raises(KitError, match="--student is for one upload"):
        lab.run(path=made.download, student="Bo")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("owner", ["Mia Müller", "Muller, Mia", "s_0001"])
def test_work_that_came_by_email_and_then_by_the_lms_is_one_students(lab, layout, owner):
    ann = Student("Ann Lee", [GOOD])
    first = download(lab, layout, [ann, Student("Mia Müller", [])], "first")
    lab.run(path=first.download, roster=first.roster)
    lab.run(path=hand_in(lab.root / "mail", "attachment"), student=owner)
    second = download(lab, layout, [ann, Student("Mia Müller", [POOR])], "second")
    for _ in range(2):
        summary = lab.run(path=second.download, roster=second.roster)
        assert sorted((g.autograded, len(g.attempts)) for g in summary.grades) == [(65, 2), (90, 1)]
        book = (lab.out / "gradebook-autograded-only.csv").read_bytes()
        assert second.grades(book) == {0: "90", 1: "65"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_emailed_upload_finds_its_student_by_what_only_the_roster_knows(lab, layout):
    made = download(lab, layout, [Student("Ann Lee", [POOR])])
    lab.run(path=made.download, roster=made.roster)
    owner = {"Canvas": "s_0000", "Blackboard": "0001000"}.get(layout, "s_0000@example.edu")
    lab.run(path=hand_in(lab.root / "mail", "attachment"), student=owner)
    assert {key: row["autograded"] for key, row in grades(lab.out).items()} == {made.keys[0]: "90"}
    summary = lab.run(path=hand_in(lab.root / "mail", "attachment"), student="Zed")
    assert "'Zed' fits nobody here, so it is a new student." in summary.notices


def test_a_moodle_groups_emailed_work_reaches_every_member(lab):
    write_files(lab.inbox, {"Owls_11_assignsubmission_file/toy.ipynb": POOR})
    roster = lab.root / "worksheet.csv"
    roster.write_text(
        "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\n"
        "Participant 1,Ann Lee,Owls,,100,-\nParticipant 2,Bo Li,Elks,,100,-\n"
        "Participant 3,Cy Ng,Elks,,100,-\n"
    )
    lab.run(roster=roster)
    lab.run(path=hand_in(lab.root / "mail", "attachment"), student="elks")
    assert [row["autograded"] for row in grades(lab.out).values()] == ["65", "90", "90"]
    for student, mark in [("Bo Li_2", 6), ("Cy Ng_3", 5)]:
        type_marks(lab.out / "marks-2.csv", student, mark, 4)
    assert flagged(lab.update()) == {"One group, different written marks": ["Bo Li_2", "Cy Ng_3"]}


@pytest.mark.parametrize("earlier", [[], [POOR]])
def test_a_moodle_upload_that_is_newer_than_the_worksheet_waits_for_its_date(lab, earlier):
    other = Student("Bo Li", [GOOD])
    first = download(lab, "Moodle", [Student("Ann Lee", earlier), other], "first")
    lab.run(path=first.download, roster=first.roster, late_percent=10)
    second = download(lab, "Moodle", [Student("Ann Lee", [*earlier, GOOD], True), other], "second")
    lab.run(path=second.download)
    for sheet, student in product(list(lab.out.glob("marks*.csv")), second.keys):
        type_marks(sheet, student, 6, 4)
    assert flagged(lab.run(path=second.download))["Lateness unknown"] == second.keys[:1]
    assert [lab.marks(student)[2] for student in second.keys] == ["", "100"]
    lab.run(path=second.download, roster=second.roster)
    assert [lab.marks(student)[2] for student in second.keys] == ["70", "100"]


def test_choosing_an_attempt_that_was_never_run_blames_no_test_or_grader(lab):
    made = download(lab, "Blackboard", [Student("Ann Lee", [GOOD, POOR])])
    lab.run(path=made.download)
    type_overrides(lab.out, "Ann Lee,attempt,1,On time")
    assert flagged(lab.update()) == {"Attempts to run": made.keys}
    assert "This attempt has not been marked yet" in lab.feedback(made.keys[0])
    lab.run(path=made.download)
    history = page(lab.out, "history.csv")
    assert "yet to be run" in history and "changed" not in history and "failed" not in history
    assert lab.marks(made.keys[0])[0] == "90"


def test_an_excused_student_is_said_to_be_left_out_of_the_gradebook(lab):
    made = download(lab, "Canvas", [Student("Ann Lee", [GOOD])])
    made.roster.write_bytes(made.roster.read_bytes().replace(b"4.00,", b"4.00,EX"))
    summary = lab.run(path=made.download, roster=made.roster)
    assert summary.notices == [f"The gradebook leaves out {made.keys[0]}: excused (EX)."]


def test_feedback_on_a_reassigned_upload_does_not_go_to_the_student_in_its_name(lab):
    misnamed = hand_in(lab.inbox, "leeann_50000_7000000_toy")
    lab.run(path=misnamed, student="bob")
    type_marks(lab.sheet, "bob", 6, 4)
    lab.update()
    with zipfile.ZipFile(lab.out / "return.zip") as archive:
        assert archive.namelist() == ["bob.html"]


def test_a_damaged_resubmission_keeps_the_good_work_for_a_person_to_choose(lab):
    hand_in(lab.inbox, "ann")
    lab.run()
    type_marks(lab.sheet, "ann", 6, 4)
    lab.update()
    (lab.inbox / "ann.ipynb").write_bytes(DAMAGED)
    assert flagged(lab.run()) == {"Attempts to choose between": ["ann"]}
    assert lab.marks("ann") == ("", "", "")
    assert not (lab.out / "return.zip").exists()
    assert "Attempt 1: ann.ipynb, autograded 90" in page(lab.out, "report.html")
    assert "Your earlier upload is kept" in lab.feedback("ann")

    type_overrides(lab.out, "ann,attempt,1,The second was cut short")
    assert "ann: no total -> 100 (attempt 1 counts now;" in str(lab.update())
    assert flagged(lab.run(judge := FakeJudge())) == {}
    assert (judge.seen, lab.marks("ann")[2]) == ([], "100")

    hand_in(lab.inbox, "ann", cost=SUMMED)
    assert flagged(lab.run()) == {"Overrides to confirm": ["ann"]}
    assert lab.marks("ann") == ("65", "10", "")


@pytest.mark.parametrize("layout", ["Canvas", "Blackboard", "Gradescope"])
def test_an_earlier_attempt_in_the_download_can_be_chosen(lab, layout):
    made = download(lab, layout, [Student("Ann Lee", [POOR, DAMAGED]), Student("Bo Li", [GOOD])])
    ann = made.keys[0]
    assert flagged(lab.run(path=made.download)) == {"Attempts to choose between": [ann]}
    type_overrides(lab.out, f"{ann},attempt,1,The second was cut short")
    assert "has yet to be run" in lab.update().concerns[0].cases[0][1]
    assert lab.marks(ann) == ("", "", "")
    assert lab.run(path=made.download).judged == 1
    assert lab.marks(ann)[0] == "65"


def test_an_attempt_marked_by_older_tests_does_not_come_back_with_its_old_mark(lab):
    hand_in(lab.inbox, "ann")
    lab.run()
    hand_in(lab.inbox, "ann", cost=SUMMED)
    lab.run(FakeJudge(key="a"))
    type_overrides(lab.out, "ann,attempt,1,On time")
    lab.update()
    assert lab.marks("ann")[0] == ""
    lab.run(FakeJudge(key="a"))
    assert lab.marks("ann")[0] == "70"


@pytest.mark.parametrize("mailed", [1, 2, 3])
def test_work_graded_separately_survives_the_download_however_many_sent_it(lab, mailed):
    names = ["ann", "bob", "cat"]
    for name in names:
        hand_in(lab.inbox, name, cost=SUMMED)
    lab.run()
    for name in names[:mailed]:
        hand_in(lab.root / "mail", name)
    assert lab.run(path=lab.root / "mail").concerns == []
    assert flagged(lab.run()) == {"Uploads already replaced": names[:mailed]}
    assert [lab.marks(name)[0] for name in names] == ["90"] * mailed + ["65"] * (3 - mailed)
    lab.run(path=lab.inbox / "ann.ipynb")
    assert lab.marks("ann")[0] == "65"


def test_a_student_who_goes_back_to_an_earlier_version_is_graded_on_it(lab):
    for cost, mark in [(RIGHT["cost"], "90"), (SUMMED, "65"), (RIGHT["cost"], "90")]:
        hand_in(lab.inbox, "ann", cost=cost)
        lab.run()
        assert lab.marks("ann")[0] == mark


def test_an_older_download_never_displaces_later_work(lab):
    later = download(lab, "Blackboard", [Student("Ann Lee", [DAMAGED, GOOD])], "later")
    lab.run(path=later.download)
    lab.run(path=download(lab, "Blackboard", [Student("Ann Lee", [POOR])]).download)
    assert lab.marks(later.keys[0])[0] == "90"


@pytest.mark.parametrize("layout", ["Canvas", "Moodle", "Blackboard", "Gradescope"])
def test_a_missing_students_override_follows_their_id(lab, layout):
    def run(name, attempts):
        made = download(lab, layout, [Student("Ann Lee", [GOOD]), Student(name, attempts)])
        summary = lab.run(path=made.download, roster=made.roster)
        assert len(summary.grades) == len(list(lab.out.glob("students/*"))) == 2
        return summary, made.grades((lab.out / "gradebook.csv").read_bytes())

    summary, _ = run("Bo Li", [])
    [key] = flagged(summary)["Missing"]
    type_overrides(lab.out, f'"{key}",total,50,Marked on paper')
    for name in ("Bo Chen", "Bo Chen", "Bo Wu"):
        summary, gradebook = run(name, [])
        assert (gradebook, summary.concerns) == ({1: "50"}, [])
    summary, gradebook = run("Bo Ng", [POOR])
    assert (gradebook, list(flagged(summary))) == ({}, ["Overrides to confirm"])
    totals = [(r["total_before"], r["total_after"]) for r in read_csv(lab.out / "history.csv")]
    assert totals == [("", "50"), ("50", "")]


def test_an_override_for_someone_who_leaves_the_roster_does_not_stop_the_run(lab):
    hand_in(lab.inbox, "ann")
    roster = lab.root / "roster.csv"
    roster.write_text("student\nann\nbob\n")
    lab.run(roster=roster)
    type_overrides(lab.out, "bob,total,0,Nothing handed in")
    roster.write_text("student\nann\n")
    for summary in (lab.run(roster=roster), lab.update()):
        assert [concern.title for concern in summary.concerns] == ["Overrides no longer used"]


def test_a_moodle_group_that_was_taken_for_a_student_is_not_inherited_by_a_member(lab):
    folders = {"Owls_11": POOR, "Pandas_12": GOOD}
    write_files(lab.inbox, {f"{k}_assignsubmission_file/toy.ipynb": v for k, v in folders.items()})
    roster = lab.root / "worksheet.csv"
    roster.write_text(
        "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\n"
        "Participant 11,Ann Lee,Pandas,,100,-\nParticipant 12,Bo Li,Owls,,100,-\n"
    )
    lab.run()
    with pytest.raises(KitError, match="Owls_11 was graded as one student"):
        lab.run(roster=roster)
    lab.out = lab.root / "afresh"
    lab.run(roster=roster)
    assert (lab.marks("Ann Lee_11")[0], lab.marks("Bo Li_12")[0]) == ("90", "65")


@pytest.fixture
def held(lab):
    hand_in(lab.inbox, "ann", inv_logit=NEEDS_JAX)
    hand_in(lab.inbox, "bob", choice='choice = "b"  # flagged')
    (lab.root / "roster.csv").write_text("student\nann\nbob\n")
    lab.run(roster=lab.root / "roster.csv")
    for student in ("ann", "bob"):
        type_marks(lab.sheet, student, 6, 4)
    return lab


def test_a_held_total_is_in_no_export_and_no_deduction_is_shown(held):
    assert flagged(held.update()) == {"Held by the grader": ["ann"], "Worth a look": ["bob"]}
    assert held.marks("ann") == ("", "10", "")
    for name, bob in [("gradebook.csv", "100"), ("gradebook-autograded-only.csv", "90")]:
        assert [row["toy"] for row in read_csv(held.out / name)] == ["", bob]
    assert "score" not in json.loads(page(held.out, "students/ann/results.json"))
    shown = held.feedback("ann")
    assert "on hold" in shown and "lacks jax" in shown
    assert not any(words in shown for words in ("−", "0 / 30", "60", "lost"))
    assert "now Markdown" in page(held.out, "report.html")
    assert "now Markdown" not in held.feedback("bob")


def test_a_rerun_tries_a_lacking_package_again(held):
    assert held.run().judged == 1
    summary = held.run(judge := FakeJudge(packages=["jax"]))
    assert judge.seen == ["ann"]
    assert "ann: no total -> 100 (the grader had lacked jax; hold no longer" in str(summary)
    assert held.run().judged == 0


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        (["ann,Q1,25,Read by hand"], ""),
        (["ann,Q1,25,Read by hand", "ann,release,,Checked"], "95"),
        (["ann,total,97,Read by hand"], "97"),
    ],
)
def test_a_person_releases_a_hold(held, rows, total):
    type_overrides(held.out, *rows)
    for run in (held.update, held.run):
        run()
        assert held.marks("ann")[2] == total
        assert ("on hold" in held.feedback("ann").lower()) == (not total)


def test_the_wrong_version_of_the_lab_holds_totals_and_the_right_one_brings_them_back(lab):
    class NextYear(FakeJudge):
        def mark(self, book):
            return Result("unreadable", "This notebook is from another version of toy.")

    hand_in(lab.inbox, "ann", cost=SUMMED)
    lab.run()
    type_marks(lab.sheet, "ann", 6, 4)
    type_overrides(lab.out, "ann,Q2,30,Nearly")
    lab.update()
    summary = lab.run(NextYear(key="c"))
    assert "Waiting: 1 held, being from another version of the lab." in str(summary)
    assert "Attempts to choose between" not in flagged(summary)
    assert "could not read" not in lab.feedback("ann")
    assert lab.run().concerns == []
    assert lab.marks("ann") == ("80", "10", "90")


class Relabelled(FakeJudge):
    """The lab with some of its manifest changed."""

    def __init__(self, **changes):
        super().__init__()
        self.manifest = replace(MANIFEST, **changes)
        self.digests["tests"] = repr(changes)


def test_a_lab_whose_questions_the_class_was_not_given_changes_nothing(lab):
    hand_in(lab.inbox, "ann")
    lab.run()
    before = snapshot(lab.out)
    ids = [question.id for question in MANIFEST.questions]
    with pytest.raises(KitError, match="were not given the questions of this version"):
        lab.run(Relabelled(handout=Handout("toy", [*ids, "q04_new"], {}, "2028")))
    assert snapshot(lab.out) == before


def test_work_first_read_for_the_wrong_version_keeps_its_place_and_its_essay(lab):
    wrong = Relabelled(written=[replace(MANIFEST.written[0], id="w09_why")])
    made = download(lab, "Blackboard", [Student("Ann Lee", [POOR])])
    lab.run(wrong, made.download)
    lab.run(wrong, hand_in(lab.root / "mail", "attachment", why="By email."), student="Ann Lee")
    [ann] = lab.run(path=made.download).grades
    assert (ann.autograded, len(ann.attempts), ann.answers[0].text) == (90, 2, "By email.")


def test_marks_given_out_of_other_points_wait_for_a_person(lab):
    for student in ("ann", "bob"):
        hand_in(lab.inbox, student, choice='choice = "a"')
    lab.run()
    for student in ("ann", "bob"):
        type_marks(lab.sheet, student, 6, 4)
    type_overrides(lab.out, "bob,Q3,20,A fair reading")
    lab.update()
    *same, choice = MANIFEST.questions
    summary = lab.run(Relabelled(questions=[*same, replace(choice, points=25.0)]))
    assert flagged(summary) == {"Overrides to confirm": ["bob"]}
    why, fix = MANIFEST.written
    summary = lab.run(Relabelled(written=[why, replace(fix, points=8.0)]))
    assert flagged(summary) == {"Answers changed since marking": ["ann", "bob"]}
    assert lab.run().concerns == [] and lab.marks("bob") == ("90", "10", "100")


def test_a_moodle_worksheet_from_another_time_than_the_download_dates_nothing_wrongly(lab):
    bo = Student("Bo Li", [GOOD])
    early = [Student("Ann Lee", [POOR]), bo, Student("Cy Ng", [])]
    early = download(lab, "Moodle", early, "early")
    late = [Student("Ann Lee", [POOR, GOOD], late=True), bo, Student("Cy Ng", [GOOD], late=True)]
    late = download(lab, "Moodle", late, "late")

    def days(made, roster):
        summary = lab.run(path=made.download, roster=roster.roster, late_percent=10)
        return ["?" if grade.undated else grade.lateness.days for grade in summary.grades]

    assert days(early, roster=late) == ["?", 0, None]
    assert days(late, roster=late) == [3, 0, 3]
    lab.out = lab.root / "another"
    assert days(late, roster=early) == ["?", "?", "?"]
    assert days(late, roster=late) == [3, 0, 3]


def test_a_regrade_from_the_records_sees_the_text_cells(lab):
    seen = []

    class Reader(FakeJudge):
        def mark(self, book):
            seen.append(book.cells[0].source)
            return super().mark(book)

    ann = hand_in(lab.inbox, "ann")
    lab.run()
    ann.write_text(notebook().replace("# Toy lab", "<!-- another edition -->"))
    assert lab.run().judged == 1
    lab.run(Reader(key="a"), hand_in(lab.root / "mail", "bob"))
    assert seen[0] == "<!-- logitlab: toy -->\n<!-- another edition -->"
