"""Reading the rows that staff type, with errors that name the row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from logitlab.errors import KitError
from logitlab.folder.names import Directory
from logitlab.sheets import Sheet, from_text, read_sheet


@dataclass(frozen=True)
class SheetRow:
    sheet: Sheet
    number: int
    cells: dict[str, str]

    @property
    def place(self) -> str:
        return f"{self.sheet.name}, row {self.number}"

    def fault(self, cause: str) -> KitError:
        return KitError(f"{self.place}: {cause}")

    def amount(self, column: str, most: float, least: float = 0) -> float:
        typed = self.cells[column]
        rule = f"the {column} must be from {least:g} to {most:g}"
        try:
            amount = self.sheet.number(typed)
        except ValueError as error:
            raise self.fault(f"{rule}, but {error}.") from None
        if not least <= amount <= most:
            raise self.fault(f"{rule}, but it is {typed}.")
        return abs(amount)  # -0 would print with its sign

    def student(self, directory: Directory) -> str:
        try:
            return directory.one(self.cells["student"])
        except ValueError as error:
            raise self.fault(str(error)) from None


def read_rows(path: Path, columns: Sequence[str], extra: Sequence[str] = ()) -> Iterator[SheetRow]:
    """The `extra` columns may be absent, and are then blank."""
    sheet = read_sheet(path, expect=columns)
    indexes = {name: sheet.column(name) for name in (*columns, *extra)}
    for name in columns:
        if indexes[name] is None:
            raise KitError(f"{path.name} has lost its column '{name}'. Put the heading back.")
    for number, row in zip(sheet.numbers, sheet.rows, strict=True):
        cells = {name: "" if at is None else from_text(row[at]) for name, at in indexes.items()}
        if any(cells.values()):
            yield SheetRow(sheet, number, cells)
