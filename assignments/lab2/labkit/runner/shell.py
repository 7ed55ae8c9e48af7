"""The IPython shell that a notebook is graded in, and what stands in for its author's computer."""

import builtins
import concurrent.futures
import functools
import io
import multiprocessing.pool
import os
import random
import sys
import threading
import time
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

from ..mode import GRADING
from . import limits

# These install, time, debug or reload. None makes a value, and each is slow or would fail here.
_IDLE_MAGICS = [
    "aimport", "autoreload", "cd", "conda", "debug", "load_ext", "matplotlib", "pdb", "pip",
    "reload_ext", "timeit",
]  # fmt: skip


def _nothing(*args: Any, **keywords: Any) -> None:
    return None


class Shell(InteractiveShell):
    """Has no screen, and runs no shell command."""

    system = enable_gui = init_virtualenv = _nothing

    def getoutput(self, *args: Any, **keywords: Any) -> SList:
        return SList()

    def enable_matplotlib(self, gui: Any = None) -> tuple[None, str]:
        return None, "agg"


def open_shell() -> Shell:
    """Made once, before any student process is forked."""
    config = Config()
    config.HistoryManager.enabled = False
    config.DisplayFormatter.active_types = []
    shell = Shell.instance(config=config, ipython_dir=os.path.abspath("ipython"))
    for magic in _IDLE_MAGICS:
        shell.register_magic_function(_nothing, "line_cell", magic)
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    shell.user_ns.pop("open", None)  # IPython's own would not find the data by another path
    return shell


def settle_in(folder: Path) -> None:
    """Change this process for good. `folder` is its own, and holds the lab's data."""
    data = list(folder.iterdir())
    os.environ.update({GRADING: "1", "HOME": str(folder), "TMPDIR": str(folder)})
    sys.path.insert(0, str(folder))  # for a module that the notebook writes
    warnings.simplefilter("ignore")
    random.seed(0)
    np.random.seed(0)
    vars(builtins).update(get_ipython=Shell.instance, breakpoint=_nothing)
    vars(time).update(sleep=_nothing)
    vars(os).update(_exit=sys.exit)
    _use_threads_for_processes()
    _find_data_anywhere(data)
    _imitate_colab(data)


def _use_threads_for_processes() -> None:
    """A notebook may start no process, and has no shared memory for their locks."""
    os.environ["JOBLIB_MULTIPROCESSING"] = "0"
    start = threading.Thread.start

    def capped(self: threading.Thread) -> None:
        if threading.active_count() >= limits.THREADS:
            raise RuntimeError(f"a notebook may run at most {limits.THREADS} threads")
        start(self)

    def few(pool: Callable[..., Any]) -> Callable[..., Any]:
        """However many workers are asked for, the results are the same."""

        def two_workers(self: Any, _wanted: Any = None, *args: Any, **keywords: Any) -> None:
            sizes = ("processes", "max_workers", "mp_context")
            pool(self, 2, *args, **{k: v for k, v in keywords.items() if k not in sizes})

        return two_workers

    threads, executor = multiprocessing.pool.ThreadPool, concurrent.futures.ThreadPoolExecutor
    for owner, name, stand_in in [
        (threading.Thread, "start", capped),
        (threads, "__init__", few(threads.__init__)),
        (executor, "__init__", few(executor.__init__)),
        (multiprocessing, "Pool", threads),
        (concurrent.futures, "ProcessPoolExecutor", executor),
        (multiprocessing.context.BaseContext, "Lock", staticmethod(threading.Lock)),
    ]:
        setattr(owner, name, stand_in)


def _find_data_anywhere(data: Sequence[Path]) -> None:
    """Reading the lab's own data file works by any path: `C:\\Users\\...`, Drive, or a URL."""

    def redirected(read: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(read)
        def reader(*args: Any, **keywords: Any) -> Any:
            path = os.fsdecode(args[0]) if args and isinstance(args[0], (str, os.PathLike)) else ""
            meant = _meant(path, data)
            if not meant or (read is real_open and _writes(args, keywords)):
                return read(*args, **keywords)
            if "://" not in path:
                with suppress(OSError):
                    return read(*args, **keywords)
            return read(meant, *args[1:], **keywords)

        return reader

    real_open = open
    readers = [(builtins, "open"), (io, "open"), (pd, "read_csv"), (np, "genfromtxt")]
    for module, name in [*readers, (np, "loadtxt")]:
        setattr(module, name, redirected(getattr(module, name)))


def _meant(path: str, data: Sequence[Path]) -> Path | None:
    """The data file that a path would stand for, even as `ckd_clean (1).csv`.

    With one table there is no doubt, so a notebook handed out with other data is marked fairly too.
    """
    if not path.lower().endswith(tuple(each.suffix for each in data)):
        return None
    name = PureWindowsPath(path).name.lower()
    return next((each for each in data if len(data) == 1 or each.stem.lower() in name), None)


def _writes(args: tuple[Any, ...], keywords: dict[str, Any]) -> bool:
    mode = args[1] if len(args) > 1 else keywords.get("mode", "r")
    return mode not in ("r", "rb", "rt")


def _imitate_colab(data: Sequence[Path]) -> None:
    colab = ModuleType("google.colab")
    vars(colab).update(
        drive=SimpleNamespace(mount=_nothing),
        files=SimpleNamespace(
            upload=lambda: {path.name: path.read_bytes() for path in data}, download=_nothing
        ),
    )
    sys.modules["google.colab"] = colab
    vars(sys.modules.setdefault("google", ModuleType("google"))).update(colab=colab)
