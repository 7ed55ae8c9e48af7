"""Reading a master: its questions, and the labels that the grader and the reports find them by."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jupytext
from otter.assign.blocks import extract_all_fenced_otter_cells, get_cell_config

from ..errors import KitError

PLACEHOLDER = "_Type your answer here, replacing this text._"  # Otter's
QUESTION_ID = re.compile(r"q(\d\d)_([A-Za-z_]\w*)")


@dataclass
class Block:
    """What lies between BEGIN QUESTION and END QUESTION."""

    id: str
    points: float
    manual: bool
    title: str = ""
    prompt: list[str] = field(default_factory=list)
    answers: list[Any] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.id.partition("_")[2]


@dataclass
class Master:
    name: str
    title: str
    data: list[str]
    notebook: Any
    blocks: list[Block]


def read_master(folder: Path, own_data: bool) -> Master:
    notebook = jupytext.read(folder / "master.py")
    data = notebook.metadata.get("logitlab", {}).get("data", [])
    notebook.metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}
    }
    unwanted = "shipped-data" if own_data else "own-data"
    cells = [cell for cell in notebook.cells if unwanted not in cell.metadata.get("tags", [])]
    for cell in cells:
        cell.metadata = {}
    notebook.cells = extract_all_fenced_otter_cells(cells)
    title = re.match(r"# (.+)", notebook.cells[0].source)
    if not title:
        raise KitError(f"{folder.name}'s master must open with a Markdown cell `# Its title`.")
    notebook.cells[0].source += f"\n\n<!-- logitlab: {folder.name} -->"
    return Master(folder.name, title[1], data, notebook, _label_questions(notebook.cells))


def _label_questions(cells: list[Any]) -> list[Block]:
    blocks: list[Block] = []
    part = "outside"
    for cell in cells:
        if cell.cell_type == "raw":
            boundary = cell.source.split("\n")[0].strip("# ").upper()
            if boundary == "BEGIN QUESTION":
                blocks.append(_new_block(get_cell_config(cell), len(blocks) + 1))
            part = boundary
        elif part == "BEGIN QUESTION" and cell.cell_type == "markdown":
            _add_to_prompt(blocks[-1], cell, len(blocks))
        elif part == "BEGIN SOLUTION":
            cell.metadata["answers"] = blocks[-1].id
            blocks[-1].answers.append(cell)
    for block in blocks:
        if len(block.answers) != 1 or not block.title:
            raise KitError(f"{block.id} needs a `### heading` and exactly one solution cell.")
    return blocks


def _new_block(config: dict[str, Any], number: int) -> Block:
    name = str(config.get("name"))
    if not ((match := QUESTION_ID.fullmatch(name)) and int(match[1]) == number):
        raise KitError(
            f"Question {number} is called {name}; call it q{number:02}_<what it grades>."
        )
    points = config.get("points", 1)
    total = sum(points) if isinstance(points, list) else points
    return Block(name, total, bool(config.get("manual")))


def _add_to_prompt(block: Block, cell: Any, number: int) -> None:
    text = cell.source
    if not block.title and (heading := re.match(r"\s*### (.+)\n*", text)):
        block.title, text = heading[1], text[heading.end() :]
        cell.source = f"### Question {number}. {block.title} ({block.points:g} points)\n\n{text}"
    block.prompt.append(text)
