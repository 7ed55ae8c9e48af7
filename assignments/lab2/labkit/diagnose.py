"""Naming the likely mistake from what an answer does. Its source text is never searched."""

import ast
import re
from collections.abc import Sequence

import numpy as np

from .examples import Attempt, Example, Guide, Outcome, agrees
from .faults import STOPPED
from .values import BLANK, Other, is_numeric

ADVICE = {
    "blank": "Not answered yet.",
    "undefined": "This name does not exist. Run the cell that defines it, and check its spelling. "
    "If that cell shows an error, the error is the cause.",
    "syntax": "Python cannot read the cell, so none of it ran. Look for an unclosed bracket, a "
    "missing colon or uneven indentation on this line or the one above.",
    "stopped": "This code did not run to its end. If it has a loop, check that the loop's "
    "condition changes on every pass.",
    "unknown-name": "Your code uses a name that does not exist at that point. Check its spelling, "
    "and that a cell further up defines it.",
    "scalar-math": "Something here takes one number and was given an array. Are you using the "
    "`math` module? NumPy's functions of the same names work on whole arrays.",
    "array-in-if": "An `if`, `and`, `or` or `max` was given a whole array, and needs one value. "
    "Use arithmetic or `np.where` to treat each element in its own way.",
    "args-list": "The cost function was not given all its arguments. `minimize` passes on `args` "
    "one by one only if it is a tuple, in round brackets.",
    "called-function": "Something that should be a function is a number. Pass the function itself, "
    "with no brackets after its name, so that it can be called many times.",
    "print-for-return": "Your function prints and returns nothing. `print` shows a value to you; "
    "only `return` hands it to the code that called the function.",
    "no-return": "Your function returns nothing. Does every path through it end in `return`?",
    "array-for-number": "You return several values where one number is wanted. Combine the values "
    "for all the observations into one.",
    "number-for-array": "You return one number where an array is wanted. Are you summing, "
    "averaging, or returning from inside a loop?",
    "wrong-shape": "Your result has shape {got}, and should have shape {expected}.",
    "rounded": "Your value is right but rounded. Keep every digit: `minimize` steers by tiny "
    "differences, which rounding erases.",
    "whole-numbers": "Your values have lost their decimals. An array that begins as whole numbers "
    "(a copy of one, or `np.vectorize` after a first result such as `0`) can hold nothing else.",
    "unset-variable": "Your function uses one of its own variables before giving it a value. If "
    "that happens inside a loop or an `if`, what if that part never runs?",
    "caret": "In Python, `^` is not a power. Write `**`.",
    "not-a-number": "Your result holds `nan`. It comes from steps such as `0 * inf`, `inf / inf`, "
    "or the log or root of a negative number.",
    "changed-input": "Your function changes an array that it was given, so the next call sees "
    "other data. Look for `+=`, `*=` or `array[...] =` on an argument, and make a new array.",
    "argument-order": "Your function gives the right value if its arguments come in another "
    "order. Keep the order in the first line of the stub.",
    "memorized": "This is the answer to one of the public examples, and the input here is "
    "different. Work the result out from the arguments.",
    "constant": "Your function gives the same result for inputs that should give different ones. "
    "Does it use all its arguments?",
    "part-of-result": "Keep the whole result that `minimize` returns, not only its `.x` or `.fun`.",
}

_ERRORS = {
    "syntax": r"^(Syntax|Indentation|Tab)Error",
    "stopped": f"^{STOPPED}",
    "unknown-name": r"^NameError",
    "unset-variable": r"^UnboundLocalError",
    "caret": r"bitwise_xor|for \^:",
    "scalar-math": r"only (length-1|size-1|0-dimensional) arrays|must be real number, not",
    "array-in-if": r"truth value of an? (array|Series)",
    "called-function": r"'(numpy\.)?(float\d*|ndarray)' object is not callable",
}


def diagnose(
    attempt: Attempt,
    examples: Sequence[Example],
    outcomes: Sequence[Outcome],
    guide: Guide,
    at: int,
) -> str | None:
    """The mistake behind the failure of `examples[at]`, if it is a known one."""
    example, outcome = examples[at], outcomes[at]
    if outcome.state in ("blank", "undefined"):
        return outcome.state
    if outcome.state == "unmade" and re.search(r"missing .*required positional", outcome.error):
        return "args-list"
    for mistake, pattern in (guide.errors | _ERRORS).items():
        if re.search(pattern, outcome.error):
            return mistake
    if outcome.state == "returned":
        if agrees(outcome.value, example.value, example.tolerance):
            return "changed-input"
        if alike := [each for each in example.mistakes if _behaves_like(each, examples, outcomes)]:
            return _likeliest(alike, attempt, guide)
    if outcome.state != "unmade" and _right_in_another_order(attempt, examples):
        return "argument-order"
    if outcome.state != "returned":
        return None
    if not isinstance(outcome.value, bool) and any(
        agrees(outcome.value, answer, example.tolerance) for answer in guide.published
    ):
        return "memorized"
    for mistake, probe in guide.probes.items():
        if attempt.value(probe) is True:
            return mistake
    if example.call.endswith(")") and all(each.value is None for each in outcomes):
        return "print-for-return" if outcome.printed else "no-return"
    return _by_kind(outcome, example) or ("constant" if _constant(examples, outcomes) else None)


def _constant(examples: Sequence[Example], outcomes: Sequence[Outcome]) -> bool:
    def alike(each: Sequence[Example] | Sequence[Outcome]) -> bool:
        return all(agrees(other.value, each[0].value, 0) for other in each)

    return alike(outcomes) and not alike(examples)


def _behaves_like(mistake: str, examples: Sequence[Example], outcomes: Sequence[Outcome]) -> bool:
    return all(
        agrees(outcome.value, example.mistakes[mistake], example.tolerance)
        for example, outcome in zip(examples, outcomes, strict=True)
        if mistake in example.mistakes
    )


def _likeliest(mistakes: Sequence[str], attempt: Attempt, guide: Guide) -> str:
    """Several mistakes can explain a few calls. Prefer the one that explains most of the rest."""
    if len(mistakes) == 1 or not guide.wider:
        return mistakes[0]
    examples = guide.wider()
    outcomes = attempt.evaluate([example.call for example in examples])
    pairs = list(zip(examples, outcomes, strict=True))
    return max(mistakes, key=lambda each: sum(_behaves_like(each, [e], [o]) for e, o in pairs))


def _right_in_another_order(attempt: Attempt, examples: Sequence[Example]) -> bool:
    """Try the first argument last, which is how most people would write a cost function."""
    calls = []
    for example in examples:
        call = ast.parse(example.call, mode="eval").body
        if not (isinstance(call, ast.Call) and len(call.args) > 1):
            return False
        call.args.append(call.args.pop(0))
        calls.append(ast.unparse(call))
    return all(
        outcome.state == "returned" and agrees(outcome.value, example.value, example.tolerance)
        for example, outcome in zip(examples, attempt.evaluate(calls), strict=True)
    )


def _by_kind(outcome: Outcome, example: Example) -> str | None:
    got, expected = outcome.value, example.value
    if isinstance(got, Other):
        return "blank" if got == BLANK else None
    if not is_numeric(got) or expected is None:
        return None
    if isinstance(expected, dict):
        return "part-of-result"
    if np.ndim(expected) == 0 and np.size(got) > 1:
        return "array-for-number"
    if np.ndim(expected) > 0 and np.shape(got) != np.shape(expected):
        return "wrong-shape" if np.ndim(got) else "number-for-array"
    if np.isnan(got).any():
        return "not-a-number"
    if np.ndim(expected) and np.any(got) and agrees(got, np.trunc(expected * 1.0), 0):
        return "whole-numbers"
    if any(agrees(got, np.round(np.asarray(expected, float), n), 1e-12) for n in range(1, 9)):
        return "rounded"
    return None
