"""Reads the cells of an .ipynb file. Outputs and metadata are skipped, so cannot matter.

A few bytes of JSON can become a hundred in memory, so each part is measured before it is decoded.
"""

import codecs
import json
import re

import msgspec

from . import pictures
from .notebook import Cell, Notebook, Unreadable

MAX_CELLS = 5_000
MAX_SOURCE_CHARACTERS = 2_000_000
# For a notebook that is not strict UTF-8 JSON in format 4, all of which has to be decoded.
MAX_IRREGULAR_BYTES = 20_000_000
MAX_IRREGULAR_VALUES = 1_000_000

_LONGEST_ESCAPE = len(r"\ud83d\ude00")
_LONGEST_LABEL = 200  # of a cell's id or type
_SURROGATE = re.compile("[\ud800-\udfff]")
_NULL = msgspec.Raw(b"null")


class _Cell(msgspec.Struct, gc=False):
    cell_type: msgspec.Raw
    source: msgspec.Raw = _NULL
    id: msgspec.Raw = _NULL
    attachments: msgspec.Raw = _NULL


class _File(msgspec.Struct):
    cells: list[_Cell]


class _Format3Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    input: str | list[str] = ""  # a code cell's source
    level: int = 1  # of a heading


class _Worksheet(msgspec.Struct):
    cells: list[_Format3Cell]


_FILE = msgspec.json.Decoder(_File)
_SOURCE: msgspec.json.Decoder[str | list[str] | None] = msgspec.json.Decoder(str | list[str] | None)
_DAMAGE = (ValueError, RecursionError, msgspec.MsgspecError)


def decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def read_ipynb(name: str, data: bytes) -> Notebook:
    try:
        try:
            return _read(name, data.removeprefix(codecs.BOM_UTF8))
        except _DAMAGE:
            if (
                len(data) > MAX_IRREGULAR_BYTES
                or sum(map(data.count, b"[{,")) > MAX_IRREGULAR_VALUES
            ):
                raise
        return _read(name, _regular(data))
    except _DAMAGE as error:
        raise Unreadable(f"{name} {_fault(data)}") from error


def within_limits(name: str, cells: list[Cell]) -> Notebook:
    texts = (c.source if c.kind == "code" else pictures.without_pictures(c.source) for c in cells)
    if len(cells) > MAX_CELLS or sum(map(len, texts)) > MAX_SOURCE_CHARACTERS:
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


def _read(name: str, data: bytes) -> Notebook:
    if data.count(b'"cell_type"') > MAX_CELLS:
        raise too_long(name)
    stored = _FILE.decode(data).cells[: MAX_CELLS + 1]
    allowance = pictures.Allowance(pictures.MAX_PER_NOTEBOOK)
    cells, size, commas = [], 0, 0
    for cell in stored:
        is_code = _label(cell.cell_type) == "code"
        room = allowance.left
        raw = bytes(cell.source) if is_code else allowance.in_json(bytes(cell.source))
        size += len(raw) - (room - allowance.left)
        commas += raw.count(b",")  # each is a character, or parts two lines
        if size > _LONGEST_ESCAPE * MAX_SOURCE_CHARACTERS or commas > MAX_SOURCE_CHARACTERS:
            raise too_long(name)
        lines = _SOURCE.decode(raw)
        source = tidy(lines if isinstance(lines, str) else "".join(lines or ()))
        if is_code:
            cells.append(Cell("code", source, _label(cell.id)))
        else:
            cells.append(
                Cell("text", allowance.attached(source, cell.attachments), _label(cell.id))
            )
    return within_limits(name, cells)


def _label(raw: msgspec.Raw) -> str:
    value = msgspec.json.decode(raw) if len(raw) <= _LONGEST_LABEL else None
    return tidy(value) if isinstance(value, str) else ""


def _regular(data: bytes) -> bytes:
    """Jupyter also opens files with NaN in an output, half an emoji or format 3's worksheets."""
    notebook = json.loads(decode(data), strict=False, parse_constant=str, parse_float=str)
    if isinstance(notebook, dict) and "cells" not in notebook:
        sheets = msgspec.convert(notebook.get("worksheets"), list[_Worksheet])
        notebook = {"cells": [_upgraded(cell) for sheet in sheets for cell in sheet.cells]}
    return tidy(json.dumps(notebook, ensure_ascii=False)).encode()


def _upgraded(cell: _Format3Cell) -> dict[str, str]:
    source = cell.input if cell.cell_type == "code" else cell.source
    if isinstance(source, list):  # the oldest files leave out the line ends
        source = ("" if source and source[0].endswith("\n") else "\n").join(source)
    if cell.cell_type == "heading":
        source = f"{'#' * min(max(cell.level, 1), 6)} {source}"
    return {"cell_type": cell.cell_type, "source": source}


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
