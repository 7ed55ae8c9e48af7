"""Finding the cells in which a student answered each question."""

from collections import defaultdict

from labkit.notebook import Notebook
from labkit.places import defined
from logitlab.manifest import Manifest


def answer_cells(notebook: Notebook | None, manifest: Manifest) -> dict[str, dict[int, str]]:
    """Question id -> cell number -> source, for its own cell and any that define its name."""
    ids = {question.name: question.id for question in manifest.questions}
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for number, cell in enumerate(notebook.cells if notebook else [], 1):
        if cell.kind != "code":
            continue
        found[cell.id][number] = cell.source
        for name in ids.keys() & defined(cell.source):
            found[ids[name]][number] = cell.source
    return {question.id: found[question.id] for question in manifest.questions}
