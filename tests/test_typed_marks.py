"""Written marks and overrides, as an instructor types them."""

import json
import shutil
import subprocess

import pytest

from fake_lab import (
    PLACEHOLDER,
    SUMMED,
    Class,
    FakeJudge,
    flagged,
    grades,
    hand_in,
    page,
    read_csv,
    snapshot,
    type_marks,
    type_overrides,
    write_csv,
)
from logitlab.errors import KitError


@pytest.fixture
def lab(tmp_path):
    lab = Class(tmp_path)
    hand_in(lab.inbox, "007", why=PLACEHOLDER, fix="")
    hand_in(lab.inbox, "ann")
    hand_in(lab.inbox, "bob", cost=SUMMED, why="=1+1")
    (lab.inbox / "dan.ipynb").write_text("%PDF-1.7")
    lab.run()
    return lab


def test_a_total_waits_for_every_written_mark_even_an_empty_answers(lab):
    type_marks(lab.sheet, "ann", 5.5, 0, comment="Say why.")
    type_marks(lab.sheet, "bob", 6, "")
    assert lab.run().unmarked == {"marks.csv": 3}
    assert lab.marks("ann") == ("90", "5.5", "95.5")
    assert lab.marks("bob") == ("65", "", "")
    assert lab.marks("007") == ("90", "", "")
    assert "Say why." in page(lab.out, "students/ann/feedback.html")


def test_the_sheet_keeps_answers_as_text_and_empty_ones_last(lab):
    starts = [row["answer begins"] for row in read_csv(lab.sheet)]
    assert starts[:3] == ["The slope vanishes.", "'=1+1", "(no answer)"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_sheet_as_a_spreadsheet_saves_it(lab, encoding):
    type_marks(lab.sheet, "007", "1,5", "2", comment="Très bien;\nmerci")
    rows = [
        {"mine": "seen", **dict(reversed(row.items())), "student": row["student"].lstrip("0")}
        for row in reversed(read_csv(lab.sheet))
    ]
    write_csv(lab.sheet, rows, encoding, delimiter=";")
    saved = lab.sheet.read_bytes()
    lab.run()
    assert lab.marks("007") == ("90", "3.5", "93.5")
    assert "Très bien;\nmerci" in page(lab.out, "students/007/feedback.html")
    assert lab.sheet.read_bytes() == saved


def test_a_save_during_a_run_survives_and_new_answers_get_a_new_sheet(lab):
    hand_in(lab.inbox, "eve")
    summary = lab.run(FakeJudge(before_each=lambda _: type_marks(lab.sheet, "ann", 6, 4)))
    assert "marks.csv was saved during this run" in str(summary)
    assert {row["student"] for row in read_csv(lab.out / "marks-2.csv")} == {"eve"}
    type_marks(lab.out / "marks-2.csv", "eve", 1, 1)
    (lab.inbox / "ann.ipynb").unlink()
    lab.run()
    assert (lab.marks("ann")[2], lab.marks("eve")[2]) == ("100", "92")
    assert not (lab.out / "marks-3.csv").exists()


def test_a_mark_for_an_answer_that_changed_is_flagged_and_does_not_count(lab):
    type_marks(lab.sheet, "ann", 6, 4, comment="Old praise")
    type_marks(lab.sheet, "bob", 1, 1)
    hand_in(lab.inbox, "ann", why="Something else.", fix="Another thing.")
    hand_in(lab.inbox, "bob", why="=1+1\n", fix="Restart  it.")
    assert flagged(lab.run())["Answers changed since marking"] == ["ann", "ann"]
    assert lab.marks("ann") == ("90", "", "")
    assert lab.marks("bob") == ("90", "2", "92")
    assert "Old praise" not in page(lab.out, "students/ann/feedback.html")
    type_marks(lab.out / "marks-2.csv", "ann", 2, 2)
    assert "Answers changed since marking" not in flagged(lab.run())
    assert lab.marks("ann") == ("90", "4", "94")


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"mark": "6.5"}, "from 0 to 6, but it is 6.5"),
        ({"mark": "-1"}, "from 0 to 6"),
        ({"mark": "05-Jun"}, "'05-Jun' is not a number"),
        ({"mark": "nan"}, "not a number"),
        ({"mark": "5", "key": ""}, "matches no answer"),
        ({"mark": "5", "student": "bob"}, "has the key of 'ann'"),
    ],
)
def test_a_faulty_mark_stops_the_run_before_any_grading(lab, edit, cause):
    rows = read_csv(lab.sheet)
    rows[0].update(edit)
    write_csv(lab.sheet, rows)
    before = snapshot(lab.out)
    with pytest.raises(KitError, match=rf"marks\.csv, row 2: .*{cause}"):
        lab.run(FakeJudge(key="a"))
    assert snapshot(lab.out) == before


def test_a_disagreement_between_sheets_holds_one_total_until_it_is_settled(lab):
    copy = lab.out / "marks-second.csv"
    copy.write_bytes(lab.sheet.read_bytes())
    type_marks(lab.sheet, "ann", 6, 4)
    type_marks(copy, "bob", 1, 1)
    assert lab.run().final == 2
    type_marks(copy, "ann", 5, 4)
    summary = lab.update()
    assert flagged(summary)["Markers disagree"] == ["ann"]
    assert "6 in marks.csv, row 2; 5 in marks-second.csv, row 2" in page(lab.out, "report.html")
    assert (lab.marks("ann"), lab.marks("bob")[2]) == (("90", "", ""), "67")
    type_overrides(lab.out, "ann,w01_why,5.5,Between the two")
    assert "Markers disagree" not in flagged(lab.update())
    assert lab.marks("ann") == ("90", "9.5", "99.5")


@pytest.mark.parametrize(
    "name", ["marks.xlsx", "Copy of marks.csv", "overrides (1).csv", "extensions - Copy.csv"]
)
def test_a_sheet_that_does_not_count_is_pointed_out(lab, name):
    (lab.out / name).write_bytes(b"PK")
    (lab.out / "~$marks.xlsx").write_bytes(b"Excel's lock")
    assert [notice.partition(" is not read")[0] for notice in lab.update().notices] == [name]


@pytest.mark.parametrize("name", ["marks (1).csv", "marks - Copy.csv", "Marks_final.CSV"])
def test_a_copy_is_read_whatever_it_was_renamed(lab, name):
    type_marks(shutil.copy(lab.sheet, lab.out / name), "ann", 6, 3)
    assert lab.update().notices == []
    assert lab.marks("ann") == ("90", "9", "99")


def test_a_comment_in_one_sheet_joins_a_mark_in_another(lab):
    copy = shutil.copy(lab.sheet, lab.out / "marks (1).csv")
    type_marks(lab.sheet, "ann", "", "", comment="Name the slope.")
    type_marks(copy, "ann", 6, 3)
    type_marks(lab.sheet, "bob", 1, 1, comment="Too short.")
    type_marks(copy, "bob", 1, 1, comment="No evidence.")
    assert lab.update().final == 2
    assert "Name the slope." in lab.feedback("ann")
    assert "Too short." in lab.feedback("bob") and "No evidence." in lab.feedback("bob")


def test_a_fault_below_a_comment_of_several_lines_names_the_spreadsheets_row(lab):
    type_marks(lab.sheet, "ann", 6, 4, comment="One.\nTwo.\n\nThree.")
    type_marks(lab.sheet, "bob", 7, 4)
    with pytest.raises(KitError, match=r"marks\.csv, row 3: the mark must be from 0 to 6"):
        lab.update()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_sheet_survives_a_round_trip_through_libreoffice(lab, tmp_path):
    comment = 'Très "bien", but:\n- name the slope;\n\n=1+1 is not evidence'
    type_marks(lab.sheet, "007", 1.5, 2, comment=comment)
    type_marks(lab.sheet, "ann", 6, 0.25, comment="'- A dash\nand a second line")
    lab.update()
    before = snapshot(lab.out / "students"), grades(lab.out)
    office = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    utf8 = "Text - txt - csv (StarCalc):44,34,76"
    for step in (
        [f"--infilter={utf8}", "--convert-to", "ods", "--outdir", tmp_path, lab.sheet],
        ["--convert-to", f"csv:{utf8}", "--outdir", lab.out, tmp_path / "marks.ods"],
    ):
        subprocess.run([*office, *step], check=True, capture_output=True, timeout=200)
    assert "7" in [row["student"] for row in read_csv(lab.sheet)]  # it really was saved again
    assert lab.update().final == 2
    assert (snapshot(lab.out / "students"), grades(lab.out)) == before
    assert "but:\n- name the slope;\n\n=1+1" in page(lab.out, "students/007/feedback.html")


def test_an_override_changes_the_mark_everywhere_and_gives_its_reason(lab):
    type_marks(lab.sheet, "bob", 6, 4)
    type_overrides(lab.out, "Bob, cost ,35,The prompt was unclear", "7,Q03,0,Copied")
    lab.run()
    assert lab.marks("bob") == ("85", "10", "95")
    assert lab.marks("007")[0] == "70"
    assert "The prompt was unclear" in page(lab.out, "students/bob/feedback.html")
    results = json.loads(page(lab.out, "students/bob/results.json"))
    assert sum(test.get("score", 0) for test in results["tests"]) == 85


def test_an_override_holds_until_its_own_answer_changes(lab):
    type_marks(lab.sheet, "bob", 6, 4)
    type_overrides(lab.out, "bob,q02_cost,35,Nearly")
    hand_in(lab.inbox, "bob", cost=SUMMED, why="=1+1", choice='choice = "c"')
    lab.run()
    assert lab.marks("bob") == ("65", "10", "75")
    hand_in(lab.inbox, "bob", cost=f"{SUMMED} * 2", why="=1+1")
    for _ in range(2):
        assert flagged(lab.run())["Overrides to confirm"] == ["bob"]
        assert lab.marks("bob") == ("65", "10", "")
    type_overrides(lab.out, "bob,q02_cost,35,Still nearly")
    lab.run()
    assert lab.marks("bob") == ("85", "10", "95")


def test_an_override_belongs_to_the_work_that_the_instructor_saw(lab):
    type_overrides(lab.out, "bob,q02_cost,20,Some credit")
    hand_in(lab.inbox, "bob")
    assert flagged(lab.run())["Overrides to confirm"] == ["bob"]
    assert lab.marks("bob")[0] == "90"


def test_an_unreadable_upload_is_graded_by_a_total(lab):
    type_overrides(lab.out, "dan,q01,30,Read the PDF")
    assert flagged(lab.run())["Overrides to confirm"] == ["dan"]
    type_overrides(lab.out, "dan,total,71,Read the PDF")
    assert flagged(lab.run()) == {}
    assert "dan,graded,,,,,,71" in page(lab.out, "grades.csv")
    (lab.inbox / "dan.ipynb").write_text("%PDF-1.7 another")
    lab.run()
    assert "dan,unreadable,,,,,,,,\n" in page(lab.out, "grades.csv")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("anne,q01,1,why", "no student 'anne'"),
        (",q01,1,why", "student is blank"),
        ("ann,q09,1,why", "no question 'q09'"),
        ("ann,w01_why,7,why", "from 0 to 6"),
        ("everyone,total,1,why", "but not total"),
        ("ann,attempt,2,why", "from 1 to 1"),
        ("ann,release,90,why", "leave its mark blank"),
        ("ann,q01,31,why", "from 0 to 30"),
        ("ann,total,101,why", "from 0 to 100"),
        ("ann,q01,,why", "not a number"),
        ("ann,q01,1,", "needs a reason"),
        ("bob,cost,2,again", "row 2 overrides the same mark"),
    ],
)
def test_a_faulty_override_names_its_row_and_cause(lab, line, cause):
    type_overrides(lab.out, "bob,q02,1,fine", line)
    with pytest.raises(KitError, match=rf"overrides\.csv, row 3: .*{cause}"):
        lab.run(judge := FakeJudge(key="a"))
    assert judge.seen == []


def test_a_name_whose_apostrophe_was_curled_is_still_that_student(lab):
    hand_in(lab.inbox, "O'Neil")
    type_overrides(lab.out, "O’Neil,Q1,20,Partly copied")
    lab.run()
    assert lab.marks("O'Neil")[0] == "80"


def test_a_number_that_may_have_lost_its_zeros_is_not_guessed(lab):
    hand_in(lab.inbox, "7")
    type_overrides(lab.out, "7,q01,1,why")
    with pytest.raises(KitError, match="students/007 or students/7"):
        lab.run()
    type_overrides(lab.out, "students/007,q01,1,why")
    lab.run()
    assert (lab.marks("007")[0], lab.marks("7")[0]) == ("61", "90")


@pytest.mark.parametrize("question", ["Q2", "q02", "2", "Question 2", "cost", "Q02_COST"])
def test_a_question_is_known_as_its_students_know_it(lab, question):
    type_overrides(lab.out, f"bob,{question},40,Fair reading")
    lab.update()
    assert lab.marks("bob")[0] == "90"


def test_an_overridden_deduction_is_shown_as_replaced(lab):
    assert "−25" in lab.feedback("bob")
    type_overrides(lab.out, "bob,Q2,35,Nearly")
    lab.update()
    assert "−25" not in lab.feedback("bob")
    assert "5 times too large. replaced" in lab.feedback("bob")


def test_a_row_for_everyone_reaches_later_work_and_yields_to_a_students_own(lab):
    type_overrides(lab.out, "Everyone,Q2,40,Our prompt was wrong", "ann,Q2,0,Copied")
    hand_in(lab.inbox, "eve", cost="")
    hand_in(lab.inbox, "bob", cost=f"{SUMMED} * 2")
    assert flagged(lab.run()) == {"Unreadable uploads": ["dan"]}
    assert [lab.marks(name)[0] for name in ("ann", "bob", "dan", "eve")] == ["50", "90", "", "90"]
    assert page(lab.out, "report.html").count(">Everyone<") == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda lab: type_overrides(lab.out, "bob,total,70,By hand", "bob,Q2,40,Appeal"),
        lambda lab: type_overrides(lab.out, "bob,total,70,By hand", "*,Q2,40,Our fault"),
        lambda lab: type_overrides(lab.out, "bob,total,70,By hand", "bob,days late,1,Late"),
        lambda lab: type_marks(lab.sheet, "bob", 1, 4),
    ],
)
def test_a_total_set_by_hand_is_held_when_a_mark_beneath_it_changes(lab, change):
    type_marks(lab.sheet, "bob", 6, 4)
    type_overrides(lab.out, "bob,total,70,By hand")
    lab.update(late_percent=10)
    assert lab.marks("bob")[2] == "70"
    change(lab)
    for run in (lab.update, lab.run):
        assert flagged(run())["Overrides to confirm"] == ["bob"]
        assert lab.marks("bob")[2] == ""
    confirmed = page(lab.out, "overrides.csv").replace("By hand", "Still by hand")
    (lab.out / "overrides.csv").write_text(confirmed)
    lab.update()
    assert lab.marks("bob")[2] == "70"


def test_every_change_to_a_total_is_on_record_with_its_cause(lab):
    type_marks(lab.sheet, "bob", 6, 4)
    assert lab.update().moves == []
    type_marks(lab.sheet, "bob", 5, 4)
    assert "bob: 75 -> 74 (written mark for w01_why: was 6, now 5)" in str(lab.update())
    type_overrides(lab.out, "bob,Q2,35,Appeal")
    lab.update()
    lab.run(FakeJudge(key="a"))
    type_overrides(lab.out, "bob,days_late,2,By email")
    lab.update(late_percent=5)
    rows = [row for row in read_csv(lab.out / "history.csv") if row["student"] == "bob"]
    assert [(row["total_before"], row["total_after"], row["cause"]) for row in rows] == [
        ("", "75", "written mark for w01_why: 6; written mark for w02_fix: 4"),
        ("75", "74", "written mark for w01_why: was 6, now 5"),
        ("74", "94", "override of q02_cost: 35 (Appeal)"),
        ("94", "74", "the tests changed"),
        (
            "74",
            "44",
            "override of q02_cost no longer applies; override of days_late: 2 (By email); "
            "late penalty: 10 for 2 days",
        ),
    ]
    assert "override of q02_cost: 35 (Appeal)" in page(lab.out, "report.html")
