"""Edits of a formula: its operators, signs, brackets and numbers."""

import ast
import math
from collections.abc import Iterator
from itertools import pairwise

from .code import (
    ADDED,
    BRACKETS,
    COMMON,
    EXTRA,
    INDEX,
    LIKELY,
    OPERATOR,
    POSSIBLE,
    RARE,
    SIGN,
    SUSPECT,
    Code,
    Edit,
    edit,
)

# What each operator is most often typed in place of, and then what else it could be.
_OPERATORS: dict[type[ast.AST], tuple[list[str], list[str]]] = {
    ast.Add: (["-"], ["*"]),
    ast.Sub: (["+"], ["*", "/"]),
    ast.Mult: (["/"], ["+", "@", "-"]),
    ast.Div: (["*"], ["-"]),
    ast.FloorDiv: (["/"], []),
    ast.Mod: (["/"], []),
    ast.Pow: ([], ["*"]),
    ast.MatMult: (["*"], []),
    ast.BitXor: (["**"], []),
    ast.BitOr: (["&"], []),
    ast.BitAnd: (["|", "and"], []),
}
_COMPARISONS = [
    ((ast.Gt, ast.GtE, ast.Lt, ast.LtE), [">", ">=", "<", "<="]),
    ((ast.Eq, ast.NotEq), ["==", "!="]),
    ((ast.Is, ast.IsNot), ["is", "is not", "==", "!="]),
]


def operators(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left, op, right):
            usual, other = _OPERATORS.get(type(op), ([], []))
            kind = SIGN if isinstance(op, (ast.Add, ast.Sub)) else OPERATOR
            for new in usual:
                yield edit(LIKELY, kind, code.between(left, right, new))
            for new in other:
                yield edit(ADDED, OPERATOR, code.between(left, right, new))
            if isinstance(op, ast.Mult) and code.of(right) in ("2", "0.5"):
                yield edit(LIKELY, OPERATOR, code.between(left, right, "**"))
            if isinstance(op, (ast.Sub, ast.Div, ast.MatMult, ast.Pow)):
                what = "what is taken from what" if kind == SIGN else "the order of the terms"
                yield edit(COMMON, what, *code.swap(left, right))
            if isinstance(op, ast.Div) and all(isinstance(n, ast.Name) for n in (left, right)):
                total = f"({code.of(left)} + {code.of(right)})"  # odds for a proportion
                yield edit(LIKELY, "what you divide by", code.put(right, total))
            for kept, dropped in (left, right), (right, left):
                rank = COMMON if isinstance(dropped, ast.Constant) else POSSIBLE
                whole, part = code.span(node), code.outer(kept)
                cut = (part[1], whole[1]) if kept is left else (whole[0], part[0])
                yield edit(rank, EXTRA, (*cut, ""))
        case ast.UnaryOp(op, operand):
            start = code.span(node)[0]
            kind = SIGN if isinstance(op, ast.USub) else "what is negated"
            yield edit(LIKELY, kind, (start, code.outer(operand)[0], ""))
            if not isinstance(op, ast.Invert) and isinstance(operand, ast.Name):
                yield edit(POSSIBLE, OPERATOR, (start, code.outer(operand)[0], "~"))
            if isinstance(operand, ast.BinOp) and code.outer(operand) == code.span(operand):
                end = code.outer(operand.left)[1]  # `-1 ** y` is `-(1 ** y)`
                yield edit(COMMON, BRACKETS, (start, start, "("), (end, end, ")"))
            if isinstance(op, ast.Invert):
                yield edit(LIKELY, OPERATOR, (start, start + 1, "not "))
                yield edit(LIKELY, OPERATOR, code.put_sum(node, f"1 - {code.operand(operand)}"))


def misplaced(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A sign, a factor or a method on the wrong side of a bracket."""
    match node:
        case ast.UnaryOp(ast.USub(), ast.Call(_, [inner]) as call):
            sign = (code.span(node)[0], code.outer(call)[0], "")
            yield edit(POSSIBLE, SIGN, sign, code.put(inner, f"-{code.operand(inner)}"))
        case ast.BinOp(left, ast.Sub(), ast.Call(_, [inner]) as call):
            sign = code.between(left, call, "+")
            yield edit(POSSIBLE, SIGN, sign, code.put(inner, f"-{code.operand(inner)}"))
        case ast.Compare(_, _, [ast.Call(ast.Attribute(ast.Constant() as word))]):
            start, end = code.span(node)[0], code.span(word)[1]
            yield edit(SUSPECT, BRACKETS, (start, start, "("), (end, end, ")"))
        case ast.BinOp(ast.BinOp(_, ast.Div(), below) as left, ast.Mult(), right):
            start, end = code.outer(below)[0], code.outer(right)[1]
            if code.outer(left) == code.span(left):
                yield edit(SUSPECT, BRACKETS, (start, start, "("), (end, end, ")"))


def conditions(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Compare(left, [op], [right]):
            own = next((group for kinds, group in _COMPARISONS if isinstance(op, kinds)), [])
            for new in own:
                yield edit(LIKELY, "the comparison", code.between(left, right, new))
            for new in ">", ">=", "<", "==":
                yield edit(RARE, "the comparison", code.between(left, right, new))
            yield edit(POSSIBLE, "the comparison", code.put(node, code.of(left)))
            yield edit(POSSIBLE, "the comparison", code.put(node, f"not {code.operand(left)}"))
        case ast.BoolOp(op, values):
            for left, right in pairwise(values):
                new = "or" if isinstance(op, ast.And) else "and"
                (start, middle), (later, end) = code.outer(left), code.outer(right)
                yield edit(LIKELY, EXTRA, (start, later, ""))
                yield edit(LIKELY, EXTRA, (middle, end, ""))
                yield edit(LIKELY, "how the conditions are joined", code.between(left, right, new))
            for value in values:
                yield edit(ADDED, "the condition", code.put(value, f"not {code.operand(value)}"))
        case ast.If(test) | ast.IfExp(test) | ast.comprehension(ifs=[test]):
            yield edit(ADDED, "the condition", code.put(test, f"not {code.operand(test)}"))
            if isinstance(node, ast.IfExp):
                yield edit(COMMON, "the order of the cases", *code.swap(node.body, node.orelse))


def elementwise(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A choice between two values, made for a whole array at once."""
    match node:
        case ast.IfExp(test, one, other):
            lead = ""
        case ast.If(test, [first], [ast.If(_, [second], []) | second]):
            match first, second:
                case ast.Return(ast.expr() as one), ast.Return(ast.expr() as other):
                    lead = "return "
                case ast.Assign([name], one), ast.Assign(_, other):
                    lead = f"{code.of(name)} = "
                case _:
                    return
        case _:
            return
    text = f"{lead}np.where({code.of(test)}, {code.of(one)}, {code.of(other)})"
    yield edit(POSSIBLE, "the choice between cases", code.put(node, text))


def not_finite(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A test that lets `nan` or `inf` by."""
    kind = "which values this test lets by"
    match node:
        case ast.UnaryOp(_, ast.Call(ast.Attribute(_, "isnan" | "isinf"), [value])) | ast.Compare(
            value, [ast.NotEq() | ast.IsNot()], [ast.Attribute(_, "nan" | "inf")]
        ):
            yield edit(LIKELY, kind, code.put(node, f"np.isfinite({code.of(value)})"))
        case ast.Call(ast.Attribute(_, "isnan" | "isinf"), [value]) | ast.Compare(
            value, [ast.Eq() | ast.Is()], [ast.Attribute(_, "nan" | "inf")]
        ):
            yield edit(COMMON, kind, code.put(node, f"not np.isfinite({code.of(value)})"))
        case ast.If(ast.Compare(value, [ast.Lt()]) as test):
            guarded = f"np.isfinite({code.of(value)}) and {code.of(test)}"
            yield edit(POSSIBLE, kind, code.put(test, guarded))


def numbers(code: Code, node: ast.AST) -> Iterator[Edit]:
    if not (isinstance(node, ast.Constant) and isinstance(value := node.value, (int, float))):
        return
    if isinstance(value, bool):
        yield edit(LIKELY, "`True` and `False`", code.put(node, str(not value)))
        return
    kind = INDEX if code.is_index(node) else "the numbers"
    if 2.7 <= value <= 2.72 or value == 10:
        yield edit(SUSPECT, kind, code.put(node, "np.e"))
    if value == 0 and kind != INDEX:
        yield edit(POSSIBLE, kind, code.put(node, "0.0"))
    near = [value + 1, value - 1] if isinstance(value, int) and value < 5 else []
    for new in near:
        yield edit(COMMON if new >= 0 else POSSIBLE, kind, code.put(node, str(new)))
    if kind == "the numbers":
        for text in "0", "1", "2", "0.5", "1e-4", "np.inf":
            if value != (math.inf if text == "np.inf" else float(text)):
                yield edit(RARE if near else POSSIBLE, kind, code.put(node, text))
        if value > 2:  # a cut-off that comes too soon, or the size of the notebook's own data
            yield edit(POSSIBLE, kind, code.put(node, str(value * 4)))
            for name in code.parameters[::-1][:2]:
                yield edit(LIKELY, kind, code.put(node, f"len({name})"))


def brackets(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Add a pair, remove one, or move one of its ends."""
    if not _is_formula(node) or _is_bare_part(code, node):
        return
    terms = _terms(code, node)
    spans = [code.outer(term) for term in terms]
    starts = sorted({start for start, _ in spans} | {code.span(node)[0]})
    for start in starts:
        for _, end in [span for span in spans if span[0] >= start][1:]:
            if (start, end) != code.span(node):
                yield edit(COMMON, BRACKETS, (start, start, "("), (end, end, ")"))
    for at, term in enumerate(terms):
        if (pair := _pair(code, term)) and not code.of(term).startswith("len("):
            opening, close, _ = pair
            for _, end in spans[at + 1 :]:
                rank = POSSIBLE if isinstance(node, ast.Compare) else COMMON
                yield edit(rank, BRACKETS, (close, close + 1, ""), (end, end, ")"))
            for start in [start for start in starts if start < opening[0]]:
                moved = (start, start, code.text[slice(*opening)])
                yield edit(POSSIBLE, BRACKETS, moved, (*opening, ""))


def narrower_brackets(code: Code, node: ast.AST) -> Iterator[Edit]:
    if not (isinstance(node, ast.expr) and (pair := _pair(code, node))):
        return
    opening, close, inside = pair
    if not _is_formula(inside):
        return
    if inside is node:
        yield edit(COMMON, BRACKETS, (*opening, ""), (close, close + 1, ""))
    spans = [code.outer(term) for term in _terms(code, inside)]
    for _, end in spans[:-1]:
        yield edit(COMMON, BRACKETS, (end, end, ")"), (close, close + 1, ""))
    for start, _ in spans:
        if start > code.span(inside)[0]:
            moved = (start, start, code.text[slice(*opening)])
            yield edit(POSSIBLE, BRACKETS, (*opening, ""), moved)


def _is_formula(node: ast.AST) -> bool:
    return isinstance(node, (ast.BinOp, ast.UnaryOp, ast.Compare, ast.BoolOp))


def _is_bare_part(code: Code, node: ast.AST) -> bool:
    return _is_formula(code.parent[node]) and code.outer(node) == code.span(node)


def _terms(code: Code, formula: ast.AST) -> list[ast.AST]:
    """Its operands as a reader sees them, from left to right: a bracket is one term."""
    terms: list[ast.AST] = []
    for part in ast.iter_child_nodes(formula):
        if isinstance(part, ast.expr) and part in code.parent:
            bare = _is_formula(part) and _is_bare_part(code, part)
            terms += _terms(code, part) if bare else [part]
    return terms


def _pair(code: Code, node: ast.AST) -> tuple[tuple[int, int], int, ast.AST] | None:
    """Where a term's brackets open (with the name, for a call) and close, and what they hold."""
    (start, end), inner = code.outer(node), code.span(node)
    if (start, end) != inner:
        return (start, start + 1), end - 1, node
    match node:
        case ast.Call(function, [argument], []):
            return (start, code.text.index("(", code.outer(function)[1]) + 1), end - 1, argument
    return None
