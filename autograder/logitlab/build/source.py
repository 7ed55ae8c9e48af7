"""Reading a lab's folder: its story, the questions that the story places, and where each cell is.

Every file is Jupytext text. What follows `# %%` on a cell's first line says what the cell is for.
"""

import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jupytext

from .. import kit
from ..errors import KitError

SHARED = "shared.py"
_ROLES = ("solution", "public", "marking")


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


@dataclass
class QuestionFile:
    id: str
    name: str
    title: str
    prompt: Piece
    marking: Piece
    solution: Piece | None  # a choice has none
    public: Piece | None  # an Otter test in place of the usual public check
    before: list[Piece]  # shown between the prompt and the answer
    after: list[Piece]  # shown below the answer and its check

    @property
    def origin(self) -> Origin:
        return Origin(self.prompt.origin.path)

    @property
    def pieces(self) -> list[Piece]:
        every = [self.prompt, *self.before, self.solution, *self.after, self.public, self.marking]
        return [piece for piece in every if piece]


@dataclass
class Source:
    folder: Path
    title: str = ""
    story: list[Piece | QuestionFile] = field(default_factory=list)
    data: dict[str, Path] = field(default_factory=dict)
    requires: list[str] = field(default_factory=list)  # packages for students, beyond the usual
    shared: Piece | None = None  # marking code that several questions use

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def questions(self) -> list[QuestionFile]:
        return [each for each in self.story if isinstance(each, QuestionFile)]

    def question(self, name: str) -> QuestionFile:
        """By its name or its id."""
        for file in self.questions:
            if name in (file.name, file.id):
                return file
        names = ", ".join(file.name for file in self.questions)
        raise KitError(f"{self.name} has no question called {name!r}. It has {names}.")

    @property
    def pieces(self) -> list[Piece]:
        """In the notebook's order."""
        return [p for each in self.story for p in getattr(each, "pieces", [each])]


def read_source(folder: Path, own_data: bool = False) -> Source:
    source, story = Source(folder), Origin(folder / kit.STORY)
    if not re.fullmatch(r"[\w.-]{1,60}", folder.name):
        raise Origin(folder).error(
            "a lab is named after its folder, so use only letters, digits, -, _"
        )
    for piece in _pieces(story.path, own_data):
        if piece.role:
            _follow(piece, source, own_data)
        else:
            source.story.append(piece)
    first = source.story[0] if source.story else None
    if not (isinstance(first, Piece) and (title := _heading(first, "#"))):
        raise story.error("open with a Markdown cell whose first line is `# The lab's title`")
    if not source.questions:
        raise story.error("place at least one question, with a line `# %% question NAME`")
    source.title = title[1]
    if (folder / SHARED).is_file():
        source.shared = Piece("code", read_text(folder / SHARED), Origin(folder / SHARED, 1))
    return source


def _follow(piece: Piece, source: Source, own_data: bool) -> None:
    """One of the story's lines `# %% question NAME`, `# %% data FILE` or `# %% requires NAME`."""
    word, _, what = piece.role.partition(" ")
    fail = piece.origin.error
    if word not in ("question", "data", "requires") or not what:
        raise fail(f"`{piece.role}` is not `question NAME`, `data FILE` or `requires PACKAGE`")
    if re.search(r"^\s*[^#\s]", piece.text, re.MULTILINE):
        raise fail(f"begin a new cell, with `# %%`, for the code below `# %% {piece.role}`")
    if word == "requires":
        source.requires.append(what)
    elif word == "data":
        places = [source.folder / "data" / what, kit.ROOT / "data" / what]
        if Path(what).name != what or not any(path.is_file() for path in places):
            raise fail(f"there is no file called {what} directly in {source.folder / 'data'}")
        source.data[what] = next(path for path in places if path.is_file())
    else:
        path = source.folder / "questions" / f"{what}.py"
        if not what.isidentifier() or keyword.iskeyword(what):
            raise fail(f"a question is called by the Python name that it grades, not {what!r}")
        if not path.is_file():
            raise fail(f"the question {what} has no file, {Origin(path)}")
        if any(question.name == what for question in source.questions):
            raise fail(f"the question {what} is placed twice")
        source.story.append(_question(path, len(source.questions) + 1, own_data))


def _question(path: Path, number: int, own_data: bool) -> QuestionFile:
    pieces = _pieces(path, own_data)
    if not (pieces and (title := _heading(pieces[0], "#+"))):
        raise Origin(path).error("open with a Markdown cell whose first line is `### Its title`")
    heading, *rest = pieces
    has_solution = any(piece.role == "solution" for piece in rest)
    roles: dict[str, Piece] = {}
    before: list[Piece] = []
    after: list[Piece] = []
    for piece in rest:
        if not piece.role:
            (after if roles or not has_solution else before).append(piece)
        elif piece.role not in _ROLES:
            raise piece.origin.error(f"`{piece.role}` is not one of {', '.join(_ROLES)}")
        elif roles.setdefault(piece.role, piece) is not piece:
            raise piece.origin.error(f"a question has only one `# %% {piece.role}` cell")
    if "marking" not in roles:
        raise Origin(path).error("add a `# %% marking` cell that sets `question`")
    below = heading.origin.below(title[0].count("\n"))
    return QuestionFile(
        f"q{number:02}_{path.stem}",
        path.stem,
        title[1].strip(),
        Piece("markdown", heading.text[title.end() :], below),
        roles["marking"],
        roles.get("solution"),
        roles.get("public"),
        before,
        after,
    )


def _heading(piece: Piece, hashes: str) -> re.Match[str] | None:
    return re.match(rf"{hashes} (.+)\n*", piece.text) if piece.kind == "markdown" else None


def _pieces(path: Path, own_data: bool) -> list[Piece]:
    unwanted, pieces = "shipped-data" if own_data else "own-data", []
    for cell, origin in read_cells(path):
        role, text = cell.metadata.get("title", "").strip(), cell.source.strip("\n")
        if cell.cell_type == "raw" or "```otter" in text:
            raise origin.error("the build writes Otter's blocks and points itself, so remove these")
        if strays := cell.metadata.keys() - {"title", "tags", "cell_marker", "lines_to_next_cell"}:
            raise origin.error(f"`{min(strays)}` means nothing on a `# %%` line")
        if (text or role) and unwanted not in cell.metadata.get("tags", []):
            pieces.append(Piece(cell.cell_type, text, origin, role))
    return pieces


def read_cells(path: Path) -> Iterator[tuple[Any, Origin]]:
    """Jupytext keeps no line numbers, so each cell is looked for below the one before it."""
    text = read_text(path)
    lines, at = text.split("\n"), 0
    for cell in jupytext.reads(text, fmt="py:percent").cells:
        body = cell.source.strip("\n").split("\n")
        if body == [""]:
            found = (n for n in range(at, len(lines)) if lines[n].startswith("# %%"))
        else:
            found = (n for n in range(at, len(lines)) if lines[n] in (body[0], f"# {body[0]}"))
        line = next(found, at)
        at = line + len(body)
        yield cell, Origin(path, line + 1)


def read_text(path: Path) -> str:
    """With Unix line ends, whatever the editor or the checkout did."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Origin(path).error("save this file as UTF-8") from None
