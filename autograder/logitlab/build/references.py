"""What a lab says of its own questions: numbers to fill in, and names that must exist."""

import ast
import re
from collections.abc import Iterator

from .pieces import Piece
from .source import Source

_PHRASE = re.compile(r"[Qq]uestions?\s+@\w+(?:(?:,|,?\s+(?:and|or|to))\s+@\w+)*")
_NUMBERED = re.compile(r"@(\w+)")
_QUOTED = re.compile(r"`(\w+)(?:[.(\[][^`\n]*)?`")


def resolve_references(source: Source) -> None:
    """Turn `Question @name` into its number, and refuse any mention of a dropped question."""
    numbers = {question.name: number for number, question in enumerate(source.questions, 1)}
    pieces = [piece for piece in source.pieces if piece.role != "marking"]
    pieces += source.marking.values()
    placed, dropped = set(numbers), source.unplaced
    mentions = [
        (piece.origin.below(line), name)
        for piece in pieces
        for line, name in sorted(set(_missing(piece, placed, dropped)))
    ]
    if mentions:
        (origin, name), *others = mentions
        also = "; ".join(str(place) for place, other in others if other == name)
        mend = "Mend or remove this reference"
        if name in dropped:
            mend += f", or put `# %% given {name}` in lab.py to give students its answer unmarked"
        raise origin.error(
            f"this refers to the question `{name}`, which the lab does not ask. {mend}"
            + (also and f". See also {also}")
        )

    def number(name: re.Match[str]) -> str:
        return str(numbers.get(name[1], name[0]))

    for piece in pieces:
        piece.text = _PHRASE.sub(lambda phrase: _NUMBERED.sub(number, phrase[0]), piece.text)


def _missing(piece: Piece, placed: set[str], dropped: set[str]) -> Iterator[tuple[int, str]]:
    """Each mention of a question that is not placed, with its line, counted from 0."""
    nodes = _nodes(piece)
    texts = [(0, piece.text)]
    if piece.role == "marking":  # students see its messages, and not its comments or docstrings
        bare = {node.value for node in nodes if isinstance(node, ast.Expr)}
        constants = [node for node in nodes if isinstance(node, ast.Constant) and node not in bare]
        texts = [(node.lineno - 1, str(node.value)) for node in constants]
    for line, text in texts:
        numbered = [
            match
            for phrase in _PHRASE.finditer(text)
            for match in _NUMBERED.finditer(text, *phrase.span())
            if match[1] not in placed
        ]
        for match in numbered + [match for match in _QUOTED.finditer(text) if match[1] in dropped]:
            yield line + text.count("\n", 0, match.start()), match[1]
    local = {node.arg for node in nodes if isinstance(node, ast.arg)}
    local |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    local |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in dropped - local:
            yield node.lineno - 1, node.id
        elif isinstance(node, ast.ImportFrom) and node.level and node.module in dropped:
            yield node.lineno - 1, node.module


def _nodes(piece: Piece) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(piece.text))) if piece.kind == "code" else []
    except SyntaxError:
        return []  # a cell with magics; a real syntax error shows when the cell is run
