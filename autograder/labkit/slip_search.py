"""Choosing which edits to try, and judging what they give.

The student's process is told which edits to make and which calls to evaluate, and never what the
calls should give. The budget is counted in tries and steps, so it is the same on every machine.

A plan for `Workspace.revise` has the lab's `answers`, what the question `stated`, the `tries`, and
the most `steps` for one of them and in `total`. The reply's `tries` each have `outcomes` and the
`steps` taken. With no expressions nothing is run: they have `slips`, and the reply has `sources`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np

from .examples import EXACT, Attempt, Evaluation, Example, Guide, agrees, exclude_chance, is_fit
from .slips.code import FIXED, NAMES, USED
from .values import is_numeric

_SINGLE_EDITS = 600
_FIT_EDITS = 12  # each is a run of `minimize`
_SECOND_EDITS = (200, 60, 60)  # after each of the first edits that came nearest
_BATCHES = (8, 16, 32)  # the last size goes on; small ones first, as most slips are found early
_MOST_OFFERED = 8  # to `accept`
_MOST_LINES = 6
_ALL_STEPS = 18_000
_FEW_STEPS, _MANY_STEPS = 1_000, 25_000  # for one try: on its first example, and on the others

Path = tuple[int, ...]  # an edit's number in the list of edits; for a second edit, in its own list


@dataclass(frozen=True)
class Mend:
    """One or two edits after which every example passed."""

    plan: dict[str, Any]  # for `Attempt.edit`
    slips: list[dict[str, Any]]

    @property
    def edits(self) -> int:
        return len(self.plan["tries"][0])

    @property
    def changes(self) -> set[tuple[int, int, str]]:
        return {(slip["cell"], slip["line"], slip["after"]) for slip in self.slips}

    @property
    def rearranges(self) -> bool:
        """Whether it only makes proper use of what the student had already worked out."""
        return all(slip["kind"] in (FIXED, NAMES, USED) for slip in self.slips)


class Search:
    def __init__(self, attempt: Attempt, guide: Guide, answers: Sequence[str]) -> None:
        """`answers` are the lab's graded names, in order."""
        self._attempt = attempt
        self._guide = guide
        self._plan = {"answers": list(answers), "stated": list(guide.stated)}
        self._steps_left = _ALL_STEPS
        self._singles: list[tuple[Path, Evaluation]] = []  # what each gave on the first example

    def sources(self) -> list[dict[str, Any]]:
        """The `place` and `where` of each statement that makes the answer."""
        return self._ask([], [], 0)["sources"]  # type: ignore[no-any-return]

    def mend(self, accept: Callable[[Attempt], bool] | None = None) -> Mend | None:
        """The likeliest that passes the guide's examples, and that `accept` is content with."""
        examples = sorted(self._guide.evidence(), key=lambda each: each.size > 100)
        evaluate = self._attempt.evaluate
        failing = next((e for e in examples if not _passes(e, evaluate([e.call])[0])), None)
        # The only example of an answer that is marked by a property is a test of its form. Editing
        # numbers until they have the property would be guessing, but a bad form can be mended.
        malformed = accept and failing and len(examples) == 1 and failing.call != self._attempt.name
        if not (exclude_chance(examples) or malformed):
            return None
        # Most edits change nothing that matters, so an example that fails now weeds them out.
        examples.sort(key=lambda each: each is not failing)
        # Where the answer is already very close, an edit could cross the line by luck.
        close = failing and agrees(evaluate([failing.call])[0].value, failing.value, 1e-4)
        if close and examples[0].tolerance <= EXACT:
            examples[0] = replace(examples[0], tolerance=2e-9)

        def accepted(path: Path) -> bool:
            return not accept or accept(replace(self._attempt, edit=self._only(path)))

        path = next(filter(accepted, islice(self._paths(examples), _MOST_OFFERED)), None)
        # Each try starts afresh. If that is enough by itself, the edit shows nothing.
        if not path or (self._narrow([()], examples) and accepted(())):
            return None
        slips = [each["slips"] for each in self._ask([], [path], 0)["tries"]]
        return Mend(self._only(path), slips[0][:_MOST_LINES]) if slips and slips[0] else None

    def _only(self, path: Path) -> dict[str, Any]:
        return self._plan | {"tries": [list(path)], "steps": _MANY_STEPS, "total": _MANY_STEPS}

    def _paths(self, examples: Sequence[Example]) -> Iterator[Path]:
        if examples[0].call == self._attempt.name and is_fit(examples[0].value):
            for number in range(_FIT_EDITS):
                yield from self._narrow([(number,)], examples) or ()
            return
        yield from self._following((), _SINGLE_EDITS, examples)
        if exclude_chance(examples):
            progress = {path: self._progress(examples[0], got) for path, got in self._singles}
            closest = sorted(filter(progress.get, progress), key=lambda path: -progress[path])
            for first, most in zip(closest, _SECOND_EDITS, strict=False):
                yield from self._following(first, most, examples)

    def _following(self, first: Path, most: int, examples: Sequence[Example]) -> Iterator[Path]:
        done, sizes = 0, iter(_BATCHES)
        while done < most:
            end = min(most, done + next(sizes, _BATCHES[-1]))
            passing = self._narrow([(*first, number) for number in range(done, end)], examples)
            if passing is None:
                return
            yield from passing
            done = end

    def _narrow(self, paths: list[Path], examples: Sequence[Example]) -> list[Path] | None:
        """Those that pass every example. None if there are no edits or steps left to try."""
        steps = _FEW_STEPS + 4 * examples[0].size
        if not (tried := self._try(paths, examples[:1], steps)):
            return None
        self._singles += [(path, got) for path, [got] in tried if len(path) == 1]
        paths = [path for path, [got] in tried if _passes(examples[0], got)]
        for some in examples[1:3], examples[3:9], examples[9:]:
            if some and paths:
                tried = self._try(paths, some, _MANY_STEPS)
                paths = [path for path, got in tried if all(map(_passes, some, got))]
        return paths

    def _progress(self, example: Example, got: Evaluation) -> int:
        """How much nearer an edit came than the student's own code did."""
        [before] = self._attempt.evaluate([example.call])
        if example.met_by(got):
            return 3
        if not _well_formed(example, got):
            return int(before.state != "returned" and before.state != got.state != "unmade")
        if agrees(got.value, before.value, example.tolerance):
            return 0
        known = (each.gives(example.call) for each in self._guide.mistakes)
        if any(agrees(got.value, value, example.tolerance) for value in known):
            return 4 if exclude_chance([example]) else 1
        return 0 if _well_formed(example, before) else 2

    def _try(
        self, paths: Sequence[Path], examples: Sequence[Example], steps: int
    ) -> list[tuple[Path, list[Evaluation]]]:
        if self._steps_left <= 0:
            return []
        tries = self._ask([each.call for each in examples], paths, steps)["tries"]
        self._steps_left -= sum(each["steps"] for each in tries)
        # The reply stops short where the edits or the steps ran out.
        return [
            (path, [Evaluation.read(plain) for plain in each["outcomes"]])
            for path, each in zip(paths, tries, strict=False)
        ]

    def _ask(self, calls: list[str], paths: Sequence[Path], steps: int) -> dict[str, Any]:
        plan = self._plan | {"tries": list(paths), "steps": steps, "total": self._steps_left}
        attempt = self._attempt
        return attempt.workspace.revise(attempt.name, calls, attempt.repairs, plan)


def _passes(example: Example, got: Evaluation) -> bool:
    return not got.changed and example.met_by(got)


def _well_formed(example: Example, got: Evaluation) -> bool:
    if not (is_numeric(got.value) and is_numeric(example.value)):
        return is_fit(got.value) and is_fit(example.value)
    return np.shape(got.value) == np.shape(example.value) and bool(np.isfinite(got.value).all())
