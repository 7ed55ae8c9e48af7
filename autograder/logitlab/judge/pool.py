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

from .. import __version__
from ..bundle import Bundle, autograder_files, unpacked
from ..results import Result
from ..sandbox import launcher
from . import worker

Key = TypeVar("Key")


class Judge:
    def __init__(self, bundle: Bundle, sandbox: launcher.Sandbox, jobs: int | None = None) -> None:
        self.manifest = bundle.manifest
        self.digests = bundle.digests()
        self.versions = {
            "logitlab": __version__,
            "python": platform.python_version(),
            **{name: version(name) for name in ("otter-grader", "numpy", "pandas", "scipy")},
        }
        self._jobs = jobs or _cores()
        self.folder = bundle.folder
        self.launcher = sandbox.launcher
        sandbox.load(bundle.public, bundle.folder)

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
        if launcher.CAN_FORK:  # import once what every lab's tests use, not once in each worker
            for shared in ("pandas", "scipy.optimize"):
                importlib.import_module(shared)
        context: Any = multiprocessing.get_context("fork" if launcher.CAN_FORK else "spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=worker.serve, args=(theirs, self.folder, self.launcher))
        with theirs:
            process.start()
        workers.callback(process.join)
        workers.callback(process.kill)
        return cast(Connection, workers.enter_context(ours))


@contextmanager
def open_judge(
    lab: str | dict[str, bytes],
    confinement: str,
    jobs: int | None = None,
    secrets: Sequence[Path] = (),
) -> Iterator[Judge]:
    """`lab` is a lab's name, the path of its Gradescope zip, or that zip's files."""
    with (
        launcher.open_sandbox(confinement, secrets) as sandbox,
        unpacked(autograder_files(lab) if isinstance(lab, str) else lab) as bundle,
    ):
        yield Judge(bundle, sandbox, jobs)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
