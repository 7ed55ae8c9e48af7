"""What each kind of roster calls its people, its assignments and its points."""

import re
from dataclasses import replace
from pathlib import Path

from logitlab.errors import KitError
from logitlab.gradebook import fields
from logitlab.gradebook.columns import find_column, no_column
from logitlab.gradebook.fields import FULL_NAMES, NAME_PARTS
from logitlab.gradebook.matching import Person, unique, words
from logitlab.gradebook.roster import Roster
from logitlab.manifest import Manifest
from logitlab.sheets import Sheet, read_sheet

_IDS = (
    *("student id", "student number", "sid", "id", "id number", "user id", "sis user id"),
    *("org defined id", "username", "user name", "login", "login id", "sis login id", "netid"),
    *("email", "e-mail", "email address", "e-mail address"),
)
_CANVAS_ID = re.compile(r" \(\d+\)$")
_CANVAS_TOTAL = re.compile(r"(?:Current|Final|Override) (?:Score|Points|Grade)")
_BLACKBOARD = re.compile(r"(.*?)(?:\[[^:\[\]]*: *([\d.,]+) *([^\]]*)\])? *\|\d+")
_BRIGHTSPACE = re.compile(r"(.*) Points Grade(?: <(.*)>)?", re.IGNORECASE)
_END_OF_LINE = "End-of-Line Indicator"


def read_roster(path: Path, manifest: Manifest, column: str | None = None) -> Roster:
    known = [*_IDS, *FULL_NAMES, *NAME_PARTS, "identifier", _END_OF_LINE]
    spellings = [name.replace(" ", joint) for name in known for joint in (" ", "_", "")]
    sheet = read_sheet(path, spellings)
    if fields.columns(sheet, ["identifier"]) and fields.columns(sheet, ["grade"]):
        roster = _moodle(sheet, manifest, column)
    elif fields.columns(sheet, [_END_OF_LINE.lower()]) or any(
        map(_BRIGHTSPACE.fullmatch, sheet.header)
    ):
        roster = _brightspace(sheet, manifest, column)
    elif _is_canvas(sheet):
        roster = _canvas(sheet, manifest, column)
    elif any(_BLACKBOARD.fullmatch(title) for title in sheet.header):
        roster = _blackboard(sheet, manifest, column)
    else:
        roster = _plain(sheet, manifest, column)
    if not roster.people:
        raise KitError(f"{sheet.name} lists no students.")
    excused = {i for i, row in enumerate(roster.sheet.rows) if row[roster.column].upper() == "EX"}
    people = _distinct(roster.people)
    return replace(roster, people=[replace(p, excused=bool(excused & {*p.rows})) for p in people])


def _is_canvas(sheet: Sheet) -> bool:
    own = fields.columns(sheet, ["sis user id", "sis login id"])
    return bool(own) or any(map(_is_points_row, sheet.rows[:3]))


def _is_points_row(row: list[str]) -> bool:
    return any(cell.lower().split() == ["points", "possible"] for cell in row)


def _canvas(sheet: Sheet, manifest: Manifest, column: str | None) -> Roster:
    user = fields.required(sheet, "ID", "Canvas")
    names = fields.columns(sheet, ["last name", "first name"]) or [
        fields.required(sheet, "Student", "Canvas")
    ]
    logins = fields.columns(sheet, ["sis user id", "sis login id", "integration id"])
    identity = [*names, user, *logins, *fields.columns(sheet, ["root account"])]
    identity.append(fields.required(sheet, "Section", "Canvas"))
    titles = {
        i: _CANVAS_ID.sub("", title)
        for i, title in enumerate(sheet.header)
        if i not in identity and not _CANVAS_TOTAL.search(title)
    }
    target = find_column(sheet, titles, manifest, column)
    points = [row for row in sheet.rows if _is_points_row(row)][:1]
    existing = [i for i in titles if titles[i] != sheet.header[i] or any(row[i] for row in points)]
    if target is None and existing:
        raise no_column(sheet, titles, column or manifest.name)

    new = target is None
    if target is None:
        target = fields.add_column(sheet, column or manifest.name)
        points = [["Points Possible" if i == names[0] else "" for i in range(target + 1)]]
    people = []
    for i, row in enumerate(sheet.rows):
        name = ", ".join(fields.text(row[c]) for c in names if row[c])
        if not _is_points_row(row) and (name or row[user]):
            key = fields.ids(sheet, i, [user], required=True)[0]
            squashed = re.sub(r"\W", "", name.lower())
            ids = tuple(row[c] for c in logins if row[c])
            test = name in ("Student, Test", "Test Student")
            people.append(Person(f"{squashed}_{key}", name, ids, key, (i,), not test))
    possible = points[0][target] if points else ""
    scale = fields.scale(sheet, target, possible, manifest) if target in existing else 1
    return Roster("Canvas", sheet, people, target, [*identity, target], names, scale, points, new)


def _moodle(sheet: Sheet, manifest: Manifest, column: str | None) -> Roster:
    identifier, target = (
        fields.required(sheet, "Identifier", "Moodle"),
        fields.required(sheet, "Grade", "Moodle"),
    )
    fields.required(sheet, "Last modified (grade)", "Moodle")
    if column and sheet.column(column) != target:
        raise KitError("A Moodle worksheet takes grades only in Grade. Leave out --column.")
    if fields.columns(sheet, ["scale"]):
        raise KitError(f"{sheet.name} grades on a scale. Set the assignment's grade type to Point.")
    people = []
    for i, row in enumerate(sheet.rows):
        number = re.search(r"\d+$", row[identifier])
        if not number:
            raise KitError(
                f"{sheet.name}, row {sheet.numbers[i]}: the Identifier should be like "
                f"'Participant 123', not {row[identifier]!r}. Download the worksheet again."
            )
        name = fields.name(sheet, row) or "Participant"
        ids = fields.ids(sheet, i, fields.columns(sheet, _IDS))
        group, status, submitted = (
            "".join(fields.text(row[c]) for c in fields.columns(sheet, [title])[:1])
            for title in ("group", "status", "last modified (submission)")
        )
        person = Person(f"{name}_{number[0]}", name, ids, number[0], (i,))
        people.append(replace(person, group=group, status=status, submitted=submitted))
    maximum = [row[c] for c in fields.columns(sheet, ["maximum grade"]) for row in sheet.rows]
    scale = fields.scale(sheet, target, next(filter(None, maximum), ""), manifest) if maximum else 1
    text = fields.columns(sheet, [*FULL_NAMES, *NAME_PARTS, "group", "online text"])
    return Roster("Moodle", sheet, people, target, list(range(len(sheet.header))), text, scale)


def _blackboard(sheet: Sheet, manifest: Manifest, column: str | None) -> Roster:
    username = fields.required(sheet, "Username", "Blackboard")
    found = {i: m for i, title in enumerate(sheet.header) if (m := _BLACKBOARD.fullmatch(title))}
    titles = {i: header[1] for i, header in found.items()}
    target = find_column(sheet, titles, manifest, column)
    if target is None:
        raise no_column(sheet, titles, column or manifest.name)
    _, points, shown_as = found[target].groups("")
    if shown_as.lower() not in ("", "score"):
        raise KitError(
            f"{sheet.name} shows {titles[target].strip()} as {shown_as}. "
            "Set that column's display to Score, and download the sheet again."
        )
    others = fields.columns(sheet, ["student id"])
    people = []
    for i, row in enumerate(sheet.rows):
        ids = fields.ids(sheet, i, [username], required=True) + fields.ids(sheet, i, others)
        preview = ids[0].endswith("_previewuser")
        people.append(Person(ids[0], fields.name(sheet, row) or ids[0], ids, "", (i,), not preview))
    kept = [i for i in range(len(sheet.header)) if i == target or i not in found]
    scale = fields.scale(sheet, target, points, manifest) if points else 1
    return Roster(
        "Blackboard", sheet, people, target, kept, fields.columns(sheet, NAME_PARTS), scale
    )


def _brightspace(sheet: Sheet, manifest: Manifest, column: str | None) -> Roster:
    end = fields.required(sheet, _END_OF_LINE, "Brightspace")
    keys = fields.columns(sheet, ["org defined id", "username"]) or [
        fields.required(sheet, "Username", "Brightspace")
    ]
    found = {i: m for i, title in enumerate(sheet.header) if (m := _BRIGHTSPACE.fullmatch(title))}
    titles = {i: header[1] for i, header in found.items()}
    target = find_column(sheet, titles, manifest, column)
    if target is None:
        raise no_column(sheet, titles, column or manifest.name)
    most = re.search(r"MaxPoints: ?([\d.,]+)", found[target][2] or "", re.IGNORECASE)
    people = []
    for i, row in enumerate(sheet.rows):
        if row[end] != "#":
            raise KitError(
                f"{sheet.name}, row {sheet.numbers[i]}: Brightspace needs a # under "
                f"{_END_OF_LINE}. Delete this row, or export the grades again."
            )
        written = fields.ids(sheet, i, keys, required=True) + fields.ids(
            sheet, i, fields.columns(sheet, ["email"])
        )
        ids = tuple(filter(None, (each.removeprefix("#") for each in written))) or written
        name = fields.name(sheet, row) or ids[0]
        people.append(Person(ids[0], name, ids, "", (i,)))
    scale = fields.scale(sheet, target, most[1] if most else "", manifest)
    # Brightspace's import refuses names and email addresses.
    return Roster("Brightspace", sheet, people, target, [*sorted(keys), target, end], [], scale)


def _plain(sheet: Sheet, manifest: Manifest, column: str | None) -> Roster:
    text = fields.columns(sheet, [*_IDS, *FULL_NAMES, *NAME_PARTS])
    if not text and len(sheet.header) == 1:  # a bare list, whose first line is a student too
        first = min(sheet.numbers, default=2) - 1
        sheet = Sheet(
            ["student"], [sheet.header, *sheet.rows], [first, *sheet.numbers], ",", sheet.name
        )
        text = [0]
    if not text:
        raise KitError(
            f"{sheet.name} has no column that says who the students are. Give it a header row "
            "with one of: student, name, id, username, email. An LMS's export must be in English."
        )
    if len(sheet.header) == 1:
        sheet.delimiter = ","
    people = []
    for i, row in enumerate(sheet.rows):
        name = fields.name(sheet, row)
        ids = fields.ids(sheet, i, fields.columns(sheet, _IDS), required=not name)
        # A list's "names" may be logins or numbers.
        also = (name,) if name else ()
        people.append(Person(ids[0] if ids else name, name or ids[0], ids + also, "", (i,)))
    titles = {i: title for i, title in enumerate(sheet.header) if i not in text}
    target = find_column(sheet, titles, manifest, column)
    if target is None:
        target = fields.add_column(sheet, column or manifest.name)
    return Roster("plain", sheet, people, target, list(range(len(sheet.header))), text)


def _distinct(people: list[Person]) -> list[Person]:
    """Rows with the same ids are one person in two sections. Rows with only a name never are."""
    seen: dict[object, Person] = {}
    taken: set[str] = set()
    for person in people:
        identified = person.lms_id or person.student != person.name
        key = (person.lms_id, person.ids, *words(person.name)) if identified else person.rows
        if key in seen:
            seen[key] = replace(seen[key], rows=seen[key].rows + person.rows)
        else:
            seen[key] = replace(person, student=unique(person.student, taken))
    return list(seen.values())
