"""Reading a lab's folder: its story, and the questions that the story places."""

import keyword
import re
from dataclasses import dataclass, field
from pathlib import Path

from labkit.places import defined

from .. import kit
from ..errors import KitError
from .pieces import Origin, Piece, read_pieces, read_text

SHARED = "shared.py"
_HINT = re.compile(r"^Hint: *", re.MULTILINE)
_MARKERS = re.compile(r"^ *# (BEGIN|END) SOLUTION\n?| *# SOLUTION$", re.MULTILINE)
_ROLES = ("solution", "public", "marking")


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
    def asks(self) -> str:
        return _HINT.split(self.prompt.text)[0].strip()

    @property
    def hints(self) -> list[str]:
        return [hint.strip() for hint in _HINT.split(self.prompt.text)[1:]]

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
    marking: dict[str, Piece] = field(default_factory=dict)  # by its path in the lab's folder

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def questions(self) -> list[QuestionFile]:
        return [each for each in self.story if isinstance(each, QuestionFile)]

    @property
    def unplaced(self) -> set[str]:
        """The names of questions that have a file, and no line in the story."""
        files = self.folder.glob("questions/*.py")
        return {path.stem for path in files if f"questions/{path.name}" not in self.marking}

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
    for piece in read_pieces(story.path, own_data):
        if piece.role:
            _follow(piece, source, own_data)
        else:
            source.story.append(piece)
    first = source.story[0] if source.story else None
    if not (isinstance(first, Piece) and (title := _heading(first, "#"))):
        raise story.error("open with a Markdown cell whose first line is `# The lab's title`")
    if not source.questions:
        raise story.error("place at least one question, with a line `# %% question NAME`")
    above = source.story[: source.story.index(source.questions[0])]
    if not any("grader" in defined(each.text) for each in above if isinstance(each, Piece)):
        raise story.error(
            "above the first question, add a code cell with `from labkit import Grader` and "
            "`grader = Grader()`"
        )
    source.title = title[1]
    if (shared := folder / SHARED).is_file():
        source.marking[SHARED] = Piece("code", read_text(shared), Origin(shared, 1), "marking")
    return source


def _follow(piece: Piece, source: Source, own_data: bool) -> None:
    """Act on one of the story's lines such as `# %% question NAME` and `# %% data FILE`."""
    word, _, what = piece.role.partition(" ")
    fail = piece.origin.error
    if word not in ("question", "given", "data", "requires") or not what:
        raise fail(
            f"`{piece.role}` is not `question NAME`, `given NAME`, `data FILE` or "
            "`requires PACKAGE`"
        )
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
        name = f"questions/{what}.py"
        if not what.isidentifier() or keyword.iskeyword(what):
            raise fail(f"a question is called by the Python name that it grades, not {what!r}")
        if not (source.folder / name).is_file():
            raise fail(f"the question {what} has no file, {Origin(source.folder / name)}")
        if name in source.marking:
            raise fail(f"the question {what} is placed twice")
        file = _question(source.folder / name, len(source.questions) + 1, own_data)
        source.marking[name] = file.marking
        source.story += [file] if word == "question" else _worked_example(file, piece.origin)


def _worked_example(file: QuestionFile, placed: Origin) -> list[Piece]:
    """A question with its answer filled in, and no marks."""
    if not (file.solution and file.solution.kind == "code"):
        raise placed.error(f"only a code question can be given, and {file.name} is not one")
    text = f"### {file.title}\n\n{file.asks}\n\n*This one is done for you, and has no marks.*"
    answer = Piece("code", _MARKERS.sub("", file.solution.text).rstrip(), file.solution.origin)
    return [
        Piece("markdown", text, file.prompt.origin.below(-2)),
        *file.before,
        answer,
        *file.after,
    ]


def _question(path: Path, number: int, own_data: bool) -> QuestionFile:
    pieces = read_pieces(path, own_data)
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
