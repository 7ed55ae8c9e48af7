"""The public checks: what a test in the student's `tests` folder calls."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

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
from .failure import Failed, compare, evidence
from .slip_search import Mend, Search
from .values import show, thaw
from .workspace import AS_MADE, Workspace

__all__ = ["Failed", "PublicCheck", "ask", "choice", "needs", "public", "published"]

_OVERWRITTEN = (
    "This passes where you wrote it, and not at the end of the notebook, because it, or a name "
    "that it needs, is changed further down. That loses no marks."
)


@cache
def published() -> dict[str, Any]:
    """This lab's name, questions and public examples."""
    return json.loads(Path(__file__).with_name("published.json").read_bytes())  # type: ignore[no-any-return]


def public(env: Mapping[str, Any], name: str) -> str:
    """Raise `Failed` unless `name` passes its public examples. Returns a remark, if one is due."""
    return PublicCheck.of(Workspace.of(env), name).run()


def needs(env: Mapping[str, Any], *names: str) -> None:
    """For a check that works with these earlier answers, and would mislead if one were wrong."""
    for name in names:
        if not PublicCheck.of(Workspace.of(env), name).passes:
            text = f"This check uses your `{name}`, which does not pass its own check yet."
            raise Failed(text, next_step="mend that first.")


def ask(env: Mapping[str, Any], name: str, expression: str) -> Any:
    """What an expression about the answer `name` gives in the notebook, or None if it fails."""
    workspace = Workspace.of(env)
    repairs = AS_MADE if workspace.overwritten(name, [expression]) else None
    return Attempt(workspace, name, repairs).value(expression)


def choice(env: Mapping[str, Any], name: str) -> str:
    """The letter chosen, perhaps with its option's text. Whether it is right is not known here."""
    [got] = Attempt(Workspace.of(env), name).evaluate([name])
    if got.state in ("blank", "undefined"):
        raise Failed(ADVICE[got.state], got.state, ADVICE[got.state])
    options = published()["choices"][name]
    letter, *text = _words(got.value) or [""]
    option = _words(options.get(letter))
    # One word after the letter could be a second letter, so it must be the whole option.
    if letter in options and text == (option if len(text) == 1 else option[: len(text)]):
        return letter
    advice = (
        f"Set `{name}` to one letter from {min(options)} to {max(options)}, in quotation marks."
    )
    raise Failed(f"{advice}\n{evidence(name, got)}", "not-a-letter", advice)


class PublicCheck:
    """What the public examples show about one answer. Hidden tests build on it."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        self.attempt = Attempt(workspace, name)
        self._examples, self._guide = _published(name)

    @classmethod
    def of(cls, workspace: Workspace, name: str) -> "PublicCheck":
        if (cls, name) not in workspace.memo:
            workspace.memo[cls, name] = cls(workspace, name)
        return workspace.memo[cls, name]  # type: ignore[no-any-return]

    def run(self) -> str:
        name, failure = self.attempt.name, self.failure
        if not failure:
            return ""
        if self.remark:
            return self.remark
        if not self.attempt.blank and (earlier := self.held_up_by):
            advice = f"`{name}` relies on `{earlier}`, which does not pass its own check yet."
            step = f"Next: mend `{earlier}`, then run the cell that defines `{name}` again."
            raise Failed(f"{advice}\n{step}", "earlier-answer", advice)
        failure = failure.explained()
        if self.mend:
            raise failure.with_slips(self.mend.slips, public=True)
        raise failure

    @cached_property
    def failure(self) -> Failed | None:
        return self._failure(self.attempt)

    def _failure(self, attempt: Attempt) -> Failed | None:
        try:
            compare(attempt, self._examples, self._guide)
        except Failed as failure:
            return failure
        return None

    @property
    def passes(self) -> bool:
        return not self.failure or bool(self.remark)

    @cached_property
    def held_up_by(self) -> str | None:
        """An earlier answer that this one uses, and that fails."""
        workspace, name = self.attempt.workspace, self.attempt.name
        names: list[str] = list(published()["examples"])
        used = workspace.uses(name)
        for earlier in names[: names.index(name)]:
            if earlier in used and not self.of(workspace, earlier).passes:
                return earlier
        # A fit can be given the same values under another name.
        for earlier in set(self._guide.stated[2:]).intersection(names):
            if not self.of(workspace, earlier).passes and self.as_stated:
                return earlier
        return None

    @property
    def searched(self) -> bool:
        """Whether these examples are enough to look for a slip."""
        if not (self.failure and exclude_chance(self._guide.evidence())):
            return False
        return not (self.attempt.blank or self.held_up_by or self.remark)

    @cached_property
    def mend(self) -> Mend | None:
        answers = list(published()["examples"])
        return Search(self.attempt, self._guide, answers).mend() if self.searched else None

    @cached_property
    def overwritten(self) -> list[str]:
        return self.attempt.workspace.overwritten(self.attempt.name, [])

    @cached_property
    def as_stated(self) -> bool:
        """Whether a fit ends, or fails, just as the stated call does with this cost and data."""
        [expected, *_], stated = self._examples, self._guide.stated
        [got] = self.attempt.evaluate([self.attempt.name])
        if not (is_fit(expected.value) and stated and (is_fit(got.value) or got.place)):
            return False
        cost, start, *data = stated
        workspace = self.attempt.workspace
        if cost in published()["examples"] and self.of(workspace, cost).failure:
            return False
        call = f"minimize({cost}, {start}, args=({', '.join(data)}))"
        return _same_run(got, Attempt(workspace, cost).evaluate([call])[0])

    @cached_property
    def remark(self) -> str:
        """For an answer that fails its examples, and is right all the same."""
        if self.overwritten and not self._failure(replace(self.attempt, repairs=AS_MADE)):
            return "\n".join([_OVERWRITTEN, *(f"At {where}" for where in self.overwritten)])
        return self._about_arithmetic() if not self.held_up_by and self.as_stated else ""

    def _about_arithmetic(self) -> str:
        """A cost can be right on paper and differ in its arithmetic, which steers `minimize`."""
        [expected, *_], cost = self._examples, self._guide.stated[0]
        [got] = self.attempt.evaluate([self.attempt.name])
        broke = not (is_fit(got.value) and np.isfinite(got.value["fun"]))
        lines = [
            f"This is what the call in the question gives with your `{cost}`. It differs from the "
            "usual result because of the arithmetic inside that cost, which loses no marks here.",
            evidence(self.attempt.name, got),
            f"Usual: `{show(expected.value)}`",
        ]
        return "\n".join(filter(None, [*lines, self._guide.fragile * broke]))


def _same_run(one: Evaluation, other: Evaluation) -> bool:
    if is_fit(one.value) and is_fit(other.value):
        return all(agrees(one.value[key], other.value[key], 1e-9) for key in ("x", "fun"))
    return bool(one.place) and (one.error, one.place) == (other.error, other.place)


def _words(text: Any) -> list[str]:
    """Without case, punctuation or Markdown, which copying from the page may change."""
    return re.findall(r"[^\W_]+", text.lower()) if isinstance(text, str) else []


@cache
def _published(name: str) -> tuple[list[Example], Guide]:
    spec = published()["examples"][name]
    examples, further = (
        [Example(**each | {"value": thaw(each["value"])}) for each in spec[key]]
        for key in ("examples", "further")
    )

    def known(gives: dict[str, Any], **about: str) -> KnownMistake:
        return KnownMistake(gives=lambda c: thaw(gives[c]) if c in gives else NO_VALUE, **about)

    mistakes = [known(**each) for each in spec["mistakes"]]
    guide = Guide(
        spec["next_step"], mistakes, lambda: examples + further, (), spec["stated"], spec["fragile"]
    )
    return examples, guide
