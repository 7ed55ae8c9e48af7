"""One of the judge's processes. It holds a lab's hidden tests and marks notebooks in turn."""

import functools
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import psutil
from msgspec import msgpack

from labkit.notebook import Notebook
from labkit.runner.launcher import Launcher

from ..bundle import Bundle
from ..results import Result


def serve(connection: Connection, folder: Path, launcher: Launcher) -> None:
    """Answer each notebook with its result, until the judge ends this process."""
    from .scoring import Scorer

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()

    @functools.cache
    def load() -> Scorer:
        scorer = Scorer(Bundle(folder), launcher)
        _limit_memory()
        return scorer

    with suppress(Exception):  # it will be reported for each notebook
        load()
    with suppress(EOFError, OSError):
        while notebook := msgpack.decode(connection.recv_bytes(), type=Notebook):
            try:
                result = load().score(notebook)
            except Exception as error:
                result = failure(f"{type(error).__name__}: {error}")
            connection.send(result)


def failure(cause: str) -> Result:
    return Result("error", f"The grader failed, so there is no mark yet ({cause[:500]}).")


def _limit_memory() -> None:
    """Students choose the arguments of repaired functions, and could ask for an enormous array."""
    if sys.platform == "linux":
        import resource

        most = psutil.Process().memory_info().vms + 2**30
        if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (most, most))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
