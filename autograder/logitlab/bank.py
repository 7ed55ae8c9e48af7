"""A lab's answer bank, and notebooks made from it.

`solutions/<lab>/bank/<question id>.py` is a Jupytext file. Each cell is one answer, which takes
the place of that question's answer cell in the solution notebook.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jupytext

from labkit.notebook import Cell, Notebook

from .errors import KitError

VERDICTS = ("right", "wrong", "public-only")


@dataclass(frozen=True)
class Sample:
    question: str
    title: str
    verdict: str  # "public-only" is wrong, and must pass the public check
    source: str
    diagnosis: str | None = None
    score: float | None = None  # the exact partial credit, where the bank states it


def read_bank(lab: Path) -> list[Sample]:
    return [
        _sample(path, cell)
        for path in sorted(lab.glob("bank/*.py"))
        for cell in jupytext.read(path, fmt="py:percent").cells
        if "title" in cell.metadata
    ]


def _sample(path: Path, cell: Any) -> Sample:
    about = cell.metadata
    if about.get("verdict") not in VERDICTS:
        raise KitError(f"In {path.name}, give {about['title']!r} a verdict from {VERDICTS}.")
    return Sample(
        path.stem,
        about["title"],
        about["verdict"],
        cell.source,
        about.get("diagnosis"),
        about.get("score"),
    )


def with_answers(ipynb: bytes, answers: Iterable[tuple[str, str]]) -> bytes:
    """The notebook with the cells of these (question id, source) pairs replaced."""
    notebook = json.loads(ipynb)
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    for question, source in answers:
        if question not in cells:
            raise KitError(
                f"The answer bank has a file for {question}, and the lab no such question."
            )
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
