"""What a live kernel has run: each cell's latest code, and how that went."""

import time
import traceback
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .cells import Statement, code_of, split
from .places import defined, question_label
from .workspace import Workspace


@dataclass
class Run:
    source: str
    error: BaseException | None
    failed_at: int  # the line that raised; 0 if none of the cell ran
    time: float

    @cached_property
    def statements(self) -> list[Statement]:
        return split(0, self.source)

    def reached(self, statement: Statement) -> bool:
        """Whether that statement ran to its end."""
        return not self.error or 0 < getattr(statement.node, "end_lineno", 0) < self.failed_at


class Journal:
    def __init__(self, namespace: dict[str, Any], questions: Mapping[str, str]) -> None:
        self.namespace = namespace
        self.runs: dict[Hashable, Run] = {}  # by cell, oldest first
        self.made: dict[str, Run] = {}  # the run that gave each name its present value
        self._ids = {name: question for question, name in questions.items()}
        self._edited: dict[str, float] = {}  # when the code for a name was last changed

    def record(self, source: str, cell_id: str | None, error: BaseException | None) -> None:
        run = Run(source, error, self.line_of(error) if error else 0, time.time())
        # Not every editor says which cell it is. One that sets the same names is taken for it.
        cell = cell_id or frozenset(defined(source)) or source
        before = self.runs.pop(cell, None)
        self.runs[cell] = run
        known = {code_of(statement) for statement in (before or run).statements}
        for statement in filter(run.reached, run.statements):
            self.made.update(dict.fromkeys(statement.binds, run))
            if code_of(statement) not in known:
                self._edited.update(dict.fromkeys(statement.binds, run.time))

    def line_of(self, error: BaseException) -> int:
        """The line of the cell that was running when this was raised."""
        steps = traceback.walk_tb(error.__traceback__)
        lines = (line for frame, line in steps if frame.f_globals is self.namespace)
        return next(lines, 0) or 0

    def workspace(self) -> Workspace:
        """The notebook as it stands, in which no name keeps a value that its code cannot make."""
        runs = list(self.runs.values())
        workspace = Workspace(self.namespace, [r.source for r in runs], [*map(self._label, runs)])
        workspace.outdated = set(self.made)
        for statement in workspace.statements:
            run = runs[statement.cell - 1]
            if run.error and not run.reached(statement):
                workspace.outdated |= statement.binds
                fault = workspace.fault(run.error, statement)
                workspace.faults.update(dict.fromkeys(statement.binds, fault))
            else:
                workspace.outdated -= statement.binds
                for name in statement.binds:
                    workspace.faults.pop(name, None)
        return workspace

    def edited_since(self, name: str, ingredients: list[str]) -> str | None:
        """One of the things that a value was worked out from, whose code has changed since."""
        if name not in self.made or callable(self.namespace.get(name)):
            return None
        return next((x for x in ingredients if self._edited.get(x, 0) > self.made[name].time), None)

    def _label(self, run: Run) -> str:
        questions = [self._ids[name] for name in defined(run.source) if name in self._ids]
        return question_label(min(questions)) if questions else "another cell"
