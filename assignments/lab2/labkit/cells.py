"""Notebook cells as top-level statements that can be run one at a time."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import CodeType

from IPython.core.inputtransformer2 import TransformerManager

FILENAME = "<cell {}>"
CELL_NUMBER = re.compile(r"<cell (\d+)>")

# Magics that run their code in the notebook's globals. Every other magic is a harmless call.
_RUNS_ITS_CODE = {"time", "capture", "prun"}
_DEFINITION = re.compile(r"^[ \t]*(?:def +(\w+)|(\w+) *=(?!=))", re.MULTILINE)
_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Statement:
    """One top-level statement, or a whole cell that is not valid Python."""

    cell: int
    line: int
    source: str  # of the whole cell
    node: ast.stmt | SyntaxError

    @cached_property
    def code(self) -> CodeType:
        if isinstance(self.node, SyntaxError):
            raise self.node
        module = ast.Module([self.node], type_ignores=[])
        code = compile(module, FILENAME.format(self.cell), "exec", dont_inherit=True)
        return code.replace(co_name=f"<line {self.line}>")

    @cached_property
    def binds(self) -> set[str]:
        """The global names that it defines, or would have."""
        if isinstance(self.node, SyntaxError):
            return {function or name for function, name in _DEFINITION.findall(self.source)}
        return {name for node in _in_global_scope(self.node) for name in _bound(node)}

    @cached_property
    def alters(self) -> set[str]:
        """The names whose objects it may change in place."""
        if isinstance(self.node, SyntaxError):
            return set()
        return {name for node in _in_global_scope(self.node) for name in _altered(node)}

    @cached_property
    def reads(self) -> set[str]:
        try:
            return _names(self.code)
        except SyntaxError:
            return set()


def split(cell: int, source: str) -> list[Statement]:
    try:
        nodes = _parse(source, 0)
    except SyntaxError as error:
        return [Statement(cell, error.lineno or 1, source, error)]
    except (ValueError, RuntimeError, MemoryError, IndexError) as error:
        return [Statement(cell, 1, source, SyntaxError(f"it cannot be read as Python ({error})"))]
    return [Statement(cell, node.lineno, source, node) for node in nodes]


def needed_for(name: str, statements: Sequence[Statement], given: Iterable[str]) -> list[Statement]:
    """The statements that make `name`, in order, when the `given` names need no making."""
    known = set(given)
    wanted = {name, "*"}
    while True:
        chosen = [s for s in statements if (s.binds | s.alters) & wanted]
        more = {read for s in chosen for read in s.reads} - known - wanted
        if not more:
            return chosen
        wanted |= more


def _parse(source: str, offset: int) -> list[ast.stmt]:
    try:
        tree = ast.parse("\n" * offset + source)
    except SyntaxError:
        # IPython drops blank lines at the top, which would shift every line number.
        blank = source[: len(source) - len(source.lstrip())].count("\n")
        python = TransformerManager().transform_cell(source)
        tree = ast.parse("\n" * (offset + blank) + python)
    if "%" not in source and "get_ipython" not in source:
        return tree.body
    return [inner for node in tree.body for inner in _unwrap_magic(node)]


def _unwrap_magic(node: ast.stmt) -> list[ast.stmt]:
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_line_magic" | "run_cell_magic" as kind),
                [ast.Constant(magic), *_, ast.Constant(str(code))],
            )
        ) if magic in _RUNS_ITS_CODE:
            return _parse(code, node.lineno - (kind == "run_line_magic"))
    return [node]


def _in_global_scope(node: ast.AST) -> Iterator[ast.AST]:
    pending = [node]
    while pending:
        yield (current := pending.pop())
        if not isinstance(current, (ast.FunctionDef, ast.ClassDef, *_SCOPES)):
            pending.extend(ast.iter_child_nodes(current))


def _bound(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.FunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.alias(name, alias):
            return [alias or name.split(".")[0]]
    return []


def _altered(node: ast.AST) -> list[str]:
    match node:
        case (
            ast.Subscript(base, ctx=ast.Store())
            | ast.Attribute(base, ctx=ast.Store())
            | ast.Expr(ast.Call(ast.Attribute(base)))
        ):
            while isinstance(base, (ast.Subscript, ast.Attribute)):
                base = base.value
            return [base.id] if isinstance(base, ast.Name) else []
    return []


def _names(code: CodeType) -> set[str]:
    inner = (_names(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)
