"""Reads the cells of an .ipynb file. Outputs and metadata are skipped, so cannot matter."""

import codecs
import json
import re

import msgspec

from .notebook import Cell, Notebook, Unreadable

MAX_IRREGULAR_BYTES = 20_000_000  # of a notebook that is not strict UTF-8 JSON
MAX_CELLS = 5_000
MAX_SOURCE_CHARACTERS = 2_000_000

_PASTED_IMAGE = re.compile(r"data:image/[\w+]{1,20};base64,[\w+/=]*")
_SURROGATE = re.compile("[\ud800-\udfff]")


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] | None = None
    id: str | int | None = None


class _File(msgspec.Struct):
    cells: list[_Cell]


_DECODER = msgspec.json.Decoder(_File)


def decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def read_ipynb(name: str, data: bytes) -> Notebook:
    try:
        cells = _parse(data).cells
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Unreadable(f"{name} {_fault(data)}") from error
    return within_limits(name, [_cell(cell) for cell in cells[: MAX_CELLS + 1]])


def within_limits(name: str, cells: list[Cell]) -> Notebook:
    if len(cells) > MAX_CELLS or sum(len(cell.source) for cell in cells) > MAX_SOURCE_CHARACTERS:
        raise too_long(name)
    return Notebook(cells)


def too_long(name: str) -> Unreadable:
    return Unreadable(
        f"{name} is over the limit of {MAX_CELLS:,} cells or {MAX_SOURCE_CHARACTERS:,} "
        "characters of code and text. Delete what is not part of the lab, and upload it again."
    )


def tidy(source: str) -> str:
    """Text that can be compiled and stored: Unix line ends, no NUL, no half of an emoji."""
    if "\r" in source:
        source = source.replace("\r\n", "\n").replace("\r", "\n")
    if not source.isascii():
        source = _SURROGATE.sub("\ufffd", source)
    return source.replace("\0", "")


def _parse(data: bytes) -> _File:
    try:
        return _DECODER.decode(data.removeprefix(codecs.BOM_UTF8))
    except (ValueError, msgspec.DecodeError):
        if len(data) > MAX_IRREGULAR_BYTES:
            raise
        # Jupyter also opens files with NaN in an output or a lone surrogate; msgspec does not.
        return msgspec.convert(json.loads(decode(data), strict=False), _File)


def _cell(cell: _Cell) -> Cell:
    source = tidy(cell.source if isinstance(cell.source, str) else "".join(cell.source or ()))
    cell_id = tidy(cell.id[:200]) if isinstance(cell.id, str) else ""
    if cell.cell_type == "code":
        return Cell("code", source, cell_id)
    # Colab pastes a picture into the text itself, as megabytes of base64.
    return Cell("text", _PASTED_IMAGE.sub("picture", source), cell_id)


def _fault(data: bytes) -> str:
    start = decode(data[:200]).lstrip()
    if not start:
        return "is empty. Save the notebook, and upload it again."
    if start.startswith(("%PDF", "<")):
        kind = "a PDF" if start.startswith("%") else "a web page"
        return f"is {kind} under a notebook's name. Upload the .ipynb file itself."
    return (
        "is cut short or damaged, so it cannot be opened as a notebook. "
        "Check that it opens in Jupyter, save it, and upload it again."
    )
