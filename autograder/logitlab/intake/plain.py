"""Folders and zips that follow no LMS's naming: a student is a file's stem or a subfolder."""

import re
from collections import defaultdict
from collections.abc import Sequence

from logitlab.intake.choose import listed
from logitlab.intake.model import Download, Entry, Source

_WORK = re.compile(r"\.(?:ipynb(?:\.(?:json|txt|zip))?|zip|py)$", re.IGNORECASE)
# Not gradable, but somebody handed it in and must be told so.
_MISTAKEN = re.compile(r"(?:\.ipynb)?\.(?:pdf|html?|docx?|rar|7z|tar|tar\.gz|tgz)$", re.IGNORECASE)
_HANDOUT = ("labkit", "tests", "plots.py")
_COPY = re.compile(r"^copy[ _]of[ _]|[ _-]+(?:copy|checkpoint) ?\d*| ?\(\d+\)|_\d{4}_\d\d_\d\dt.*")
_NOBODY = re.compile(
    r"(?:(?:lab[ _-]?\d+|untitled\d*|submission|draft|final|old|backup|scratch)[ _-]?)+|tests|plots"
)


def top(file: Source) -> str:
    return file.name.partition("/")[0]


def holds_work(file: Source) -> bool:
    return bool(_WORK.search(file.name))


def plain(files: Sequence[Source], whatever_kind: bool = False) -> Download:
    in_lab_folder = any(file.name.startswith("labkit/") for file in files)
    students = defaultdict(list)
    skipped = []
    for file in files:
        if in_lab_folder and top(file) in _HANDOUT:
            skipped.append((file.name, "part of the lab's handout"))
        elif student := _student(file) or (whatever_kind and file.name):
            students[student].append(file)
        else:
            skipped.append((file.name, "not a notebook, a zip or a script"))
    return Download("plain", [_entry(*each) for each in students.items()], skipped)


def is_one_student(files: Sequence[Source]) -> bool:
    """Tells a student's own zip or folder from a class's, by how many people its names suggest."""
    if any(top(file) in ("labkit", "__zip_filename__") for file in files):
        return True
    handed_in = (file for file in files if holds_work(file) or _MISTAKEN.search(file.name))
    names = {_COPY.sub("", _student(file).lower()) for file in handed_in}
    return sum(not _NOBODY.fullmatch(name) for name in names) <= 1


def _student(file: Source) -> str:
    if "/" in file.name:
        return top(file).strip() or "unnamed"
    ending = _WORK.search(file.name) or _MISTAKEN.search(file.name)
    return (file.name[: ending.start()].strip() or "unnamed") if ending else ""


def _entry(student: str, files: list[Source]) -> Entry:
    places = sorted({top(file) for file in files})
    notes = [f"Took {listed(places)} as one student's files."] if len(places) > 1 else []
    return Entry(student, student, (student,), False, tuple(notes), tuple(files))
