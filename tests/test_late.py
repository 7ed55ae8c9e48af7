"""The late policy: days begun, time zones, extensions, and a penalty that comes last."""

import time
from datetime import datetime

import pytest

from fake_lab import SUMMED, Class, FakeJudge, grades, hand_in, notebook, type_marks, type_overrides
from lms import Student, lay_out
from logitlab.errors import KitError
from logitlab.grades.late import LatePolicy, read_due
from logitlab.intake import Receipt

GOOD, POOR = notebook().encode(), notebook(cost=SUMMED).encode()


@pytest.mark.parametrize(
    ("due", "handed_in", "extension", "days"),
    [
        ("2027-02-01 23:59 UTC", "2027-01-20T10:00+00:00", 0, 0),
        ("2027-02-01 23:59 UTC", "2027-02-01T23:59:59+00:00", 0, 0),
        ("2027-02-01 23:59 UTC", "2027-02-02T00:00+00:00", 0, 1),
        ("2027-02-01 23:59 UTC", "2027-02-02T23:59:30+00:00", 0, 1),
        ("2027-02-01 23:59 UTC", "2027-02-03T00:00+00:00", 0, 2),
        ("2027-02-01 23:59 UTC", "2027-02-03T00:00+00:00", 1.5, 0),
        ("2027-02-01 UTC", "2027-02-01T22:00+00:00", 0, 0),
        ("2027-02-01 23:59 America/New_York", "2027-02-02T04:59+00:00", 0, 0),
        ("2027-07-01 23:59 America/New_York", "2027-07-02T04:00+00:00", 0, 1),
        ("2027-02-01T23:59+09:00", "2027-02-01T15:00+00:00", 0, 1),
        ("2027-02-01 23:59 Asia/Tokyo", "2027-02-01T23:00", 0, 0),  # the LMS's own clock
    ],
)
def test_a_day_counts_once_it_has_begun(due, handed_in, extension, days):
    policy = LatePolicy(read_due(due), 10)
    late = policy.days_late(Receipt(datetime.fromisoformat(handed_in)))
    lateness = policy.apply(late, extension, False, 60)
    assert (lateness.days, lateness.deduction) == (days, 6 * days)


@pytest.mark.parametrize(
    "due",
    [
        "01/02/2027",
        "2027-02-30 10:00",
        "2027-02-01 11:59 PM",
        "2027-07-01 9:00 EST",
        "2027-02-01 a/..",
    ],
)
def test_a_deadline_that_could_be_misread_is_refused(due):
    with pytest.raises(KitError, match="--due cannot be"):
        read_due(due)


@pytest.fixture
def zone(monkeypatch):
    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    if not hasattr(time, "tzset"):
        pytest.skip("Windows cannot change a process's time zone")
    yield move_to
    monkeypatch.undo()
    time.tzset()


def marked(tmp_path, layout, students, **policy):
    lab, made = Class(tmp_path), lay_out(layout, students, tmp_path, lab="toy")
    lab.inbox = made.download
    lab.run(roster=made.roster, **policy)
    for key in made.keys:
        type_marks(lab.sheet, key, 6, 4)
    return lab, made


def figures(lab, key):
    return [grades(lab.out)[key][column] for column in ("days_late", "penalty", "total")]


def test_the_folder_keeps_the_zone_that_the_deadline_was_given_in(tmp_path, zone):
    students = [Student("Ann Lee", [GOOD])]  # at 09:30 UTC on 1 March
    zone("<-00>0")
    with pytest.raises(KitError, match="does not know your time zone"):
        marked(tmp_path, "Gradescope", students, due="2026-03-01 09:00")
    zone("<-05>5")
    lab, made = marked(tmp_path, "Gradescope", students, due="2026-03-01 09:00", late_percent=10)
    zone("UTC")
    assert "Due 2026-03-01 09:00 UTC-05:00 (this computer's time zone)" in str(lab.update())
    assert figures(lab, made.keys[0]) == ["0", "0", "100"]
    lab.update(due="2026-03-01 09:00")
    assert figures(lab, made.keys[0]) == ["1", "10", "90"]
    assert "Give --due" in str(lab.update(due="none"))
    assert figures(lab, made.keys[0]) == ["", "0", "100"]


@pytest.mark.parametrize("layout", ["Blackboard", "Brightspace", "Gradescope"])
def test_the_penalty_comes_last_and_never_takes_a_total_below_zero(tmp_path, layout):
    students = [Student("Ann Lee", [GOOD]), Student("Bo Li", [GOOD, GOOD, POOR])]
    lab, made = marked(tmp_path, layout, students, due="2026-03-01 23:59 UTC", late_percent=10)
    ann, bo = made.keys
    lab.update()
    assert (figures(lab, ann), figures(lab, bo)) == (["0", "0", "100"], ["2", "20", "55"])
    assert "2 days late , which costs 20 of 100 points" in lab.feedback(bo)
    lab.run(FakeJudge(key="a"))
    assert made.grades((lab.out / "gradebook.csv").read_bytes()) == {0: "80", 1: "35"}
    lab.update(late_percent=40)
    assert figures(lab, bo) == ["2", "55", "0"]
    (lab.out / "extensions.csv").write_text("student,days\nBo Li,1\n")
    lab.update()
    assert figures(lab, bo) == ["1", "40", "15"]
    type_overrides(lab.out, f"{bo},attempt,1,On time")
    lab.run(FakeJudge(key="a"))
    assert figures(lab, bo) == ["0", "0", "80"]


def test_canvas_is_penalized_only_for_days_that_are_typed(tmp_path):
    students = [Student("Ann Lee", [GOOD], late=True)]
    lab, made = marked(tmp_path, "Canvas", students, due="2020-01-01 UTC", late_percent=10)
    assert "Canvas takes its own late penalty" in str(lab.update())
    assert figures(lab, made.keys[0]) == ["", "0", "100"]
    type_overrides(lab.out, f"{made.keys[0]},days_late,3,Arrived on Thursday")
    lab.update()
    assert figures(lab, made.keys[0]) == ["3", "30", "70"]


def test_moodles_worksheet_says_how_late_without_a_deadline(tmp_path):
    students = [Student("Ann Lee", [GOOD]), Student("Bo Li", [GOOD], late=True)]
    lab, made = marked(tmp_path, "Moodle", students, late_percent=10)
    lab.update()
    assert [figures(lab, key) for key in made.keys] == [["0", "0", "100"], ["3", "30", "70"]]


@pytest.mark.parametrize("typed", ["0001000", "1000", "s_0000@example.edu"])
def test_an_extension_may_name_a_student_as_the_roster_does(tmp_path, typed):
    students = [Student("Ann Lee", [GOOD, GOOD])]
    lab, made = marked(tmp_path, "Brightspace", students, due="2026-03-01 UTC", late_percent=10)
    (lab.out / "extensions.csv").write_text(f"student,days\n{typed},1\n")
    lab.update()
    assert figures(lab, made.keys[0]) == ["0", "0", "100"]


def test_a_total_set_by_hand_is_final(tmp_path):
    lab = Class(tmp_path)
    hand_in(lab.inbox, "ann")
    lab.run(late_percent=10)
    type_overrides(lab.out, "ann,days_late,2,By email", "ann,total,85,Agreed")
    lab.update()
    assert figures(lab, "ann") == ["2", "0", "85"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("anne,1", "row 2: there is no student 'anne'"),
        ("ann,-1", "row 2: the days must be from 0"),
        ("ann,two", "'two' is not a number"),
        ("ann,1\nAnn,2", "row 3: an earlier row gives ann 1"),
    ],
)
def test_a_faulty_extension_names_its_row_and_cause(tmp_path, rows, cause):
    lab = Class(tmp_path)
    hand_in(lab.inbox, "ann")
    lab.run()
    (lab.out / "extensions.csv").write_text(f"student,days\n{rows}")
    with pytest.raises(KitError, match=cause):
        lab.update()
