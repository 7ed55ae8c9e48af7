"""Comparing an answer with examples, and writing the message when they differ."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .diagnose import ADVICE, diagnose
from .examples import FORM, Attempt, Example, Guide, Outcome, agrees
from .values import is_numeric, show, thaw
from .workspace import Workspace


class Failed(AssertionError):
    """A check failed. Its text is for the student."""

    def __init__(self, message: str, mistake: str | None = None) -> None:
        super().__init__(message)
        self.mistake = mistake


@cache
def published() -> dict[str, Any]:
    """This lab's name, questions and public examples."""
    return json.loads(Path(__file__).with_name("published.json").read_bytes())  # type: ignore[no-any-return]


def public(env: Mapping[str, Any], name: str, or_rerun: Sequence[Any] = ()) -> None:
    """Check `name` against its public examples.

    Where correct cost functions lead `minimize` to different ends, `or_rerun` names the cost, the
    start and the data. The fit then also passes if running that again gives the same parameters.
    """
    workspace = Workspace.of(env)
    failure = _public_failure(workspace, name)
    if failure is None:
        return
    if or_rerun:
        cost, start, *data = or_rerun
        again = f"minimize({cost}, {start}, ({', '.join(data)},))"
        if ask(env, name, f"np.allclose({name}.x, {again}.x, rtol=1e-3)") is True:
            return
    names = list(published()["examples"])
    used = workspace.uses(name)
    for earlier in names[: names.index(name)]:
        if earlier in used and _public_failure(workspace, earlier):
            raise Failed(
                f"`{name}` relies on `{earlier}`, which does not pass its own check yet.\n"
                f"Next: mend `{earlier}`, then run the cell that defines `{name}` again.",
                "earlier-answer",
            )
    raise failure


def ask(env: Mapping[str, Any], name: str, expression: str) -> Any:
    """What an expression about the answer `name` gives in the notebook, or None if it fails."""
    return Attempt(Workspace.of(env), name).value(expression)


def choice(env: Mapping[str, Any], name: str, options: str) -> str:
    """The letter chosen. Whether it is the right one is not known here."""
    outcome = Attempt(Workspace.of(env), name).evaluate([name])[0]
    if outcome.state in ("blank", "undefined"):
        raise Failed(ADVICE[outcome.state], outcome.state)
    letter = outcome.value.strip(" ().\n").lower() if isinstance(outcome.value, str) else ""
    if len(letter) != 1 or letter not in options:
        raise Failed(
            f"Set `{name}` to one letter from {options[0]} to {options[-1]}, in quotation marks.\n"
            + _evidence(name, outcome),
            "not-a-letter",
        )
    return letter


def compare(
    attempt: Attempt, examples: Sequence[Example], guide: Guide, unchanged: bool = True
) -> None:
    """Raise `Failed` unless every example agrees and, if asked, leaves its arguments alone."""
    outcomes = attempt.evaluate([example.call for example in examples])
    for at, (example, outcome) in enumerate(zip(examples, outcomes, strict=True)):
        right = outcome.state == "returned" and agrees(
            outcome.value, example.value, example.tolerance
        )
        if not right or (unchanged and outcome.changed):
            mistake = diagnose(attempt, examples, outcomes, guide, at)
            message = _message(example, outcome, guide, mistake)
            raise Failed(message, mistake and mistake.partition(FORM)[0])


@cache
def _public_examples(name: str) -> tuple[list[Example], Guide]:
    spec = published()["examples"][name]
    examples = [
        Example(
            each["call"],
            thaw(each["value"]),
            each["tolerance"],
            {mistake: thaw(value) for mistake, value in each["mistakes"].items()},
            each["size"],
        )
        for each in spec["examples"]
    ]
    return examples, Guide(**spec["guide"])


def _public_failure(workspace: Workspace, name: str) -> Failed | None:
    try:
        compare(Attempt(workspace, name), *_public_examples(name))
    except Failed as failure:
        return failure
    return None


def _message(example: Example, outcome: Outcome, guide: Guide, mistake: str | None) -> str:
    if mistake in ("blank", "undefined"):
        return ADVICE[mistake]
    lines = [_advice(example, outcome, guide, mistake)] if mistake else []
    # Values that differ only far down would look the same at the usual six digits.
    digits = 10 if show(outcome.value) == show(example.value) else 6
    lines.append(_evidence(example.call, outcome, digits))
    if outcome.state == "returned" and mistake != "changed-input":
        lines.append(f"Expected: `{show(example.value, digits)}`{_first_gap(outcome, example)}")
    if not mistake:
        lines.append(f"Next: {guide.next_step}")
    return "\n".join(lines)


def _advice(example: Example, outcome: Outcome, guide: Guide, mistake: str) -> str:
    got, expected = (np.shape(v) if is_numeric(v) else () for v in (outcome.value, example.value))
    text = guide.advice.get(mistake) or ADVICE[mistake]
    for field, value in {"n": example.size, "got": got, "expected": expected}.items():
        text = text.replace(f"{{{field}}}", str(value))
    return text


def _evidence(call: str, outcome: Outcome, digits: int = 6) -> str:
    error = f"Error: {outcome.error}" + (f"\nAt {outcome.where}" if outcome.where else "")
    if outcome.state == "unmade":
        return f"An error kept this answer from being defined.\n{error}"
    if call.isidentifier():
        return f"Your `{call}`: `{show(outcome.value, digits)}`"
    result = error if outcome.state == "raised" else f"Returned: `{show(outcome.value, digits)}`"
    return f"Called: `{call}`\n{result}"


def _first_gap(outcome: Outcome, example: Example) -> str:
    """Point into an array too long to be shown whole."""
    got, expected = outcome.value, example.value
    if isinstance(got, np.ndarray) and got.shape == np.shape(expected) and got.size > 8:
        for index in np.ndindex(got.shape):
            mine, right = got[index].item(), expected[index].item()
            if not agrees(mine, right, example.tolerance):
                return f"\nAt position {list(index)} you have {show(mine)}, not {show(right)}."
    return ""
