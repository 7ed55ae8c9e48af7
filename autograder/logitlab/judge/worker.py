"""One of the judge's processes. It holds a lab's hidden tests and marks notebooks in turn."""

import importlib.util
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import psutil
from msgspec import msgpack

from labkit.notebook import Notebook

from ..bundle import Bundle
from ..results import Result
from ..sandbox.launcher import Launcher


def serve(connection: Connection, folder: Path, launcher: Launcher) -> None:
    """Answer each notebook with its result, until the judge ends this process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    mark = None
    with suppress(EOFError, OSError):
        while notebook := msgpack.decode(connection.recv_bytes(), type=Notebook):
            try:
                mark = mark or _load(Bundle(folder), launcher)
                result = mark(notebook)
            except Exception as error:
                result = failure(f"{type(error).__name__}: {error}")
            connection.send(result)


def _load(bundle: Bundle, launcher: Launcher) -> Callable[[Notebook], Result]:
    _use_helpers_of(bundle)
    import_otters_test_classes()
    from .marker import Marker

    _limit_memory()
    return Marker(bundle, launcher).mark


def failure(cause: str) -> Result:
    return Result("error", f"The grader failed, so there is no mark yet ({cause[:500]}).")


def import_otters_test_classes() -> None:
    """Import them without running `otter/__init__.py`, which spends a second on exporters."""
    if "otter" not in sys.modules:
        for package in ("otter", "otter.test_files"):
            spec = importlib.util.find_spec(package)
            assert spec
            sys.modules[package] = importlib.util.module_from_spec(spec)
        from otter.test_files.exception_test import test_case

        vars(sys.modules["otter.test_files"]).update(test_case=test_case)


def _use_helpers_of(bundle: Bundle) -> None:
    """A lab is marked by the helpers that it was built with, whatever is installed now."""
    for name in list(sys.modules):
        if name.split(".")[0] in ("labkit", "markkit", "marking") or name in (
            f"{__package__}.marker",
            f"{__package__}.standin",
        ):
            del sys.modules[name]
    sys.path.insert(0, str(bundle.files))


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
