"""Source text with its syntax tree, and edits that change no more of that text than they must."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

# An edit's rank. Those that add something come late, because they can often make up for a slip
# on another line, and would point there.
SUSPECT, LIKELY, COMMON, POSSIBLE, ADDED, RARE, REMOTE = range(7)

# Kinds of edit that several rules make. Each completes "look at ...".
SIGN, OPERATOR, BRACKETS = "the signs", "the operators", "the brackets"
NAMES, USED, INDEX = "the names", "which values are used", "the indexing"
FIXED = "the fixed values"
# An edit that works shows what could be done, and not that nothing else could.
MISSING, EXTRA = "what could be added", "what could be left out"

_ATOMS = (ast.Name, ast.Constant, ast.Call, ast.Attribute, ast.Subscript, ast.List, ast.ListComp)
_MODULES = ("np", "numpy", "math", "scipy", "pd")
_OPEN, _CLOSE = re.compile(r"\(\s*\Z"), re.compile(r"\s*\)")

Change = tuple[int, int, str]  # the text from one offset to another, and what replaces it


class Edit(NamedTuple):
    rank: int
    kind: str
    changes: tuple[Change, ...]

    def apply(self, text: str) -> str:
        for start, end, new in sorted(self.changes, reverse=True):
            text = text[:start] + new + text[end:]
        return text


RANK = attrgetter("rank")


def edit(rank: int, kind: str, *changes: Change) -> Edit:
    return Edit(rank, kind, changes)


class Code:
    """Raises `SyntaxError` if the text is not Python."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parent: dict[ast.AST, ast.AST] = {}
        tree = ast.parse(text)
        self.nodes = list(self._walk(tree))
        self._spans: dict[ast.AST, tuple[int, int]] = {
            node: (
                self._offset(node.lineno, node.col_offset),
                self._offset(node.end_lineno or 0, node.end_col_offset or 0),
            )
            for node in ast.walk(tree)
            if isinstance(node, (ast.expr, ast.stmt, ast.keyword, ast.arg))
        }

    def span(self, node: ast.AST) -> tuple[int, int]:
        return self._spans[node]

    def outer(self, node: ast.AST) -> tuple[int, int]:
        """The span of an operand, with any brackets round it."""
        start, end = self.span(node)
        if not isinstance(self.parent[node], ast.Call):
            while (after := _CLOSE.match(self.text, end)) and (
                before := _OPEN.search(self.text, 0, start)
            ):
                start, end = before.start(), after.end()
        return start, end

    def of(self, node: ast.AST) -> str:
        return self.text[slice(*self.span(node))]

    def operand(self, node: ast.AST) -> str:
        """Its text, in a form that can stand next to any operator."""
        return self.of(node) if isinstance(node, _ATOMS) else f"({self.of(node)})"

    def put(self, node: ast.AST, text: str) -> Change:
        return (*self.span(node), text)

    def put_sum(self, node: ast.AST, text: str) -> Change:
        """Like `put`, for text with an operator in it, which may need brackets where it goes."""
        tight = (ast.BinOp, ast.UnaryOp, ast.Attribute, ast.Subscript)
        bare = isinstance(self.parent[node], tight) and self.outer(node) == self.span(node)
        return self.put(node, f"({text})" if bare else text)

    def swap(self, one: ast.AST, other: ast.AST) -> tuple[Change, Change]:
        first, second = self.outer(one), self.outer(other)
        return (*first, self.text[slice(*second)]), (*second, self.text[slice(*first)])

    def between(self, left: ast.AST, right: ast.AST, operator: str) -> Change:
        """Put another operator between two operands, and keep the spaces round it."""
        start, end = self.outer(left)[1], self.outer(right)[0]
        gap = self.text[start:end]
        if operator.isalpha() and gap == gap.strip():
            operator = f" {operator} "
        return start, end, gap.replace(gap.strip(" \\\n"), operator, 1)

    def called(self, node: ast.AST) -> bool:
        parent = self.parent[node]
        return isinstance(parent, ast.Call) and parent.func is node

    def is_value(self, node: ast.AST) -> bool:
        """Whether this stands for data, and not for a function, a module or a place to store."""
        return (
            isinstance(node, ast.expr)
            and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            and not isinstance(node, (ast.Slice, ast.Starred, ast.Lambda, ast.GeneratorExp))
            and not (isinstance(node, ast.Name) and node.id in _MODULES)
            and not self.called(node)
        )

    def is_index(self, node: ast.AST) -> bool:
        parent = self.parent[node]
        if isinstance(parent, (ast.Tuple, ast.Slice, ast.UnaryOp)):
            return self.is_index(parent)
        return isinstance(parent, ast.Subscript) and parent.slice is node

    @cached_property
    def parameters(self) -> list[str]:
        return list(dict.fromkeys(node.arg for node in self.nodes if isinstance(node, ast.arg)))

    @cached_property
    def variables(self) -> list[str]:
        """The parameters, and the names that the code sets."""
        return list(dict.fromkeys(self.parameters + self._names(ast.Store)))

    @cached_property
    def read(self) -> list[str]:
        return list(dict.fromkeys(self._names(ast.Load)))

    @cached_property
    def unused(self) -> list[str]:
        return [name for name in self.variables if name not in self.read and name != "_"]

    @cached_property
    def growing(self) -> set[str]:
        """The lists that it appends to."""
        methods = (node for node in self.nodes if isinstance(node, ast.Attribute))
        return {self.of(node.value) for node in methods if node.attr in ("append", "extend")}

    def _names(self, use: type[ast.expr_context]) -> list[str]:
        return [n.id for n in self.nodes if isinstance(n, ast.Name) and isinstance(n.ctx, use)]

    def _offset(self, line: int, column: int) -> int:
        """The tree counts columns in bytes."""
        text = self.lines[line - 1]
        return self.line_starts[line - 1] + len(text.encode()[:column].decode(errors="ignore"))

    def _walk(self, node: ast.AST) -> Iterator[ast.AST]:
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, (ast.expr_context, ast.operator)):
                self.parent[child] = node
                yield child
                if not _only_talks(child):
                    yield from self._walk(child)


def _only_talks(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print" | "display"))) | ast.Raise():
            return True
        case ast.JoinedStr():
            return True
    return False
