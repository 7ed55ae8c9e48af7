"""Inside the student process: interrupt slow code, and disarm lines that brought it down.

This is a courtesy that keeps one fault from costing other marks. Student code can switch it off;
the limits that hold regardless are in `watch` and `confine`.
"""

import ast
import builtins
import mmap
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import _exit
from types import FrameType
from typing import Any

from labkit.cells import Statement
from labkit.faults import Stopped
from labkit.workspace import Workspace

from . import limits
from .trace import Trace
from .wire import Broken, Start

_TICK = 0.025


class GuardedWorkspace(Workspace):
    def __init__(
        self,
        namespace: dict[str, Any],
        start: Start,
        trace: Trace,
        seconds: float,
        beat: Callable[[str], float],
    ) -> None:
        super().__init__(namespace, start.sources)
        self._broken: Sequence[Broken] = start.broken
        self._loops = set(start.loops)
        self._trace = trace
        self._seconds = seconds
        self._beat = beat
        self._began = self._last_beat = time.thread_time()
        self._first_seen: dict[FrameType, float] = {}
        self._caught = ""
        self._interruptions = 0
        vars(builtins)["__stopped__"] = Stopped
        _cap_threads()
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, self._tick)
            signal.setitimer(signal.ITIMER_PROF, _TICK, _TICK)

    @contextmanager
    def guard(self, cell: int = 0, line: int = 0) -> Iterator[None]:
        self._trace.enter(cell, line)
        self._began, self._caught, self._interruptions = time.thread_time(), "", 0
        try:
            yield
        except (MemoryError, Stopped, RuntimeError) as error:
            self._first_seen.clear()
            traceback.clear_frames(error.__traceback__)
            self._need_headroom(cell, line)
            raise
        finally:
            self._first_seen.clear()
            if self._caught or time.thread_time() - self._last_beat > _TICK:
                self._seconds = self._beat(self._caught)
                self._last_beat = time.thread_time()

    def split(self, cell: int, source: str) -> list[Statement]:
        broken = [each for each in self._broken if each.cell == cell]
        if whole := next((each for each in broken if each.line == 0), None):
            return [Statement(cell, 1, source, SyntaxError(f"this cell {whole.reason}"))]
        with self.guard(cell, 0):
            statements = super().split(cell, source)
        for each in broken:
            for statement in statements:
                binds = statement.binds  # as the student wrote it, so the fault is put on these
                if isinstance(statement.node, ast.stmt):
                    statement.node = _Disarm(each).visit(statement.node)
                statement.binds = binds
        return statements

    def _tick(self, _signal: int, frame: FrameType | None) -> None:
        """The loop is in the innermost call that has lasted, not in whatever it is calling now."""
        now = time.thread_time()
        stack = [f for f, _ in traceback.walk_stack(frame) if f.f_code.co_filename[:5] == "<cell"]
        self._first_seen = {f: self._first_seen.get(f, now) for f in stack}
        overrun = now - self._began > self._seconds
        for each in stack:
            age = now - self._first_seen[each]
            if (overrun and (age > self._seconds / 2 or each is stack[-1])) or (
                age > limits.REPEAT_SECONDS and _identity(each) in self._loops
            ):
                self._interrupt(each)

    def _interrupt(self, frame: FrameType) -> None:
        reason = "ran past the time limit"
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

    def _need_headroom(self, cell: int, line: int) -> None:
        """A global that has filled the memory would make later, innocent lines fail."""
        try:
            mmap.mmap(-1, limits.MEMORY // 4).close()
        except (OSError, MemoryError):
            self._trace.enter(cell, line)
            self._trace.note("ran out of memory")
            _exit(1)


def _identity(frame: FrameType) -> str:
    code = frame.f_code
    return f"{code.co_filename}:{code.co_firstlineno}:{code.co_name}"[:100]


def _cap_threads() -> None:
    start = threading.Thread.start

    def capped(self: threading.Thread) -> None:
        if threading.active_count() >= limits.THREADS:
            raise RuntimeError(f"a notebook may run at most {limits.THREADS} threads")
        start(self)

    threading.Thread.start = capped  # type: ignore[method-assign]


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
