"""Inside the student process: interrupt slow code, and disarm lines that brought it down.

This is a courtesy that keeps one fault from costing other marks. Student code can switch it off;
the limits that hold regardless are in `watch` and `confine`.
"""

import ast
import builtins
import mmap
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from os import _exit
from types import FrameType
from typing import Any

from ..cells import Statement, needed_for
from ..faults import IN_A_CELL, Stopped
from ..workspace import Workspace
from . import limits
from .trace import Trace
from .wire import Beat, Broken, Proceed, Start

_TICK = 0.025
_UNNEEDED = "and no answer needs it"
_NO_MEMORY = "ran out of memory"


class GuardedWorkspace(Workspace):
    def __init__(
        self,
        namespace: dict[str, Any],
        start: Start,
        trace: Trace,
        allowed: Proceed,
        ask: Callable[[Beat], Proceed],
    ) -> None:
        super().__init__(namespace, start.sources, start.labels, start.given)
        self._answers = start.answers
        self._broken: Sequence[Broken] = start.broken
        self._loops = set(start.loops)
        self._in_step = start.in_step
        self._trace = trace
        self._allowed = allowed
        self._ask = ask
        self._began = time.thread_time()
        self._unreported = 0.0  # seconds of work since the judge last heard
        self._importing = 0.0
        self._first_seen: dict[FrameType, float] = {}
        self._spare = False
        self._caught = ""
        self._interruptions = 0
        vars(builtins)["__stopped__"] = Stopped
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, self._tick)
            signal.setitimer(signal.ITIMER_PROF, _TICK, _TICK)

    @cached_property
    def _spares(self) -> set[Statement]:
        """Statements that no answer needs. They have time and memory of their own to use up."""
        needed = set(needed_for(self._answers, self.statements))
        return {s for s in self.statements if s not in needed and not s.imports}

    @contextmanager
    def guard(self, statement: Statement | None = None) -> Iterator[None]:
        spare = statement in self._spares if statement else False
        if spare and not self._allowed.spare_seconds:
            raise Stopped(f"it was skipped to save time, {_UNNEEDED}")
        site = (statement.cell, statement.line) if statement else (0, 0)
        # Globals that fill the memory would make later, innocent lines fail.
        levels = [limits.MEMORY * 3 // 4] * spare + [limits.MEMORY // 4]
        room = next(filter(_has_room, levels), 0) if statement else 0
        try:
            with self._step(*site, spare):
                yield
        except (MemoryError, Stopped, RuntimeError) as error:
            traceback.clear_frames(error.__traceback__)
            raise
        finally:
            if room and not _has_room(room):
                self._trace.enter(*site, spare)
                self._trace.note(f"kept too much memory, {_UNNEEDED}" if spare else _NO_MEMORY)
                _exit(1)

    @contextmanager
    def _step(self, cell: int, line: int, spare: bool = False) -> Iterator[None]:
        self._trace.enter(cell, line, spare)
        self._began, self._spare = time.thread_time(), spare
        self._caught, self._interruptions = "", 0
        began = time.monotonic()
        try:
            yield
        finally:
            self._first_seen.clear()
            self._unreported += time.monotonic() - began
            if self._caught or self._unreported > _TICK or (self._in_step and line):
                self._allowed = self._ask(Beat(self._caught, spare))
                self._unreported = 0

    def split(self, cell: int, source: str) -> list[Statement]:
        broken = [each for each in self._broken if each.cell == cell]
        if whole := next((each for each in broken if each.line == 0), None):
            return [Statement(cell, 1, source, SyntaxError(f"this cell {whole.reason}"))]
        with self._step(cell, 0):
            statements = super().split(cell, source)
        for each in broken:
            for statement in statements:
                # As the student wrote it, so that the fault is put on the right names.
                _ = statement.binds, statement.alters, statement.reads
                if isinstance(statement.node, ast.stmt):
                    statement.node = _Disarm(each).visit(statement.node)
        return statements

    def _tick(self, _signal: int, frame: FrameType | None) -> None:
        """The loop is in the innermost call that has lasted, not in whatever it is calling now."""
        frames = [each for each, _ in traceback.walk_stack(frame)]
        if any(each.f_code.co_name == "_find_and_load" for each in frames) and self._excuse():
            return
        now = time.thread_time()
        stack = [each for each in frames if each.f_code.co_filename.startswith(IN_A_CELL)]
        self._first_seen = {f: self._first_seen.get(f, now) for f in stack}
        seconds = self._allowed.spare_seconds if self._spare else self._allowed.seconds
        overrun = now - self._began > seconds
        for each in stack:
            age = now - self._first_seen[each]
            if overrun and each is stack[-1] and self._spare:
                self._interrupt(each, f"was slow, {_UNNEEDED}")
            if (overrun and not self._spare and (age > seconds / 2 or each is stack[-1])) or (
                age > limits.REPEAT_SECONDS and _identity(each) in self._loops
            ):
                self._interrupt(each, f"ran past the time limit of {self._allowed.seconds:g} s")

    def _excuse(self) -> bool:
        """Leave one tick of importing off both clocks, while that allowance lasts."""
        before, self._importing = self._importing, self._importing + _TICK
        if self._importing > limits.IMPORT_SECONDS:
            return False
        self._began += _TICK
        self._first_seen.clear()
        if int(2 * before) != int(2 * self._importing):
            self._ask(Beat())
        return True

    def _interrupt(self, frame: FrameType, reason: str) -> None:
        if not self._caught:
            self._caught = _identity(frame)
            self._loops.add(self._caught)
            self._trace.note(reason, frame.f_code.co_filename, frame.f_lineno or 0)
        self._interruptions += 1
        if self._interruptions > 3:  # a bare `except:` inside the loop is swallowing them
            _exit(1)
        stopped = Stopped(f"it {reason}")
        stopped.place = (frame.f_code.co_filename, frame.f_lineno or 0)
        raise stopped


def _has_room(size: int) -> bool:
    try:
        mmap.mmap(-1, size).close()
    except (OSError, MemoryError):
        return False
    return True


def _identity(frame: FrameType) -> str:
    code = frame.f_code
    return f"{code.co_filename}:{code.co_firstlineno}:{code.co_name}"[:100]


class _Disarm(ast.NodeTransformer):
    """Replaces a broken line with an error; with its whole loop or `try`, which could hide it."""

    def __init__(self, broken: Broken) -> None:
        self.broken = broken

    def visit(self, node: ast.AST) -> Any:
        if not self._holds_line(node):
            return node
        inner = [each for each in ast.walk(node) if each is not node and self._holds_line(each)]
        swallows = isinstance(node, (ast.While, ast.For, ast.Try))
        if inner and (not swallows or any(isinstance(each, ast.FunctionDef) for each in inner)):
            return self.generic_visit(node)
        error = ast.parse(f"raise __stopped__({f'it {self.broken.reason}'!r})").body[0]
        return ast.increment_lineno(error, self.broken.line - 1)

    def _holds_line(self, node: ast.AST) -> bool:
        return isinstance(node, ast.stmt) and (
            node.lineno <= self.broken.line <= (node.end_lineno or 0)
        )
