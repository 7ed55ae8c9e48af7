"""The steps of a build. Everything is made in memory, so a refused build writes nothing."""

import json
import re
import runpy
import tempfile
import traceback
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from labkit.written import Row, Written

from .. import kit
from ..errors import KitError
from ..files import write_tree
from ..manifest import FORMAT, Manifest, Question, Topic
from .archive import zipped
from .assign import assign
from .leaks import refuse_leaks
from .master import PLACEHOLDER, Master, read_master

Files = dict[str, bytes]
TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Built:
    name: str
    student: Files
    solution: Files
    autograder: Files


def build_lab(folder: Path, own_data: Path | None = None) -> Built:
    master = read_master(folder, own_data is not None)
    data = _own_table(folder, own_data) if own_data else _shipped_tables(master)
    hidden = {**_package("markkit"), "marking.py": _read(folder / "marking.py")}
    scheme = load_scheme({**data, **hidden})
    student, solution = assign(master)
    manifest = _manifest(master, folder, scheme, data, student.notebook)
    published = _published(manifest, scheme)
    _require_same_order(master, list(published["examples"]))
    public = {
        **data,
        **_package("labkit"),
        "labkit/published.json": _json(published),
        "plots.py": _read(folder / "plots.py"),
    }
    readme = Template(_read(TEMPLATES / "README.md").decode()).substitute(
        lab=master.name, title=master.title
    )
    handout = {
        **public,
        **student.tests,
        f"{master.name}.ipynb": student.notebook,
        "README.md": readme.encode(),
        "requirements.txt": _read(TEMPLATES / "requirements.txt"),
    }
    refuse_leaks(master, handout, scheme.secrets())
    autograder = {
        **solution.tests,
        **under("files", {**public, **hidden}),
        **_package("logitlab"),
        **{n: _read(TEMPLATES / n) for n in ("setup.sh", "run_autograder", "otter_config.json")},
        "requirements.txt": _read(kit.ROOT / "requirements/grader.txt"),
        "lab.json": _json(manifest),
    }
    worked = {**handout, f"{master.name}.ipynb": solution.notebook}
    return Built(master.name, handout, worked, autograder)


def release_files(built: Built) -> Files:
    """What `logitlab build` writes under DIR/<lab>."""
    return {
        **under("student", built.student),
        **under("solution", built.solution),
        f"{built.name}-student.zip": zipped(under(built.name, built.student)),
        f"{built.name}-gradescope.zip": zipped(built.autograder),
    }


def write_release(built: Built, folder: Path) -> None:
    """Over an earlier build, drop what only that one had, and nothing that a person added."""
    files = release_files(built)
    with suppress(OSError, zipfile.BadZipFile):
        with zipfile.ZipFile(folder / f"{built.name}-student.zip") as earlier:
            names = {name.partition("/")[2] for name in earlier.namelist()}
        for view in ("student", "solution"):
            for path in list((folder / view).rglob("*")):
                if path.relative_to(folder / view).as_posix() in names - built.student.keys():
                    path.unlink()
    write_tree(folder, files)


def _shipped_tables(master: Master) -> Files:
    return {name: _read(kit.ROOT / "data" / name) for name in master.data}


def _own_table(folder: Path, path: Path) -> Files:
    if not (folder / "table.py").exists():
        raise KitError(f"{folder.name} is written around its own data, so it cannot take --data.")
    return runpy.run_path(str(folder / "table.py"))["prepare"](path)  # type: ignore[no-any-return]


def load_scheme(files: Files) -> Any:
    """Run `marking.py` beside the data, as the autograder will."""
    with tempfile.TemporaryDirectory() as name:
        write_tree(Path(name), files)
        path = str(Path(name, "marking.py"))
        try:
            return runpy.run_path(path)["lab"]
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f", line {frame.lineno}," for frame in frames if frame.filename == path]
            raise KitError(f"The lab's marking.py{''.join(lines[-1:])} fails: {error}") from None


def _require_same_order(master: Master, known: list[str]) -> None:
    """Only earlier answers are ever repaired, so the two must agree on what is earlier."""
    if known != [block.name for block in master.blocks if block.name in known]:
        raise KitError(f"{master.name}'s marking.py must follow the master's questions, in order.")


def _published(manifest: Manifest, scheme: Any) -> dict[str, Any]:
    return {
        "name": manifest.name,
        "data": manifest.data,
        "placeholder": PLACEHOLDER,
        "questions": {question.id: question.name for question in manifest.questions},
        "written": [msgspec.structs.replace(w, rubric="", rows=[]) for w in manifest.written],
        "given": manifest.given,
        **scheme.published(),
    }


def _manifest(master: Master, folder: Path, scheme: Any, data: Files, ipynb: bytes) -> Manifest:
    rubric = _read(folder / "rubric.md").decode()
    found = re.findall(r"\| (\d+) \| \*\*(.+?)\.\*\* (.+) \|", rubric)
    rows = [Row(float(points), title, guidance) for points, title, guidance in found]
    code = [
        "".join(cell["source"])
        for cell in json.loads(ipynb)["cells"]
        if cell["cell_type"] == "code" and cell["id"].startswith("cell-")
    ]
    return Manifest(
        FORMAT,
        master.name,
        master.title,
        [Question(b.id, b.name, b.title, b.points) for b in master.blocks if not b.manual],
        [
            Written(b.id, b.title, b.points, "\n\n".join(b.prompt), rubric, PLACEHOLDER, rows)
            for b in master.blocks
            if b.manual
        ],
        {mistake: Topic(*topic) for mistake, topic in scheme.topics.items()},
        list(data),
        [source for source in code if not re.search(r"\bgrader\.(check|submit)\(", source)],
    )


def _package(name: str) -> Files:
    folder = kit.PACKAGE.parent / name
    return {
        path.relative_to(folder.parent).as_posix(): _read(path)
        for path in sorted(folder.rglob("*.py"))
        if "_kit" not in path.relative_to(folder).parts
    }


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _read(path: Path) -> bytes:
    """With Unix line ends, whatever the editor or the checkout did."""
    return path.read_text(encoding="utf-8-sig").encode()


def _json(value: Any) -> bytes:
    return json.dumps(msgspec.to_builtins(value), indent=1).encode() + b"\n"
