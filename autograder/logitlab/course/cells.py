"""Finding the cells in which a student answered each question."""

import re
from collections import defaultdict

from logitlab.manifest import Manifest
from logitlab.notebook import Notebook

# A pattern rather than a parser: the cells that matter most are those with a syntax error.
_DEFINITION = re.compile(
    r"\n(?:def +(\w+)|([\w(\[][\w, ()\[\]]{0,200})(?::[^=\n]{0,200})?=(?!=))",
)
_NAME = re.compile(r"\w+")


def answer_cells(notebook: Notebook | None, manifest: Manifest) -> dict[str, dict[int, str]]:
    """Question id -> cell number -> source, for its own cell and any that define its name."""
    ids = {question.name: question.id for question in manifest.questions}
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for number, cell in enumerate(notebook.cells if notebook else [], 1):
        if cell.kind != "code":
            continue
        found[cell.id][number] = cell.source
        for function, targets in _DEFINITION.findall(f"\n{cell.source}"):
            # In `minimize(cost, far_fit, args=...)` the equals sign assigns nothing.
            if not re.match(r"\w+ *\(", targets):
                for name in ids.keys() & _NAME.findall(function or targets):
                    found[ids[name]][number] = cell.source
    return {question.id: found[question.id] for question in manifest.questions}
