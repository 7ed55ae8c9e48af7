"""Edits of names: a variable, function, field or argument in place of its neighbour."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import combinations, pairwise, permutations

from .code import (
    COMMON,
    EXTRA,
    FIXED,
    INDEX,
    LIKELY,
    NAMES,
    POSSIBLE,
    RARE,
    SUSPECT,
    Code,
    Edit,
    edit,
)

FUNCTIONS = "the functions"

# Each line is a name, and then those that it is typed in place of.
_NEIGHBOURS = {
    first: rest
    for first, *rest in map(
        str.split,
        [
            "sum mean",
            "mean sum",
            "average sum",
            "nansum mean",
            "nanmean sum",
            "median mean",
            "prod sum mean",
            "cumsum sum",
            "len sum",
            "log log1p exp",
            "log10 log",
            "log2 log",
            "log1p log",
            "ln log",
            "exp log",
            "exp2 exp",
            "expm1 exp",
            "sqrt square",
            "square sqrt",
            "abs square",
            "max min maximum",
            "min max minimum",
            "maximum minimum",
            "minimum maximum",
            "argmax argmin",
            "argmin nanargmin argmax",
            "any all",
            "logical_or logical_and",
            "isnan isfinite",
            "isinf isfinite",
            "dot multiply",
            "multiply dot",
            "outer dot",
            "array column_stack",
            "stack column_stack",
            "hstack column_stack",
            "vstack column_stack",
            "concatenate column_stack",
            "column_stack array",
            "zeros ones",
            "ones zeros",
            "extend append",
            "push append",
            "int float",
            "ifelse where",
        ],
    )
}
_FIELDS = ["fun", "success", "x"]
_NUMPY = {"exp", "log", "log1p", "sqrt", "mean", "e", "array", "where", "inf", "isfinite", "dot"}
_NUMPY |= {"maximum", "abs", "sum", "column_stack", "logaddexp", "square"}


@dataclass(frozen=True)
class Notebook:
    """What the code could have meant to name."""

    names: Sequence[str] = ()  # every name that the notebook defines
    functions: Sequence[str] = ()  # those of its functions that this answer could build on
    steps: Sequence[str] = ()  # those of them that take one argument
    given: Sequence[str] = ()  # what the question says to use, as code


def variables(code: Code, node: ast.AST, notebook: Notebook) -> Iterator[Edit]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        for name in code.variables:
            if name != node.id and isinstance(code.parent[node], (ast.Assign, ast.AugAssign)):
                yield edit(
                    POSSIBLE if node.id in code.unused else RARE, NAMES, code.put(node, name)
                )
    if not code.is_value(node):
        return
    # A list that is put inside itself would take NumPy for ever to measure.
    returned = isinstance(code.parent[node], (ast.Return, ast.Attribute, ast.Subscript))
    others = [name for name in code.variables if returned or name not in code.growing]
    if isinstance(node, ast.Name):
        foreign = node.id not in code.variables and not hasattr(builtins, node.id)
        for name in others:
            rank = POSSIBLE - (name in code.unused) - 2 * foreign
            yield edit(rank, NAMES, code.put(node, name))
    elif isinstance(node, ast.Constant):
        for name in code.unused:
            yield edit(COMMON, FIXED, code.put(node, name))
    elif isinstance(node, (ast.Subscript, ast.Attribute)):
        for name in others:
            yield edit(COMMON if name in code.unused else RARE, NAMES, code.put(node, name))
    elif isinstance(node, (ast.BinOp, ast.Call)):
        for name in code.unused:
            yield edit(RARE, NAMES, code.put(node, name))


def exchanged_names(code: Code) -> Iterator[Edit]:
    """Two of the student's own variables or items, each in the other's place in one formula."""
    own = set(code.variables) - set(code.parameters)
    for statement in code.nodes:
        if isinstance(statement, (ast.Assign, ast.AugAssign, ast.Return)) and statement.value:
            nodes = [n for n in ast.walk(statement.value) if n in code.parent]  # no f-string's
            names = [n for n in nodes if isinstance(n, ast.Name) and n.id in own]
            items = [n.slice for n in nodes if isinstance(n, ast.Subscript)]
            numbers = [n for n in items if isinstance(n, ast.Constant)]
            for kind, parts in (NAMES, names), (INDEX, numbers):
                pairs = combinations(parts, 2) if len(parts) <= 4 else ()
                for one, other in [p for p in pairs if code.parent[p[0]] is not code.parent[p[1]]]:
                    yield edit(
                        COMMON, kind, code.put(one, code.of(other)), code.put(other, code.of(one))
                    )


def quoted_numbers(code: Code) -> Iterator[Edit]:
    texts = [(n, n.value) for n in code.nodes if isinstance(n, ast.Constant)]
    digits = [code.put(n, text) for n, text in texts if isinstance(text, str) and text.isdigit()]
    yield edit(SUSPECT, "the quotation marks", *digits)


def lower_case_truths(code: Code) -> Iterator[Edit]:
    names = [n for n in code.nodes if isinstance(n, ast.Name) and n.id.lower() in ("true", "false")]
    yield edit(SUSPECT, "the capital letters", *(code.put(n, n.id.title()) for n in names))


def foreign_names(code: Code) -> Iterator[Edit]:
    """The notebook's data, or a formula's letters, in place of several arguments is one slip."""
    used = [n for n in code.nodes if isinstance(n, ast.Name) and code.is_value(n)]
    used = [n for n in used if n.id not in code.variables and not hasattr(builtins, n.id)]
    foreign = list(dict.fromkeys(node.id for node in used))
    if len(foreign) > 1:
        for names in permutations(code.unused[:4], len(foreign)):
            meant = dict(zip(foreign, names, strict=True))
            yield edit(SUSPECT, NAMES, *(code.put(node, meant[node.id]) for node in used))


def spelling(code: Code, node: ast.AST, notebook: Notebook) -> Iterator[Edit]:
    match node:
        case ast.Name(name, ast.Load()) if not hasattr(builtins, name):
            known = [*code.variables, *notebook.names]
            if name not in known:
                numpy = [f"np.{each}" for each in [*_NEIGHBOURS.get(name, []), name]]
                guesses = get_close_matches(name, [*known, "True", "False", "None"])
                guesses += numpy[::-1] if name in _NUMPY or name in _NEIGHBOURS else []
                guesses += ["np"] if isinstance(code.parent[node], ast.Attribute) else []
                guesses += [f'"{name}"', *(notebook.functions if code.called(node) else [])]
                for guess in guesses:
                    yield edit(SUSPECT, NAMES, code.put(node, guess))
        case ast.Attribute(ast.Name("math") as module):
            yield edit(SUSPECT, FUNCTIONS, code.put(module, "np"))
        case ast.Attribute(ast.Name("np"), name) if name not in _NUMPY:
            guesses = [f"np.{each}" for each in get_close_matches(name, sorted(_NUMPY), 1, 0.7)]
            for guess in guesses + [name] * (name in notebook.names):
                yield edit(LIKELY, FUNCTIONS, code.put(node, guess))
        case ast.Constant(str(text)):
            quoted = [each for each in notebook.given if each.startswith('"')]
            unquoted = [text] if text in ("True", "False") else []
            for guess in quoted + unquoted + ['"fun"']:
                yield edit(LIKELY, "the text in quotation marks", code.put(node, guess))


def functions(code: Code, node: ast.AST, notebook: Notebook) -> Iterator[Edit]:
    match node:
        case ast.Name(name) if code.called(node):
            for new in _NEIGHBOURS.get(name, []):
                plain = hasattr(builtins, new) and hasattr(builtins, name)
                yield edit(LIKELY, FUNCTIONS, code.put(node, new if plain else f"np.{new}"))
            if name in _NUMPY:
                yield edit(LIKELY, FUNCTIONS, code.put(node, f"np.{name}"))
            if name in notebook.names:
                for new in [*code.unused, *notebook.functions]:
                    rank = COMMON if new in code.unused else RARE
                    yield edit(rank, FUNCTIONS, code.put(node, new))
        case ast.Attribute(owner, name, ast.Load()):
            end = code.span(node)[1]
            field = code.is_value(owner) and not code.called(node)
            for new in _FIELDS if field else _NEIGHBOURS.get(name, []):
                yield edit(LIKELY, NAMES if field else FUNCTIONS, (end - len(name), end, new))
            if field:
                yield edit(COMMON, "the brackets", (end, end, "()"))
            elif name in ("exp", "log", "tanh"):
                for new in notebook.functions:
                    yield edit(POSSIBLE, FUNCTIONS, code.put(node, new))
        case ast.Call(ast.Attribute(table, "reshape"), [_, *_]) if code.is_value(table):
            yield edit(SUSPECT, "the change of shape", code.put(node, f"{code.operand(table)}.T"))
        case ast.Call(ast.Attribute(owner, name) as method, [], []):
            yield edit(POSSIBLE, "the brackets", code.put(node, code.of(method)))
            if name == "copy":
                floats = code.put(node, f"np.array({code.of(owner)}, float)")
                yield edit(LIKELY, "the type of the array", floats)


def arguments(code: Code, node: ast.AST) -> Iterator[Edit]:
    """One too many or too few, or several that should be packed together, or unpacked."""
    if not isinstance(node, ast.Call) or not (given := [*node.args, *node.keywords]):
        return
    kind, end = "the arguments", code.span(given[-1])[1]
    for before, extra in pairwise(given):
        yield edit(COMMON, EXTRA, (code.span(before)[1], code.span(extra)[1], ""))
    for first, second in pairwise(node.args):
        (start, _), (_, stop) = code.span(first), code.span(second)
        for left, right in ("[", "]"), ("np.array([", "])"):
            yield edit(POSSIBLE, kind, (start, start, left), (stop, stop, right))
    for argument in given:
        match argument:
            case ast.Name(name) if len(given) > 1:
                yield edit(POSSIBLE, kind, code.put(argument, f"*{name}"))
            case ast.Starred(inner):
                yield edit(COMMON, kind, code.put(argument, code.of(inner)))
            case ast.keyword("args", ast.List() as items):
                yield edit(SUSPECT, "the brackets", code.put(items, f"({code.of(items)[1:-1]})"))
    function = code.of(node.func).rpartition(".")[2]
    data = ", ".join(code.parameters[-2:])
    more = {"minimize": [f"args=({data})"], "min": ["default=None"]}.get(function, [])
    more += ["dtype=float"] if function.endswith("_like") or function == "array" else []
    more += ["axis=0", "axis=1"] if function in ("sum", "mean", "stack") else []
    more += [*code.unused, ", ".join(code.unused[-2:])] if code.unused else []
    more += [data] if function in code.parameters else []
    for text in more:
        what = "the type of the array" if "dtype" in text else kind
        yield edit(COMMON, what, (end, end, f", {text}"))
