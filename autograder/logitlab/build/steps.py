"""The steps of a build. Everything is made in memory, so a refused build writes nothing."""

import json
import runpy
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from markkit import Essay, Lab

from .. import kit
from ..course import course_of
from ..errors import KitError
from ..manifest import Manifest
from .assign import assign
from .describe import manifest_of, published_of, rubric_of
from .leaks import refuse_leaks
from .master import write_master
from .notebooks import given_code, notebook_of
from .pieces import Origin, read_text
from .references import resolve_references
from .scheme import load_scheme, marking_files
from .source import Source, read_source

Files = dict[str, bytes]
TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Built:
    name: str
    student: Files
    solution: Files  # its notebook has a banner
    autograder: Files
    worked: bytes  # the notebook as a student with every answer right would hand it in
    manifest: Manifest
    source: Source
    scheme: Lab
    origins: dict[str, Origin]  # of the notebook's cells, by id

    @property
    def blank(self) -> bytes:
        return self.student[f"{self.name}.ipynb"]


def build_lab(folder: Path, own_data: Path | None = None) -> Built:
    """This grades nothing, and so is quick. `verify.require_sound` does the rest."""
    course = course_of(folder)
    edition = str(course.edition)
    source = read_source(folder, own_data is not None)
    resolve_references(source)
    data = _own_table(folder, own_data) if own_data else _listed_data(source)
    marking = marking_files(source, data, edition)
    lab = load_scheme(source, marking, edition)
    written = [file.id for file in source.questions if isinstance(lab.questions[file.name], Essay)]
    student, solution = assign(write_master(source, lab, course), source, written)
    manifest = manifest_of(source, lab, list(data), given_code(student))
    beside = data | {path.name: _read(path) for path in folder.glob("plots.py")}
    published = _json(published_of(manifest, lab, beside))
    public = {**beside, **_package("labkit"), "labkit/published.json": published}
    notebook = f"{source.name}.ipynb"
    handout = {
        **public,
        **student.tests,
        **_instructions(source),
        notebook: notebook_of(student, manifest.handed_out),
    }
    refuse_leaks(source, lab, handout)
    for_staff = {notebook: notebook_of(solution, manifest.handed_out, banner=True)}
    if manifest.written:
        for_staff["rubric.md"] = rubric_of(manifest).encode()
    autograder = {
        **solution.tests,
        **under("files", {**public, **_package("markkit"), **under("marking", marking)}),
        **{name: code for name, code in _package("logitlab").items() if name.endswith(".py")},
        **{n: _read(TEMPLATES / n) for n in ("setup.sh", "run_autograder", "otter_config.json")},
        "requirements.txt": _read(kit.ROOT / "requirements/grader.txt"),
        "lab.json": _json(manifest),
    }
    worked = notebook_of(solution, manifest.handed_out)
    return Built(
        source.name,
        handout,
        handout | for_staff,
        autograder,
        worked,
        manifest,
        source,
        lab,
        solution.origins,
    )


def _listed_data(source: Source) -> Files:
    return {name: path.read_bytes() for name, path in source.data.items()}


def _own_table(folder: Path, path: Path) -> Files:
    if not (folder / "table.py").exists():
        raise KitError(f"{folder.name} is written around its own data, so it cannot take --data.")
    return runpy.run_path(str(folder / "table.py"))["prepare"](path)  # type: ignore[no-any-return]


def _instructions(source: Source) -> Files:
    readme = Template(read_text(TEMPLATES / "README.md"))
    extra = "".join(f"{package}\n" for package in source.requires)
    return {
        "README.md": readme.substitute(lab=source.name, title=source.title).encode(),
        "requirements.txt": _read(TEMPLATES / "requirements.txt") + extra.encode(),
    }


def _package(name: str) -> Files:
    folder = kit.PACKAGE.parent / name
    return {
        path.relative_to(folder.parent).as_posix(): _read(path)
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".py", ".html", ".css", ".js")
        if "_shipped" not in path.relative_to(folder).parts
    }


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _read(path: Path) -> bytes:
    return read_text(path).encode()


def _json(value: Any) -> bytes:
    return json.dumps(msgspec.to_builtins(value), indent=1).encode() + b"\n"
