"""Reading the rows that an instructor types, with errors that name the line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from logitlab.errors import KitError
from logitlab.sheets import Sheet, from_text, read_sheet


@dataclass(frozen=True)
class Row:
    sheet: Sheet
    file: str
    line: int
    cells: dict[str, str]

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.line}"

    def fault(self, cause: str) -> KitError:
        return KitError(f"{self.place}: {cause}")

    def mark(self, most: float) -> float:
        typed = self.cells["mark"]
        try:
            mark = self.sheet.number(typed)
        except ValueError as error:
            raise self.fault(f"the mark must be from 0 to {most:g}, but {error}.") from None
        if not 0 <= mark <= most:
            raise self.fault(f"the mark must be from 0 to {most:g}, but it is {typed}.")
        return abs(mark)  # -0 would print with its sign


def read_rows(path: Path, columns: Sequence[str]) -> Iterator[Row]:
    sheet = read_sheet(path, expect=columns)
    indexes = {}
    for name in columns:
        if (index := sheet.column(name)) is None:
            raise KitError(f"{path.name} has lost its column '{name}'. Put the heading back.")
        indexes[name] = index
    for line, row in zip(sheet.lines, sheet.rows, strict=True):
        cells = {name: from_text(row[index]) for name, index in indexes.items()}
        if any(cells.values()):
            yield Row(sheet, path.name, line, cells)
