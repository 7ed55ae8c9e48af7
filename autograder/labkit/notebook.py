"""A submission reduced to what grading needs, whatever form it was uploaded in."""

from typing import Literal

from msgspec import Struct


class Cell(Struct, frozen=True):
    kind: Literal["code", "text"]
    source: str
    id: str = ""


class Notebook(Struct, frozen=True):
    """Every cell, in order. Places count them from 1."""

    cells: list[Cell]


class Unreadable(Exception):
    """An upload holds nothing to grade. The message tells the student what to upload."""
