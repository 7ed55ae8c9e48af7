"""The judge's conversation with one submission, carried across restarts of its process.

When the process dies or must be killed, the line to blame is disarmed and the notebook is run
again in a new one. So a crash costs what an exception on that line would, and costs time once.
"""

import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from . import limits, trace, wire
from .launcher import Launcher, remove
from .watch import POLL, Budget, Exhausted, Stuck, Watch

Answer = TypeVar("Answer")
_RESTART_SECONDS = 0.25


class NotStarted(Exception):
    """No confined process could be had. No student code ran."""


class Session:
    """Offers what `labkit`'s `Workspace` does, with nothing that comes back trusted."""

    def __init__(self, launcher: Launcher, sources: list[str], data: Sequence[Path]) -> None:
        self.stopped = False
        self._launcher = launcher
        self._sources = sources
        self._data = data
        self._trace = launcher.root / f"trace-{os.getpid()}"
        self._budget = Budget()
        self._broken: dict[trace.Site, str] = {}
        self._loops: set[str] = set()
        self._hopeless: dict[tuple[str, bool], str] = {}  # requests that kill the process
        self._ended = ""
        self._channel: wire.Channel[wire.ToJudge] | None = None

    def run(self) -> list[tuple[int, str, str]]:
        """Run the notebook. Returns the cell, error and place of each statement that failed."""
        self._request(None, wire.Ran, ("", False))
        if self._ended:
            return [(0, f"Stopped: the notebook {self._ended}", "")]
        return [(cell, error[:400], where[:200]) for cell, error, where in self._faults[:100]]

    def evaluate(
        self, name: str, expressions: Sequence[str], repairs: Any = None
    ) -> list[dict[str, Any]]:
        key = (name, repairs is not None)
        values, functions = (repairs.values, repairs.functions) if repairs else (None, [])
        request = wire.Evaluate(name, list(expressions), values, functions)
        answer = self._request(request, wire.Outcomes, key, repairs)
        if answer and len(answer.outcomes) == len(expressions):
            return [
                {**msgspec.structs.asdict(o), "error": o.error[:400], "where": o.where[:200]}
                for o in answer.outcomes
            ]
        reason = self._ended or self._hopeless.get(key, wire.GARBLED)
        return [{"state": "raised", "error": f"Stopped: it {reason}"}] * len(expressions)

    def uses(self, name: str) -> list[str]:
        answer = self._request(wire.Uses(name), wire.Names, (name, False))
        return answer.names if answer else []

    def close(self) -> None:
        if self._channel:
            self._watch.kill()
            self._channel.connection.close()
            self._channel = None
            remove(self._folder)

    def _request(
        self,
        request: msgspec.Struct | None,
        kind: type[Answer],
        key: tuple[str, bool],
        repairs: Any = None,
    ) -> Answer | None:
        """The answer, after as many restarts as help; None if there is none to be had."""
        while not self._ended and key not in self._hopeless:
            running_notebook = not self._channel
            try:
                try:
                    if not self._channel:
                        self._start()
                        running_notebook = False
                    return self._exchange(request, kind, repairs) if request else None
                except wire.Lost as lost:
                    self._recover(lost, None if running_notebook else key)
            except Exhausted:
                self._ended = f"used all of its {limits.SECONDS:.0f} seconds"
                self.stopped = True
                self.close()
        return None

    def _start(self) -> None:
        self._folder = Path(tempfile.mkdtemp(dir=self._launcher.root))
        for path in self._data:
            shutil.copyfile(path, self._folder / path.name)
        broken = [wire.Broken(*site, reason) for site, reason in self._broken.items()]
        start = wire.Start(
            str(self._folder), str(self._trace), self._sources, broken, sorted(self._loops)
        )
        try:
            connection = self._launcher.launch()
            connection.settimeout(POLL)
            channel = wire.Channel(connection, wire.TO_JUDGE, tick=lambda _: self._budget.charge(0))
            channel.send(start)
            hello = channel.receive()
        except (wire.Lost, OSError) as error:
            raise NotStarted(self._launcher.last_words() or str(error)) from None
        assert isinstance(hello, wire.Hello)
        self._watch = Watch(hello.pid, self._folder, self._budget)
        channel.tick = self._watch.tick
        self._channel = channel
        self._faults = self._exchange(wire.Proceed(self._watch.grant()), wire.Ran).faults

    def _exchange(self, request: msgspec.Struct, kind: type[Answer], repairs: Any = None) -> Answer:
        assert self._channel
        self._watch.begin_step()
        self._channel.send(request)
        while not isinstance(message := self._channel.receive(), kind):
            if isinstance(message, wire.Beat):
                if message.loop and len(self._loops) < 1000:
                    self._loops.add(message.loop[:100])
                    self.stopped = True
                self._watch.look()
                self._budget.charge(0.001)
                self._channel.send(wire.Proceed(self._watch.grant()))
            elif isinstance(message, wire.Call) and repairs:
                self._channel.send(self._call(repairs, message))
            else:
                raise wire.Lost(wire.GARBLED)
        return message

    def _call(self, repairs: Any, call: wire.Call) -> wire.Reply:
        began = time.process_time()
        try:
            with _at_most(limits.step_seconds(self._budget.spent)):
                reply = wire.Reply(repairs.call(call.function, call.arguments))
        except Exception as error:
            reply = wire.Reply(error=(type(error).__name__, str(error)[:300]))
        self._watch.add(time.process_time() - began)
        return reply

    def _recover(self, lost: wire.Lost, key: tuple[str, bool] | None) -> None:
        """Blame the narrowest thing not yet blamed: a line, its statement, then the request."""
        self.stopped = True
        if isinstance(lost, Stuck):
            self._watch.ask_for_stack(self._trace)
        self.close()
        remains = trace.read(self._trace)
        reason = remains.reason or str(lost)
        suspects = [remains.frame, remains.statement]
        if key is None and remains.statement:
            suspects.append((remains.statement[0], 0))
        if site := next((s for s in suspects if s and s not in self._broken), None):
            self._broken[site] = reason
        elif key:
            self._hopeless[key] = reason
        else:
            self._ended = reason
        self._budget.charge(_RESTART_SECONDS)


@contextmanager
def _at_most(seconds: float) -> Iterator[None]:
    """The student chooses the arguments of a `Call`, and could ask for a billion steps."""
    if sys.platform == "win32":
        yield
        return

    def expire(*_: object) -> None:
        raise TimeoutError("it ran past the time limit")

    signal.signal(signal.SIGPROF, expire)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
