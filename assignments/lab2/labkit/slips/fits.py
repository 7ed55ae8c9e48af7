"""Edits of a call that makes a fit: each puts one part of it as the question states it."""

import ast
from collections.abc import Iterator, Sequence

from .code import EXTRA, SUSPECT, Code, Edit, edit

# Every try is a run of `minimize`, so there are few, and these come before all others.
_SURE, _FIRST, _NEXT = SUSPECT - 3, SUSPECT - 2, SUSPECT - 1
_COST, _START, _DATA = "the cost function", "the start", "the data"


def stated_call(code: Code, node: ast.AST, stated: Sequence[str]) -> Iterator[Edit]:
    """`stated` is the cost, the start and the data, as code."""
    if len(stated) < 3:
        return
    cost, start, *names = stated
    data, how = ", ".join(names), "the data and how they are passed"
    match node:
        case ast.Assign(value=ast.Attribute(whole) | ast.Subscript(whole) as part):
            yield edit(_FIRST, EXTRA, code.put(part, code.of(whole)))
        case ast.Assign(value=ast.List() | ast.Call(ast.Attribute(attr="array" | "zeros")) as made):
            yield from _unless_so(code, made, start, _START, _SURE)
        case ast.Assign(value=ast.Tuple() as made):
            yield from _unless_so(code, made, f"({data})", _DATA, _SURE)
        case ast.Call(function, args, keywords) if len(args) + len(keywords) > 1:
            passed = [*args, *(keyword.value for keyword in keywords)]
            named = {keyword.arg: keyword.value for keyword in keywords}
            minimizes = code.of(function).endswith("minimize")
            if not (minimizes or len(passed) > 2):
                return
            yield from _unless_so(code, named.get("fun", passed[0]), cost, _COST, _FIRST)
            yield from _unless_so(code, named.get("x0", passed[1]), start, _START, _FIRST)
            if minimizes and (given := named.get("args")):
                kind = _DATA if isinstance(given, ast.Tuple) else how
                yield from _unless_so(code, given, f"({data})", kind, _FIRST)
            for keyword in keywords:
                if keyword.arg not in ("fun", "x0", "args") and keyword.value is not passed[0]:
                    comma = code.text.rindex(",", 0, code.span(keyword)[0])
                    yield edit(_FIRST, "the settings", (comma, code.span(keyword)[1], ""))
            rest = code.span(passed[1])[1], code.span(node)[1] - 1
            after_start = (*rest, f", args=({data})" if minimizes else f", {data}")
            yield edit(_NEXT, how, after_start)
            yield edit(_NEXT, "the order of the arguments", *code.swap(*passed[:2]))
            if code.of(passed[0]).startswith(f"{cost}("):  # it is called, with the data inside
                yield edit(_NEXT, _COST, code.put(passed[0], cost), after_start)
            if len(args) > 2:  # a start without its brackets
                yield edit(_NEXT, _START, (code.span(args[1])[0], code.span(args[2])[1], start))


def _unless_so(code: Code, node: ast.expr, text: str, kind: str, rank: int) -> Iterator[Edit]:
    if ast.dump(node) != ast.dump(ast.parse(text, mode="eval").body):
        yield edit(rank, kind, code.put(node, text))
