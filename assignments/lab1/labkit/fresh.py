"""`python -m labkit.fresh NOTEBOOK REPORT`: run a saved notebook as the grader would."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from . import jupyter
from .check import published
from .grader import FOLDER, run_public
from .workspace import STAND_IN, Workspace


def saved_cells(path: Path) -> list[dict[str, Any]]:
    cells = json.loads(path.read_bytes())["cells"]
    return [{**cell, "source": "".join(cell["source"])} for cell in cells]


def code_of(cells: list[dict[str, Any]]) -> list[str]:
    """One entry for every cell, so that cell numbers match the notebook's."""
    return [cell["source"] if cell["cell_type"] == "code" else "" for cell in cells]


def main(notebook: Path, report: Path) -> None:
    lab = published()
    namespace = jupyter.imitate([FOLDER / name for name in lab["data"]])
    workspace = Workspace(namespace, code_of(saved_cells(notebook)))
    faults = [asdict(fault) for _, fault in workspace.run()]
    verdicts = {
        q: asdict(run_public(q, {**namespace, STAND_IN: workspace})) for q in lab["questions"]
    }
    report.write_text(json.dumps({"faults": faults, "verdicts": verdicts}))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
