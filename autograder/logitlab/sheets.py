"""The one reader and writer of CSV, in the forms that spreadsheets and gradebooks save it."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from logitlab.errors import KitError

MAX_BYTES = 50_000_000
HEADER_WITHIN = 30  # rows

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_SIGNS = str.maketrans("−．，", "-.,")  # a true minus, and an East Asian keyboard's marks
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")
_DECIMAL = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")

_Rows = list[tuple[int, list[str]]]


@dataclass
class Sheet:
    """Cells are text without the spaces around it. Blank rows are left out."""

    header: list[str]
    rows: list[list[str]]
    numbers: list[int]  # of the rows, as a spreadsheet shows them: a line break in a cell adds none
    delimiter: str
    name: str = "The sheet"

    def column(self, name: str) -> int | None:
        found = [i for i, title in enumerate(self.header) if _fold(title) == _fold(name)]
        if len(found) > 1:
            raise KitError(f"{self.name} has {len(found)} columns called {name!r}. Keep one.")
        return found[0] if found else None

    def number(self, text: str) -> float:
        """Raises ValueError, with a clause that names the cause, for anything but a finite one."""
        typed = " ".join(text.translate(_OTHER_SIGNS).split())
        grouped = _GROUPED.fullmatch(typed)
        if not _DECIMAL.fullmatch(typed):
            if not grouped:
                raise ValueError(f"{text!r} is not a number")
            typed = typed.replace(grouped[1], "")
        elif grouped and grouped[1] != self._decimal_mark:
            whole, fraction = typed.split(grouped[1])
            raise ValueError(
                f"{text!r} could mean {whole}{fraction} or a decimal; "
                f"write {whole}{fraction} or {typed}0"
            )
        value = float(typed.replace(",", "."))
        if not math.isfinite(value):
            raise ValueError(f"{text!r} is too large a number")
        return value

    @cached_property
    def _decimal_mark(self) -> str:
        """Only 1,234 and 1.234 can be read two ways; the sheet's other numbers settle which."""
        commas = (cell for row in self.rows for cell in row if "," in cell)
        shown = any(_DECIMAL.fullmatch(cell) and not _GROUPED.fullmatch(cell) for cell in commas)
        return "," if shown else "."


def read_sheet(path: Path, expect: Sequence[str] = ()) -> Sheet:
    """The header is the row with most of `expect`. The caller reports columns that are absent."""
    text = _read_text(path)
    wanted = {_fold(name) for name in expect}
    readings = {mark: _split(text, mark) for mark in ",;\t|"}
    if not readings[","]:
        raise KitError(f"{path.name} is empty.")
    tables = {mark: _from_header(rows, wanted) for mark, rows in readings.items() if rows}
    delimiter = max(tables, key=lambda mark: _fit(tables[mark], wanted))
    (_, header), *body = tables[delimiter]

    for number, row in tables[delimiter]:
        if "\0" in row[-1]:
            raise KitError(f"{path.name}, row {number}: a quotation mark is never closed.")
        if any(row[len(header) :]):
            raise KitError(
                f"{path.name}, row {number}: there are more cells than the header has columns. "
                f"Name the extra column, or put quotes around a cell that holds {delimiter!r}."
            )
    rows = [row + [""] * (len(header) - len(row)) for _, row in body]
    used = [i for i, title in enumerate(header) if title or any(row[i] for row in rows)]
    return Sheet(
        header=[header[i] for i in used],
        rows=[[row[i] for i in used] for row in rows],
        numbers=[number for number, _ in body],
        delimiter=delimiter,
        name=path.name,
    )


def sheet_bytes(
    header: Sequence[str], rows: Iterable[Sequence[object]], delimiter: str = ","
) -> bytes:
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows([header, *rows])
    text = out.getvalue()
    # Excel garbles accents without a byte-order mark, and scripts are happier with none.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def as_text(value: str) -> str:
    """Stops a spreadsheet from running the cell as a formula."""
    return f"'{value}" if _FORMULA.match(value) else value


def from_text(value: str) -> str:
    return value[1:] if value.startswith("'") and _FORMULA.match(value) else value


def _fold(title: str) -> str:
    return " ".join(title.casefold().split())


def _read_text(path: Path) -> str:
    from bs4 import UnicodeDammit  # slow to import, and most runs read no sheet

    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise KitError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise KitError(f"{path.name} is over the limit of {MAX_BYTES // 10**6} MB for a sheet.")
    if data.startswith(_WORKBOOKS):
        raise KitError(f"{path.name} is a workbook or a zip. Save the sheet as CSV.")
    text = data and UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    if text and "\0" in text:
        raise KitError(f"{path.name} is not a text file. Save the sheet as CSV UTF-8.")
    return text or ""


def _split(text: str, delimiter: str) -> _Rows:
    """Rows that hold something, with their numbers. An unclosed cell ends in a NUL."""
    end = "\ue000end"  # a last line of our own, which only an unclosed quote can swallow
    lines = io.StringIO(f"{text}\n{end}", newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    csv.field_size_limit(2 * MAX_BYTES)
    rows, number = [], 1
    for raw in reader:
        row = [cell.strip() for cell in raw]
        if number == 1 and row and row[0].lower().startswith("sep="):
            continue  # an instruction to Excel, which does not show it
        if any(row) and row != [end]:
            rows.append((number, [*row[:-1], row[-1].replace(end, "\0")]))
        number += 1
    return rows


def _from_header(rows: _Rows, wanted: set[str]) -> _Rows:
    """Drops title rows, which lack the wanted names or fill few of the table's columns."""
    top = [row for _, row in rows[:HEADER_WITHIN]]
    usual = Counter(sum(map(bool, row)) for row in reversed(top)).most_common(1)[0][0]
    return rows[max(range(len(top)), key=lambda i: _header_rank(top[i], wanted, usual)) :]


def _header_rank(row: list[str], wanted: set[str], usual: int) -> tuple[int, bool]:
    return len(wanted.intersection(map(_fold, row))), 2 * sum(map(bool, row)) > usual


def _fit(table: _Rows, wanted: set[str]) -> tuple[int, bool, int, int]:
    header = table[0][1]
    named = len(wanted.intersection(map(_fold, header)))
    return named, len(header) > 1, sum(len(row) == len(header) for _, row in table), len(header)
