"""Folders and zips that follow no LMS's naming: a student is a file's stem or a subfolder."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from logitlab.intake.choose import listed
from logitlab.intake.model import Download, Entry, Source

_WORK = re.compile(r"\.(?:ipynb(?:\.(?:json|txt|zip))?|zip|py)$", re.IGNORECASE)
# Not gradable, but somebody handed it in and must be told so.
_MISTAKEN = re.compile(r"(?:\.ipynb)?\.(?:pdf|html?|docx?|rar|7z|tar|tar\.gz|tgz)$", re.IGNORECASE)
_HANDOUT = ("labkit", "tests", "plots.py")
_COPY = re.compile(r"^copy[ _]of[ _]|[ _-]+(?:copy|checkpoint) ?\d*| ?\(\d+\)|_\d{4}_\d\d_\d\dt.*")
_NUMBERED = re.compile(r"(lab|assignment|homework|untitled)[ _-]?\d\d?(?!\d)")
# A name made only of these words could be any student's file. docs/lms.md lists them.
_ANYONES = frozenset(
    """lab submission untitled unnamed notebook assignment homework solution answers work my new
    draft final old backup scratch notes tests plots helpers utils""".split()  # noqa: SIM905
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


def whose(files: Sequence[Source], lab: str) -> Literal["a student", "a class", "unclear"]:
    """Tells a student's own zip or folder from a class's, by how many people its names name."""
    if any(top(file) in ("labkit", "__zip_filename__") for file in files):
        return "a student"
    handed_in = [file for file in files if holds_work(file) or _MISTAKEN.search(file.name)]
    people = {_base(_student(file)) for file in handed_in if not names_nobody(_student(file), lab)}
    if len(people) > 1:
        return "a class"
    # `ann.ipynb` beside `lab1.ipynb`: the second may be Ann's, or a classmate's who kept its name.
    notebooks = [file for file in handed_in if holds_work(file) and not file.name.endswith(".py")]
    mixed = len({names_nobody(_student(file), lab) for file in notebooks}) > 1
    return "unclear" if mixed else "a student"


def _base(name: str) -> str:
    return _COPY.sub("", name.lower())


def names_nobody(name: str, lab: str) -> bool:
    base = re.sub(rf"^{re.escape(lab.lower() or 'lab')}(?![^\W_])", "lab", _base(name))
    words = re.findall(r"[^\W_]+", _NUMBERED.sub(r"\1 ", base))
    return bool(words) and _ANYONES.issuperset(words)


def _student(file: Source) -> str:
    if "/" in file.name:
        return top(file).strip() or "unnamed"
    ending = _WORK.search(file.name) or _MISTAKEN.search(file.name)
    return (file.name[: ending.start()].strip() or "unnamed") if ending else ""


def _entry(student: str, files: list[Source]) -> Entry:
    places = sorted({top(file) for file in files})
    notes = [f"Took {listed(places)} as one student's files."] if len(places) > 1 else []
    return Entry(student, student, (student,), False, tuple(notes), tuple(files))
