"""The finishing touches that make Otter Assign's views into notebooks for people."""

import json
from typing import Any

from labkit.edition import Handout

from .assign import View

_BANNER = (
    "<!-- logitlab solution -->\n\n"
    "> ## SOLUTIONS: for staff only\n"
    "> This copy holds every answer. Students get the notebook in the student zip.\n\n"
)


def notebook_of(view: View, handout: Handout, banner: bool = False) -> bytes:
    """Stamped in its first text and its first code, since a copy may keep only one of them."""
    cells: list[dict[str, Any]] = [dict(cell) for cell in view.notebook["cells"]]
    cells[0]["source"] = f"{_BANNER * banner}{cells[0]['source']}\n<!-- {handout.stamp} -->"
    if setup := next((cell for cell in cells if cell["cell_type"] == "code"), None):
        setup["source"] += f"\n\n# Keep this line, which says what you were given: {handout.stamp}"
    for cell in cells:
        cell["source"] = cell["source"].splitlines(keepends=True)
    return (json.dumps({**view.notebook, "cells": cells}, indent=1, sort_keys=True) + "\n").encode()


def given_code(view: View) -> list[str]:
    """The code cells that the lab provides, without its checks."""
    return [
        cell["source"]
        for cell in view.notebook["cells"]
        if cell["cell_type"] == "code" and cell["id"].startswith("cell-")
        if "grader.check(" not in cell["source"] and "grader.submit(" not in cell["source"]
    ]
