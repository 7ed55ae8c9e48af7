"""Marking one student's answer to one question: its trials, and the credit for a slip."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from labkit import check
from labkit.examples import EXACT, Attempt, agrees, is_fit
from labkit.failure import Failed
from labkit.places import question_label
from labkit.slip_search import Mend, Search
from labkit.values import is_numeric, show, thaw
from labkit.workspace import Repairs, Workspace

from .questions import Fit, Tried
from .reference import Reference
from .trials import Started, Trial

_REPAIRED = "(Tried with correct versions of your earlier answers.)"
_NO_SLIP = "This is the idea that the question tests, so it is not marked as a slip."


class Answer:
    """Each trial is run once, and the search made once, whichever test asks first."""

    def __init__(
        self,
        workspace: Workspace,
        question: Tried,
        reference: Reference,
        repairs: Repairs,
        earlier: Callable[[], Iterable["Answer"]],
    ) -> None:
        self._earlier = earlier
        self._question = question
        self._reference = reference
        self._repairs = repairs
        self._public = check.PublicCheck.of(workspace, reference.name)
        self._repaired = Attempt(workspace, reference.name, repairs)
        self._as_made = Attempt(workspace, reference.name, replace(repairs, as_made=True))

    def report(self, trial: int) -> Failed | None:
        """Why it fails this trial. The first failure also says where the fault lies."""
        failure = self._failures[trial]
        if not failure:
            return None
        if failure is not next(filter(None, self._failures)):
            return replace(failure, next_step="") if self._mend else failure
        if self._mend:
            failure = failure.adding(_NO_SLIP) if self._misses_the_point else failure
            return failure.with_slips(self._mend.slips, public=False)
        for source in self._sources():
            if source["place"] not in failure.places:
                failure = failure.adding(f"See the code from {source['where']}", [source["place"]])
        return failure

    def earns_half(self, trial: int) -> bool:
        """One slip keeps half of every trial's points. Two do so for the first half of them."""
        if not self._failures[trial]:
            return True
        if not self._mend or self._misses_the_point:
            return False
        points = [each.points for each in self._question.trials]
        return self._mend.edits == 1 or sum(points[:trial]) < sum(points) / 2

    @property
    def _misses_the_point(self) -> bool:
        shown = {failure.mistake for failure in self._failures if failure}
        rearranges = self._mend and self._mend.rearranges
        return not (rearranges or shown.isdisjoint(self._question.essential))

    @cached_property
    def _failures(self) -> list[Failed | None]:
        """A slip that two answers share, as in a helper, is charged to the first."""
        own = self._own_failures
        if any(own) and self._mend:
            mends = [each._mend for each in self._earlier() if each._charged]
            if self._mend.changes <= {change for m in mends if m for change in m.changes}:
                return [None] * len(own)
        return own

    @property
    def _charged(self) -> bool:
        return bool(self._public.failure) and any(self._own_failures)

    @cached_property
    def _own_failures(self) -> list[Failed | None]:
        return [self._failure(trial) for trial in self._question.trials]

    def _failure(self, trial: Trial) -> Failed | None:
        """It passes as it stands, or with earlier answers put right. The likelier goes first."""
        public = self._public
        if getattr(self._question, "noted", False):  # a second attempt would be a second guess
            failure = self._try(trial, public.attempt)
            return failure and failure.explained()
        held_up = public.failure and not public.attempt.blank and public.held_up_by
        attempts = [public.attempt, self._repaired]
        first, second = reversed(attempts) if held_up else attempts
        failure = self._try(trial, first)
        if failure and (public.attempt.blank or not any(self._excuses(trial, second))):
            return failure.explained().adding(_REPAIRED) if held_up else failure.explained()
        return self._wrong_start(trial, self._repaired)

    def _excuses(self, trial: Trial, attempt: Attempt) -> Iterator[bool]:
        """Each way in which an answer can be right after failing, the cheapest first."""
        public = self._public
        yield not self._try(trial, attempt)
        yield bool(public.overwritten) and not self._try(trial, self._as_made)
        fit = public.attempt.value(public.attempt.name)
        yield bool(public.failure and is_fit(fit) and public.held_up_by and public.as_stated)

    def _try(self, trial: Trial, attempt: Attempt) -> Failed | None:
        try:
            trial(attempt, self._reference)
        except Failed as failure:
            return failure
        return None

    @cached_property
    def _mend(self) -> Mend | None:
        public = self._public
        if public.attempt.blank:
            return None
        if (mend := public.mend) and any(
            self._passes(replace(attempt, edit=mend.plan))
            for attempt in (public.attempt, self._repaired)
        ):
            return mend
        # A fit can fail after the right edit too, through the arithmetic of the student's cost.
        if public.searched and not public.mend and callable(self._reference.answer):
            return None
        return self._search.mend(self._passes)

    @property
    def _cheapest(self) -> Attempt:
        """Each call to a repaired function crosses to the judge, so they are used only at need."""
        sound = callable(self._reference.answer) and not self._public.held_up_by
        return self._public.attempt if sound else self._repaired

    @cached_property
    def _search(self) -> Search:
        return Search(self._cheapest, self._reference.guide, list(check.published()["examples"]))

    def _passes(self, edited: Attempt) -> bool:
        trials = self._question.trials
        edited.evaluate([call for trial in trials for call in trial.calls])  # in one request
        return not any(self._try(t, edited) or self._wrong_start(t, edited) for t in trials)

    def _sources(self) -> list[dict[str, Any]]:
        """The lines that set a variable, and any part of a function outside its own cell."""
        if self._public.attempt.blank:
            return []
        ids = {name: question for question, name in check.published()["questions"].items()}
        own = f"{question_label(ids[self._reference.name])},"
        sources = [each for each in self._search.sources() if each["place"]]
        if callable(self._reference.answer):
            sources = [each for each in sources if not each["where"].startswith(own)]
        return sources[-3:]

    def _wrong_start(self, trial: Trial, attempt: Attempt) -> Failed | None:
        """The student's line is run again on a flat cost, which notes where it is tried.

        If it is not tried at all, they fitted a function of their own, and get the benefit of the
        doubt.
        """
        if not (isinstance(trial, Started) and isinstance(fit := self._question, Fit)):
            return None
        tried: list[Any] = []

        def flat(_function: str, arguments: list[Any]) -> float:
            tried.extend(map(thaw, arguments[:1]))
            return 0.0

        repairs = Repairs(self._repairs.values, [fit.cost.__name__], flat)
        replace(attempt, repairs=repairs).value(attempt.name)
        start = np.array(fit.start)
        guesses = [point for point in tried if is_numeric(point) and np.size(point) == len(start)]
        if not guesses or any(agrees(point, start, EXACT) for point in guesses):
            return None
        advice = (
            "Your fit ends in the right place, but from another start, and here the start is the "
            "point."
        )
        evidence = f"Yours: `{show(guesses[0])}`\nExpected: `{list(fit.start)}`"
        return Failed(f"{advice}\n{evidence}", "wrong-start", advice)
