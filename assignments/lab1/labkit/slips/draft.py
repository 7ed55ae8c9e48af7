"""The lines of a notebook that make one answer, and those lines after an edit."""

import ast
import heapq
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import islice, repeat
from typing import Any

from ..cells import Statement
from .code import Edit
from .edits import changed_lines, edits
from .layout import renamed
from .words import Notebook

_MOST_TEXT = 4000  # characters; several times what any answer needs
_MOST_PIECES = 12
_FUNCTIONS = (ast.FunctionDef, ast.Lambda, SyntaxError)  # an unreadable cell may hold one
# Run hundreds of times, such code would wait, draw, or write wrong results over the right ones.
_REACHES_OUT = re.compile(
    r"\b(open|input|sleep|save\w*|dump|to_(?:csv|excel|pickle|json)|write\w*|system|remove|unlink)"
    r"\(|\bimport matplotlib|\bfrom matplotlib"
)


@dataclass(frozen=True)
class Piece:
    """The whole lines of one top-level statement, or a whole cell that Python cannot read."""

    cell: int
    line: int
    text: str


@dataclass(frozen=True, eq=False)
class Draft:
    pieces: tuple[Piece, ...]
    notebook: Notebook
    earlier: "tuple[Draft, int, Edit] | None" = None  # it is that draft's nth piece, so edited
    misnamed: tuple[str, str] | None = None  # the name that it makes, and the one that it should
    _listed: list[tuple[int, Edit]] = field(default_factory=list, init=False)

    def edited(self, number: int) -> "Draft | None":
        """With that edit made, counting from the likeliest. None if there are not so many."""
        self._listed.extend(islice(self._edits, max(0, number + 1 - len(self._listed))))
        if number >= len(self._listed):
            return None
        at, edit = self._listed[number]
        piece = self.pieces[at]
        changed = Piece(piece.cell, piece.line, edit.apply(piece.text))
        pieces = (*self.pieces[:at], changed, *self.pieces[at + 1 :])
        return Draft(pieces, self.notebook, (self, at, edit))

    def slips(self) -> list[dict[str, Any]]:
        """How it differs from what the student wrote, a line at a time."""
        if not self.earlier:
            return []
        draft, at, edit = self.earlier
        piece = draft.pieces[at]
        slips = {(slip["cell"], slip["line"]): slip for slip in draft.slips()}
        for offset, before, after in changed_lines(piece.text, self.pieces[at].text):
            line = piece.line + offset
            new = {"cell": piece.cell, "line": line, "kind": edit.kind, "before": before}
            slip = slips.setdefault((piece.cell, line), new)
            if edit.kind not in slip["kind"]:
                slip["kind"] += f" and {edit.kind}"
            slip["after"] = after
        return [slips[place] for place in sorted(slips)]

    @cached_property
    def _edits(self) -> Iterator[tuple[int, Edit]]:
        """Each with the number of its piece."""
        texts = [piece.text for piece in self.pieces]
        whole = "\n".join(texts)
        if len(whole) > _MOST_TEXT or _REACHES_OUT.search(whole):
            return iter(())
        if self.misnamed:
            return iter([(len(texts) - 1, renamed(texts[-1], *self.misnamed))])
        each = (zip(repeat(at), edits(text, self.notebook)) for at, text in enumerate(texts))
        return heapq.merge(*each, key=lambda pair: pair[1].rank)


def draft_of(
    name: str, statements: Sequence[Statement], answers: Sequence[str], given: Sequence[str]
) -> Draft:
    """`answers` are the lab's graded names, in order. `given` is what the question says to use."""
    names = sorted({bound for statement in statements for bound in statement.binds})
    fixed = {*answers, *given} - {name}
    made = name
    if name not in names:
        free = {each.lower(): each for each in names if each not in fixed}
        made = next((free[each] for each in get_close_matches(name, free, 1, 0.75)), name)
    chosen = sorted(set(_making(made, statements, len(statements), fixed)))[-_MOST_PIECES:]
    arities = {
        s.node.name: len(s.node.args.args)
        for s in statements
        if isinstance(s.node, ast.FunctionDef)
    }
    earlier = [each for each in answers[: answers.index(name)] if each in arities]
    sigmoid = ["expit"] * ("expit" in names)
    steps = [each for each in earlier if arities[each] == 1]
    notebook = Notebook(names, sigmoid + earlier, sigmoid + steps, given)
    draft = Draft(tuple(dict.fromkeys(_piece(statements[at]) for at in chosen)), notebook)
    return draft if made == name else replace(draft, misnamed=(made, name))


def _making(name: str, statements: Sequence[Statement], end: int, fixed: set[str]) -> Iterator[int]:
    """Where, before `end`, the name is last made afresh and then changed; and so its helpers."""
    fixed = fixed | {name}
    for at in _history(name, statements, end):
        yield at
        statement = statements[at]
        # A function looks its names up when it is called, and other code where it stands.
        until = len(statements) if _is_function(statement) else at
        for helper in sorted(statement.reads - fixed):
            history = _history(helper, statements, until)
            if history and _is_helper(statements[history[-1]], statement):
                yield from _making(helper, statements, until, fixed | statement.reads)


def _history(name: str, statements: Sequence[Statement], end: int) -> list[int]:
    """Latest first."""
    history = []
    for at in reversed(range(end)):
        statement = statements[at]
        if name in statement.binds or name in statement.alters:
            history.append(at)
            if name in statement.binds and (_is_function(statement) or name not in statement.reads):
                break
    return history


def _is_function(statement: Statement) -> bool:
    node = statement.node
    return isinstance(node.value if isinstance(node, ast.Assign) else node, _FUNCTIONS)


def _is_helper(made: Statement, user: Statement) -> bool:
    """The student's own work on this answer, as opposed to a library or the lab's data."""
    if made.imports:
        return False
    return _is_function(made) or made.cell == user.cell or made.reads <= {"np"}


def _piece(statement: Statement) -> Piece:
    lines, node = statement.source.replace("\r\n", "\n").split("\n"), statement.node
    if isinstance(node, SyntaxError):
        python = ["" if line.startswith(("%", "!")) else line for line in lines]
        return Piece(statement.cell, 1, "\n".join(python))
    if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
        about = node.body[0]  # it would be compiled again for every edit
        if len(node.body) > 1 and node.lineno < about.lineno < node.body[1].lineno:
            rows = slice(about.lineno - 1, about.end_lineno)
            lines[rows] = [""] * len(lines[rows])
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    return Piece(statement.cell, first, "\n".join(lines[first - 1 : node.end_lineno]))
