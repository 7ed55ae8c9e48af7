"""Blackboard's download: `<assignment>_<username>_attempt_<time>_<file>`, and `.txt` records."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from labkit.ipynb import decode
from labkit.notebook import Unreadable
from logitlab.errors import KitError
from logitlab.intake.choose import listed
from logitlab.intake.layouts import EARLIER, Reading, latest_of
from logitlab.intake.model import Download, Entry, Receipt, Source
from logitlab.intake.sources import printable

_FILE = re.compile(r"([^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))")
_RECORD = re.compile(r"Name: *(.{0,200}) \(([^()\r\n]+)\)")


def blackboard(files: Sequence[Source]) -> Reading:
    attempts: dict[str, dict[datetime, list[tuple[Source, str]]]] = defaultdict(
        lambda: defaultdict(list)
    )
    people, others = {}, []
    for file in files:
        found = _FILE.fullmatch(file.name)
        if found and (when := _time(found[2])):
            who, _, inner = found.groups()
            attempts[who][when] += [(file, inner)] if inner else []
            if not inner and (person := _person(file)) and who.endswith(f"_{person[1]}"):
                people[who] = person
        else:
            others.append(file)

    # The assignment's title and a username may both hold underscores; a record parts them.
    titles = sorted({who.removesuffix(username) for who, (_, username) in people.items()})
    if len(titles) > 1:
        raise KitError(
            f"This download mixes Blackboard assignments: {listed([t[:-1] for t in titles])}. "
            "Put each in a folder of its own."
        )
    title = titles[0] if titles else _shared_title(list(attempts))
    entries, skipped = [], []
    for who, by_time in attempts.items():
        username = who.removeprefix(title)
        name = people[who][0] if who in people else username
        times, each = sorted(by_time), []
        for when in times:
            own = tuple(replace(file, name=inner) for file, inner in by_time[when])
            each.append(
                Entry(username, name, (username,), False, (), own, "Blackboard", Receipt(when))
            )
        entries.append(latest_of(each, f"of {times[-1]}"))
        skipped += [(file.name, EARLIER) for when in times[:-1] for file, _ in by_time[when]]
    return Download("Blackboard", entries, skipped), others


def _time(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None


def _shared_title(names: list[str]) -> str:
    title = names[0][: names[0].rfind("_") + 1] if names else ""
    while not all(name.startswith(title) for name in names):
        title = title[: title.rfind("_", 0, -1) + 1]
    return title


def _person(record: Source) -> tuple[str, str] | None:
    """The name and username at the top of an attempt's record."""
    try:
        found = _RECORD.match(decode(record.read()))
    except Unreadable:
        return None
    return (printable(found[1]), printable(found[2])) if found else None
