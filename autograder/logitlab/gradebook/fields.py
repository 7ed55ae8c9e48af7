"""Reads what every kind of roster has: columns by title, names, ids and the points possible."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from logitlab.errors import KitError
from logitlab.manifest import Manifest
from logitlab.sheets import Sheet, from_text

FULL_NAMES = ("student", "name", "full name", "student name")
NAME_PARTS = ("first name", "given name", "last name", "surname", "family name")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


def columns(sheet: Sheet, names: Iterable[str]) -> list[int]:
    header = [re.sub(r"[\s_]", "", title.casefold()) for title in sheet.header]
    return [i for name in names for i, title in enumerate(header) if title == name.replace(" ", "")]


def required(sheet: Sheet, name: str, lms: str) -> int:
    found = sheet.column(name)
    if found is None:
        raise KitError(
            f"{sheet.name} looks like {lms}'s, but lacks the column {name!r} that {lms} needs "
            "to import it. Download it again."
        )
    sheet.header[found] = name  # the LMS minds letter case
    return found


def add_column(sheet: Sheet, title: str) -> int:
    sheet.header.append(title)
    for row in sheet.rows:
        row.append("")
    return len(sheet.header) - 1


def text(cell: str) -> str:
    """Spelled as in a download's file names, whichever system saved the roster."""
    return " ".join(unicodedata.normalize("NFC", from_text(cell)).split())


def name(sheet: Sheet, row: list[str]) -> str:
    parts = columns(sheet, FULL_NAMES)[-1:] or columns(sheet, NAME_PARTS)
    return " ".join(text(row[i]) for i in parts if row[i])


def ids(sheet: Sheet, row: int, places: Sequence[int], required: bool = False) -> tuple[str, ...]:
    cells = sheet.rows[row]
    for i in places:
        # pandas saves 123 as 123.0 in a column with a blank, such as Canvas's points row leaves.
        cells[i] = re.sub(r"^(\d+)\.0$", r"\1", cells[i])
    found = tuple(from_text(cells[i]) for i in places if cells[i])
    where = f"{sheet.name}, row {sheet.numbers[row]}"
    if required and not found:
        raise KitError(f"{where}: this row has no id. Fill it in, or delete the row.")
    if rounded := next(filter(_ROUNDED.fullmatch, found), None):
        raise KitError(
            f"{where}: a spreadsheet has rounded an id to {rounded}. "
            "Use the file as it was downloaded, or format that column as text."
        )
    return found


def scale(sheet: Sheet, column: int, possible: str, manifest: Manifest) -> float:
    ours = sum(q.points for q in manifest.questions) + sum(q.points for q in manifest.written)
    where = f'{sheet.name}: the points possible for "{sheet.header[column]}"'
    if not possible:
        raise KitError(f"{where} are missing, so grades cannot be scaled. Export it again.")
    try:
        theirs = sheet.number(possible)
    except ValueError as error:
        raise KitError(f"{where} cannot be read: {error}.") from error
    if theirs <= 0:
        raise KitError(f"{where} are {possible}. Set them in the LMS, and export it again.")
    return theirs / ours
