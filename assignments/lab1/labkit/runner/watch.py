"""The limits that student code cannot switch off, measured from the judge's side."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from . import limits, trace
from .wire import Lost, Proceed

POLL = 0.05


class Stuck(Lost):
    """The process is alive and not getting on, so its stack shows the line to blame."""


class Exhausted(Exception):
    """The submission has used all its time."""


class Trouble(Exception):
    """The grader or its machine failed. That must never become a mark."""


class Budget:
    """One submission's time, across every start of its process."""

    def __init__(self) -> None:
        self.spent = 0.0
        self.spare = 0.0  # the part that went on statements that no answer needs
        self.overruns = 0  # how many of the other steps had to be stopped
        self._deadline = time.monotonic() + limits.WALL_SECONDS

    def charge(self, seconds: float) -> None:
        self.spent += seconds
        if self.spent > limits.SECONDS:
            raise Exhausted
        if time.monotonic() > self._deadline:
            raise Trouble(f"it was not finished after {limits.WALL_SECONDS:.0f} seconds")


class Watch:
    def __init__(self, pid: int, folder: Path, budget: Budget) -> None:
        self._process = psutil.Process(pid)
        self._folder = folder
        self._budget = budget
        self._cpu = sum(self._process.cpu_times()[:2])
        self._looked = time.monotonic()
        self._step = 0.0
        self._seconds = limits.step_seconds(budget.overruns)

    def grant(self) -> Proceed:
        """Set the limit on the steps to come. The process is told, so it can stop them itself."""
        self._seconds = limits.step_seconds(self._budget.overruns)
        self.begin_step()
        return Proceed(self._seconds, min(self._seconds, limits.spare_seconds(self._budget.spare)))

    def end_step(self, spare: bool, overran: bool) -> None:
        if spare:
            self._budget.spare += self._step
        elif overran and self._step > self._seconds / 2:
            self._budget.overruns += 1

    def begin_step(self) -> None:
        self._step = 0.0

    def add(self, seconds: float) -> None:
        """Count time against the current step, whichever process spent it."""
        self._step += seconds
        self._budget.charge(seconds)

    def tick(self, timed_out: bool) -> None:
        if timed_out or time.monotonic() - self._looked > 2 * POLL:
            self.look(timed_out)

    def look(self, timed_out: bool = False) -> None:
        self._looked = time.monotonic()
        try:
            with self._process.oneshot():
                cpu = sum(self._process.cpu_times()[:2])
                asleep = self._process.status() == psutil.STATUS_SLEEPING
                threads = self._process.num_threads()
        except psutil.NoSuchProcess:
            return  # the channel is about to say so
        # Waiting for a core or a disk is not counted, so a busy machine changes no mark.
        resting = (asleep or sys.platform != "linux") and cpu == self._cpu
        idle = timed_out and (resting or (asleep and threads == 1))
        used = max(cpu - self._cpu, POLL if idle else 0)
        self._cpu = cpu
        self.add(used)
        if self._step > self._seconds + 1:
            did = "waited" if idle else "ran"
            raise Stuck(f"{did} past the time limit of {self._seconds:g} s")
        if threads > 4 * limits.THREADS and sys.platform == "linux":
            raise Lost("started too many threads")
        if _overflows(self._folder):
            raise Lost("wrote too much to disk")

    def ask_for_stack(self, path: Path) -> None:
        if sys.platform != "win32":
            with suppress(psutil.NoSuchProcess):
                self._process.send_signal(signal.SIGUSR1)
                for _ in range(50):
                    time.sleep(0.02)
                    if trace.read(path).has_stack:
                        return

    def kill(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()


def _overflows(folder: Path) -> bool:
    size, count, pending = 0, 0, [str(folder)]
    while pending:
        try:
            with os.scandir(pending.pop()) as entries:
                for entry in entries:
                    size += entry.stat(follow_symlinks=False).st_size
                    count += 1
                    if size > limits.DISK or count > limits.FILES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return True  # a folder that cannot be measured could hold anything
    return False
