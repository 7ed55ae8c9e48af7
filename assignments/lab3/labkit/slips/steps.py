"""Edits of the steps in a calculation: their order, one too many or too few, and indexing."""

import ast
from collections.abc import Iterator, Sequence
from itertools import combinations

from .code import (
    ADDED,
    BRACKETS,
    COMMON,
    EXTRA,
    INDEX,
    LIKELY,
    MISSING,
    OPERATOR,
    POSSIBLE,
    RARE,
    REMOTE,
    SIGN,
    SUSPECT,
    USED,
    Code,
    Edit,
    edit,
)
from .layout import reworks

_STEPS = ["np.sqrt({})", "np.mean({})", "np.sum({})", "np.log({})", "np.exp({})", "np.abs({})"]
_SHAPES = ["np.array({}, float)", "np.ravel({})", "np.array([{}])", "np.sum({}, axis=1)"]
_SUFFIXES = [".T", "[:, 1]", "[0]", "[1]", "[0, 1]", "[-1]", "[1:]", ".fun", ".x"]


def order_of_steps(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(outer, [ast.Call(inner, [_, *_])]):
            yield edit(COMMON, "the order of the steps", *code.swap(outer, inner))
        case ast.Call(ast.Attribute(ast.Call(function, [inner]), method), []):
            text = f"{code.of(function)}({code.operand(inner)}.{method}())"
            yield edit(COMMON, "the order of the steps", code.put(node, text))
        case ast.BinOp(ast.Call(function, [inner]), ast.Pow(), power):
            text = f"{code.of(function)}({code.operand(inner)}**{code.operand(power)})"
            yield edit(COMMON, "the order of the steps", code.put(node, text))
    match node:
        case ast.Call(args=items) | ast.Tuple(items) | ast.List(items) if len(items) <= 6:
            what = "arguments" if isinstance(node, ast.Call) else "values"
            for one, other in combinations(items, 2):
                rank = LIKELY if len(items) == 2 else COMMON
                yield edit(rank, f"the order of the {what}", *code.swap(one, other))
            if len(items) > 2:
                texts = [code.of(item) for item in items]
                for turned in texts[1:] + texts[:1], texts[-1:] + texts[:-1]:
                    yield edit(POSSIBLE, f"the order of the {what}", *map(code.put, items, turned))
        case ast.Dict([ast.expr() as one, ast.expr() as other], values):
            yield edit(COMMON, "the order of the values", *code.swap(*values))
            yield edit(
                LIKELY, "the order of the values", *code.swap(one, other), *code.swap(*values)
            )


def extra_steps(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(function, [first, *_]) if not isinstance(first, ast.Starred):
            put = code.put if code.operand(first) == code.of(first) else code.put_sum
            if not reworks(code, code.parent[node]):  # then the whole line is dropped
                yield edit(COMMON, EXTRA, put(node, code.of(first)))
    match node:
        case ast.Call(ast.Attribute(inner)) | ast.Attribute(inner) | ast.Subscript(inner):
            if code.is_value(node) and code.is_value(inner):
                yield edit(COMMON, EXTRA, (code.outer(inner)[1], code.span(node)[1], ""))
        case ast.BinOp(ast.Name(name), ast.Mult(), right) if name not in code.variables:
            yield edit(COMMON, OPERATOR, code.put(node, f"{name}({code.of(right)})"))
        case ast.List([inner]):
            yield edit(POSSIBLE, BRACKETS, code.put_sum(node, code.of(inner)))
    match node:
        case ast.Call(function, [_, *_]) if not isinstance(function, (ast.Name, ast.Attribute)):
            yield edit(SUSPECT, OPERATOR, (code.outer(function)[1],) * 2 + (" * ",))
        case ast.Call(ast.Name(name) as function, [inner]) if name in code.variables:
            yield edit(LIKELY, BRACKETS, code.put(node, f"{name}[{code.of(inner)}]"))
            yield edit(LIKELY, OPERATOR, (code.span(function)[1],) * 2 + (" * ",))
        case ast.Subscript(ast.Attribute() as function, inner):
            text = f"{code.of(function)}({code.of(inner)})"
            yield edit(POSSIBLE, BRACKETS, code.put(node, text))
        case ast.Subscript(ast.Subscript(_, ast.Slice() as rows), column):
            yield edit(SUSPECT, INDEX, (code.span(rows)[1], code.span(column)[0], ", "))
        case ast.Subscript(_, ast.Constant() as row):
            yield edit(POSSIBLE, INDEX, code.put(row, f":, {code.of(row)}"))


def missing_steps(code: Code, node: ast.AST, functions: Sequence[str]) -> Iterator[Edit]:
    """`functions` are the notebook's own, such as a sigmoid."""
    if not code.is_value(node) or isinstance(node, ast.Constant) or code.is_index(node):
        return
    rank, text, operand = _rank_of_adding(code, node), code.of(node), code.operand(node)
    # The log of a truth is 0 or -inf, which turns it round and explains nothing.
    steps = [form for form in _STEPS if not (_is_truth(node) and "log" in form)]
    for form in steps + [f"{function}({{}})" for function in functions]:
        yield edit(rank, MISSING, code.put(node, form.format(text)))
    forms = ["1 - {}", "{}**2", "{} / 2"]
    if rank < REMOTE:
        sizes = [f"{{}} {sign} len({name})" for name in code.parameters[:3][-1:] for sign in "/*"]
        sizes = [form for form in sizes if not form.endswith(text)]
        forms += [f"{name}[0] + {{}}" for name in code.parameters[:1]]
        forms += ["2 * {}", "1 + {}", "1 / {}", "{} - 1", *sizes]
    for form in forms:
        yield edit(rank, MISSING, code.put_sum(node, form.format(operand)))
    if isinstance(node, (ast.Name, ast.Call, ast.Subscript)) or rank == ADDED:
        shaped = [operand + end for end in _SUFFIXES] + [form.format(text) for form in _SHAPES]
        for new in shaped:
            yield edit(rank, MISSING, code.put(node, new))
    if isinstance(node, (ast.List, ast.Tuple)) and node.elts:
        each = [code.put(item, f"np.sum({code.of(item)})") for item in node.elts]
        yield edit(ADDED, MISSING, *each)
    for name in code.parameters:
        for sign in "*/":
            yield edit(REMOTE, MISSING, code.put_sum(node, f"{operand} {sign} {name}"))


def _is_truth(node: ast.AST) -> bool:
    match node:
        case ast.Compare() | ast.BoolOp() | ast.Call(ast.Name("bool")):
            return True
    return False


def small_omissions(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A sign, a copy, an index, a `range`, or a value that was worked out and never used."""
    if not code.is_value(node) or isinstance(node, ast.Constant) or code.is_index(node):
        return
    rank, operand = _rank_of_adding(code, node), code.operand(node)
    if rank == ADDED and operand in code.parameters:
        yield edit(POSSIBLE, "what is not copied", code.put(node, f"{operand}.copy()"))
    if operand in code.parameters[:1] and not isinstance(code.parent[node], ast.Subscript):
        for part in "[0]", "[1]", "[1:]":
            yield edit(
                POSSIBLE, f"which part of `{operand}` is used", code.put(node, operand + part)
            )
    if getattr(code.parent[node], "iter", None) is node and isinstance(node, (ast.Name, ast.Call)):
        for form in "range({})", "range(len({}))", "enumerate({})":
            yield edit(COMMON, MISSING, code.put(node, form.format(operand)))
    if isinstance(code.parent[node], (ast.Subscript, ast.Attribute)):
        return  # nobody writes `(-theta)[0]`
    sign_rank = POSSIBLE if operand in code.parameters else min(rank, RARE)
    returned = isinstance(code.parent[node], ast.Return)
    yield edit(COMMON if returned else sign_rank, SIGN, code.put_sum(node, f"-{operand}"))
    for name in code.unused:
        for sign in "*/-+":
            yield edit(min(rank, RARE) - 1, USED, code.put_sum(node, f"{operand} {sign} {name}"))


def indexing(code: Code) -> Iterator[Edit]:
    """A position for its item, a whole array for one item, or the wrong rows."""
    indexes = [node.slice for node in code.nodes if isinstance(node, ast.Subscript)]
    loops = [node for node in code.nodes if isinstance(node, (ast.For, ast.comprehension))]
    counters = [code.of(loop.target) for loop in loops if code.of(loop.iter).startswith("range(")]
    chosen = [code.of(each) for each in indexes if isinstance(each, (ast.Name, ast.UnaryOp))]
    chosen = [each for each in dict.fromkeys(counters + chosen) if not each.startswith("-")]
    for node in code.nodes:
        if not (isinstance(node, ast.Name) and code.is_value(node)):
            continue
        name, parent = node.id, code.parent[node]
        if code.is_index(node):
            others = [] if isinstance(parent, ast.UnaryOp) else [f"~{name}"]
            for new in [f"{name} + 1", f"{name} - 1"] if name in counters else others:
                yield edit(COMMON, INDEX, code.put(node, new))
            yield edit(POSSIBLE, INDEX, code.put(node, f"{name} == 1"))
        elif name in counters:
            for array in [*code.parameters, *code.read]:
                yield edit(POSSIBLE, INDEX, code.put(node, f"{array}[{name}]"))
        elif not isinstance(parent, ast.Subscript):
            for index in chosen:
                yield edit(POSSIBLE, INDEX, code.put(node, f"{name}[{index}]"))
            if isinstance(parent, ast.Assign):
                yield edit(POSSIBLE, INDEX, code.put(node, f"~{name}"))
    for mask in [each[1:] for each in chosen if each.startswith("~")]:  # all the wrong way round
        turned = {mask: f"~{mask}", f"~{mask}": mask}
        uses = [n for n in code.nodes if isinstance(n, ast.expr) and code.is_value(n)]
        uses = [n for n in uses if not isinstance(code.parent[n], ast.UnaryOp)]
        yield edit(
            LIKELY, INDEX, *(code.put(n, turned[code.of(n)]) for n in uses if code.of(n) in turned)
        )
    numbers = [each for each in indexes if type(getattr(each, "value", None)) is int]
    if "0" not in map(code.of, numbers):  # counting from 1
        yield edit(COMMON, INDEX, *(code.put(n, str(int(code.of(n), 0) - 1)) for n in numbers))


def _rank_of_adding(code: Code, node: ast.AST) -> int:
    """A step is most often left off a whole line, and then off an argument or a term."""
    parent = code.parent[node]
    if isinstance(parent, (ast.Return, ast.Assign, ast.AugAssign, ast.Lambda)):
        return ADDED
    term = isinstance(parent, ast.BinOp) and _rank_of_adding(code, parent) == ADDED
    return RARE if term or isinstance(parent, (ast.Call, ast.Compare, ast.List)) else REMOTE
