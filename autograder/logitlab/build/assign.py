"""Running Otter Assign, and making what it writes the same on every run and platform."""

import json
import tempfile
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import otter.assign
from otter.assign.solutions import replace_solutions

from .pieces import Origin
from .source import Source

PLACEHOLDER = "_Type your answer here, replacing this text._"  # Otter's


@dataclass(frozen=True)
class View:
    """The lab as students get it, or with its solutions."""

    notebook: dict[str, Any]  # each cell's source is one string
    tests: dict[str, bytes]
    origins: dict[str, Origin]  # by cell id


def assign(master: Any, source: Source, written: list[str]) -> tuple[View, View]:
    """The student's view and the solution's. `written` has the ids of the written questions."""
    for file in source.questions:
        if file.solution and file.solution.kind == "code":
            try:
                replace_solutions(file.solution.text.split("\n"), "python")
            except AssertionError:
                problem = "each `# BEGIN SOLUTION` needs its own `# END SOLUTION` below it"
                raise file.solution.origin.error(problem) from None
    with tempfile.TemporaryDirectory() as name, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about the cell ids, which are replaced below
        folder = Path(name).resolve()
        (folder / "lab.ipynb").write_text(json.dumps(master))
        try:
            otter.assign.main(str(folder / "lab.ipynb"), str(folder), no_run_tests=True)
        except Exception as error:
            raise Origin(source.folder).error(f"Otter Assign cannot read it: {error}") from None
        return _view(folder / "student", written), _view(folder / "autograder", written)


def _view(folder: Path, written: list[str]) -> View:
    notebook = json.loads((folder / "lab.ipynb").read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    _label_answers(notebook["cells"], written)
    origins = {}
    for number, cell in enumerate(notebook["cells"], 1):
        cell["id"] = cell["metadata"].get("answers", f"cell-{number}")
        if origin := cell["metadata"].get("origin"):
            origins[cell["id"]] = Origin(Path(origin[0]), origin[1])
        # Nothing is locked: students may need to mend the set-up cell, or add notes anywhere.
        cell["metadata"] = {} if "answers" not in cell["metadata"] else {"deletable": False}
    # Otter opens test files in the platform's code page, so they are kept to ASCII.
    tests = {
        f"tests/{path.name}": path.read_text().rstrip().encode("ascii", "backslashreplace") + b"\n"
        for path in sorted(folder.glob("tests/*.py"))
    }
    return View(notebook, tests, origins)


def _label_answers(cells: list[Any], written: list[str]) -> None:
    """Fence each written answer with comments, which survive editors that drop metadata."""
    places = [at for at, cell in enumerate(cells) if cell["source"] == PLACEHOLDER]
    for question, at in reversed(list(zip(written, places, strict=True))):
        if cells[at + 1]["metadata"].get("answers") == question:
            del cells[at]  # the solution has the model answer in its place
        cells[at]["metadata"]["answers"] = question
        cells[at - 1]["source"] += f"\n\n<!-- answer: {question} -->"
        cells[at + 1]["source"] = "<!-- end answer -->\n\n" + cells[at + 1]["source"]
