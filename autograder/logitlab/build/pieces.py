"""The cells of a Jupytext file, each with its place, so that any error can name its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jupytext

from ..errors import KitError

_COMMENTED_OUT = re.compile(r"^#[ #]*# %%.*", re.MULTILINE)
_MISTYPED = re.compile(
    r"^[ \t]*#?[ \t]*%+[ \t]*(question|given|solution|marking)\b.*", re.MULTILINE
)


@dataclass(frozen=True)
class Origin:
    """A line of a lab's source."""

    path: Path
    line: int = 0

    def below(self, lines: int) -> "Origin":
        return Origin(self.path, self.line + lines)

    def __str__(self) -> str:
        here = Path.cwd()
        path = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        return f"{path}, line {self.line}" if self.line else str(path)

    def error(self, problem: str) -> KitError:
        question = f" (question {self.path.stem})" if self.path.parent.name == "questions" else ""
        return KitError(f"{self}{question}: {problem.rstrip('.')}.")


@dataclass
class Piece:
    """A cell of a lab's source."""

    kind: str  # "code" or "markdown"
    text: str
    origin: Origin
    role: str = ""


def read_pieces(path: Path, own_data: bool) -> list[Piece]:
    """What follows `# %%` on a cell's first line is its role."""
    unwanted, pieces = "shipped-data" if own_data else "own-data", []
    for cell, origin in read_cells(path):
        role, text = cell.metadata.get("title", "").strip(), cell.source.strip("\n")
        if cell.cell_type == "raw" or "```otter" in text:
            raise origin.error("the build writes Otter's blocks and points itself, so remove these")
        if cell.cell_type == "markdown" and text.startswith(('r"""', '"""')):
            raise origin.error('end this cell with `"""`, and begin what follows with `# %%`')
        if line := _MISTYPED.search(text):
            raise origin.below(text.count("\n", 0, line.start())).error(
                f"`{line[0].strip()}` is not a cell's first line: write `# %% `, with both spaces, "
                "and outside any quotation marks"
            )
        if strays := cell.metadata.keys() - {"title", "tags", "cell_marker", "lines_to_next_cell"}:
            raise origin.error(f"`{min(strays)}` means nothing on a `# %%` line")
        if (text or role) and unwanted not in cell.metadata.get("tags", []):
            pieces.append(Piece(cell.cell_type, text, origin, role))
    return pieces


def read_cells(path: Path) -> Iterator[tuple[Any, Origin]]:
    """Jupytext keeps no line numbers, so each cell is looked for below the one before it."""
    text = _COMMENTED_OUT.sub("", read_text(path))
    lines, at = text.split("\n"), 0
    for cell in jupytext.reads(text, fmt="py:percent").cells:
        body = cell.source.strip("\n").split("\n")
        if body == [""]:
            found = (n for n in range(at, len(lines)) if lines[n].startswith("# %%"))
        else:
            found = (n for n in range(at, len(lines)) if lines[n] in (body[0], f"# {body[0]}"))
        line = next(found, min(at, len(lines) - 1))
        at = line + len(body)
        if lines[line].startswith(("# %% data ", "# %% requires ")):
            cell.metadata = {"title": lines[line][5:]}  # Jupytext reads `=` and `.` as settings
        yield cell, Origin(path, line + 1)


def read_text(path: Path) -> str:
    """With Unix line ends, whatever the editor or the checkout did."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Origin(path).error("save this file as UTF-8") from None
