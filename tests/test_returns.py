"""return.zip's members, read back by the rules that each LMS uses to find their owners."""

import ast
import io
import zipfile

import nbformat
import pytest

from lms import Student, lay_out, write_files
from logitlab.gradebook import Feedback, return_files
from logitlab.intake import open_download

CLASS = [Student("Ann Lee", [b"x", b"y"], late=True), Student("Ann Lee", [b"x"])]


def page(student):
    head = "<head><title>Title</title><style>p {}</style></head>"
    return f"<html>{head}<body><p>For {student}: 1 &lt; 2\n\n'''</p></body></html>".encode()


def returned(path):
    with open_download(path) as download:
        entries = download.entries
    return return_files(
        [Feedback(e.student, e.layout, e.receipt, page(e.student)) for e in entries]
    )


def returned_for(tmp_path, *names):
    return returned(write_files(tmp_path, dict.fromkeys(names, "")))


@pytest.mark.parametrize(
    ("layout", "names"),
    [
        ("Moodle", [f"Ann Lee_{n}_assignsubmission_file/feedback.html" for n in (900, 901)]),
        (
            "Brightspace",
            [
                "7000-4711 - 0001000 Ann Lee - Mar 2, 2026 930 AM/feedback.html",
                "7001-4711 - 0001001 Ann Lee - Mar 1, 2026 930 AM/feedback.html",
            ],
        ),
        ("Blackboard", ["s_0000.html", "s_0001.html"]),
        ("Gradescope", ["s_0000@example.edu.html", "s_0001@example.edu.html"]),
    ],
)
def test_each_page_is_named_for_its_student(tmp_path, layout, names):
    made = lay_out(layout, CLASS, tmp_path)
    assert returned(made.download) == (dict(zip(names, map(page, made.keys), strict=True)), [])


def test_a_flat_brightspace_download_gets_flat_feedback(tmp_path):
    files, _ = returned_for(tmp_path, "81-4711 - Ann Lee - Oct 4, 2026 900 PM - a.ipynb")
    assert list(files) == ["81-4711 - Ann Lee - Oct 4, 2026 900 PM - feedback.html"]


def test_canvas_gets_a_file_of_each_students_own_type(tmp_path):
    files, notices = returned_for(
        tmp_path,
        "leeann_501_90001_lab1.ipynb",
        "leeann_LATE_501_90009_lab1-1.ipynb",
        "leeann_LATE_501_90010_notes.pdf",
        "team_2_502_90003_lab1-submission.zip",
        "libo_503_90004_lab1.py",
        "ngcy_504_90005_lab1.pdf",
        "by_501_email.ipynb",
    )
    # Canvas takes the first two numbers between underscores for the user and the attachment.
    by_ids = {tuple(filter(str.isdigit, name.split("_")))[:2]: name for name in files}
    assert list(by_ids) == [("501", "90009"), ("503", "90004"), ("502", "90003")]
    notebook, script, archive = files.values()

    read = nbformat.reads(notebook.decode(), 4)
    nbformat.validate(read)
    shown = read.cells[0].outputs[0].data["text/html"]
    assert "For leeann_501" in shown and "Title" not in shown
    assert zipfile.ZipFile(io.BytesIO(archive)).read("feedback.html") == page("team_2_502")
    assert ast.parse(script).body == [] and b"For libo_503: 1 < 2" in script
    assert notices[0].startswith("return.zip leaves out by_501_email: the work did not come")
    assert notices[1].startswith("return.zip leaves out ngcy_504: Canvas needs")


def test_a_moodle_groups_number_never_addresses_feedback(tmp_path):
    folders = ["Team A_12", "Red pandas_13"]
    files, notices = returned_for(
        tmp_path, *(f"{f}_assignsubmission_file/a.ipynb" for f in folders)
    )
    assert files == {} and "grading worksheet" in notices[0]


def test_a_moodle_name_cannot_be_read_as_a_number(tmp_path):
    files, _ = returned_for(tmp_path, "Ann_2_Lee_11_assignsubmission_file/a.ipynb")
    assert list(files) == ["Ann 2 Lee_11_assignsubmission_file/feedback.html"]
