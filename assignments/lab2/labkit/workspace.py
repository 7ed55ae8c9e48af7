"""A notebook's globals, and the two questions that checks ask of them: `evaluate` and `uses`.

Both take and return plain data, so the grader can ask them of another process.
"""

import ast
import builtins
import dis
import inspect
import io
import linecache
import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult, minimize

from .cells import FILENAME, Statement, needed_for, split
from .faults import Fault, describe
from .values import freeze, thaw

STAND_IN = "__workspace__"
# What an expression may use whatever the notebook did to these names.
TOOLS = vars(builtins) | {
    "np": np,
    "OptimizeResult": OptimizeResult,
    "minimize": minimize,
    "__builtins__": builtins,
}


@dataclass(frozen=True)
class Repairs:
    """Correct versions of earlier answers. The functions stay with the grader, behind `call`."""

    values: Mapping[str, Any]
    functions: Sequence[str]
    call: Callable[[str, list[Any]], Any]


class Workspace:
    def __init__(self, namespace: dict[str, Any], sources: Sequence[str]) -> None:
        self.namespace = namespace
        self.sources = sources
        self.faults: dict[str, Fault] = {}  # why a name was not made
        self._repaired: dict[tuple[str, ...], Workspace] = {}

    @classmethod
    def of(cls, env: Mapping[str, Any]) -> "Workspace":
        """The workspace behind the `env` that Otter gives a test."""
        if (stand_in := env.get(STAND_IN)) is not None:
            return stand_in  # type: ignore[no-any-return]
        assert isinstance(env, dict)
        # IPython's history ends with the cell that is running this check.
        workspace = cls(env, list(env.get("In", []))[1:-1])
        workspace._note_last_error()
        return workspace

    def guard(self, cell: int = 0, line: int = 0) -> AbstractContextManager[None]:
        """Surrounds every piece of student code. The grader puts its limits here."""
        return nullcontext()

    def split(self, cell: int, source: str) -> list[Statement]:
        return split(cell, source)

    @cached_property
    def statements(self) -> list[Statement]:
        statements = []
        for cell, source in enumerate(self.sources, 1):
            if source:
                name = FILENAME.format(cell)
                linecache.cache[name] = (len(source), None, source.split("\n"), name)
                statements += self.split(cell, source)
        return statements

    def run(self) -> list[tuple[int, Fault]]:
        """Run every statement, carrying on past those that fail. Returns (cell, fault) pairs."""
        return [(s.cell, fault) for s in self.statements if (fault := self._execute(s))]

    def uses(self, name: str) -> list[str]:
        """The global names that the final definition of `name` rests on."""
        last = {bound: s for s in self.statements for bound in s.binds}
        found, pending = {name}, [name]
        while pending:
            if statement := last.get(pending.pop()):
                pending += statement.reads - found
                found |= statement.reads
        return sorted(found - {name})

    def evaluate(
        self, name: str, expressions: Sequence[str], repairs: Repairs | None = None
    ) -> list[dict[str, Any]]:
        """What each expression about `name` gives. With `repairs`, `name` is first made again."""
        workspace = self._repair(name, repairs) if repairs else self
        value = workspace.namespace.get(name, ...)
        if not is_blank(value):
            with warnings.catch_warnings(), np.errstate(all="ignore"):
                warnings.simplefilter("ignore")
                return [workspace._evaluate(name, expression) for expression in expressions]
        if fault := workspace.faults.get(name):
            outcome = {"state": "unmade", "error": fault.error, "where": fault.where}
        else:
            outcome = {"state": "blank" if name in workspace.namespace else "undefined"}
        return [outcome] * len(expressions)

    def _evaluate(self, name: str, expression: str) -> dict[str, Any]:
        scope = {**self.namespace, **TOOLS}
        arrays: list[tuple[Any, Any]] = []
        if callable(answer := self.namespace[name]):

            def watched(*args: Any, **keywords: Any) -> Any:
                arrays.extend((a, a.copy()) for a in args if isinstance(a, np.ndarray))
                return answer(*args, **keywords)

            scope[name] = watched if expression != name else answer
        output = _Output()
        try:
            with self.guard(), redirect_stdout(output):
                value = freeze(eval(expression, scope))
        except BaseException as error:
            fault = self._fault(error)
            return {"state": "raised", "error": fault.error, "where": fault.where}
        changed = any(a.shape != b.shape or a.tobytes() != b.tobytes() for a, b in arrays)
        return {"state": "returned", "value": value, "changed": changed, "printed": output.used}

    def _execute(self, statement: Statement) -> Fault | None:
        try:
            with self.guard(statement.cell, statement.line):
                exec(statement.code, self.namespace)
        except BaseException as error:
            fault = self._fault(error, statement)
            self.faults.update(dict.fromkeys(statement.binds, fault))
            return fault
        return None

    def _fault(self, error: BaseException, statement: Statement | None = None) -> Fault:
        if isinstance(error, KeyboardInterrupt) and "In" in self.namespace:
            raise error  # the student pressed the stop button
        if isinstance(error, NameError) and error.name in self.faults:
            return self.faults[error.name]
        return describe(error, self.namespace, statement)

    def _repair(self, name: str, repairs: Repairs) -> "Workspace":
        """Run the statements that make `name` in new globals where earlier answers are right."""
        attempt = (name, *repairs.functions)
        if attempt not in self._repaired:
            given = {key: thaw(value) for key, value in repairs.values.items()}
            given |= {key: self._relay(key, repairs) for key in repairs.functions}
            fresh = Workspace({"__name__": "__main__", **given}, self.sources)
            fresh.guard = self.guard  # type: ignore[method-assign]
            with redirect_stdout(_Output()):
                for statement in needed_for(name, self.statements, given):
                    fresh._execute(statement)
                    fresh.namespace.update(given)
            self._repaired[attempt] = fresh
        return self._repaired[attempt]

    def _relay(self, name: str, repairs: Repairs) -> Callable[..., Any]:
        def relay(*args: Any, **keywords: Any) -> Any:
            if keywords:  # they are the student's own parameter names
                bound = inspect.signature(self.namespace[name]).bind(*args, **keywords)
                bound.apply_defaults()
                args = bound.args
            value = thaw(repairs.call(name, [freeze(argument) for argument in args]))
            return np.float64(value) if isinstance(value, float) else value

        relay.__name__ = name
        return relay

    def _note_last_error(self) -> None:
        """In a live notebook, remember which names the most recent traceback left unmade."""
        error = getattr(sys, "last_value", None)
        step = getattr(error, "__traceback__", None)
        while step and step.tb_frame.f_globals is not self.namespace:
            step = step.tb_next
        if error and step:
            source = "".join(linecache.getlines(step.tb_frame.f_code.co_filename))
            for s in split(0, source):
                end = s.node.end_lineno if isinstance(s.node, ast.stmt) else None
                if s.line <= step.tb_lineno <= (end or 0):
                    self.faults.update(dict.fromkeys(s.binds, describe(error, self.namespace)))


def is_blank(value: Any) -> bool:
    """Whether this is `...`, or a function whose body does nothing."""
    if not inspect.isfunction(value):
        return value is Ellipsis
    if value.__code__.co_names:
        return False
    return all(
        step.opname in ("RESUME", "NOP", "RETURN_VALUE")
        or (step.opname in ("LOAD_CONST", "RETURN_CONST") and step.argval in (None, ...))
        for step in dis.get_instructions(value)
    )


class _Output(io.StringIO):
    """Drops what is printed, and remembers that something was."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)
