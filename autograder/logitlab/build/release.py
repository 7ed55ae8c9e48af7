"""What `logitlab build` writes under DIR/<lab>."""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from ..files import write_tree, zipped
from .pieces import Origin
from .steps import Built, Files, under

_PAGES = "pages.py"


def release_files(built: Built) -> Files:
    return {
        **under("student", built.student),
        **under("solution", built.solution),
        f"{built.name}-student.zip": zipped(under(built.name, built.student)),
        f"{built.name}-gradescope.zip": zipped(built.autograder),
    }


def extra_pages(built: Built) -> Files:
    """What the lab's `pages.py` makes from the solution's names, such as a page to project.

    It has a process of its own, since the solution imports its own `labkit` and `plots`.
    """
    maker = built.source.folder / _PAGES
    if not maker.is_file():
        return {}
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder), built.solution)
        script = Path(__file__).with_name("run_pages.py").read_text(encoding="utf-8")
        run = subprocess.run(
            [sys.executable, "-c", script, f"{built.name}.ipynb", maker, "pages.json"],
            cwd=folder,
            env={**os.environ, "LABKIT_GRADING": "1", "MPLBACKEND": "agg"},
            capture_output=True,
            check=False,
        )
        if run.returncode:
            raise Origin(maker).error(run.stderr.decode(errors="replace").strip().split("\n")[-1])
        pages = json.loads(Path(folder, "pages.json").read_bytes())
    return {name: text.encode() for name, text in pages.items()}


def write_release(built: Built, folder: Path) -> None:
    """Over an earlier build, drop what only that one had, and nothing that a person added."""
    with suppress(OSError, zipfile.BadZipFile):
        with zipfile.ZipFile(folder / f"{built.name}-student.zip") as earlier:
            names = {name.partition("/")[2] for name in earlier.namelist()}
        for view in ("student", "solution"):
            for path in list((folder / view).rglob("*")):
                if path.relative_to(folder / view).as_posix() in names - built.student.keys():
                    path.unlink()
    write_tree(folder, release_files(built))
