"""Sharing submissions among the judge's worker processes."""

import importlib
import itertools
import multiprocessing
import os
import platform
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import version
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import msgpack

from labkit.notebook import Notebook
from labkit.runner.launcher import CAN_FORK, Launcher, open_launcher

from .. import __version__, kit
from ..bundle import Bundle, autograder_files, unpacked
from ..results import Result
from ..sandbox import Confinement
from . import worker

Key = TypeVar("Key")


class Judge:
    def __init__(
        self,
        bundle: Bundle,
        launcher: Launcher,
        jobs: int | None = None,
        secrets: Sequence[Path] = (),
    ) -> None:
        self.manifest = bundle.manifest
        self.digests = bundle.digests()
        self.versions = {
            "logitlab": __version__,
            "python": platform.python_version(),
            **{name: version(name) for name in ("otter-grader", "numpy", "pandas", "scipy")},
        }
        self._jobs = jobs or _cores()
        self.folder = bundle.folder
        self.launcher = launcher
        self._proved = False
        launcher.load(bundle.public, [*secrets, bundle.folder, kit.ROOT])

    def grade(self, notebooks: Iterable[tuple[Key, Notebook]]) -> Iterator[tuple[Key, Result]]:
        """Results as they finish. A notebook is taken from `notebooks` when a worker is free."""
        waiting = iter(notebooks)
        idle: list[Connection] = []
        busy: dict[Connection, Key] = {}
        finished: list[tuple[Key, Result]] = []
        # Not ProcessPoolExecutor: one killed worker fails all its jobs, and can hang Python 3.10.
        with ExitStack() as workers:
            while True:
                for key, notebook in itertools.islice(waiting, self._jobs - len(busy)):
                    connection = idle.pop() if idle else self._start_worker(workers)
                    busy[connection] = key
                    with suppress(OSError):  # a dead worker shows when its answer is read
                        connection.send_bytes(msgpack.encode(notebook))
                yield from finished
                if not busy:
                    return
                finished = []
                for connection in cast(list[Connection], wait(list(busy))):
                    try:
                        result = connection.recv()
                        idle.append(connection)
                    except (EOFError, OSError):
                        result = worker.failure("its process was killed")
                    finished.append((busy.pop(connection), result))

    def _start_worker(self, workers: ExitStack) -> Connection:
        # Imported once here, and not in each worker: the scorer, and what labs' tests use.
        for shared in (f"{__package__}.scoring", "pandas") if CAN_FORK else ():
            importlib.import_module(shared)
        context: Any = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=worker.serve, args=(theirs, self.folder, self.launcher))
        with theirs:
            process.start()
        workers.enter_context(ours)
        workers.callback(process.join)
        workers.callback(process.kill)
        if not self._proved:  # while that worker loads the tests
            from ..sandbox.probe import prove

            prove(self.launcher)
            self._proved = True
        return cast(Connection, ours)


@contextmanager
def open_judge(
    lab: str | dict[str, bytes],
    confinement: Confinement,
    jobs: int | None = None,
    secrets: Sequence[Path] = (),
) -> Iterator[Judge]:
    """`lab` is a lab's name, the path of its Gradescope zip, or that zip's files."""
    with (
        open_launcher(confinement) as launcher,
        unpacked(autograder_files(lab) if isinstance(lab, str) else lab) as bundle,
    ):
        yield Judge(bundle, launcher, jobs, secrets)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
