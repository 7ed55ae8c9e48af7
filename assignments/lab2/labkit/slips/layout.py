"""Edits of whole statements: where they stand, what they store, and what is returned."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from ..places import R_ASSIGNMENT
from .code import (
    COMMON,
    EXTRA,
    LIKELY,
    OPERATOR,
    POSSIBLE,
    SIGN,
    SUSPECT,
    USED,
    Change,
    Code,
    Edit,
    edit,
)

INDENT, RETURNED, STORED = "the indentation", "what is returned", "what is stored"


def storing(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Assign([target], ast.Call(ast.Attribute(_, "append" | "extend")) as call):
            yield edit(SUSPECT, STORED, code.put(node, code.of(call)))
        case ast.Expr() if arrow := R_ASSIGNMENT.match(code.text, code.span(node)[0]):
            yield edit(SUSPECT, OPERATOR, (*arrow.span(2), "="))
        case ast.If(test, [first, *_]) if first.lineno > node.lineno:  # to keep the best so far
            start, indent = code.span(first)[0], _indent(code, first)
            for part in getattr(test, "values", [test]):
                match part:
                    case ast.Compare(better, [ast.Lt()], [ast.Name(best)]):
                        line = f"{best} = {code.of(better)}\n{indent}"
                        yield edit(COMMON, "what else could be updated", (start, start, line))
        case ast.Assign([ast.Name() | ast.Subscript() as target], value):
            if not isinstance(code.parent[node], ast.Module):
                start = code.span(value)[0] - 1
                if (turned := code.text[start : start + 2]) in ("=+", "=-"):
                    yield edit(SUSPECT, OPERATOR, (start, start + 2, turned[::-1]))
                for new in "+=", "-=":
                    yield edit(COMMON, STORED, code.between(target, value, new))
            if isinstance(code.parent[node], ast.For) and isinstance(target, ast.Name):
                yield edit(COMMON, STORED, code.put(node, f"{target.id}.append({code.of(value)})"))
        case ast.AugAssign(target, op, value):
            for new in "+=", "-=", "=":
                kind = SIGN if new != "=" and isinstance(op, (ast.Add, ast.Sub)) else OPERATOR
                yield edit(LIKELY, kind, code.between(target, value, new))
            # Unlike `a -= b`, `a = a - b` makes a new array.
            sign = code.text[code.outer(target)[1] : code.outer(value)[0]].strip(" =")
            tight = sign == "+" or isinstance(getattr(value, "op", None), (ast.Mult, ast.Div))
            amount = code.of(value) if tight and sign in "+-" else code.operand(value)
            text = f"{code.of(target)} = {code.of(target)} {sign} {amount}"
            yield edit(LIKELY, "the change in place", code.put(node, text))
        case ast.Expr(ast.Call() | ast.BinOp() | ast.Compare() as value):
            read = [n.id for n in ast.walk(value) if isinstance(n, ast.Name)]
            for name in [name for name in code.variables if name in read]:
                yield edit(COMMON, STORED, code.put(node, f"{name} = {code.of(value)}"))


def returning(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [*_, value])):
            yield edit(LIKELY, RETURNED, code.put(node, f"return {code.of(value)}"))
        case ast.Expr(value) if not isinstance(value, ast.Constant):
            yield edit(LIKELY, RETURNED, code.put(node, f"return {code.of(value)}"))
        case ast.Return(None):
            for name in code.variables[::-1]:
                yield edit(LIKELY, RETURNED, code.put(node, f"return {name}"))
        case ast.Return(ast.Tuple(items) as value):
            for item in items:
                yield edit(COMMON, RETURNED, code.put(value, code.of(item)))
        case ast.FunctionDef(body=[*_, last]) if not isinstance(last, ast.Return):
            end, indent = code.line_starts[last.end_lineno or 0] - 1, _indent(code, last)
            for name in [*code.variables[::-1][:4], "False"]:
                yield edit(
                    LIKELY,
                    "where a `return` could be added",
                    (end, end, f"\n{indent}return {name}"),
                )
    if isinstance(node, (ast.Break, ast.Return, ast.Pass)) and isinstance(
        code.parent[node], (ast.If, ast.ExceptHandler)
    ):
        yield edit(COMMON, "where the loop ends", code.put(node, "continue"))


def blocks(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Move a statement into the block above, out of its own, or past its neighbour; or drop it."""
    if isinstance(node, ast.Module):
        return
    for body in getattr(node, "body", None), getattr(node, "orelse", None):
        if not isinstance(body, list) or not body or body[0].lineno == getattr(node, "lineno", 0):
            continue
        if not isinstance(node, ast.FunctionDef) and len(body) > 1:
            yield edit(LIKELY, INDENT, _moved(code, body[-1], _indent(code, node)))
            hoisted = _moved(code, body[0], _indent(code, node))
            if isinstance(node, (ast.For, ast.While)) and body is node.body:
                top = code.line_starts[node.lineno - 1]
                header = code.text[top : hoisted[0] - 1]
                moved = (top, hoisted[1], f"{hoisted[2]}\n{header}")
                yield edit(COMMON, "what is inside the loop", moved)
        for above, below in pairwise(body):
            if isinstance(below, ast.Expr) and code.of(below).startswith(("+", "-")):
                yield edit(SUSPECT, USED, (code.span(above)[1], code.span(below)[0], " "))
            if isinstance(above, (ast.For, ast.While, ast.If)):
                yield edit(COMMON, INDENT, _moved(code, below, _indent(code, above.body[0])))
            if isinstance(above, (ast.Assign, ast.AugAssign)):
                if isinstance(below, (ast.For, ast.While)):
                    start, end, line = _moved(code, above, _indent(code, below.body[0]))
                    first = code.line_starts[below.body[0].lineno - 1]
                    moved = (start, first - 1, code.text[end + 1 : first] + line)
                    yield edit(POSSIBLE, "what is inside the loop", moved)
                elif not isinstance(below, ast.Return):
                    one, other = (_moved(code, s, _indent(code, s)) for s in (above, below))
                    swapped = (*one[:2], other[2]), (*other[:2], one[2])
                    yield edit(POSSIBLE, "the order of the lines", *swapped)
        for statement in body:
            if isinstance(statement, (ast.Assign, ast.AugAssign, ast.If, ast.Break, ast.Assert)):
                start, end, _ = _moved(code, statement, "")
                gap = "\n" * code.text.count("\n", start, end)  # keeps the later lines' numbers
                yield edit(
                    LIKELY if reworks(code, statement) else POSSIBLE, EXTRA, (start, end, gap)
                )


def reworks(code: Code, node: ast.AST) -> bool:
    """Whether this has the form `a = f(a)`, and so could be a step too many."""
    match node:
        case ast.Assign([target], ast.Call(_, [first, *_])):
            return code.of(target) == code.of(first)
    return False


def signature(code: Code, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.FunctionDef) or not (names := node.args.args):
        return
    kind = "the order of the arguments"
    texts = [code.of(name) for name in names]
    required = names[: len(names) - len(node.args.defaults)]
    for one, other in combinations(required, 2):
        yield edit(POSSIBLE, kind, code.put(one, code.of(other)), code.put(other, code.of(one)))
    if (last := len(required) - 1) > 1:
        yield edit(COMMON, kind, *map(code.put, required, [texts[last], *texts[:last]]))
    stored = [each for each in code.nodes if isinstance(getattr(each, "ctx", None), ast.Store)]
    changed = {code.of(each.value) for each in stored if isinstance(each, ast.Subscript)}
    for name in sorted(changed & {name.arg for name in names}):
        start, copy = code.span(node.body[0])[0], f"{name} = np.array({name}, float)"
        yield edit(
            COMMON, "the change in place", (start, start, f"{copy}\n{_indent(code, node.body[0])}")
        )
    if not node.args.defaults:
        for default in "1.0", "0.5", "1e-4":
            change = code.put(names[-1], f"{texts[-1]}={default}")
            yield edit(POSSIBLE, "the default values", change)


def renamed(text: str, old: str, new: str) -> Edit:
    places = re.finditer(rf"(?<![\w.]){re.escape(old)}\b", text)
    return edit(SUSPECT, "the spelling of the name", *((*m.span(), new) for m in places))


def _indent(code: Code, node: ast.AST) -> str:
    line = code.lines[getattr(node, "lineno", 1) - 1]
    return line[: len(line) - len(line.lstrip())]


def _moved(code: Code, node: ast.stmt, indent: str) -> Change:
    """The statement's whole lines, indented afresh."""
    old, lines = _indent(code, node), code.lines[node.lineno - 1 : node.end_lineno]
    text = "\n".join(indent + line.removeprefix(old) for line in lines)
    return code.line_starts[node.lineno - 1], code.line_starts[node.end_lineno or 0] - 1, text
