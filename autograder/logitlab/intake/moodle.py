"""Moodle's download: `<name>_<participant>_assignsubmission_file/<file>`.

A group's folder has the group's name and number in the same places, and only the grading worksheet
tells the two apart.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from logitlab.intake.layouts import Reading
from logitlab.intake.model import Download, Entry, Receipt, Source

# The default group has no number.
_FILE = re.compile(r"([^/]*?)(?:_(\d{1,20}))?_assignsubmission_[a-z]+_?/?(.*)")
# Moodle names a person by two fields, so one word alone is as likely a group as these words are.
_GROUP = re.compile(r"\b(?:group|team)\b|^[a-z\d]+$", re.IGNORECASE)


def moodle(files: Sequence[Source]) -> Reading:
    names, handed_in, others = {}, defaultdict(list), []
    for file in files:
        if found := _FILE.fullmatch(file.name):
            name, number, inner = found.groups("")
            names[number] = name.strip()
            handed_in[number].append(replace(file, name=inner or file.name))
        else:
            others.append(file)
    # Moodle would give feedback under a group's number to the participant who has that number.
    groups = "" in names or any(map(_GROUP.search, names.values()))
    entries = [
        Entry(
            student=f"{name}_{number}" if number else name,
            name=name,
            ids=(number,) if number else (),
            late=False,
            notes=(),
            files=tuple(handed_in[number]),
            layout="Moodle",
            receipt=Receipt(return_as="" if groups else participant_folder(name, number)),
        )
        for number, name in names.items()
    ]
    return Download("Moodle", entries, []), others


def participant_folder(name: str, number: str) -> str:
    """Moodle reads the number from after the first underscore, so the name must have none."""
    safe = re.sub(r"[^\w .'-]|_", " ", name).strip(" .") or "Participant"
    return f"{safe}_{number}_assignsubmission_file"
