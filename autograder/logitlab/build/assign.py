"""Running Otter Assign, and making what it writes the same on every run and platform."""

import json
import tempfile
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
import otter.assign
from otter.assign.utils import AssignNotebookFormatException

from ..errors import KitError
from .master import PLACEHOLDER, Master

_CONFIG = """# ASSIGNMENT CONFIG
init_cell: false
export_cell: false
generate: false
tests: {files: true, ok_format: false}"""


@dataclass(frozen=True)
class View:
    notebook: bytes
    tests: dict[str, bytes]


def assign(master: Master) -> tuple[View, View]:
    """The student's view and the solution's."""
    master.notebook.cells.insert(0, nbformat.v4.new_raw_cell(_CONFIG))
    with tempfile.TemporaryDirectory() as name, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about the cell ids, which are replaced below
        folder = Path(name).resolve()
        (folder / "lab.ipynb").write_text(json.dumps(master.notebook))
        try:
            otter.assign.main(str(folder / "lab.ipynb"), str(folder), no_run_tests=True)
        except (AssignNotebookFormatException, AssertionError, ValueError) as error:
            raise KitError(f"Otter Assign cannot read {master.name}'s master: {error}") from None
        return _view(folder / "student", master), _view(folder / "autograder", master)


def _view(folder: Path, master: Master) -> View:
    notebook = json.loads((folder / "lab.ipynb").read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    notebook["cells"] = _label_answers(notebook["cells"], master)
    for number, cell in enumerate(notebook["cells"], 1):
        cell["id"] = cell["metadata"].get("answers", f"cell-{number}")
        # Nothing is locked: students may need to mend the set-up cell, or add notes anywhere.
        cell["metadata"] = {} if "answers" not in cell["metadata"] else {"deletable": False}
        cell["source"] = cell["source"].splitlines(keepends=True)
    text = json.dumps(notebook, indent=1, sort_keys=True) + "\n"
    # Otter opens test files in the platform's code page, so they are kept to ASCII.
    tests = {
        f"tests/{path.name}": path.read_text().rstrip().encode("ascii", "backslashreplace") + b"\n"
        for path in sorted(folder.glob("tests/*.py"))
    }
    return View(text.encode(), tests)


def _label_answers(cells: list[Any], master: Master) -> list[Any]:
    """Fence each written answer with comments, which survive editors that drop metadata."""
    written = [block.id for block in master.blocks if block.manual]
    places = [at for at, cell in enumerate(cells) if cell["source"] == PLACEHOLDER]
    for question, at in reversed(list(zip(written, places, strict=True))):
        if cells[at + 1]["metadata"].get("answers") == question:
            del cells[at]  # the solution has the model answer in its place
        cells[at]["metadata"]["answers"] = question
        cells[at - 1]["source"] += f"\n\n<!-- answer: {question} -->"
        cells[at + 1]["source"] = "<!-- end answer -->\n\n" + cells[at + 1]["source"]
        if cells[at + 1]["cell_type"] != "markdown":
            raise KitError(f"A Markdown cell must follow the written question {question}.")
    return cells
