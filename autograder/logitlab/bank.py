"""A lab's answer bank, and notebooks made from it.

`bank/<question's name>.py` is a Jupytext file. Each cell is one answer, which takes the place of
that question's answer cell in a notebook where every other answer is right.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from labkit.notebook import Cell, Notebook
from markkit.letters import LETTERS, letters_for

from .build import Built
from .build.pieces import Origin, read_cells, read_text
from .build.source import QuestionFile

VERDICTS = ("right", "wrong", "public-only")
_LETTER = re.compile(rf"(=[\s\"'(]*)([{LETTERS}])\b", re.IGNORECASE)


@dataclass(frozen=True)
class Sample:
    question: str  # its id
    title: str
    verdict: str  # "public-only" is wrong, and must pass the public check
    source: str
    diagnosis: str | None = None
    score: float | None = None  # the exact partial credit, where the bank states it
    origin: Origin | None = None

    @property
    def endless(self) -> bool:
        """It takes seconds to mark, because the grader has to wait before it stops a loop."""
        return self.diagnosis == "stopped"


def read_bank(built: Built, only: str | None = None) -> list[Sample]:
    """In the lab's order. The files of questions that it has dropped are left alone."""
    return [
        sample
        for file in built.source.questions
        if only in (None, file.name)
        for sample in _samples(built, file)
    ]


def read_essays(built: Built) -> dict[str, list[str]]:
    """For each written question's id, the answers below the first `---` of `bank/<name>.md`."""
    paths = {f.id: built.source.folder / "bank" / f"{f.name}.md" for f in built.source.questions}
    return {
        question: read_text(path).strip().split("\n\n---\n\n")[1:]
        for question, path in paths.items()
        if path.is_file()
    }


def _samples(built: Built, file: QuestionFile) -> Iterable[Sample]:
    path = built.source.folder / "bank" / f"{file.name}.py"
    for cell, origin in read_cells(path) if path.is_file() else []:
        if not (about := dict(cell.metadata)).keys() & {"title", "verdict"}:
            continue
        if about.get("verdict") not in VERDICTS:
            raise origin.error(f"give this answer a verdict, one of {', '.join(VERDICTS)}")
        title, source = about.get("title", "Untitled"), cell.source
        if options := built.scheme.options.get(file.name):
            source = _relettered(source, letters_for(file.name, len(options), built.scheme.edition))
        diagnosis, score = about.get("diagnosis"), about.get("score")
        yield Sample(file.id, title, about["verdict"], source, diagnosis, score, origin)


def _relettered(source: str, letters: str) -> str:
    """The bank letters a choice's options in the order of their file. An edition moves them."""
    own = LETTERS[: len(letters)]
    moved = str.maketrans(own + own.upper(), letters + letters.upper())
    return _LETTER.sub(lambda match: match[1] + match[2].translate(moved), source, count=1)


def with_answers(ipynb: bytes, answers: Iterable[tuple[str, str]]) -> bytes:
    """The notebook with the cells of these (question id, source) pairs replaced."""
    notebook = json.loads(ipynb)
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    for question, source in answers:
        cells[question]["source"] = source
    return json.dumps(notebook, indent=1).encode()


def as_notebook(ipynb: bytes) -> Notebook:
    """One of the kit's own notebooks, which needs none of intake's care."""
    return Notebook(
        [
            Cell("code" if c["cell_type"] == "code" else "text", "".join(c["source"]), c["id"])
            for c in json.loads(ipynb)["cells"]
        ]
    )
