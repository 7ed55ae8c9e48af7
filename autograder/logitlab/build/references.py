"""What a lab says of its own questions: numbers to fill in, and names that must exist."""

import ast
import re
from collections.abc import Iterator

from .pieces import Piece
from .source import Source

_NUMBERED = re.compile(r"(?<=[Qq]uestion\s)@(\w+)")
_QUOTED = re.compile(r"`(\w+)(?:[.(\[][^`\n]*)?`")


def resolve_references(source: Source) -> None:
    """Turn `Question @name` into its number, and refuse any mention of a dropped question."""
    numbers = {question.name: number for number, question in enumerate(source.questions, 1)}
    pieces = [piece for piece in source.pieces if piece.role != "marking"]
    pieces += source.marking.values()
    mentions = [
        (piece.origin.below(line), name)
        for piece in pieces
        for line, name in sorted(set(_missing(piece, set(numbers), source.unplaced)))
    ]
    if mentions:
        (origin, name), *others = mentions
        also = "; ".join(str(place) for place, other in others if other == name)
        mend = "Mend or remove this reference"
        if name in source.unplaced:
            mend += f", or put `# %% given {name}` in lab.py to give students its answer unmarked"
        raise origin.error(
            f"this refers to the question `{name}`, which the lab does not ask. {mend}"
            + (also and f". See also {also}")
        )
    for piece in pieces:
        piece.text = _NUMBERED.sub(lambda match: str(numbers[match[1]]), piece.text)


def _missing(piece: Piece, placed: set[str], dropped: set[str]) -> Iterator[tuple[int, str]]:
    """Each mention of a question that is not placed, with its line, counted from 0."""
    for match in _NUMBERED.finditer(piece.text):
        if match[1] not in placed:
            yield piece.text.count("\n", 0, match.start()), match[1]
    for match in _QUOTED.finditer(piece.text):
        if match[1] in dropped:
            yield piece.text.count("\n", 0, match.start()), match[1]
    if piece.kind == "code":
        try:
            nodes = list(ast.walk(ast.parse(piece.text)))
        except SyntaxError:
            return  # a cell with magics; a real syntax error shows when the cell is run
        local = {node.arg for node in nodes if isinstance(node, ast.arg)}
        local |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        local |= {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
        for node in nodes:
            if isinstance(node, ast.Name) and node.id in dropped - local:
                yield node.lineno - 1, node.id
            elif isinstance(node, ast.ImportFrom) and node.level and node.module in dropped:
                yield node.lineno - 1, node.module
