"""What Moodle's grading worksheet knows and its download does not: groups, drafts and lateness."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from logitlab.gradebook.matching import Matching, Person, is_participant, words
from logitlab.intake import Entry, Receipt
from logitlab.intake.moodle import participant_folder

_LATE = re.compile(r"((?:\d+ [a-z]+ ){1,2})late\b")
_SECONDS = {"year": 365 * 86_400, "day": 86_400, "hour": 3_600, "min": 60, "sec": 1}


def completed(entries: Sequence[Entry], people: Sequence[Person]) -> list[Entry]:
    """A group's folder becomes an entry for each member. One that fits nobody is left as it is."""
    by_number = {person.lms_id: person for person in people}
    # Moodle drops punctuation from a folder's name.
    groups: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        groups[_letters(person.group)].append(person)
    folders = Counter(_letters(entry.name) for entry in entries if entry.layout == "Moodle")

    found = []
    for entry in entries:
        name = _letters(entry.name)
        members = groups.get(name, []) if name else []
        owner = by_number.get(entry.ids[0]) if entry.ids else None
        if entry.layout != "Moodle":
            found.append(entry)
        elif folders[name] == len({member.group for member in members}) == 1:
            found += [_as_member(entry, member, len(members)) for member in members]
        elif owner and not members and is_participant(entry, owner):
            found.append(_with_status(entry, owner))
        else:
            found.append(replace(entry, receipt=Receipt()))
    return found


def in_step(entries: Mapping[str, Entry], matching: Matching) -> dict[str, Entry]:
    """Without the lateness that a worksheet from another time than the download cannot give.

    An older worksheet can misdate any upload. A newer one can only call an early one late.
    """
    listed = [key for key, entry in entries.items() if entry.receipt.listed]
    people = [matching.people[key] for key in listed if key in matching.people]
    older = any(person.status.lower().startswith("no submission") for person in people)
    newer = any(person.has_submitted for person in matching.missing)
    return {
        key: replace(entry, late=False, receipt=_undated(entry.receipt))
        if entry.receipt.listed and (older or (newer and entry.late))
        else entry
        for key, entry in entries.items()
    }


def _undated(receipt: Receipt) -> Receipt:
    return Receipt(return_as=receipt.return_as, group=receipt.group, listed="-")


def _letters(name: str) -> str:
    return " ".join(words(re.sub(r"[&<>\"`|':\\/]", "", name)))


def _as_member(group: Entry, member: Person, size: int) -> Entry:
    entry = replace(
        group,
        student=member.student,
        name=member.name,
        ids=(member.lms_id,),
        notes=(*group.notes, f"A group submission, {member.group}, shared by {size} students."),
    )
    return _with_status(entry, member, group.student)


def _with_status(entry: Entry, person: Person, group: str = "") -> Entry:
    status = person.status.lower()
    days, flags = _days_late(status), []
    if status.startswith("draft"):
        flags.append("Moodle has this as a draft, which was never submitted for grading.")
    elif status.startswith(("no submission", "reopened")):
        flags.append(
            f"Moodle's worksheet says “{person.status.split(' - ')[0]}”, yet the download holds "
            "work, so whether it was late is unknown. Download the worksheet again."
        )
    place = participant_folder(person.name, person.lms_id)
    receipt = Receipt(days_late=days, return_as=place, group=group, listed=person.submitted)
    return replace(entry, late=bool(days), receipt=receipt, flags=(*entry.flags, *flags))


def _days_late(status: str) -> int | None:
    """Days begun, from a status such as `Submitted for grading - 2 days 3 hours late`."""
    if not (late := _LATE.search(status)):
        return 0 if status.startswith(("submitted", "draft")) else None
    parts = re.findall(rf"(\d+) ({'|'.join(_SECONDS)})", late[1])
    seconds = sum(int(count) * _SECONDS[unit] for count, unit in parts)
    return math.ceil(seconds / _SECONDS["day"]) if parts else None
