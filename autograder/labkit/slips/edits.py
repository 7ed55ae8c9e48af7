"""Every small edit of a piece of code, and the lines that one changes. Nothing here runs code."""

import ast
import heapq
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from . import arithmetic, fits, layout, steps, syntax, words
from .code import ADDED, COMMON, OPERATOR, POSSIBLE, RANK, Change, Code, Edit
from .words import Notebook

_RULES = [
    arithmetic.operators,
    arithmetic.misplaced,
    arithmetic.conditions,
    arithmetic.elementwise,
    arithmetic.not_finite,
    steps.extra_steps,
    arithmetic.brackets,
    arithmetic.narrower_brackets,
    steps.order_of_steps,
    arithmetic.numbers,
    words.arguments,
    layout.storing,
    layout.returning,
    layout.blocks,
    layout.signature,
]
_WORK = (ast.BinOp, ast.BoolOp, ast.Call, ast.Compare)
_NAMING_RULES = [words.spelling, words.functions, words.variables]


def edits(text: str, notebook: Notebook) -> Iterator[Edit]:
    """Likeliest first, and in the same order on every version of Python."""
    try:
        code = Code(text)
    except SyntaxError:
        yield from syntax.readable(text)
        return
    seen = {text}
    for each in _ranked(code, notebook):
        if (edited := each.apply(text)) not in seen:
            seen.add(edited)
            yield each


def changed_lines(before: str, after: str) -> list[tuple[int, str, str]]:
    """The number (from 0), old text and new text of each line that differs."""
    old, new = before.split("\n"), after.split("\n")
    if old != new and sorted(old) == sorted(new):  # lines that change places are shown together
        first, *_, last = (at for at, line in enumerate(old) if line != new[at])
        return [(first, "\n".join(old[first : last + 1]), "\n".join(new[first : last + 1]))]
    changed = []
    for tag, first, last, start, end in SequenceMatcher(None, old, new, False).get_opcodes():
        if tag == "replace" and last - first == end - start:
            changed += [(first + n, old[first + n], new[start + n]) for n in range(end - start)]
        elif tag != "equal":
            if tag == "insert" and first < len(old):  # it is shown with the line below
                last, end = last + 1, end + 1
            elif tag == "insert":
                first, start = first - 1, start - 1
            changed.append((first, "\n".join(old[first:last]), "\n".join(new[start:end])))
    return [(at, was, now if now.strip() else "") for at, was, now in changed if was != now]


def _ranked(code: Code, notebook: Notebook) -> Iterator[Edit]:
    """Most edits add a step, and most searches end before those, so they are made last."""
    work = sum(isinstance(node, _WORK) for node in code.nodes)
    changes = _in_order(code, list(_changes(code, notebook, work)))
    yield from (each for each in changes if each.rank < ADDED)
    # Adding a step to next to nothing would be writing the answer, not mending it.
    nodes = code.nodes if work > 1 else []
    added = [each for node in nodes for each in steps.missing_steps(code, node, notebook.steps)]
    rest = (each for each in changes if each.rank >= ADDED)
    yield from heapq.merge(rest, _in_order(code, added), key=RANK)


def _changes(code: Code, notebook: Notebook, work: int) -> Iterator[Edit]:
    yield from words.foreign_names(code)
    yield from words.exchanged_names(code)
    yield from words.quoted_numbers(code)
    yield from words.lower_case_truths(code)
    yield from steps.indexing(code)
    for node in code.nodes:
        yield from fits.stated_call(code, node, notebook.given)
        for rule in _RULES:
            yield from rule(code, node)
        for naming in _NAMING_RULES if work else ():
            yield from naming(code, node, notebook)
        if work > 1:
            yield from steps.small_omissions(code, node)


def _in_order(code: Code, single: list[Edit]) -> list[Edit]:
    return sorted([*single, *_repeated(code.text, single)], key=RANK)


def _repeated(text: str, single: list[Edit]) -> Iterator[Edit]:
    """The same slip made in several places is one slip: all through a line, or everywhere."""
    alike: defaultdict[tuple[str, str, str, int], dict[Change, int]] = defaultdict(dict)
    for rank, kind, changes in single:
        if len(changes) == 1:
            [(start, end, new)] = changes
            for line in -1, text.count("\n", 0, start):
                alike[kind, text[start:end].strip(), new.strip(), line][changes[0]] = rank
    for (kind, old, *_), ranks in alike.items():
        if (old or kind == "the arguments") and len(ranks) > 1:
            rank = min(ranks.values())
            later = COMMON <= rank <= POSSIBLE or kind == OPERATOR  # than the same edit made once
            yield Edit(rank + later, kind, tuple(ranks))
