"""Lays a made-up class out as each LMS downloads it, with the roster that goes with it.

students = [Student("Ann Lee", [notebook]), Student("Bo Li", [old, new], late=True)]
made = lay_out("Canvas", students, tmp_path)
# logitlab grade lab1 made.download --roster made.roster
made.grades(gradebook_bytes)  # {0: "100", ...}, by position in `students`
"""

import csv
import io
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

import yaml

LAYOUTS = ("Canvas", "Moodle", "Blackboard", "Gradescope", "Brightspace")


@dataclass
class Student:
    name: str  # given name first
    attempts: list  # the bytes of each upload, oldest first; empty for a missing student
    late: bool = False  # Canvas's download and Moodle's worksheet say so; attempt n is on March n
    enrolled: bool = True
    filename: str = "lab1.ipynb"


@dataclass
class Made:
    download: Path
    roster: Path
    keys: list  # each student's `student` in grades.csv
    ids: list  # each student's value in the roster's `id_column`
    id_column: str
    grade_column: str

    def grades(self, gradebook):
        rows = csv.DictReader(io.StringIO(gradebook.decode("utf-8-sig")))
        found = {row[self.id_column]: row[self.grade_column] for row in rows}
        return {i: found[key] for i, key in enumerate(self.ids) if found.get(key)}


def lay_out(layout, students, folder, zipped=True, lab="lab1", points=100):
    files, table, keys, ids, id_column, grade_column = _BUILDERS[layout](students, lab, points)
    folder.mkdir(parents=True, exist_ok=True)
    download = folder / ("submissions.zip" if zipped else "submissions")
    if zipped:
        download.write_bytes(zip_of(files))
    else:
        write_files(download, files)
    roster = folder / "roster.csv"
    with roster.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(table)
    return Made(download, roster, keys, ids, id_column, grade_column)


def zip_of(files, compression=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression, compresslevel=1)
    return out.getvalue()


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def _canvas(students, lab, points):
    column = f"{lab} (4711)"
    files, keys, ids = {}, [], []
    table = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (4710)", column],
        ["", "", "", "", "", "", "Manual Posting"],
        ["    Points Possible", "", "", "", "", "5.00", f"{points:.2f}"],
    ]
    for i, student in enumerate(students):
        first, _, last = student.name.rpartition(" ")
        name, user = re.sub(r"\W", "", f"{last}{first}".lower()), str(50_000 + i)
        keys.append(f"{name}_{user}")
        ids.append(user)
        stem, dot, ending = student.filename.rpartition(".")
        for n, content in enumerate(student.attempts):
            late = "_LATE" if student.late and n == len(student.attempts) - 1 else ""
            file = f"{stem}-{n}{dot}{ending}" if n else student.filename
            files[f"{name}{late}_{user}_{7_000_000 + 10_000 * n + i}_{file}"] = content
        if student.enrolled:
            table.append([f"{last}, {first}", user, _number(i), _login(i), "A", "4.00", ""])
    return files, table, keys, ids, "ID", column


def _moodle(students, lab, points):
    files, keys, ids = {}, [], []
    header = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed"
    table = [[*header.split(","), "Last modified (grade)", "Feedback comments"]]
    table[0].append("Last modified (submission)")
    for i, student in enumerate(students):
        keys.append(f"{student.name}_{900 + i}")
        ids.append(f"Participant {900 + i}")
        for content in student.attempts[-1:]:  # Moodle keeps only the latest
            files[f"{keys[i]}_assignsubmission_file/{student.filename}"] = content
        if student.enrolled:
            status = "Submitted for grading" if student.attempts else "No submission"
            status += " - 2 days 3 hours late" * student.late
            row = [ids[i], student.name, _email(i), status, "", f"{points:.2f}", "Yes", "-", ""]
            day = len(student.attempts)
            table.append([*row, f"{day} March 2026, 9:30 AM" if day else "-"])
    return files, table, keys, ids, "Identifier", "Grade"


def _blackboard(students, lab, points):
    column = f"{lab} [Total Pts: {points} Score] |4711"
    files, keys = {}, [_login(i) for i in range(len(students))]
    quiz = "Quiz [Total Pts: 5 Score] |4710"
    table = [["Last Name", "First Name", "Username", "Student ID", "Availability", quiz, column]]
    for i, student in enumerate(students):
        for n, content in enumerate(student.attempts):
            attempt = f"{lab}_{keys[i]}_attempt_2026-03-{n + 1:02}-09-30-00"
            files[f"{attempt}.txt"] = f"Name: {student.name} ({keys[i]})\nAssignment: {lab}\n"
            files[f"{attempt}_{student.filename}"] = content
        if student.enrolled:
            first, _, last = student.name.rpartition(" ")
            table.append([last, first, keys[i], _number(i), "Yes", "4.00", ""])
    return files, table, keys, keys, "Username", column


def _gradescope(students, lab, points):
    files, records = {}, []
    keys = [_email(i) for i in range(len(students))]
    table = [["Name", "SID", "Email"]]
    for i, student in enumerate(students):
        for n, content in enumerate(student.attempts):
            folder = f"submission_{300_000 + 10_000 * n + i}"
            files[f"assignment_4711_export/{folder}/{student.filename}"] = content
            person = {":name": student.name, ":sid": _number(i), ":email": keys[i]}
            when = f"2026-03-{n + 1:02} 09:30:00.000000000 Z"
            records.append(yaml.dump({folder: {":submitters": [person], ":created_at": when}}))
        if student.enrolled:
            table.append([student.name, _number(i), keys[i]])
    files["assignment_4711_export/submission_metadata.yml"] = "---\n" + "...\n".join(records)
    return files, table, keys, keys, "Email", lab


def _brightspace(students, lab, points):
    """As at a site that puts the student number in each folder's name."""
    column = f"{lab} Points Grade <Numeric MaxPoints:{points} Weight:10>"
    files, keys = {"index.html": "<html>"}, []
    header = ["OrgDefinedId", "Username", "Last Name", "First Name", "Email"]
    table = [[*header, "Quiz Points Grade <Numeric MaxPoints:5>", column, "End-of-Line Indicator"]]
    for i, student in enumerate(students):
        keys.append(f"{student.name.replace('_', ' ')}_{7000 + i}")
        for n, content in enumerate(student.attempts):
            folder = f"{7000 + i}-4711 - {_number(i)} {student.name} - Mar {n + 1}, 2026 930 AM"
            files[f"{folder}/{student.filename}"] = content
        if student.enrolled:
            first, _, last = student.name.rpartition(" ")
            table.append([f"#{_number(i)}", f"#{_login(i)}", last, first, _email(i), "4", "", "#"])
    ids = [f"#{_number(i)}" for i in range(len(students))]
    return files, table, keys, ids, "OrgDefinedId", column


def _number(i):
    return f"{1000 + i:07}"


def _login(i):
    return f"s_{i:04}"


def _email(i):
    return f"{_login(i)}@example.edu"


_BUILDERS = dict(
    zip(LAYOUTS, (_canvas, _moodle, _blackboard, _gradescope, _brightspace), strict=True)
)
