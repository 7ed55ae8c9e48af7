import sys
from datetime import datetime, timezone

import msgspec
import pytest

from lms import LAYOUTS, Student, lay_out, write_files, zip_of
from logitlab.errors import KitError
from logitlab.intake import Receipt, open_download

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
        reasons = [reason for name, reason in download.skipped if name != "index.html"]
        assert reasons == ["an earlier attempt"] * 2


@pytest.mark.parametrize(
    ("layout", "zone"), [("Blackboard", None), ("Brightspace", None), ("Gradescope", timezone.utc)]
)
def test_every_attempt_is_kept_with_its_time(tmp_path, layout, zone):
    with open_download(lay_out(layout, CLASS[:1], tmp_path).download) as download:
        [ann] = download.entries
        attempts = [*ann.earlier, ann]
        assert [attempt.files[0].read() for attempt in attempts] == CLASS[0].attempts
    stored = [msgspec.json.encode(attempt.receipt) for attempt in attempts]
    times = [msgspec.json.decode(each, type=Receipt).time for each in stored]
    assert times == [datetime(2026, 3, day, 9, 30, tzinfo=zone) for day in (1, 2, 3)]


def test_canvas_attempts_are_kept_with_their_lateness(tmp_path):
    with open_download(lay_out("Canvas", CLASS[:1], tmp_path).download) as download:
        [ann] = download.entries
        found = [(each.files[0].read(), each.late) for each in (*ann.earlier, ann)]
    assert found == [(b"first", False), (b"second", False), (b"third", True)]


def test_gradescope_attempts_are_ordered_across_a_change_of_clocks(opened):
    metadata = "".join(
        f"submission_{n}:\n  :submitters: [{{':email': a@b.c}}]\n  :created_at: 2026-11-01 {time}\n"
        for n, time in [(1, "01:10:00.5 -08:00"), (2, "01:50:00.0 -07:00")]
    )
    files = {"submission_1/a.ipynb": "later", "submission_2/a.ipynb": "earlier"}
    download, found = opened({**files, "submission_metadata.yml": metadata})
    assert found == {"a@b.c": ["later"]}
    assert download.entries[0].receipt.time == datetime(2026, 11, 1, 9, 10, tzinfo=timezone.utc)


@pytest.mark.parametrize(
    ("rest", "time", "ids"),
    [
        ("Ann Lee - Oct 4, 2026 1159 PM/a - b.ipynb", "2026-10-04 23:59:00", ()),
        ("Ann Lee - Oct 4, 2026 1205 AM - a - b.ipynb", "2026-10-04 00:05:00", ()),
        ("Ann Lee - Oct 4, 2026 115\u202fPM/a - b.ipynb", "2026-10-04 13:15:00", ()),
        ("N012 - Ann Lee- 04 October 2026 1205 PM - a - b.ipynb", "2026-10-04 12:05:00", ("N012",)),
        ("A0012_Ann_Lee - 4 Sept, 2026 2359/a - b.ipynb", "2026-09-04 23:59:00", ("A0012",)),
    ],
)  # fmt: skip
def test_brightspace_as_different_sites_name_it(opened, rest, time, ids):
    download, _ = opened([f"81-4711 - {rest}", "index.html"])
    [ann] = download.entries
    assert (ann.student, ann.ids[1:], str(ann.receipt.time)) == ("Ann Lee_81", ids, time)
    assert [file.name for file in ann.files] == ["a - b.ipynb"]


def test_brightspace_attempts_are_ordered_by_time_and_namesakes_kept_apart(opened):
    names = [
        "81-4711 - Ann Lee - Oct 10, 2026 100 PM/a.ipynb",
        "81-4711 - Ann Lee - Oct 10, 2026 1100 AM/a.ipynb",
        "81-4711 - Ann Ng - Oct 9, 2026 1159 PM/a.ipynb",
        "82-4711 - Ann Lee - Sep 30, 2026 900 PM/a.ipynb",
    ]
    assert opened(names)[1] == {"Ann Lee_81": names[:1], "Ann Lee_82": names[3:]}


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("82-4712 - Bo Li - Oct 4, 2026 900 PM", "mixes Brightspace assignments: 4711, 4712"),
        ("82-4711 - Bo Li - 4 août 2026 21 h 00", "its date cannot be read"),
    ],
)
def test_a_brightspace_download_that_would_be_misread_is_refused(opened, other, cause):
    with pytest.raises(KitError, match=cause):
        opened(["81-4711 - Ann Lee - Oct 4, 2026 900 PM/a.ipynb", f"{other}/a.ipynb"])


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


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["ann.ipynb", "bo.ipynb", "lab1.ipynb"], ["ann", "bo", "lab1"]),
        (["lab1_1001.ipynb", "lab1_1002.ipynb"], ["lab1_1001", "lab1_1002"]),
        (["submission_1/a.ipynb", "submission_2/a.ipynb"], ["submission_1", "submission_2"]),
        (["ann.ipynb", "helpers.py"], ["zipped"]),
        (["lab1.ipynb", "sigmoid.py"], ["zipped"]),
    ],
)
def test_a_zip_is_a_class_when_it_names_two_people(tmp_path, names, students):
    write_files(tmp_path, {"zipped.zip": zip_of(dict.fromkeys(names, ""))})
    with open_download(tmp_path / "zipped.zip") as download:
        assert list(contents(download)) == students


def test_a_zip_that_could_be_either_is_asked_about_and_both_answers_work(tmp_path):
    files = {"ann.ipynb": "a", "lab1.ipynb": "b"}
    write_files(tmp_path, {"one/ann.zip": zip_of(files)})
    asked = pytest.raises(KitError, match="one student's work or several students'")
    with asked, open_download(tmp_path / "one/ann.zip"):
        pass
    with open_download(tmp_path / "one") as download:
        assert list(contents(download)) == ["ann"]
    with open_download(write_files(tmp_path / "several", files)) as download:
        assert list(contents(download)) == ["ann", "lab1"]


def test_an_upload_that_names_nobody_says_so(tmp_path):
    anyones = ["lab1-submission", "week3-submission (2)", "Copy of Lab 1", "Untitled3", "week3"]
    someones = ["ann", "lab1-ann", "lab1_1001", "1001", "labib", "week30"]
    write_files(tmp_path, {f"{name}.zip": "" for name in anyones + someones})
    with open_download(tmp_path, lab="week3") as download:
        assert {entry.student for entry in download.entries if entry.nameless} == set(anyones)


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
