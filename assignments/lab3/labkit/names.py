"""Which of a notebook's global names a statement sets, changes and reads."""

import ast
import re
from collections.abc import Iterator

ANY = "*"  # stands for names that the code does not spell out, as after `from numpy import *`

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_MAGICS = ("run_line_magic", "run_cell_magic")


def bound(statement: ast.AST) -> set[str]:
    return {name for node in _same_scope(statement) for name in _bound(node)}


def altered(statement: ast.AST) -> set[str]:
    return {name for node in _same_scope(statement) for name in _altered(node)}


def read(statement: ast.AST) -> set[str]:
    """Those that it reads now, and those that its functions will read when they are called."""
    found: set[str] = set()
    pending: list[tuple[ast.AST, frozenset[str]]] = [(statement, frozenset())]
    while pending:
        node, local = pending.pop()
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Store) and node.id not in local:
                found.add(node.id)
        elif isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS)):
            inner = local | _locals(node)
            pending += [(child, inner) for child in ast.iter_child_nodes(node)]
            pending += [(child, local) for child in _evaluated_outside(node)]
        elif not isinstance(node, ast.Constant):
            if isinstance(node, ast.AugAssign):
                found.update(set(_bound(node.target)) - local)
            elif isinstance(node, ast.Call):
                found.update(re.findall(r"\w+", _magic(node)[1]))
            pending += [(child, local) for child in ast.iter_child_nodes(node)]
    return found


def _same_scope(node: ast.AST) -> Iterator[ast.AST]:
    pending = [node]
    while pending:
        yield (current := pending.pop())
        if not isinstance(current, (ast.ClassDef, *_FUNCTIONS, *_COMPREHENSIONS)):
            pending.extend(ast.iter_child_nodes(current))


def _locals(scope: ast.AST) -> set[str]:
    nodes = [node for child in ast.iter_child_nodes(scope) for node in _same_scope(child)]
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return {name for node in nodes for name in _bound(node)} - declared


def _evaluated_outside(scope: ast.AST) -> list[ast.expr]:
    if isinstance(scope, _COMPREHENSIONS):
        return [scope.generators[0].iter]
    assert isinstance(scope, _FUNCTIONS)
    return [*scope.args.defaults, *filter(None, scope.args.kw_defaults)]


def _bound(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
            return [name]
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.alias(name, alias):
            return [alias or name.split(".")[0]]
        case ast.Call(ast.Name("exec" | "globals")):
            return [ANY]
        case ast.Call() if _magic(node)[0] in ("run", "writefile", "file", "prun", "pylab"):
            return [ANY]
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


def _magic(call: ast.Call) -> tuple[str, str]:
    """The name and the line of a magic, which IPython has turned into a call."""
    match call:
        case ast.Call(
            ast.Attribute(attr=kind), [ast.Constant(str(name)), ast.Constant(str(line)), *_]
        ) if kind in _MAGICS:
            return name, line
    return "", ""
