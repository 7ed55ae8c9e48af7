"""Sharing submissions among the judge's worker processes."""

import importlib
import itertools
import multiprocessing
import os
import platform
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from .. import __version__
from ..bundle import Bundle, autograder_files, unpacked
from ..notebook import Notebook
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
        self._worker_arguments = (bundle.folder, sandbox.launcher)
        sandbox.load(bundle.public, bundle.folder)

    def grade(self, notebooks: Iterable[tuple[Key, Notebook]]) -> Iterator[tuple[Key, Result]]:
        """Results as they finish. Only a few notebooks are taken from `notebooks` ahead of time."""
        waiting = iter(notebooks)
        while first := list(itertools.islice(waiting, self._jobs)):
            yield from self._until_broken(itertools.chain(first, waiting), len(first))

    def _until_broken(
        self, waiting: Iterator[tuple[Key, Notebook]], jobs: int
    ) -> Iterator[tuple[Key, Result]]:
        """If a worker is killed, what it was doing is an error, and `grade` starts new workers."""
        if launcher.CAN_FORK:  # import once what every lab's tests use, not once in each worker
            for shared in ("pandas", "scipy.optimize"):
                importlib.import_module(shared)
        context = multiprocessing.get_context("fork" if launcher.CAN_FORK else "spawn")
        pool = ProcessPoolExecutor(jobs, context, worker.start, self._worker_arguments)
        running: dict[Future[Result], Key] = {}
        broken = False
        try:
            while True:
                for key, notebook in itertools.islice(
                    waiting, 0 if broken else 3 * jobs - len(running)
                ):
                    running[_submit(pool, notebook)] = key
                if not running:
                    return
                for done in wait(running, return_when=FIRST_COMPLETED).done:
                    lost = done.exception()
                    broken |= lost is not None
                    yield running.pop(done), worker.failure(str(lost)) if lost else done.result()
        finally:
            pool.shutdown(wait=not running, cancel_futures=True)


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


def _submit(pool: ProcessPoolExecutor, notebook: Notebook) -> Future[Result]:
    try:
        return pool.submit(worker.mark, notebook)
    except BrokenExecutor as error:
        failed: Future[Result] = Future()
        failed.set_exception(error)
        return failed


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
