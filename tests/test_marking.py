"""Written marks and overrides, as an instructor types them."""

import json

import pytest

from fake_lab import (
    PLACEHOLDER,
    SUMMED,
    FakeJudge,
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
from logitlab.folder import grade_class


class Course:
    def __init__(self, root):
        self.inbox, self.out = root / "in", root / "out"
        self.sheet = self.out / "marks.csv"

    def run(self, judge=None):
        return grade_class(judge or FakeJudge(), self.inbox, self.out)

    def marks(self, student):
        row = grades(self.out)[student]
        return row["autograded"], row["written"], row["total"]


@pytest.fixture
def course(tmp_path):
    course = Course(tmp_path)
    hand_in(course.inbox, "007", why=PLACEHOLDER, fix="")
    hand_in(course.inbox, "ann")
    hand_in(course.inbox, "bob", cost=SUMMED, why="=1+1")
    (course.inbox / "dan.ipynb").write_text("%PDF-1.7")
    course.run()
    return course


def flagged(summary):
    return {c.title: [grade.student.key for grade, _ in c.cases] for c in summary.concerns}


def test_a_total_waits_for_every_written_mark_even_an_empty_answers(course):
    type_marks(course.sheet, "ann", 5.5, 0, comment="Say why.")
    type_marks(course.sheet, "bob", 6, "")
    assert course.run().unmarked == {"marks.csv": 3}
    assert course.marks("ann") == ("90", "5.5", "95.5")
    assert course.marks("bob") == ("65", "", "")
    assert course.marks("007") == ("90", "", "")
    assert "Say why." in page(course.out, "students/ann/feedback.html")


def test_the_sheet_keeps_answers_as_text_and_empty_ones_last(course):
    starts = [row["answer begins"] for row in read_csv(course.sheet)]
    assert starts[:3] == ["The slope vanishes.", "'=1+1", "(no answer)"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_sheet_as_a_spreadsheet_saves_it(course, encoding):
    type_marks(course.sheet, "007", "1,5", "2", comment="Très bien;\nmerci")
    rows = [
        {"mine": "seen", **dict(reversed(row.items())), "student": row["student"].lstrip("0")}
        for row in reversed(read_csv(course.sheet))
    ]
    write_csv(course.sheet, rows, encoding, delimiter=";")
    saved = course.sheet.read_bytes()
    course.run()
    assert course.marks("007") == ("90", "3.5", "93.5")
    assert "Très bien;\nmerci" in page(course.out, "students/007/feedback.html")
    assert course.sheet.read_bytes() == saved


def test_a_save_during_a_run_survives_and_new_answers_get_a_new_sheet(course):
    hand_in(course.inbox, "eve")
    summary = course.run(FakeJudge(before_each=lambda _: type_marks(course.sheet, "ann", 6, 4)))
    assert "marks.csv was saved during this run" in str(summary)
    assert {row["student"] for row in read_csv(course.out / "marks-2.csv")} == {"eve"}
    type_marks(course.out / "marks-2.csv", "eve", 1, 1)
    (course.inbox / "ann.ipynb").unlink()
    course.run()
    assert (course.marks("ann")[2], course.marks("eve")[2]) == ("100", "92")
    assert not (course.out / "marks-3.csv").exists()


def test_a_mark_for_an_answer_that_changed_is_flagged_and_does_not_count(course):
    type_marks(course.sheet, "ann", 6, 4, comment="Old praise")
    type_marks(course.sheet, "bob", 1, 1)
    hand_in(course.inbox, "ann", why="Something else.", fix="Another thing.")
    hand_in(course.inbox, "bob", why="=1+1\n", fix="Restart  it.")
    assert flagged(course.run())["Answers changed since marking"] == ["ann", "ann"]
    assert course.marks("ann") == ("90", "", "")
    assert course.marks("bob") == ("90", "2", "92")
    assert "Old praise" not in page(course.out, "students/ann/feedback.html")
    type_marks(course.out / "marks-2.csv", "ann", 2, 2)
    assert "Answers changed since marking" not in flagged(course.run())
    assert course.marks("ann") == ("90", "4", "94")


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
def test_a_faulty_mark_stops_the_run_before_any_grading(course, edit, cause):
    rows = read_csv(course.sheet)
    rows[0].update(edit)
    write_csv(course.sheet, rows)
    before = snapshot(course.out)
    with pytest.raises(KitError, match=rf"marks\.csv, line 2: .*{cause}"):
        course.run(FakeJudge(key="a"))
    assert snapshot(course.out) == before


def test_markers_may_share_out_copies_but_not_disagree(course):
    copy = course.out / "marks-second.csv"
    copy.write_bytes(course.sheet.read_bytes())
    type_marks(course.sheet, "ann", 6, 4)
    type_marks(copy, "bob", 1, 1)
    assert course.run().final == 2
    type_marks(copy, "ann", 5, 4)
    with pytest.raises(KitError, match=r"marked differently in marks\.csv, line 2"):
        course.run()


def test_marks_saved_as_a_workbook_are_pointed_out(course):
    (course.out / "marks.xlsx").write_bytes(b"PK")
    assert "marks.xlsx is not read" in str(course.run())


def test_an_override_changes_the_mark_everywhere_and_gives_its_reason(course):
    type_marks(course.sheet, "bob", 6, 4)
    type_overrides(course.out, "Bob, cost ,35,The prompt was unclear", "7,Q03,0,Copied")
    course.run()
    assert course.marks("bob") == ("85", "10", "95")
    assert course.marks("007")[0] == "70"
    assert "The prompt was unclear" in page(course.out, "students/bob/feedback.html")
    results = json.loads(page(course.out, "students/bob/results.json"))
    assert sum(test.get("score", 0) for test in results["tests"]) == 85


def test_an_override_holds_until_its_own_answer_changes(course):
    type_marks(course.sheet, "bob", 6, 4)
    type_overrides(course.out, "bob,q02_cost,35,Nearly")
    hand_in(course.inbox, "bob", cost=SUMMED, why="=1+1", choice='choice = "c"')
    course.run()
    assert course.marks("bob") == ("65", "10", "75")
    hand_in(course.inbox, "bob", cost=f"{SUMMED} * 2", why="=1+1")
    for _ in range(2):
        assert flagged(course.run())["Overrides to confirm"] == ["bob"]
        assert course.marks("bob") == ("65", "10", "")
    type_overrides(course.out, "bob,q02_cost,35,Still nearly")
    course.run()
    assert course.marks("bob") == ("85", "10", "95")


def test_an_override_belongs_to_the_work_that_the_instructor_saw(course):
    type_overrides(course.out, "bob,q02_cost,20,Some credit")
    hand_in(course.inbox, "bob")
    assert flagged(course.run())["Overrides to confirm"] == ["bob"]
    assert course.marks("bob")[0] == "90"


def test_an_unreadable_upload_is_graded_by_a_total(course):
    type_overrides(course.out, "dan,q01,30,Read the PDF")
    assert flagged(course.run())["Overrides to confirm"] == ["dan"]
    type_overrides(course.out, "dan,total,71,Read the PDF")
    assert flagged(course.run()) == {}
    assert "dan,graded,,,,,,71" in page(course.out, "grades.csv")
    (course.inbox / "dan.ipynb").write_text("%PDF-1.7 another")
    course.run()
    assert "dan,unreadable,,,,,,\n" in page(course.out, "grades.csv")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("anne,q01,1,why", "no student 'anne'"),
        (",q01,1,why", "student is blank"),
        ("ann,q09,1,why", "no question 'q09'"),
        ("ann,w01_why,1,why", "goes in marks.csv"),
        ("ann,q01,31,why", "from 0 to 30"),
        ("ann,total,101,why", "from 0 to 100"),
        ("ann,q01,,why", "not a number"),
        ("ann,q01,1,", "needs a reason"),
        ("bob,cost,2,again", "line 2 overrides the same mark"),
    ],
)
def test_a_faulty_override_names_its_line_and_cause(course, line, cause):
    type_overrides(course.out, "bob,q02,1,fine", line)
    with pytest.raises(KitError, match=rf"overrides\.csv, line 3: .*{cause}"):
        course.run(judge := FakeJudge(key="a"))
    assert judge.seen == []


def test_a_number_that_may_have_lost_its_zeros_is_not_guessed(course):
    hand_in(course.inbox, "7")
    type_overrides(course.out, "7,q01,1,why")
    with pytest.raises(KitError, match="students/007 or students/7"):
        course.run()
    type_overrides(course.out, "students/007,q01,1,why")
    course.run()
    assert (course.marks("007")[0], course.marks("7")[0]) == ("61", "90")
