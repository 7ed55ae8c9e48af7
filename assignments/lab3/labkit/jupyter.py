"""Make a plain Python process enough like Jupyter or Colab to run a student's cells."""

import builtins
import functools
import io
import os
import random
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path, PureWindowsPath
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd

from .mode import GRADING


def imitate(data: Sequence[Path]) -> dict[str, Any]:
    """Change this process for good, and return the globals for the notebook."""
    os.environ[GRADING] = "1"
    warnings.simplefilter("ignore")
    random.seed(0)
    np.random.seed(0)
    notebook = sys.modules["__main__"] = ModuleType("__main__")
    shell = _Shell()
    vars(builtins).update(get_ipython=lambda: shell, display=_nothing, breakpoint=_nothing)
    vars(time).update(sleep=_nothing)
    vars(os).update(_exit=sys.exit)
    _find_data_anywhere(data)
    _imitate_colab(data)
    return vars(notebook)


def _nothing(*args: Any, **keywords: Any) -> None:
    return None


class _Shell:
    """`get_ipython()`: shell commands and magics, `!pip install` among them, do nothing."""

    def run_line_magic(self, magic: str, line: str) -> Any:
        # `fit = %time minimize(...)` is the one magic whose value an answer may need.
        if magic == "time":
            caller = sys._getframe(1)
            return eval(line, caller.f_globals, caller.f_locals)
        return None

    def __getattr__(self, name: str) -> Callable[..., None]:
        return _nothing


def _find_data_anywhere(data: Sequence[Path]) -> None:
    """Reading the lab's own data file works by any path: `C:\\Users\\...`, Drive, or a URL."""

    def redirected(read: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(read)
        def reader(*args: Any, **keywords: Any) -> Any:
            if args and isinstance(args[0], (str, os.PathLike)) and not _writes(args, keywords):
                args = (_meant(os.fsdecode(args[0]), data) or args[0], *args[1:])
            return read(*args, **keywords)

        return reader

    for module, name in [(builtins, "open"), (io, "open"), (pd, "read_csv"), (np, "genfromtxt")]:
        setattr(module, name, redirected(getattr(module, name)))


def _meant(path: str, data: Sequence[Path]) -> Path | None:
    """The data file that a missing one stands for, even as `ckd_clean (1).csv`.

    With one table there is no doubt, so a notebook handed out with other data is marked fairly too.
    """
    if not path.lower().endswith(tuple(each.suffix for each in data)) or os.path.exists(path):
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
