"""Brightspace's download: `<user>-<assignment> - <name> - <time>/<file>`, for every attempt.

It may be flat, with ` - ` in place of the slash, and some sites put a student number or a login
before the name.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from logitlab.errors import KitError
from logitlab.intake.choose import listed
from logitlab.intake.layouts import EARLIER, Reading, latest_of
from logitlab.intake.model import Download, Entry, Receipt, Source

_START = re.compile(r"\d{1,20}-\d{1,20} - [^/]*- [^/]*\b20\d\d\b")
_FILE = re.compile(
    r"(?P<folder>(?P<user>\d+)-(?P<assignment>\d+) - (?P<who>[^/]{1,300}?) ?- "
    r"(?P<date>(?:[A-Za-z]{3,9}\.? \d\d?|\d\d? [A-Za-z]{3,9}\.?),? \d{4}|\d{4}-\d\d-\d\d)"
    r",?\s(?P<hour>\d\d?)[:_]?(?P<minute>\d\d)(?:\s?(?P<half>[AaPp])\.?[Mm]\.?)?)"
    r"(?:(?:/| - )(?P<inner>.+)|\.zip)"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def brightspace(files: Sequence[Source]) -> Reading:
    attempts: dict[str, dict[datetime, list[tuple[Source, re.Match[str]]]]] = defaultdict(
        lambda: defaultdict(list)
    )
    assignments, others, skipped = set(), [], []
    for file in files:
        found = _FILE.fullmatch(file.name)
        if found and (when := _time(found)):
            attempts[found["user"]][when].append((file, found))
            assignments.add(found["assignment"])
        elif _START.match(file.name):
            raise KitError(
                f"{file.name} is named as Brightspace names files, but its date cannot be read, so "
                "the latest attempts are unknown. Set your account's language to English, and "
                "download the submissions again."
            )
        elif file.name == "index.html":
            skipped.append((file.name, "Brightspace's list of the submissions"))
        else:
            others.append(file)
    if len(assignments) > 1:
        raise KitError(
            f"This download mixes Brightspace assignments: {listed(sorted(assignments))}. "
            "Put each in a folder of its own."
        )

    entries = []
    for by_time in attempts.values():
        times = sorted(by_time)
        latest = by_time[times[-1]][0][1]
        each = [_attempt(latest, when, by_time[when]) for when in times]
        entries.append(latest_of(each, f"of {times[-1]:%Y-%m-%d %H:%M}"))
        skipped += [(file.name, EARLIER) for when in times[:-1] for file, _ in by_time[when]]
    return Download("Brightspace", entries, skipped), others


def _attempt(
    latest: re.Match[str], when: datetime, files: list[tuple[Source, re.Match[str]]]
) -> Entry:
    """Named as the latest attempt is, since a student can change name."""
    words = [word for word in latest["who"].replace("_", " ").split() if word != "-"]
    # A student number may stand anywhere, and a login such as `alee2` stands before both names.
    numbers = [
        word
        for i, word in enumerate(words)
        if re.search(r"\d" if i == 0 and len(words) > 2 else r"\d{4}", word)
    ]
    name = " ".join(word for word in words if word not in numbers) or latest["who"]
    return Entry(
        student=f"{name}_{latest['user']}",
        name=name,
        # The whole prefix, because the user's number alone could pass for a student number.
        ids=(f"{latest['user']}-{latest['assignment']}", *numbers),
        late=False,
        notes=(),
        files=tuple(replace(file, name=found["inner"] or file.name) for file, found in files),
        layout="Brightspace",
        receipt=Receipt(when, return_as=_place(*files[0])),
    )


def _place(file: Source, found: re.Match[str]) -> str:
    """What a feedback file's name must start with: a folder or a prefix, as in the download."""
    return found["folder"] + ("/" if "/" in file.name[found.end("folder") :][:1] else " - ")


def _time(found: re.Match[str]) -> datetime | None:
    numbers = [int(number) for number in re.findall(r"\d+", found["date"])]
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] in "Pp")
    try:
        if word := re.search("[a-z]{3}", found["date"].lower()):
            numbers = [numbers[1], _MONTHS.index(word[0]) + 1, numbers[0]]
        year, month, day = numbers
        return datetime(year, month, day, hour, int(found["minute"]))
    except ValueError:
        return None
