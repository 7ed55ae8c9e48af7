"""A notebook's globals, and what checks ask: `evaluate`, `uses`, `overwritten` and `revise`.

All take and return plain data, so the grader can ask them of another process.
"""

import ast
import builtins
import inspect
import io
import linecache
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any

import numpy as np
from IPython.core.async_helpers import get_asyncio_loop
from msgspec.structs import asdict
from scipy.optimize import OptimizeResult, minimize

from . import faults
from .cells import FILENAME, SHOWN, Statement, link, needed_for, overwriting, split
from .faults import Fault
from .mode import grading
from .names import ANY, read
from .slips.bench import Bench
from .slips.draft import draft_of
from .stubs import is_blank
from .values import clip, freeze, packed, thaw

STAND_IN = "__workspace__"
_GIVEN_FROM = 10_001  # cell numbers for the lab's own code, past any that a notebook can have


def _whole_result(**fields: Any) -> OptimizeResult:
    """An example gives the fields that matter, and an answer may look at any that a run has."""
    x, steps, success = fields.get("x", np.zeros(2)), fields.get("nit", 0), fields.get("success")
    usual = {
        "message": "Optimization terminated successfully." if success else "It did not converge.",
        "status": 0 if success else 2,
        "x": x,
        "jac": np.full(len(x), 0.0 if success else 1.0),
        "hess_inv": np.eye(len(x)),
        "nit": steps,
        "nfev": (steps + 1) * (len(x) + 1),
        "njev": steps + 1,
    }
    return OptimizeResult(usual | fields)


# What an expression may use whatever the notebook did to these names.
TOOLS = vars(builtins) | {
    "np": np,
    "OptimizeResult": _whole_result,
    "minimize": minimize,
    "__builtins__": builtins,
}


@dataclass(frozen=True)
class Repairs:
    """Correct versions of earlier answers. The functions stay with the grader, behind `call`."""

    values: Mapping[str, Any]
    functions: Sequence[str]
    call: Callable[[str, list[Any]], Any]
    as_made: bool = False  # also leave out the later lines that overwrite what it rests on


AS_MADE = Repairs({}, [], lambda *_: None, as_made=True)


class Workspace:
    def __init__(
        self,
        namespace: dict[str, Any],
        sources: Sequence[str],
        labels: Sequence[str] = (),
        given: Sequence[str] = (),
    ) -> None:
        """`labels` says what a student calls each source. `given` is the lab's own code."""
        self.namespace = namespace
        self.sources = sources
        self.labels = labels
        self.given = given
        self.faults: dict[str, Fault] = {}  # why a name was not made
        self.outdated: set[str] = set()  # names that hold a value which their code no longer makes
        self.memo: dict[Any, Any] = {}  # what one test has worked out, for the others
        self._benches: dict[str, Bench] = {}
        self._shown: Any = namespace.get(SHOWN)
        self._repaired: dict[tuple[Any, ...], Workspace] = {}

    @classmethod
    def of(cls, env: Mapping[str, Any]) -> "Workspace":
        """The workspace behind the `env` that Otter gives a test."""
        if (stand_in := env.get(STAND_IN)) is not None:
            return stand_in  # type: ignore[no-any-return]
        assert isinstance(env, dict)
        # Stock Otter. IPython's history ends with the cell that is running the tests.
        return cls(env, list(env.get("In", []))[1:-1])

    def guard(self, statement: Statement | None = None) -> AbstractContextManager[None]:
        """Surrounds every piece of student code. The grader puts its limits here."""
        return nullcontext()

    def split(self, cell: int, source: str) -> list[Statement]:
        name = FILENAME.format(cell)
        linecache.cache[name] = (len(source), None, io.StringIO(source).readlines(), name)
        return split(cell, source)

    @cached_property
    def statements(self) -> list[Statement]:
        own = [self.split(cell, source) for cell, source in enumerate(self.sources, 1) if source]
        given = [self.split(cell, source) for cell, source in enumerate(self.given, _GIVEN_FROM)]
        return link(own, [statement for cell in given for statement in cell])

    def run(self) -> list[tuple[Statement, Fault]]:
        """Run every statement, carrying on past those that fail. Returns those, with the faults."""
        return [(s, fault) for s in self.statements if (fault := self._execute(s))]

    def uses(self, name: str) -> list[str]:
        """The global names that the final definition of `name` rests on."""
        last = {bound: s for s in self.statements for bound in s.binds}
        found, pending = {name}, [name]
        while pending:
            if statement := last.get(pending.pop()):
                pending += statement.reads - found
                found |= statement.reads
        return sorted(found - {name})

    def overwritten(self, name: str, expressions: Sequence[str]) -> list[str]:
        """Where later lines change what these rest on. A live kernel has no order to go by."""
        later = self._overwriting(name, _read_by(expressions)) if grading() else []
        return [self._locate(FILENAME.format(s.cell), s.line)[0] for s in later[-3:]]

    def evaluate(
        self, name: str, expressions: Sequence[str], repairs: Repairs | None = None
    ) -> list[dict[str, Any]]:
        """What each expression about `name` gives. With `repairs`, `name` is first made again."""
        workspace = self._repair(name, repairs, expressions) if repairs else self
        made = name in workspace.namespace and name not in workspace.outdated
        if made and not is_blank(workspace.namespace[name]):
            with _unwarned():
                return workspace._evaluate_all(name, expressions)
        if fault := workspace.faults.get(name):
            outcome = {"state": "unmade", **asdict(fault)}
        else:
            outcome = {"state": "blank" if made else "undefined"}
        return [outcome] * len(expressions)

    def revise(
        self, name: str, expressions: Sequence[str], repairs: Repairs | None, plan: dict[str, Any]
    ) -> dict[str, Any]:
        """What the expressions give after each edit in the plan, which `slip_search` describes."""
        if name not in self._benches:
            draft = draft_of(name, self.statements, plan["answers"], plan["stated"])
            self._benches[name] = Bench(draft)
        bench = self._benches[name]
        if not expressions:
            found = [self._locate(FILENAME.format(p.cell), p.line) for p in bench.pieces]
            tries = [{"outcomes": [], "steps": 0, "slips": bench.slips(p)} for p in plan["tries"]]
            return {"tries": tries, "sources": [{"where": w, "place": at} for w, at in found]}
        originals = dict(self.namespace)
        if repairs:
            originals |= self._repair(name, repairs, expressions).namespace
            originals |= {key: self._relay(key, repairs) for key in repairs.functions}
        originals.pop(name, None)

        def evaluate(edited: dict[str, Any]) -> list[dict[str, Any]]:
            if name not in edited:
                return [{"state": "unmade"}] * len(expressions)
            return Workspace(edited, ())._evaluate_all(name, expressions)

        with _unwarned(), redirect_stdout(_Output()):
            return {
                "tries": list(bench.tries(plan, originals, evaluate, self.guard)),
                "sources": [],
            }

    def fault(self, error: BaseException, statement: Statement | None = None) -> Fault:
        """The error and its place. A missing name is traced to the error that left it unmade."""
        if isinstance(error, NameError) and error.name in self.faults:
            return self.faults[error.name]
        lines = faults.own_lines(error, self.namespace)
        if statement and not lines:
            lines = [(FILENAME.format(statement.cell), statement.line)]
        where, place = self._locate(*lines[-1]) if lines else ("", None)
        if lines and lines[0][0] != lines[-1][0]:  # the cause may be what that cell was given
            where += f"\nReached from {self._locate(*lines[0])[0]}"
        return Fault(faults.summary(error), where, place, faults.lacking(error))

    def _overwriting(self, name: str, read: Iterable[str]) -> list[Statement]:
        questions = [n for n, label in enumerate(self.labels, 1) if label.startswith("Question")]
        return overwriting(name, read, self.statements, questions)

    def _locate(self, filename: str, line: int) -> tuple[str, tuple[int, int] | None]:
        if filename.startswith(faults.IN_A_CELL):
            cell = int(filename[len(faults.IN_A_CELL) : -1])
        else:  # a kernel names a cell's code in its own way
            source = "".join(linecache.getlines(filename)).strip()
            cell = next((n for n, s in enumerate(self.sources, 1) if s.strip() == source), 0)
        label = self.labels[cell - 1] if 0 < cell <= len(self.labels) else "one of the cells"
        text = clip(linecache.getline(filename, line).strip(), 120)
        where = f"{label}, line {line}" + (f": `{text}`" if text else "")
        return where, (cell, line) if 0 < cell <= len(self.sources) else None

    def _evaluate_all(self, name: str, expressions: Sequence[str]) -> list[dict[str, Any]]:
        """Code that had to be stopped fails the whole batch, so it is not waited for again."""
        outcomes: list[dict[str, Any]] = []
        for expression in expressions:
            stopped = outcomes and outcomes[-1].get("error", "").startswith(faults.STOPPED)
            outcomes.append(outcomes[-1] if stopped else self._evaluate(name, expression))
        return outcomes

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
                value = freeze(eval(compiled(expression), scope))
        except BaseException as error:
            self._let_stop_button_by(error)
            return {"state": "raised", **asdict(self.fault(error))}
        changed = any(a.shape != b.shape or a.tobytes() != b.tobytes() for a, b in arrays)
        return {"state": "returned", "value": value, "changed": changed, "printed": output.used}

    def _execute(self, statement: Statement) -> Fault | None:
        try:
            with self.guard(statement):
                value = eval(statement.code, self.namespace)
                if statement.code.co_flags & inspect.CO_COROUTINE:  # it has a top-level `await`
                    value = get_asyncio_loop().run_until_complete(value)
        except BaseException as error:
            self._let_stop_button_by(error)
            fault = self.fault(error, statement)
            self.faults.update(dict.fromkeys(statement.binds - {ANY}, fault))
            return fault
        if value is not None and self.namespace.get(SHOWN) is self._shown:
            self.namespace[SHOWN] = self._shown = value
        return None

    def _let_stop_button_by(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt) and not grading():
            raise error

    def _repair(self, name: str, repairs: Repairs, expressions: Sequence[str]) -> "Workspace":
        """Run the statements that make `name` in new globals where earlier answers are right."""
        also = _read_by(expressions) if repairs.as_made else frozenset()
        attempt = (name, repairs.as_made, also, *repairs.values, *repairs.functions)
        if attempt not in self._repaired:
            later = self._overwriting(name, also) if repairs.as_made else []
            statements = [each for each in self.statements if each not in later]
            given = {key: thaw(value) for key, value in repairs.values.items()}
            given |= {key: self._relay(key, repairs) for key in repairs.functions}
            fresh = Workspace({"__name__": "__main__", **given}, self.sources, self.labels)
            fresh.guard = self.guard  # type: ignore[method-assign]
            with redirect_stdout(_Output()):
                for statement in needed_for([name, *also.difference(given)], statements, given):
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
            value = thaw(repairs.call(name, [packed(argument) for argument in args]))
            return np.float64(value) if isinstance(value, float) else value

        relay.__name__ = name
        return relay


def _read_by(expressions: Sequence[str]) -> frozenset[str]:
    return frozenset(name for each in expressions for name in read(ast.parse(each)))


@lru_cache(maxsize=4096)
def compiled(expression: str) -> CodeType:
    return compile(expression, "<example>", "eval", dont_inherit=True)


@contextmanager
def _unwarned() -> Iterator[None]:
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        yield


class _Output(io.StringIO):
    """Drops what is printed, and remembers that something was."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)
