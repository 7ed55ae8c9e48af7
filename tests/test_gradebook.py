import msgspec
import pytest

import fake_lab
from lms import LAYOUTS, Student, lay_out, write_files
from logitlab.errors import KitError
from logitlab.gradebook import read_roster
from logitlab.intake import Entry, open_download

LAB = msgspec.structs.replace(fake_lab.MANIFEST, name="lab1", title="Lab 1: Why not RMSE?")
CLASS = [
    Student("Ann Lee", [b"x"]),
    Student("Ann Lee", [b"x", b"y"]),
    Student("Zoë Broken", [b"x"]),
    Student("Di Absent", []),
    Student("Di Absent", [b"x"], enrolled=False),
]
CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section"
MOODLE = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)"


def entry(student, *ids, layout="plain", name=None):
    return Entry(student, name or student, ids or (student,), False, (), (), layout)


@pytest.fixture
def roster(tmp_path):
    def roster(text, column=None, encoding="utf-8"):
        (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
        return read_roster(tmp_path / "roster.csv", LAB, column)

    return roster


def filled(roster, totals, out_of=100):
    matching = roster.match([entry(student) for student in totals])
    return roster.filled(matching, totals, out_of).decode("utf-8-sig").splitlines()


def pairs(roster, *entries):
    return {key: person.student for key, person in roster.match(entries).people.items()}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_known_grades_reach_the_right_rows(tmp_path, layout):
    made = lay_out(layout, CLASS, tmp_path)
    people = read_roster(made.roster, LAB)
    with open_download(made.download) as download:
        matching = people.match(download.entries)
    assert [sorted(p.name.replace(",", "").split()) for p in matching.missing] == [["Absent", "Di"]]
    assert [stranger.student for stranger in matching.strangers] == [made.keys[4]]
    totals = {made.keys[0]: 87.5, made.keys[1]: 0, made.keys[4]: 50}
    assert made.grades(people.filled(matching, totals, 100)) == {0: "87.5", 1: "0"}
    totals[matching.missing[0].student] = 60  # an override
    assert made.grades(people.filled(matching, totals, 100))[3] == "60"


def test_the_canvas_copy_can_change_nothing_but_our_grades(roster):
    people = roster(f"""{CANVAS},Quiz (1),Lab 1 (2),Lab 1 Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5,100.00,(read only)
"=Lee, Ann",11,007,ann,A,,55,
"Li, Bo",12,008,bo,A,3,70,
"Ng, Cy",13,009,cy,A,3,EX,
"Student, Test",14,,f00,A,,,
""")
    assert filled(people, {"ann": 80, "cy": 10}) == [
        f"{CANVAS},Lab 1 (2)",
        "Points Possible,,,,,100.00",
        '"\'=Lee, Ann",11,007,ann,A,80',
    ]
    assert [p.student for p in people.match([]).missing] == ["leeann_11", "libo_12", "ngcy_13"]


def test_a_roster_saved_by_pandas_on_a_mac_gives_the_same_people(roster):
    people = roster(f"{CANVAS},lab1 (2)\nPoints Possible,,,,,100.0\nZoe\u0308,11.0,,,A,\n")
    assert [person.student for person in people.people] == ["zoë_11"]
    assert filled(people, {"11": 80})[-1] == "Zoe\u0308,11,,,A,80"


def test_a_canvas_course_with_no_assignments_gets_a_new_one(roster):
    assert filled(roster(f"{CANVAS}\nAnn,11,007,ann,A\n"), {"ann": 80}) == [
        f"{CANVAS},lab1",
        "Points Possible,,,,,100",
        "Ann,11,007,ann,A,80",
    ]


def test_the_moodle_worksheet_keeps_what_moodle_checks(roster):
    people = roster(f"{MOODLE}\nParticipant 7,Ann,,100,-\nParticipant 8,Bo,,100,-\n")
    assert filled(people, {"7": 80}) == [MOODLE, "Participant 7,Ann,80,100,-"]


def test_blackboards_own_download_is_utf16_with_tabs(roster):
    text = "Username\tQuiz [Total Pts: 5 Score] |1\tLab 1 [Total Pts: 20 Score] |2\n007\t4\t\n"
    assert filled(roster(text, encoding="utf-16"), {"007": 85}) == [
        "Username,Lab 1 [Total Pts: 20 Score] |2",
        "007,17",
    ]


@pytest.mark.parametrize(
    ("possible", "out_of", "grade"), [('"10,00"', 100, "8.1"), (100, 90, "81")]
)
def test_grades_follow_the_points_possible(roster, possible, out_of, grade):
    people = roster(f"{CANVAS},lab1 (2)\nPoints Possible,,,,,{possible}\nAnn,11,,,A,\n")
    assert filled(people, {"11": 81}, out_of)[-1] == f"Ann,11,,,A,{grade}"


@pytest.mark.parametrize(
    ("titles", "column", "chosen"),
    [
        ("Lab 10 (1),Pre-lab 1 (2),Lab 1 quiz (3),LAB_01 (4)", None, "LAB_01 (4)"),
        ("Quiz (1),Why not RMSE (2)", None, "Why not RMSE (2)"),
        ("Quiz (1),Lab 1 - fitting (2)", None, "Lab 1 - fitting (2)"),
        ("Lab 1 (1),Week 3 (2)", "week 3", "Week 3 (2)"),
        ("Lab 1 (1),Lab 1 (2)", "Lab 1 (2)", "Lab 1 (2)"),
    ],
)
def test_the_labs_column_is_chosen(roster, titles, column, chosen):
    points = ",100" * len(titles.split(","))
    people = roster(f"{CANVAS},{titles}\nPoints Possible,,,,{points}\nAnn,11,,,A\n", column)
    assert filled(people, {})[0] == f"{CANVAS},{chosen}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{CANVAS},Lab 1 (1),Lab 1: redo (2)\nA,1,,,A", "2 columns that could be lab1"),
        (f"{CANVAS},Lab 1 quiz (1)\nA,1,,,A", r'no column for lab1.*"Lab 1 quiz \(1\)"'),
        (f"{CANVAS},lab1 (1)\nPoints Possible,,,,,0\nA,1,,,A", "points possible .* are 0"),
        (f"{CANVAS},lab1 (1)\nA,,,,A", "row 2: this row has no id"),
        (f"{CANVAS},lab1 (1)\nA,1,,,A", "points possible .* are missing"),
        (f"{MOODLE}\nParticipant 1,A,,,-", "points possible .* are missing"),
        ("Student,SIS User ID,Section\nA,1,A", "lacks the column 'ID'"),
        ("Identifier,Grade\nParticipant 1,", "Last modified"),
        (f"{MOODLE},Scale\nParticipant 1,A,,,-,Pass", "grades on a scale"),
        ("Username,lab1 [Total Pts: 100 Letter] |1\na,", "as Letter"),
        ("id,name\n1.23457E+11,A", "row 2: a spreadsheet has rounded"),
        ("Username,lab1 points grade,End-of-Line Indicator\n#a,,#", "points possible .* missing"),
        ("Username,lab1 Points Grade,End-of-Line Indicator\nTotal,9,", "row 2: Brightspace needs"),
        ("Username,lab1 Points Grade\n#a,", "lacks the column 'End-of-Line Indicator'"),
        ("a,b\n1,2", "no column that says who"),
        ("id,name\n", "lists no students"),
    ],
)
def test_a_roster_that_cannot_be_filled_safely_is_refused(roster, text, cause):
    with pytest.raises(KitError, match=cause):
        roster(text)


def test_a_plain_list_keeps_its_rows_zeros_and_old_grades(roster):
    people = roster("Spring class;;\nStudent_ID;Name;Lab 1\n007;Ann;\n008;Bo;7,5\n007;Ann;\n")
    assert filled(people, {"7": 8.25}) == [
        *["Student_ID;Name;Lab 1", "007;Ann;8,25", "008;Bo;7,5", "007;Ann;8,25"]
    ]


def test_a_bare_list_needs_no_header(roster):
    assert filled(roster("ann\nbo\n"), {"ann": 5}) == ["student,lab1", "ann,5", "bo,"]


def test_files_may_be_named_by_login_or_by_name(roster):
    people = roster("name,email\nZoë Ng,zn@example.edu\nBo Li,bl@example.edu\n")
    assert pairs(people, entry("ng_zoe"), entry("BL")) == {
        "ng_zoe": "zn@example.edu",
        "BL": "bl@example.edu",
    }
    assert pairs(people, entry("bl@example.org")) == {}


def test_one_systems_number_is_never_taken_for_anothers(roster):
    canvas = roster(f"{CANVAS},lab1 (1)\nPoints Possible,,,,,100\nAnn,11,12,ann,A\n")
    assert pairs(canvas, entry("bo_12", "12", layout="Canvas")) == {}
    assert pairs(canvas, entry("bo", "11", layout="Gradescope")) == {}
    bo = entry("libo_12", "12", layout="Canvas", name="libo")
    assert pairs(roster("id,name\n12,Ann Lee\n13,Bo Li\n"), bo) == {"libo_12": "13"}


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("id,name\n1,Ann Lee\n2,Ann Lee\n", ["ann_lee"]),
        ("name\nAnn Lee\nAnn Lee\n", ["Ann Lee"]),
        ("id,username\n1,ann\n", ["1", "ann"]),
    ],
)
def test_doubt_fills_no_row_and_says_so(roster, text, students):
    matching = roster(text).match([entry(student) for student in students])
    assert (matching.people, matching.missing) == ({}, [])
    assert [stranger.student for stranger in matching.strangers] == students
    assert all(student in matching.doubts[0] for student in students)


@pytest.fixture
def downloaded(tmp_path):
    def downloaded(*names):
        with open_download(write_files(tmp_path / "in", dict.fromkeys(names, ""))) as download:
            return download.entries

    return downloaded


def moodle_files(*folders):
    return [f"{folder}_assignsubmission_file/a.ipynb" for folder in folders]


TEAMS = f"""{MOODLE},Group
Participant 11,Ann Lee,,100,-,Lee's_pandas
Participant 12,Bo Li,,100,-,Team B
Participant 13,Cy Ng,,100,-,Lee's_pandas
Participant 14,Di Ross,,100,-,Default group
Participant 15,Ed Fox,,100,-,Team C
"""


def test_a_moodle_groups_mark_goes_to_its_members_and_to_nobody_else(roster, downloaded):
    people = roster(TEAMS)
    folders = downloaded(*moodle_files("Lees pandas_12", "Team B_11", "Default group", "Gone_15"))
    entries = people.complete(folders)
    assert {entry.student: entry.receipt.group for entry in entries} == {
        "Ann Lee_11": "Lees pandas_12",
        "Cy Ng_13": "Lees pandas_12",
        "Bo Li_12": "Team B_11",
        "Di Ross_14": "Default group",
        "Gone_15": "",
    }
    matching = people.match(entries)
    assert [person.name for person in matching.missing] == ["Ed Fox"]
    assert "Gone_15 fits no single group" in matching.doubts[0]
    totals = {entry.student: len(entry.receipt.group) for entry in entries}
    rows = people.filled(matching, totals, 100).decode().splitlines()[1:]
    assert [row.split(",")[2] for row in rows] == ["14", "9", "14", "13"]
    assert pairs(people, *folders) == {}


def test_a_moodle_number_is_not_enough(roster, downloaded):
    people = roster(f"{MOODLE}\nParticipant 11,Ann Lee,,100,-\nParticipant 12,Bo Li,,100,-\n")
    entries = people.complete(downloaded(*moodle_files("Red pandas_12", "Ann Ross_11")))
    assert pairs(people, *entries) == {"Ann Ross_11": "Ann Lee_11"}
    assert [entry.receipt.return_as for entry in entries] == [
        "Ann Lee_11_assignsubmission_file",
        "",
    ]


def test_two_moodle_groups_of_one_name_are_left_for_a_person(roster, downloaded):
    people = roster(TEAMS)
    entries = people.complete(downloaded(*moodle_files("Team B_12", "Team B_15")))
    assert pairs(people, *entries) == {} and len(people.match(entries).doubts) == 2


@pytest.mark.parametrize(
    ("status", "days", "flag"),
    [
        ("Submitted for grading - Graded - ", 0, ""),
        ("Submitted for grading - 2 days 3 hours late", 3, ""),
        ("Submitted for grading - 1 day late - Graded", 1, ""),
        ("Submitted for grading - 1 min 5 secs late", 1, ""),
        ("Submitted for grading - Extension granted until: 4 March 2026", 0, ""),
        ("Draft (not submitted)", 0, "a draft"),
        ("No submission - Assignment is overdue by: 3 days 1 hour", None, "worksheet again"),
        ("", None, ""),
    ],
)
def test_moodles_status_gives_lateness_and_drafts(roster, downloaded, status, days, flag):
    people = roster(f"{MOODLE},Status\nParticipant 11,Ann Lee,,100,-,{status}\n")
    [ann] = people.complete(downloaded(*moodle_files("Ann Lee_11")))
    assert (ann.receipt.days_late, ann.late, len(ann.flags)) == (days, bool(days), bool(flag))
    assert flag in "".join(ann.flags)


def test_an_anonymous_canvas_download_is_explained_and_nobody_is_missing(roster, downloaded):
    people = roster(f"{CANVAS},lab1 (1)\nPoints Possible,,,,,100\nAnn,11,12,ann,A\n")
    entries = downloaded("anon_aB3x9_901_a.ipynb", "LATE_anon_Zz123_902_a.ipynb")
    matching = people.match(entries)
    assert [entry.late for entry in entries] == [True, False]
    assert (matching.missing, matching.people) == ([], {})
    assert "This Canvas download is anonymous" in matching.doubts[0]


LAB_ITEM = "Lab 1 Points Grade <Numeric MaxPoints:20 Weight:5 Category:Labs>"
BRIGHTSPACE = f"""\
OrgDefinedId,Username,Last Name,First Name,Email,{LAB_ITEM},Lab 1 Scheme,End-of-Line Indicator
#0081,#alee,Lee,Ann,a@example.edu,,,#
#0082,#bli,Li,Bo,b@example.edu,,,#
#0083,#cng,Ng,Cy,c@example.edu,,,#
#0084,#cng2,Ng,Cy,d@example.edu,,,#
#0085,#dross,Ross,Di,e@example.edu,,,#
"""


def brightspace_files(*people):
    return [f"{81 + i}-4711 - {who} - Oct 4, 2026 900 PM/a.ipynb" for i, who in enumerate(people)]


def test_brightspace_is_matched_by_name_and_never_by_its_own_numbers(roster, downloaded):
    people = roster(BRIGHTSPACE)
    entries = downloaded(*brightspace_files("Li, Bo", "alee Ann Lee", "Cy Ng", "9999 Di Ross"))
    matching = people.match(entries)
    assert matching.doubts[0].startswith("Cy Ng_83 could be 0083 or 0084")
    assert [person.name for person in matching.missing] == ["Di Ross"]
    totals = {entry.student: 85 if "Ann" in entry.name else 50 for entry in entries}
    assert people.filled(matching, totals, 100).decode().splitlines() == [
        f"OrgDefinedId,Username,{LAB_ITEM},End-of-Line Indicator",
        "#0081,#alee,17,#",
        "#0082,#bli,10,#",
    ]


@pytest.mark.parametrize("name", ["Ann Lee2", "Ann2 Lee", "Ann 2026", "Ann2 May Lee"])
def test_a_brightspace_name_may_hold_digits(roster, downloaded, name):
    first, _, last = name.rpartition(" ")
    people = roster(BRIGHTSPACE.replace("Lee,Ann", f"{last},{first}"))
    assert list(pairs(people, *downloaded(*brightspace_files(name))).values()) == ["0081"]


def test_a_brightspace_export_without_names_is_explained(roster, downloaded):
    people = roster(f"Username,{LAB_ITEM},End-of-Line Indicator\n#alee,,#\n")
    matching = people.match(downloaded(*brightspace_files("Ann Lee")))
    assert matching.missing == [] and "Last Name and First Name" in matching.doubts[0]
