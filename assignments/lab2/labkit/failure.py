"""A failed check: comparing an answer with examples, and writing the message when they differ."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from .diagnose import diagnose, plain_fact
from .examples import Attempt, Evaluation, Example, Guide, agrees
from .values import is_numeric, show


@dataclass(eq=False)
class Failed(AssertionError):
    """A check failed. Its text is for the student, and a report is made from its fields."""

    text: str
    mistake: str | None = None  # an id from the lab's lessons
    advice: str = ""  # the part of the text that names the mistake
    next_step: str = ""  # said only if there is nothing more definite to say
    places: list[tuple[int, int]] = field(default_factory=list)  # cell and line
    slips: list[dict[str, Any]] = field(default_factory=list)
    change: str = ""  # the end of the text, which puts those slips in words

    def __str__(self) -> str:
        lost = self.next_step and not (self.mistake or self.slips)
        return f"{self.text}\nNext: {self.next_step}" if lost else self.text

    def explained(self) -> "Failed":
        return self

    def adding(self, text: str, places: Sequence[tuple[int, int]] = ()) -> "Failed":
        return replace(self, text=f"{self.text}\n{text}", places=[*places, *self.places])

    def with_slips(self, slips: Sequence[dict[str, Any]], public: bool) -> "Failed":
        """A public check says where to look, and keeps the change to itself."""
        count = "A small change makes" if len(slips) == 1 else "Small changes make"
        lines = [f"{count} every {'public ' * public}example pass."]
        for slip in slips:
            place = "here" if "\n" in slip["before"] + slip["after"] else "on this line"
            lines += [f"Look at {slip['kind']} {place}:", _quoted(slip["before"])]
            if not public:
                lines += ["Changed to:", _quoted(slip["after"])] if slip["after"] else ["Removed."]
        text = "\n".join(lines)
        located = self.adding(text, [(slip["cell"], slip["line"]) for slip in slips])
        if public:
            return replace(located, slips=[slip | {"after": ""} for slip in slips])
        return replace(located, slips=list(slips), change=text)


class Mismatch(Failed):
    """An example was not met. Finding out why takes more calls, so it waits until it is wanted."""

    def __init__(self, attempt: Attempt, example: Example, got: Evaluation, guide: Guide) -> None:
        super().__init__(evidence(example.call, got))
        self._about = attempt, example, got, guide

    def explained(self) -> Failed:
        return _explained(*self._about)


def compare(
    attempt: Attempt, examples: Sequence[Example], guide: Guide, unchanged: bool = True
) -> None:
    """Raise `Failed` unless every example agrees and, if asked, leaves its arguments alone."""
    evaluations = attempt.evaluate([example.call for example in examples])
    for example, got in zip(examples, evaluations, strict=True):
        if not example.met_by(got) or (unchanged and got.changed):
            raise Mismatch(attempt, example, got, guide)


def evidence(call: str, got: Evaluation, digits: int = 6) -> str:
    error = f"Error: {got.error}" + (f"\nAt {got.where}" if got.where else "")
    if got.state == "unmade":
        return f"An error kept this answer from being defined.\n{error}"
    if call.isidentifier():
        return f"Your `{call}`: `{show(got.value, digits)}`"
    result = error if got.state == "raised" else f"Returned: `{show(got.value, digits)}`"
    return f"Called: `{call}`\n{result}"


def _explained(attempt: Attempt, example: Example, got: Evaluation, guide: Guide) -> Failed:
    mistake, advice = diagnose(attempt, example, guide) or (None, "")
    if mistake in ("blank", "undefined"):
        return Failed(advice, mistake, advice)
    shapes = [np.shape(value) if is_numeric(value) else () for value in (got.value, example.value)]
    for name, value in zip(("n", "got", "expected"), (example.size, *shapes), strict=True):
        advice = advice.replace(f"{{{name}}}", str(value))
    # Values that differ only far down would look the same at the usual six digits.
    digits = 10 if show(got.value) == show(example.value) else 6
    lines = [advice, evidence(example.call, got, digits)]
    if got.state == "returned" and mistake != "changed-input":
        lines += [f"Expected: `{show(example.value, digits)}`", _first_gap(got, example)]
        lines += [] if mistake else [plain_fact(attempt, example, guide)]
    places = [got.place] if got.place else []
    step = "" if got.error else guide.next_step  # it is about a result, and there is none
    return Failed("\n".join(filter(None, lines)), mistake, advice, step, places)


def _first_gap(got: Evaluation, example: Example) -> str:
    """Point into an array too long to be shown whole."""
    mine, expected = got.value, example.value
    if isinstance(mine, np.ndarray) and mine.shape == np.shape(expected) and mine.size > 8:
        for index in np.ndindex(mine.shape):
            one, right = mine[index].item(), expected[index].item()
            if not agrees(one, right, example.tolerance):
                return f"At position {list(index)} you have {show(one)}, not {show(right)}."
    return ""


def _quoted(code: str) -> str:
    return "\n".join(f"`{line}`" for line in code.replace("`", "'").split("\n") if line.strip())
