"""Canvas's download: `<name>[_LATE]_<user>_<attachment>_<file>`, all in one folder."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from logitlab.intake.layouts import EARLIER, Reading, latest_of
from logitlab.intake.model import Download, Entry, Receipt, Source

ANONYMOUS = "anon"  # everyone's name, while an assignment is graded anonymously

# A date, as Otter puts in the names of its exports, is not a pair of ids.
_IDS = re.compile(
    r"(?=(_LATE)?_(?!20\d\d_\d\d?_\d\d?(?!\d))([1-9]\d{0,19})_(?:([1-9]\d{0,19})_|(?:text|link)\.html$))"
)
_ANONYMOUS = re.compile(
    r"(LATE_)?anon_([A-Za-z0-9]{5})_(?:(\d{1,20})_|(?=(?:text|link)\.html$))(.+)"
)
_REUPLOAD = re.compile(r"(?<!lab)-\d{1,2}(?=\.\w+$)")
_BEST_FOR_FEEDBACK = (".ipynb", ".zip", ".html", ".py")


@dataclass(frozen=True)
class _Attachment:
    file: Source
    name: str
    late: bool
    user: str
    number: int  # grows with time; 0 for typed text or a link
    inner: str


def canvas(files: Sequence[Source]) -> Reading:
    readings = [(file, _readings(file)) for file in files]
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
        attempts = _attempts(attachments)
        entries.append(latest_of([_entry(student, a) for a in attempts], attempts[-1][0].inner))
        skipped += [(a.file.name, EARLIER) for attempt in attempts[:-1] for a in attempt]
    return Download("Canvas", entries, skipped), [file for file, each in readings if not each]


def _readings(file: Source) -> list[_Attachment]:
    """`team_2_51_907_3_lab.ipynb` has three: names and file names can hold numbers too."""
    if hidden := _ANONYMOUS.fullmatch(file.name):
        late, user, number, inner = hidden.groups()
        return [_Attachment(file, ANONYMOUS, bool(late), user, int(number or 0), inner)]
    readings = []
    for found in _IDS.finditer(file.name.partition("/")[0]):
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


def _attempts(attachments: list[_Attachment]) -> list[list[_Attachment]]:
    """Oldest first, each with its newest file first.

    Canvas calls the second upload of lab1.ipynb lab1-1.ipynb. Files under other names belong to
    one attempt, unless only some of them are late.
    """
    attempts: list[dict[str, _Attachment]] = []
    for each in sorted(attachments, key=lambda each: each.number, reverse=True):
        first_name = _REUPLOAD.sub("", each.inner.lower())
        for attempt in attempts:
            if first_name not in attempt and next(iter(attempt.values())).late == each.late:
                attempt[first_name] = each
                break
        else:
            attempts.append({first_name: each})
    return [list(attempt.values()) for attempt in reversed(attempts)]


def _entry(student: str, attempt: list[_Attachment]) -> Entry:
    newest = attempt[0]
    files = tuple(replace(each.file, name=each.inner) for each in attempt)
    receipt = Receipt(return_as=_return_name(attempt))
    return Entry(student, newest.name, (newest.user,), newest.late, (), files, "Canvas", receipt)


def _return_name(attempt: list[_Attachment]) -> str:
    """Canvas takes the first two numbers between underscores for the ids, so the name has none."""
    for ending in _BEST_FOR_FEEDBACK:
        for each in attempt:
            if each.number and each.inner.lower().endswith(ending):
                name = re.sub(r"[\W\d_]", "", each.name) or "student"
                return f"{name}_{each.user}_{each.number}_{each.inner.replace('/', '_')}"
    return ""
