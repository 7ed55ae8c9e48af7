"""Gradescope's export: numbered folders, and one YAML file that says whose each is."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from labkit.notebook import Unreadable
from logitlab.errors import KitError
from logitlab.intake.layouts import EARLIER, Sorted, attempts_note
from logitlab.intake.model import Download, Entry, Source
from logitlab.intake.sources import printable

METADATA = "submission_metadata.yml"
_FOLDER = re.compile(r"submission_\d+(?=/|\.\w+$)")


class _Submitter(msgspec.Struct, rename=":{}".format):
    name: str = ""
    sid: str = ""
    email: str = ""


class _Submission(msgspec.Struct, rename=":{}".format):
    submitters: list[_Submitter] = []
    created_at: str = ""


def gradescope(files: Sequence[Source]) -> Sorted:
    metadata = next((file for file in files if file.name == METADATA), None)
    if metadata is None:
        return Download("Gradescope", [], []), list(files)
    submissions = _read_metadata(metadata)
    folders, others = defaultdict(list), []
    for file in files:
        found = _FOLDER.match(file.name)
        if found and found[0] in submissions:
            folders[found[0]].append(replace(file, name=file.name.removeprefix(f"{found[0]}/")))
        elif file is not metadata:
            others.append(file)

    attempts = defaultdict(list)
    # Gradescope numbers submissions as they arrive, which settles a tie or a missing time.
    for folder in sorted(submissions, key=lambda f: (submissions[f].created_at, len(f), f)):
        for person in submissions[folder].submitters or [_Submitter(name="unknown")]:
            student = person.email.lower() or person.sid or f"{person.name} ({folder})"
            attempts[printable(student).strip()].append((folder, person))

    entries = []
    for student, handed_in in attempts.items():
        folder, person = handed_in[-1]
        notes = attempts_note(len(handed_in), folder)
        if (size := len(submissions[folder].submitters)) > 1:
            notes += (f"A group submission, {folder}, shared by {size} students.",)
        ids = tuple(printable(each) for each in (person.email, person.sid) if each)
        name = printable(person.name) or student
        entries.append(
            Entry(student, name, ids, False, notes, tuple(folders[folder]), "Gradescope")
        )
    graded = {handed_in[-1][0] for handed_in in attempts.values()}
    skipped = [(folder, EARLIER) for folder in submissions if folder not in graded]
    return Download("Gradescope", entries, skipped), others


def _read_metadata(file: Source) -> dict[str, _Submission]:
    import yaml  # slow to import, and needed for this layout alone

    # The base loader keeps every value as text, so the student number 0123 is not octal 83.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        with file.open() as stream:
            # A `...` line can part two records, though to YAML it ends the document.
            text = re.sub(rb"(?m)^(?:\.\.\.|---)\r?$", b"", stream.read())
        records = msgspec.convert(yaml.load(text, loader), dict[str, _Submission])
    except (yaml.YAMLError, msgspec.ValidationError, Unreadable) as error:
        raise KitError(
            f"{METADATA} is damaged, and it alone says whose each submission is. "
            "Export the submissions from Gradescope again."
        ) from error
    return {key.partition(".")[0]: record for key, record in records.items()}
