import sys

import pytest

from lms import LAYOUTS, Student, lay_out, write_files, zip_of
from logitlab.errors import KitError
from logitlab.intake import open_download

CLASS = [
    Student("Ann Lee", [b"first", b"second", b"third"], late=True),
    Student("Ann Lee", [b"namesake"], filename="2024_01_lab1.ipynb"),
    Student("Zoë O'Neil_2", [b"accents"]),
    Student("小明 王", [b"zipped"], filename="lab1-submission.zip"),
    Student("Di Absent", []),
]


def contents(download):
    return {e.student: sorted(file.read() for file in e.files) for e in download.entries}


@pytest.fixture(params=["folder", "zip", "wrapped zip"])
def opened(request, tmp_path):
    """Each file holds its own name, unless given as a dict. Returns the download and its files."""

    def opened(files):
        files = files if isinstance(files, dict) else {name: name for name in files}
        path = tmp_path / "class.zip"
        if request.param == "folder":
            path = write_files(tmp_path / "class", files)
        else:
            wrapper = "week 1/" if request.param == "wrapped zip" else ""
            path.write_bytes(zip_of({wrapper + name: text for name, text in files.items()}))
        with open_download(path) as download:
            found = contents(download)
        return download, {key: [text.decode() for text in found[key]] for key in found}

    return opened


@pytest.mark.parametrize("zipped", [True, False])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_students_latest_attempt_is_found(tmp_path, layout, zipped):
    made = lay_out(layout, CLASS, tmp_path, zipped)
    with open_download(made.download) as download:
        assert download.layout == layout
        assert contents(download) == {made.keys[i]: CLASS[i].attempts[-1:] for i in range(4)}
    [ann] = [entry for entry in download.entries if entry.student == made.keys[0]]
    assert [entry for entry in download.entries if entry.late] == [ann] * (layout == "Canvas")
    if layout != "Moodle":
        assert ann.notes[0].startswith("3 attempts; graded the latest")
        assert [reason for _, reason in download.skipped] == ["an earlier attempt"] * 2


def test_canvas_names_that_could_be_read_two_ways(opened):
    expected = {
        "leeann_501": ["leeann_501_90001_lab1.ipynb", "leeann_501_90002_lab1.pdf"],
        "team_2_502": ["team_2_502_90003_lab1.ipynb"],
        "team_2_503": ["team_2_503_90004_7_lab1.ipynb"],
        "late_504": ["late_LATE_504_90005_x_LATE_1_2_y.ipynb"],
        "libo_505": ["libo_505_90006_lab-1.ipynb", "libo_505_90007_lab-2.ipynb"],
        "kimjo_506": ["kimjo_506_text.html"],
        "ngal_507": ["ngal_507_100000_lab1-10.ipynb"],
        "anon_aB3x9": ["anon_aB3x9_90008_lab1.ipynb"],
        "emailed": ["emailed.ipynb"],
    }
    old = "ngal_507_99999_lab1-9.ipynb"
    download, found = opened([old, *(name for names in expected.values() for name in names)])
    assert found == expected
    assert [entry.student for entry in download.entries if entry.late] == ["late_504"]
    assert download.skipped == [(old, "an earlier attempt")]


@pytest.mark.parametrize(
    "stems",
    [
        ["ann_2026_11_15T10_30_00_123456", "bo_2026_11_15T10_31_00_654321"],
        ["ann_101_1_lab", "bo_101_1_lab"],
        ["ann_12_34_lab", "bo", "cy"],
    ],
)
def test_numbers_in_plain_names_are_not_canvas_ids(opened, stems):
    download, found = opened([f"{stem}.ipynb" for stem in stems])
    assert (download.layout, list(found)) == ("plain", stems)


def test_moodle_with_and_without_folders(opened):
    names = [
        "Ann_2 Lee_11_assignsubmission_file_lab_1.ipynb",
        "Bo Li_12_assignsubmission_file_/a.ipynb",
        "Bo Li_12_assignsubmission_onlinetext_/onlinetext.html",
    ]
    assert opened(names)[1] == {"Ann_2 Lee_11": names[:1], "Bo Li_12": names[1:]}


def test_blackboard_receipts_name_the_student_and_are_not_work(opened):
    ann, bo = (f"Lab_1_{who}_attempt_2026-03-01-09-30-00" for who in ("a_lee", "a_li"))
    files = {f"{ann}.txt": "Name: Ann (Annie) Lee (a_lee)\r\n", f"{ann}_notes.txt": "notes"}
    download, found = opened({**files, f"{bo}.txt": "Name: Bo Li (a_li)\n"})
    assert found == {"a_lee": ["notes"], "a_li": []}
    assert download.entries[0].name == "Ann (Annie) Lee"


def test_blackboard_without_receipts(opened):
    names = [f"Lab_1_{who}_attempt_2026-03-01-09-30-00_a.ipynb" for who in ("a_lee", "bli")]
    assert list(opened(names)[1]) == ["a_lee", "bli"]


def test_two_blackboard_assignments_are_not_taken_for_attempts(opened):
    with pytest.raises(KitError, match="mixes Blackboard assignments: L1, L2"):
        opened({f"L{n}_al_attempt_2026-03-0{n}-09-30-00.txt": "Name: A (al)" for n in (1, 2)})


def test_a_gradescope_group_gives_each_member_an_entry(opened):
    metadata = """submission_1:
  :submitters:
  - {":name": Ann Lee, ":sid": 0123, ":email": ann@example.edu}
  - {":name": No, ":sid": 77, ":email": }
  :results: !ruby/hash {score: 1.0}
"""
    files = {"submission_1/a.ipynb": "shared", "submission_2/a.ipynb": "unlisted"}
    download, found = opened({**files, "submission_metadata.yml": metadata})
    assert found == {"77": ["shared"], "ann@example.edu": ["shared"], "submission_2": ["unlisted"]}
    assert download.entries[1].ids == ("ann@example.edu", "0123")
    assert "shared by 2 students" in download.entries[1].notes[0]


def test_damaged_gradescope_metadata_is_refused(opened):
    with pytest.raises(KitError, match="Export the submissions from Gradescope again"):
        opened({"submission_1/a.ipynb": "", "submission_metadata.yml": "a: ["})


def test_every_file_of_a_plain_folder_is_used_or_listed(opened):
    names = ["a.ipynb", "a.zip", "b.c.ipynb", "d/deep/x.ipynb", "e.pdf", "f.py"]
    download, found = opened([*names, "notes.csv", ".DS_Store"])
    assert found == {
        "a": names[:2],
        "b.c": [names[2]],
        "d": [names[3]],
        "e": ["e.pdf"],
        "f": ["f.py"],
    }
    assert download.entries[0].notes == ("Took a.ipynb, a.zip as one student's files.",)
    assert {name.rpartition("/")[2] for name, _ in download.skipped} == {".DS_Store", "notes.csv"}


def test_a_classmate_with_only_a_pdf_is_not_lost(opened):
    assert list(opened(["ann/lab1.ipynb", "bo/lab1.pdf"])[1]) == ["ann", "bo"]


@pytest.mark.parametrize(
    "names",
    [
        ["work.ipynb"],
        ["lab1.ipynb", "lab1-Copy1.ipynb", "Untitled.ipynb", "notes.ipynb", "data/ckd.csv"],
        ["lab1/one.ipynb", "lab1/two.ipynb", "lab1/labkit/check.py", "lab1/plots.py"],
        ["mine.ipynb", "extra.py", "__zip_filename__", ".OTTER_LOG"],
        ["lab1_2026_11_15T10_30_00_123456.zip", "lab1.ipynb"],
    ],
)
def test_one_students_zip_is_one_student(tmp_path, names):
    path = tmp_path / "ann.zip"
    path.write_bytes(zip_of(dict.fromkeys(names, "")))
    with open_download(path) as download:
        assert contents(download) == {"ann": [path.read_bytes()]}


def test_a_lone_notebook_or_subfolder_names_its_student(tmp_path):
    write_files(tmp_path, {"ann/lab1.ipynb": "a", "ann/draft.ipynb": "b"})
    with open_download(tmp_path) as download:
        assert contents(download) == {"ann": [b"a", b"b"]}
    with open_download(tmp_path / "ann/lab1.ipynb") as download:
        assert contents(download) == {"lab1": [b"a"]}


def test_the_output_folder_and_roster_are_not_submissions(tmp_path):
    write_files(tmp_path, {"ann.ipynb": "a", "out/report.html": "", "roster.csv": ""})
    with open_download(tmp_path, [tmp_path / "out", tmp_path / "roster.csv"]) as download:
        assert (contents(download), download.skipped) == ({"ann": [b"a"]}, [])


def test_names_from_a_mac_zip_are_the_same_students(tmp_path):
    content = zip_of({"ZoeXX.ipynb": "z", "bo.ipynb": "b"}).replace(b"XX", "\u0308".encode())
    with open_download(write_files(tmp_path, {"c.zip": content}) / "c.zip") as download:
        assert list(contents(download)) == ["Zoë", "bo"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_that_is_not_utf8_is_still_a_student(tmp_path):
    with open_download(write_files(tmp_path, {"Zo\udceb.ipynb": "z"})) as download:
        assert contents(download) == {"Zo\ufffd": [b"z"]}


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent", "Cannot read"), ("cut.zip", "cut short"), ("in", "no submissions")],
)
def test_a_bad_path_gets_a_sentence(tmp_path, name, cause):
    write_files(tmp_path, {"cut.zip": b"PK\x03\x04", "in/notes.txt": ""})
    with pytest.raises(KitError, match=cause), open_download(tmp_path / name):
        pass
