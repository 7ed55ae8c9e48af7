"""Edits that may make unreadable code readable.

They ignore where Python reports the error, because its versions disagree about that.
"""

import ast
import re
from collections.abc import Iterator
from itertools import islice

from .code import COMMON, LIKELY, Edit, edit

_MOST_TRIED = 400
_TEXT = re.compile(r'""".*?"""|\'\'\'.*?\'\'\'|"[^"\n]*"|\'[^\'\n]*\'|#[^\n]*', re.DOTALL)
_MENDS = [
    ("the punctuation", r"(?m)^ *(?=(def|for|if|elif|else|while)\b).*[^:\s](?P<at>) *$", ":"),
    ("the operators", r"(?:\)|\b\d+)(?P<at>)(?=[A-Za-z])", "*"),
    ("the operators", r"[\w)\]](?<!return)(?P<at> )(?=[\w(])", " * "),
    ("the commas", r"[\w)\]](?<!return)(?P<at> +)(?=[\w(\[])", ", "),
    ("the comparison", r"(?<![=<>!])(?P<at>=)(?!=)", "=="),
    ("the comparison", r"(?P<at>=>)", ">="),
    ("the comparison", r"(?P<at>=<)", "<="),
    ("the operators", r"(?P<at>&&|\bAND\b)", "and"),
    ("the operators", r"(?P<at>\|\||\bOR\b)", "or"),
    ("the operators", r"(?P<at>!)(?!=)", "not "),
    ("the operators", r"(?P<at>\+\+)", " += 1"),
    ("the operators", r"(?P<at>\.)[*/^]", ""),
    ("the operators", r"(?m)[-+*/](?P<at>) *$", r" \\"),
    ("the brackets", r"\bargs *= *(?P<at>\w+(?:, *\w+)+)(?= *\))", r"(\g<at>)"),
    ("the arguments", r", *(?P<at>\w+ *=)(?!=)", ""),
    ("the keyword", r"(?P<at>else if)", "elif"),
    ("the keyword", r"(?m)^ +(?P<at>[Rr]et\w+ =|[Rr]et\w+)", "return"),
    ("the keyword", r"(?m)^(?P<at>Def |function |)\w+\(.*\):", "def "),
]
# What arrives when a formula is pasted from a page.
_TYPESET = {"−": "-", "–": "-", "×": "*", "·": "*", "²": "**2", "“": '"', "”": '"', "\xa0": " "}
_TYPESET |= {"‘": "'", "’": "'", "≥": ">=", "≤": "<=", "\t": "    "}


def readable(text: str) -> list[Edit]:
    return [each for each in islice(_guesses(text), _MOST_TRIED) if _parses(each.apply(text))]


def _guesses(text: str) -> Iterator[Edit]:
    if odd := [(at, at + 1, _TYPESET[c]) for at, c in enumerate(text) if c in _TYPESET]:
        yield edit(LIKELY, "the characters", *odd)
    bare = _TEXT.sub(_blanked, text)
    yield from _brackets(bare)
    for kind, pattern, new in _MENDS:
        changes = [(*found.span("at"), found.expand(new)) for found in re.finditer(pattern, bare)]
        yield from (edit(LIKELY, kind, change) for change in changes)
        if len(changes) > 1:
            yield edit(COMMON, kind, *changes)
    indents = list(re.finditer(r"(?m)^ *(?=\S)", bare))
    depths = sorted({0, 4, 8, 12} | {len(found[0]) for found in indents})
    for at, found in enumerate(indents):
        for depth in depths:
            yield edit(COMMON, "the indentation", (*found.span(), " " * depth))
        rest = [(each.start(), each.start(), "    ") for each in indents[at:]]
        yield edit(COMMON, "the indentation", *rest)


def _brackets(bare: str) -> Iterator[Edit]:
    for line in re.finditer(r".+", bare):
        for left, right in "()", "[]":
            if not (surplus := line[0].count(left) - line[0].count(right)):
                continue
            spare, needed = (left, right) if surplus > 0 else (right, left)
            gaps = r"(?<=[\w)\]])(?![\w.(\[])" if surplus > 0 else r"(?<![\w.])(?=[\w(-])"
            for gap in reversed(list(re.finditer(gaps, line[0]))):
                at = line.start() + gap.start()
                yield edit(LIKELY, "the brackets", (at, at, needed * abs(surplus)))
            for at in range(*line.span()):
                if bare[at] == spare:
                    for new in "", *("[(" if surplus > 0 else "])"):
                        yield edit(LIKELY, "the brackets", (at, at + 1, new))


def _blanked(found: re.Match[str]) -> str:
    """A comment becomes spaces, and a string one long word, of the same length."""
    return (" " if found[0].startswith("#") else "_") * len(found[0])


def _parses(text: str) -> bool:
    try:
        ast.parse(text)
    except (SyntaxError, ValueError):
        return False
    return True
