"""A submission reduced to what grading needs, whatever form it was uploaded in."""

from typing import Literal

from msgspec import Struct


class Cell(Struct, frozen=True):
    kind: Literal["code", "text"]
    source: str
    id: str = ""


class Notebook(Struct, frozen=True):
    """Every cell, in order. Feedback calls `cells[0]` "cell 1"."""

    cells: list[Cell]
