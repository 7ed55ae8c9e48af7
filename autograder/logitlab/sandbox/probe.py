"""Trying the sandbox from inside before any student does.

One that refuses too little leaks the tests. One that refuses too much turns right answers wrong.
"""

import importlib.util
import itertools
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from labkit.notebook import Cell, Notebook
from labkit.runner.launcher import Launcher
from labkit.runner.limits import PACKAGES
from labkit.runner.session import Provided, Session
from labkit.runner.watch import Trouble

from ..errors import KitError
from .kinds import cannot_confine


def prove(launcher: Launcher) -> None:
    """Raise `KitError` unless the sandbox works."""
    allowed = {
        "read Python's library": "import colorsys, _lsprof",
        **{f"read {path}": f"open({path!r}, 'rb').read(1)" for path in _package_files()},
        "write in its own folder": "open('note', 'w').close()",
    }
    refused = {
        **{f"read {path}": f"open({path!r})" for path in _canaries(launcher.setup.secrets)},
        "write outside its folder": "open('../note', 'w')",
        "open a socket": "import socket; socket.socket()",
        "start a process": "import os, posix; os.fork() or posix._exit(0)",
    }
    attempts = allowed | refused if launcher.setup.confinement.secure else allowed
    notebook = Notebook([Cell("code", source) for source in attempts.values()])
    try:
        with closing(Session(launcher, notebook, Provided({}, [], []))) as session:
            errors = {failed.cell: failed.fault.error for failed in session.run()}
        if session.ended:
            raise Trouble(f"a trial notebook {session.ended}")
    except Trouble as trouble:
        raise KitError(f"No notebook can be run here ({trouble}), so none was marked.") from None
    for cell, what in enumerate(attempts, 1):
        if what in allowed and cell in errors:
            raise cannot_confine(f"a notebook could not {what}: {errors[cell]}")
        if what in refused and not errors.get(cell, "").startswith("PermissionError"):
            raise cannot_confine(f"a notebook could {what}")


def _canaries(secrets: list[Path]) -> Iterator[str]:
    """A file from each place that must stay hidden."""
    for secret in secrets:
        inside = itertools.chain([secret], secret.glob("*"), secret.glob("*/*"))
        yield from map(str, itertools.islice(filter(Path.is_file, inside), 1))


def _package_files() -> list[str]:
    """One file from each folder that the promised packages are installed in."""
    specs = map(importlib.util.find_spec, sorted(PACKAGES))
    files = [s.origin for s in specs if s and s.origin and s.submodule_search_locations]
    return list({Path(file).parents[1]: file for file in files}.values())
