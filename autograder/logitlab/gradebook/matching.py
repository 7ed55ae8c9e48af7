"""Pairs submissions with the people on a roster. Where there is doubt, it pairs nobody."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from logitlab.intake import Entry
from logitlab.intake.canvas import ANONYMOUS

# These number their users themselves, and the numbers mean nothing anywhere else.
_NUMBERED = ("Canvas", "Moodle")


@dataclass(frozen=True)
class Person:
    student: str
    name: str
    ids: tuple[str, ...] = ()  # student number, login, email
    lms_id: str = ""  # Canvas's user id or Moodle's participant number
    rows: tuple[int, ...] = ()
    expected: bool = True  # Canvas's Test Student is not
    group: str = ""  # in a Moodle group assignment
    status: str = ""  # of their submission, in Moodle's words
    submitted: str = ""  # and when it was last changed
    excused: bool = False

    @property
    def has_submitted(self) -> bool:
        return self.status.lower().startswith("submitted")


@dataclass(frozen=True)
class Matching:
    missing: list[Person]
    strangers: list[Entry]  # their grades have no row to go in
    people: dict[str, Person] = field(default_factory=dict)  # by Entry.student
    doubts: list[str] = field(default_factory=list)  # why some strangers were not paired

    @property
    def everyone(self) -> dict[str, Person]:
        """By the key of the student."""
        return {person.student: person for person in self.missing} | self.people


def match(people: Sequence[Person], entries: Sequence[Entry], layout: str) -> Matching:
    paired: dict[str, Person] = {}
    doubts: dict[str, str] = {}
    claimed: set[str] = set()
    for spellings in (_exact, _loose, _names):
        free = [person for person in people if person.student not in claimed]
        waiting = [e for e in entries if e.student not in paired and e.student not in doubts]
        if spellings is _names:
            # Where ids work, someone whose id is absent is a namesake and not the same person.
            by_id = {e.layout for e in entries if e.student in paired} | {layout}
            waiting = [
                _with_number_in_name(e) if e.layout in by_id else e
                for e in waiting
                if e.layout in ("plain", "Brightspace") or e.layout not in by_id
            ]
        claims = _claims(free, waiting, spellings, layout)
        rivals = defaultdict(list)
        for student, found in claims.items():
            for person in found:
                rivals[person.student].append(student)
        for student, found in claims.items():
            others = rivals[found[0].student]
            if len(found) > 1:
                doubts[student] = f"{student} could be {' or '.join(p.student for p in found)}"
            elif len(others) > 1:
                doubts[student] = f"{' and '.join(others)} could each be {found[0].student}"
            else:
                paired[student] = found[0]
        claimed.update(rivals)

    taken = {entry.student for entry in entries}
    strangers = [entry for entry in entries if entry.student not in paired]
    unknowable = _why_unknowable(strangers, people, layout)
    return Matching(
        missing=[
            replace(person, student=unique(person.student, taken))
            for person in people
            if person.expected and person.student not in claimed and not unknowable
        ],
        strangers=strangers,
        people=paired,
        doubts=[
            f"{doubt} on the roster, so the gradebook leaves that grade for you to enter, and "
            "none of them is listed as missing."
            for doubt in dict.fromkeys(doubts.values())
        ]
        + unknowable
        + _unplaced_folders(strangers, people, layout),
    )


def is_participant(entry: Entry, person: Person) -> bool:
    """Moodle numbers groups and people separately, so a number needs a name to go with it."""
    ours, theirs = words(entry.name), words(person.name)
    return ["participant"] in (ours, theirs) or not set(ours).isdisjoint(theirs)


def _with_number_in_name(entry: Entry) -> Entry:
    """Brightspace's own id, which comes first, is in no export, so its names have to serve.

    What looked like a student number is on no row, so only a name that includes it can match.
    """
    numbers = entry.ids[1:] if entry.layout == "Brightspace" else ()
    return replace(entry, name=" ".join([*numbers, entry.name]))


def _why_unknowable(strangers: list[Entry], people: Sequence[Person], layout: str) -> list[str]:
    """When submissions cannot be paired at all, nobody can be called missing."""
    if any(entry.layout == "Canvas" and entry.name == ANONYMOUS for entry in strangers):
        return [
            "This Canvas download is anonymous, so the roster cannot say whose work each file is "
            "or who is missing, and Canvas imports no grades for it until they are posted. Type "
            "them into SpeedGrader; or post the assignment's grades, download the submissions "
            "again, and grade those into a new folder."
        ]
    unnamed = all(person.name in person.ids for person in people)
    if layout == "Brightspace" and unnamed and any(e.layout == layout for e in strangers):
        return [
            "Brightspace's download gives names, and this roster has none. "
            "Export the grades again with Last Name and First Name ticked."
        ]
    return []


def _unplaced_folders(strangers: list[Entry], people: Sequence[Person], layout: str) -> list[str]:
    numbers = {person.lms_id for person in people}
    grouped = any(person.group for person in people)
    return [
        f"The Moodle folder {entry.student} fits no single group or participant on the worksheet, "
        "so the gradebook leaves that grade for you to enter."
        for entry in strangers
        if entry.layout == layout == "Moodle" and (grouped or numbers.intersection(entry.ids))
    ]


def unique(name: str, taken: set[str]) -> str:
    """Also adds its answer to `taken`."""
    free, count = name, 1
    while free in taken:
        count += 1
        free = f"{name} ({count})"
    taken.add(free)
    return free


def words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W\d_]+|\d+", "".join(c for c in letters if not unicodedata.combining(c)))


_Spellings = Callable[[Iterable[str], str], set[str]]


def _claims(
    people: list[Person], entries: list[Entry], spellings: _Spellings, layout: str
) -> dict[str, list[Person]]:
    by_lms_id, by_other = defaultdict(list), defaultdict(list)
    for person in people:
        by_lms_id[person.lms_id].append(person)
        for key in spellings([person.student, *person.ids], person.name):
            by_other[key].append(person)
        if spellings is _names and layout == "Brightspace":  # some sites put the login first
            for login in person.ids:
                by_other["".join(words(f"{login} {person.name}"))].append(person)
    groups = {tuple(words(person.group)) for person in people if person.group}

    claims = {}
    for entry in entries:
        own = entry.layout == layout and layout in _NUMBERED
        foreign = entry.layout in _NUMBERED and layout != "plain"
        found = []
        if spellings is _exact and (own or entry.layout == "plain"):
            found += [person for key in entry.ids if key for person in by_lms_id[key]]
        if own and layout == "Moodle":
            is_group = tuple(words(entry.name)) in groups
            found = [person for person in found if is_participant(entry, person) and not is_group]
        if not own:
            ids = [] if foreign else [entry.student, *entry.ids]
            # Two addresses that agree only up to the @ may be two people's.
            keys = spellings([i for i in ids if spellings is _exact or "@" not in i], entry.name)
            found += [p for key in sorted(keys) for p in by_other[key] if _plausible(entry, p)]
        if found:
            claims[entry.student] = list(dict.fromkeys(found))
    return claims


def _plausible(entry: Entry, person: Person) -> bool:
    """A plain list's numbers may be Canvas's or Moodle's, or only coincide with them."""
    if entry.layout not in _NUMBERED or (person.name in person.ids and " " not in person.name):
        return True
    known_as = "".join(words(entry.name))
    return any(word in known_as for word in words(person.name) if len(word) > 1)


def _exact(ids: Iterable[str], name: str) -> set[str]:
    return {unicodedata.normalize("NFC", each).casefold() for each in ids} - {""}


def _loose(ids: Iterable[str], name: str) -> set[str]:
    """A spreadsheet drops leading zeros, and a login is often the start of an email address."""
    return {each.partition("@")[0].lstrip("0") for each in _exact(ids, name)} - {""}


def _names(ids: Iterable[str], name: str) -> set[str]:
    """Run together as Canvas does, with the family name at either end."""
    parts = words(name)
    return {"".join(parts[i:] + parts[:i]) for i in range(len(parts))}
