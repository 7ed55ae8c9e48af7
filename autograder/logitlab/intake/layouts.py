"""Bulk downloads whose file names say who handed in what. Each returns the files it left over."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from labkit.ipynb import decode
from labkit.notebook import Unreadable
from logitlab.errors import KitError
from logitlab.intake.choose import listed
from logitlab.intake.model import Download, Entry, Source
from logitlab.intake.sources import printable

Sorted = tuple[Download, list[Source]]
EARLIER = "an earlier attempt"

_MOODLE = re.compile(r"([^/]*?)_(\d{1,20})_assignsubmission_[a-z]+_?/?(.*)")
_BLACKBOARD = re.compile(r"([^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))")
_RECEIPT = re.compile(r"Name: *(.{0,200}) \(([^()\r\n]+)\)")
# A date, as Otter puts in the names of its exports, is not a pair of ids.
_CANVAS = re.compile(
    r"(?=(_LATE)?_(?!20\d\d_\d\d?_\d\d?(?!\d))([1-9]\d{0,19})_(?:([1-9]\d{0,19})_|(?:text|link)\.html$))"
)
_CANVAS_ANONYMOUS = re.compile(r"(LATE_)?anon_([A-Za-z0-9]{5})_(\d{1,20})_(.+)")
_REUPLOAD = re.compile(r"(?<!lab)-\d{1,2}(?=\.\w+$)")


def attempts_note(count: int, latest: str) -> tuple[str, ...]:
    return (f"{count} attempts; graded the latest, {latest}.",) if count > 1 else ()


def moodle(files: Sequence[Source]) -> Sorted:
    names, handed_in, others = {}, defaultdict(list), []
    for file in files:
        if found := _MOODLE.fullmatch(file.name):
            name, participant, inner = found.groups()
            names[participant] = name.strip()
            handed_in[participant].append(replace(file, name=inner or file.name))
        else:
            others.append(file)
    entries = [
        Entry(f"{name}_{key}", name, (key,), False, (), tuple(handed_in[key]), "Moodle")
        for key, name in names.items()
    ]
    return Download("Moodle", entries, []), others


def blackboard(files: Sequence[Source]) -> Sorted:
    attempts: dict[str, dict[str, list[tuple[Source, str]]]] = defaultdict(
        lambda: defaultdict(list)
    )
    receipts, others = {}, []
    for file in files:
        if found := _BLACKBOARD.fullmatch(file.name):
            who, when, inner = found.groups()
            attempts[who][when] += [(file, inner)] if inner else []
            if not inner and (person := _receipt(file)) and who.endswith(f"_{person[1]}"):
                receipts[who] = person
        else:
            others.append(file)

    # The assignment's title and a username may both hold underscores; a receipt parts them.
    titles = sorted({who.removesuffix(username) for who, (_, username) in receipts.items()})
    if len(titles) > 1:
        raise KitError(
            f"This download mixes Blackboard assignments: {listed([t[:-1] for t in titles])}. "
            "Put each in a folder of its own."
        )
    title = titles[0] if titles else _shared_title(list(attempts))
    entries, skipped = [], []
    for who, by_time in attempts.items():
        *earlier, latest = sorted(by_time)
        username = who.removeprefix(title)
        day = f"{latest[:10]} {latest[11:].replace('-', ':')}"
        notes = attempts_note(len(by_time), f"of {day}")
        kept = tuple(replace(file, name=inner) for file, inner in by_time[latest])
        name = receipts[who][0] if who in receipts else username
        entries.append(Entry(username, name, (username,), False, notes, kept, "Blackboard"))
        skipped += [(file.name, EARLIER) for when in earlier for file, _ in by_time[when]]
    return Download("Blackboard", entries, skipped), others


def _shared_title(names: list[str]) -> str:
    title = names[0][: names[0].rfind("_") + 1] if names else ""
    while not all(name.startswith(title) for name in names):
        title = title[: title.rfind("_", 0, -1) + 1]
    return title


def _receipt(file: Source) -> tuple[str, str] | None:
    try:
        found = _RECEIPT.match(decode(file.read()))
    except Unreadable:
        return None
    return (printable(found[1]), printable(found[2])) if found else None


@dataclass(frozen=True)
class _Attachment:
    file: Source
    name: str
    late: bool
    user: str
    number: int  # grows with time; 0 for typed text or a link
    inner: str


def canvas(files: Sequence[Source]) -> Sorted:
    readings = [(file, _canvas_readings(file)) for file in files]
    certain = [each[0] for _, each in readings if len(each) == 1 and each[0].number]
    usual = (
        (median(len(a.user) for a in certain), median(len(str(a.number)) for a in certain))
        if certain
        else None
    )
    students = defaultdict(list)
    owners: dict[int, str] = {}
    for _, possible in readings:
        if possible:
            best = min(possible, key=lambda reading: _oddness(reading, usual))
            students[f"{best.name}_{best.user}"].append(best)
            # Canvas never gives two people's files one number, so these are not its names.
            if best.number and owners.setdefault(best.number, best.name) != best.name:
                return Download("Canvas", [], []), list(files)

    entries, skipped = [], []
    for student, attachments in students.items():
        kept, earlier = _latest_attachments(attachments)
        newest = kept[0]
        versions = 1 + sum(_family(a) == _family(newest) for a in earlier)
        notes = attempts_note(max(versions, 1 + bool(earlier)), newest.inner)
        sources = tuple(replace(a.file, name=a.inner) for a in kept)
        entries.append(
            Entry(student, newest.name, (newest.user,), newest.late, notes, sources, "Canvas")
        )
        skipped += [(a.file.name, EARLIER) for a in earlier]
    return Download("Canvas", entries, skipped), [file for file, each in readings if not each]


def _canvas_readings(file: Source) -> list[_Attachment]:
    """`team_2_51_907_3_lab.ipynb` has three: names and file names can hold numbers too."""
    if hidden := _CANVAS_ANONYMOUS.fullmatch(file.name):
        return [_Attachment(file, "anon", bool(hidden[1]), hidden[2], int(hidden[3]), hidden[4])]
    readings = []
    for found in _CANVAS.finditer(file.name.partition("/")[0]):
        name, late, user, number = file.name[: found.start()], *found.groups()
        inner = file.name[found.end(3 if number else 2) + 1 :]
        readings.append(_Attachment(file, name, bool(late), user, int(number or 0), inner))
        if late:
            return readings[-1:]
    return readings


def _oddness(reading: _Attachment, usual: tuple[float, float] | None) -> float:
    """One class's ids are about equally long, its attachment numbers above all."""
    if usual is None:
        return len(reading.user) < 3
    return abs(len(reading.user) - usual[0]) + 2 * abs(len(str(reading.number)) - usual[1])


def _family(attachment: _Attachment) -> str:
    """Canvas calls the second upload of lab1.ipynb lab1-1.ipynb."""
    return _REUPLOAD.sub("", attachment.inner.lower())


def _latest_attachments(
    attachments: list[_Attachment],
) -> tuple[list[_Attachment], list[_Attachment]]:
    """Files under other names are one attempt's files, unless only some of them are late."""
    ordered = sorted(attachments, key=lambda each: each.number, reverse=True)
    kept: dict[str, _Attachment] = {}
    earlier = []
    for each in ordered:
        if each.late != ordered[0].late or kept.setdefault(_family(each), each) is not each:
            earlier.append(each)
    return list(kept.values()), earlier
