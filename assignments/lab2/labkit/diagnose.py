"""Naming a mistake from what an answer does, and only when every example bears it out."""

import ast
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from .advice import ADVICE
from .examples import (
    NO_VALUE,
    Attempt,
    Evaluation,
    Example,
    Guide,
    KnownMistake,
    agrees,
    exclude_chance,
    is_fit,
)
from .faults import STOPPED
from .values import BLANK, is_numeric

Seen = Sequence[tuple[Example, Evaluation]]

# A pattern of the error, and one of the line that raised it.
_ERRORS = {
    "syntax": (r"^(Syntax|Indentation|Tab)Error", ""),
    "stopped": (f"^{STOPPED}", ""),
    "arrow": (r"^(Name|Type)Error", r"`\w+ *<- "),
    "unknown-name": (r"^NameError", ""),
    "unset-variable": (r"^UnboundLocalError", ""),
    "caret": (r"bitwise_xor|for \^:", ""),
    "scalar-math": (r"only (length-1|size-1|0-dimensional) arrays", r"\bmath\."),
    "array-in-if": (r"truth value of an? (array|Series)", ""),
    "args-list": (r"(?<!minimize)\(\) missing .*required positional", r"minimize\(\s*\w+\s*,"),
    "called-function": (r"object is not callable|\(\) missing .*required", r"minimize\(\s*\w+\("),
    "not-callable": (
        r"'(numpy\.)?(float\d*|int\d*|ndarray)' object is not callable",
        r"^(?!.*minimize)",
    ),
}


class Diagnosis(NamedTuple):
    id: str
    advice: str  # `{n}`, `{got}` and `{expected}` stand for the example's size and shapes


def diagnose(attempt: Attempt, example: Example, guide: Guide) -> Diagnosis | None:
    """The mistake behind the failure of this example, if it can be shown."""
    [got] = attempt.evaluate([example.call])
    if got.state in ("blank", "undefined"):
        return _general(got.state)
    if got.state != "returned":
        found = _by_error(attempt, got, guide)
        turned = got.state == "raised" and not found and _right_in_another_order(attempt, guide)
        return _general("argument-order") if turned else found
    if example.met_by(got):
        return _general("changed-input")
    others = [each for each in guide.evidence() if each.call != example.call]
    examples = [example, *others]
    seen = list(zip(examples, attempt.evaluate([each.call for each in examples]), strict=True))
    if known := next((each for each in guide.mistakes if _behaves_like(each, seen)), None):
        return Diagnosis(known.id, known.advice)
    if _right_in_another_order(attempt, guide):
        return _general("argument-order")
    if _memorized(seen, guide):
        return _general("memorized")
    for known in guide.mistakes:
        if known.probe and _holds(attempt, known.probe) and _holds(attempt, known.provided):
            return Diagnosis(known.id, known.advice)
    return _general(_by_values(seen))


def plain_fact(attempt: Attempt, example: Example, guide: Guide) -> str:
    """Something that is true of two numbers, and easy to miss."""
    [got] = attempt.evaluate([example.call])
    if not (isinstance(got.value, float) and isinstance(example.value, float)):
        return ""
    if got.value < 0 < example.value:
        return "Yours is negative, and the right value is positive."
    # One pair alone can be close because two large errors happen to cancel.
    examples = [example, *guide.evidence()]
    if all(agrees(attempt.value(each.call), each.value, 0.005) for each in examples):
        return "The two are close, and differ by more than a computer's rounding would explain."
    return ""


def _general(mistake: str | None) -> Diagnosis | None:
    return Diagnosis(mistake, ADVICE[mistake]) if mistake else None


def _holds(attempt: Attempt, expression: str) -> bool:
    return not expression or attempt.value(expression) is True


def _by_error(attempt: Attempt, got: Evaluation, guide: Guide) -> Diagnosis | None:
    for known in guide.mistakes:
        if known.error and re.search(known.error, got.error) and _holds(attempt, known.provided):
            return Diagnosis(known.id, known.advice)
    for mistake, (error, line) in _ERRORS.items():
        if re.search(error, got.error) and re.search(line, got.where.partition("\n")[0]):
            return _general(mistake)
    return None


def _behaves_like(mistake: KnownMistake, seen: Seen) -> bool:
    """It explains the first example, no value contradicts it, and that is no coincidence."""
    example, got = seen[0]
    if not agrees(got.value, mistake.gives(example.call), example.tolerance):
        return False
    if len(seen) == 1:  # a variable has no more to show
        return True
    matched = []
    for example, got in seen:
        gives = mistake.gives(example.call)
        if got.state == "returned" and agrees(got.value, gives, example.tolerance):
            matched += [Example(example.call, gives, 0)] * (not _broke_down(got))
        elif gives is not NO_VALUE and not _broke_down(got):
            return False
    return exclude_chance(matched) or (len(matched) > 2 and _varied(matched))


def _varied(examples: Sequence[Example]) -> bool:
    """Counts, say: whole numbers, but not just 0 and 1."""
    return any(is_numeric(each.value) and np.max(each.value, initial=0) > 1 for each in examples)


def _broke_down(got: Evaluation) -> bool:
    """Many mistakes end in `nan`, `inf` or an error, so those speak neither for one nor against."""
    return got.state != "returned" or (is_numeric(got.value) and not np.isfinite(got.value).any())


def _right_in_another_order(attempt: Attempt, guide: Guide) -> bool:
    """Try the first argument last, which is how most people would write a cost function."""
    examples = guide.evidence()
    for example in examples:
        call = ast.parse(example.call, mode="eval").body
        if not (isinstance(call, ast.Call) and len(call.args) > 1):
            return False
        call.args.append(call.args.pop(0))
        if not example.met_by(attempt.evaluate([ast.unparse(call)])[0]):
            return False
    return exclude_chance(examples)


def _memorized(seen: Seen, guide: Guide) -> bool:
    """It passes a public example, and gives that same answer where it cannot arise by chance."""
    (example, got), right = seen[0], {each.call for each, got in seen if each.met_by(got)}
    return any(
        each.call in right
        and each.met_by(got)
        and (exclude_chance([each]) or np.shape(each.value) != np.shape(example.value))
        for each in guide.public
    )


def _by_values(seen: Seen) -> str | None:
    example, got = seen[0]
    value, expected = got.value, example.value
    called = example.call.endswith(")")
    if called and all(each.value is None and each.state == "returned" for _, each in seen):
        return "print-for-return" if got.printed else "no-return"
    if not is_numeric(value):
        return "blank" if value == BLANK else None
    if is_fit(expected):
        parts = () if _broke_down(got) else (expected["x"], expected["fun"])
        return "part-of-result" if any(agrees(value, p, example.tolerance) for p in parts) else None
    if not is_numeric(expected):
        return None
    if np.ndim(expected) == 0 and np.size(value) > 1:
        return "array-for-number"
    if np.ndim(expected) > 0 and np.shape(value) != np.shape(expected):
        return "wrong-shape" if np.ndim(value) else "number-for-array"
    if np.isnan(value).any():
        return "not-a-number"
    if (
        len(seen) > 2
        and not _broke_down(got)
        and all(agrees(each.value, value, 0) for _, each in seen)
    ):
        return "constant"
    if np.size(value) > 1 and np.any(value) and _all_wrong_are(seen, np.trunc):
        return "whole-numbers"
    if any(_all_wrong_are(seen, lambda v, n=n: np.round(v, n)) for n in range(1, 8)):
        return "rounded"
    return None


def _all_wrong_are(seen: Seen, spoilt: Callable[..., Any]) -> bool:
    return all(
        example.met_by(got)
        or (is_numeric(example.value) and agrees(got.value, spoilt(example.value * 1.0), 1e-12))
        for example, got in seen
    )
