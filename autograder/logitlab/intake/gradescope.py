"""Gradescope's export: numbered folders, and one YAML file that says whose each is."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timezone

import msgspec

from labkit.notebook import Unreadable
from logitlab.errors import KitError
from logitlab.intake.layouts import EARLIER, Reading, latest_of
from logitlab.intake.model import Download, Entry, Receipt, Source
from logitlab.intake.sources import printable

METADATA = "submission_metadata.yml"
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|UTC|[+-]\d\d:?\d\d)?")
_LONG_AGO = datetime.min.replace(tzinfo=timezone.utc)
_FOLDER = re.compile(r"submission_\d+(?=/|\.\w+$)")


class _Submitter(msgspec.Struct, rename=":{}".format):
    name: str = ""
    sid: str = ""
    email: str = ""


class _Submission(msgspec.Struct, rename=":{}".format):
    submitters: list[_Submitter] = []
    created_at: str = ""


def gradescope(files: Sequence[Source]) -> Reading:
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

    times = {folder: _time(each.created_at) for folder, each in submissions.items()}
    attempts: dict[str, dict[str, Entry]] = defaultdict(dict)
    # Gradescope numbers submissions as they arrive, which settles a tie or a missing time.
    for folder in sorted(submissions, key=lambda f: (times[f] or _LONG_AGO, len(f), f)):
        people = submissions[folder].submitters or [_Submitter(name="unknown")]
        shared = len(people) > 1
        notes = (f"A group submission, {folder}, shared by {len(people)} students.",) * shared
        receipt = Receipt(times[folder], group=folder if shared else "")
        for person in people:
            key = person.email.lower() or person.sid or f"{person.name} ({folder})"
            student = printable(key).strip()
            ids = tuple(printable(each) for each in (person.email, person.sid) if each)
            name, own = printable(person.name) or student, tuple(folders[folder])
            attempts[student][folder] = Entry(
                student, name, ids, False, notes, own, "Gradescope", receipt
            )

    entries = [latest_of([*each.values()], [*each][-1]) for each in attempts.values()]
    graded = {[*each][-1] for each in attempts.values()}
    skipped = [(folder, EARLIER) for folder in submissions if folder not in graded]
    return Download("Gradescope", entries, skipped), others


def _time(text: str) -> datetime | None:
    """A YAML timestamp, which is in UTC unless it says otherwise."""
    found = _TIME.fullmatch(text)
    if not found:
        return None
    day, clock, zone = found.groups("Z")
    try:
        return datetime.strptime(day + clock + zone.replace("UTC", "Z"), "%Y-%m-%d%H:%M:%S%z")
    except ValueError:
        return None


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
