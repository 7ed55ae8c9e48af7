"""The judge's conversation with one submission, carried across restarts of its process.

When the process is stuck, or is lost twice at one place, the line to blame is disarmed and the
notebook is run again in a new one. So a crash costs what an exception on that line would.
"""

import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import psutil

from ..faults import Fault
from ..notebook import Notebook
from ..places import cell_labels
from . import limits, trace, wire
from .launcher import Launcher, remove
from .watch import POLL, Budget, Exhausted, Stuck, Trouble, Watch

Answer = TypeVar("Answer")
Report = TypeVar("Report", Fault, wire.Outcome)
_RESTART_SECONDS = 0.25


@dataclass(frozen=True)
class Provided:
    """What a lab's students were given, as far as running their notebooks depends on it."""

    questions: Mapping[str, str]  # id -> the name that it grades
    data: Sequence[Path]
    given: Sequence[str]  # the code cells that the lab provides


class Session:
    """Offers what `labkit`'s `Workspace` does, with nothing that comes back trusted."""

    def __init__(self, launcher: Launcher, notebook: Notebook, provided: Provided) -> None:
        self.stopped = False  # some code crashed or ran into a limit
        self.ended = ""  # why nothing more can be asked; completes "the notebook ..."
        self.lacking: dict[str, str] = {}  # answer -> a missing package that it rests on
        self._launcher = launcher
        self._notebook = notebook
        self._provided = provided
        self._trace = launcher.root / f"trace-{os.getpid()}"
        self._budget = Budget()
        self._broken: dict[trace.Site, str] = {}
        self._suspects: set[object] = set()  # where the process has been lost once
        self._loops: set[str] = set()
        self._hopeless: dict[tuple[str, bool], str] = {}  # requests that kill the process
        self._unsearchable: set[str] = set()  # answers of which an edit killed it
        self._searched = limits.SECONDS - limits.SEARCH_SECONDS  # the clock while edits run
        self._failed: list[wire.Failed] = []
        self._channel: wire.Channel[wire.ToJudge] | None = None

    def run(self) -> list[wire.Failed]:
        """Run the notebook. Returns the statements that failed, those that answers need first."""
        self._request(None, wire.Ran, ("", False))
        for failed in self._failed:
            for name in failed.needed_by:
                self._note_lack(name, failed.fault.lacking)
        return [
            wire.Failed(each.cell, _bounded(each.fault), each.needed_by)
            for each in self._failed[: wire.MOST_FAILED]
        ]

    def evaluate(
        self, name: str, expressions: Sequence[str], repairs: Any = None
    ) -> list[dict[str, Any]]:
        key = (name, repairs is not None)
        request = wire.Evaluate(name, list(expressions), *_sent(repairs))
        answer = self._request(request, wire.Outcomes, key, repairs)
        if answer and len(answer.outcomes) == len(expressions):
            for outcome in answer.outcomes:
                self._note_lack(name, outcome.lacking)
            return [msgspec.structs.asdict(_bounded(outcome)) for outcome in answer.outcomes]
        reason = self.ended or self._hopeless.get(key, wire.GARBLED)
        return [{"state": "raised", "error": f"Stopped: it {reason}"}] * len(expressions)

    def revise(
        self, name: str, expressions: Sequence[str], repairs: Any, plan: dict[str, Any]
    ) -> dict[str, Any]:
        """Edits are the grader's doing, so their time and their crashes are not the student's."""
        request = wire.Revise(name, list(expressions), *_sent(repairs), plan)
        answer = wire.Revised()
        self._request(None, wire.Ran, ("", False))
        if self._channel and name not in self._unsearchable and self._searched < limits.SECONDS:
            budget, stopped = self._budget, self.stopped
            spent, overruns, budget.spent = budget.spent, budget.overruns, self._searched
            try:
                answer = self._exchange(request, wire.Revised, repairs)
            except (wire.Lost, Exhausted):
                self._unsearchable.add(name)
                self.close()
                try:
                    self._start()
                except (wire.Lost, Exhausted):
                    self.close()
            self._searched, self.stopped = budget.spent, stopped
            budget.spent, budget.overruns = spent, overruns
        if any(len(each.outcomes) != len(expressions) for each in answer.tries):
            answer = wire.Revised()
        return msgspec.to_builtins(answer, enc_hook=repr)  # type: ignore[no-any-return]

    def uses(self, name: str) -> list[str]:
        answer = self._request(wire.Uses(name), wire.Names, (f"uses {name}", False))
        return answer.names if answer else []

    def overwritten(self, name: str, expressions: Sequence[str]) -> list[str]:
        request = wire.Overwritten(name, list(expressions))
        answer = self._request(request, wire.Names, (f"uses {name}", False))
        return [where[:200] for where in answer.names[:3]] if answer else []

    def close(self) -> None:
        if self._channel:
            self._watch.kill()
            self._channel.connection.close()
            self._channel = None
            remove(self._folder)
            self._need_disk()

    def _note_lack(self, name: str, package: str) -> None:
        if package.isidentifier() and name in self._provided.questions.values():
            self.lacking.setdefault(name, package[:100])

    def _need_disk(self) -> None:
        """On a full disk right code fails too. What the notebook itself wrote is its own affair."""
        if shutil.disk_usage(self._launcher.root).free < 2 * limits.FILE_SIZE:
            raise Trouble(f"the disk that holds {self._launcher.root.parent} is nearly full")

    def _request(
        self,
        request: msgspec.Struct | None,
        kind: type[Answer],
        key: tuple[str, bool],
        repairs: Any = None,
    ) -> Answer | None:
        """The answer, after as many restarts as help; None if there is none to be had."""
        while not self.ended and key not in self._hopeless:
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
                self.ended = f"used all of its {limits.SECONDS:.0f} seconds"
                self.stopped = True
                self.close()
        return None

    def _start(self) -> None:
        self._need_disk()
        cells = self._notebook.cells
        try:
            self._folder = Path(tempfile.mkdtemp(dir=self._launcher.root))
            for path in self._provided.data:
                shutil.copyfile(path, self._folder / path.name)
            start = wire.Start(
                str(self._folder),
                str(self._trace),
                [cell.source if cell.kind == "code" else "" for cell in cells],
                cell_labels(cells, self._provided.questions),
                list(self._provided.given),
                list(self._provided.questions.values()),
                [wire.Broken(*site, reason) for site, reason in self._broken.items()],
                sorted(self._loops),
                in_step=bool(self._suspects),
            )
            connection = self._launcher.launch()
            connection.settimeout(POLL)
            channel = wire.Channel(connection, wire.TO_JUDGE, tick=lambda _: self._budget.charge(0))
            channel.send(start)
            hello = channel.receive()
            assert isinstance(hello, wire.Hello)
            self._watch = Watch(hello.pid, self._folder, self._budget)
        except (wire.Lost, OSError, psutil.Error) as error:
            raise Trouble(self._launcher.last_words() or str(error)) from None
        channel.tick = self._watch.tick
        self._channel = channel
        self._failed = self._exchange(self._watch.grant(), wire.Ran).failed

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
                self._watch.end_step(message.spare, overran=bool(message.loop))
                self._budget.charge(0.001)
                self._channel.send(self._watch.grant())
            elif isinstance(message, wire.Call) and repairs:
                self._channel.send(self._call(repairs, message))
            else:
                raise wire.Lost(wire.GARBLED)
        return message

    def _call(self, repairs: Any, call: wire.Call) -> wire.Reply:
        began = time.process_time()
        try:
            with _at_most(limits.step_seconds(self._budget.overruns)):
                reply = wire.Reply(repairs.call(call.function, call.arguments))
        except Exception as error:
            reply = wire.Reply(error=(type(error).__name__, str(error)[:300]))
        self._watch.add(time.process_time() - began)
        return reply

    def _recover(self, lost: wire.Lost, key: tuple[str, bool] | None) -> None:
        """Blame the narrowest thing not yet blamed: a line, its statement, then the request."""
        if isinstance(lost, Stuck):
            self._watch.ask_for_stack(self._trace)
        self.close()
        remains = trace.read(self._trace)
        self._watch.end_step(remains.spare, overran=True)
        self._budget.charge(_RESTART_SECONDS)
        reason = remains.reason or str(lost)
        # Scratch work that misuses an answer's function is to blame, and not that function.
        places = [None if remains.spare else remains.frame, remains.statement]
        if key is None and remains.statement:
            places.append((remains.statement[0], 0))
        site = next((s for s in places if s and s not in self._broken), None)
        # It may have been killed from outside, or have moved on before the harm was noticed.
        if not (remains.reason or isinstance(lost, Stuck) or (site or key) in self._suspects):
            self._suspects.add(site or key)
            return
        self.stopped = True
        if site:
            self._broken[site] = reason
        elif key:
            self._hopeless[key] = reason
        else:
            self.ended = reason


def _sent(repairs: Any) -> tuple[Any, list[str], bool]:
    if not repairs:
        return None, [], False
    return repairs.values, repairs.functions, getattr(repairs, "as_made", False)


def _bounded(report: Report) -> Report:
    return msgspec.structs.replace(report, error=report.error[:400], where=report.where[:400])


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
