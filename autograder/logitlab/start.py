"""`logitlab init`: a new course, or more labs for one that exists. It never overwrites."""

import shutil
from pathlib import Path

from . import kit
from .build.source import read_source
from .errors import KitError

_TEMPLATE = Path(__file__).with_name("build") / "templates" / kit.COURSE
# The checkout's generated notebooks, and what only its own tests read.
_LEFT_OUT = shutil.ignore_patterns("__pycache__", ".*", "*.ipynb", "equivalent_mutants.yaml")


def start_course(home: Path, labs: list[Path]) -> None:
    sources = [read_source(lab) for lab in dict.fromkeys(labs)]
    for source in sources:
        if (home / source.name).exists():
            raise KitError(f"{home / source.name} exists already, so nothing was copied.")
        if home.resolve().is_relative_to(source.folder):
            raise KitError(f"A course cannot be inside {source.name}, one of its own labs.")
    home.mkdir(parents=True, exist_ok=True)
    if not (home / kit.COURSE).exists():
        shutil.copyfile(_TEMPLATE, home / kit.COURSE)
    for source in sources:
        copy = home / source.name
        shutil.copytree(source.folder, copy, ignore=_LEFT_OUT, copy_function=shutil.copyfile)
        borrowed = [path for path in source.data.values() if source.folder not in path.parents]
        for path in {*borrowed, *(each.with_name("README.md") for each in borrowed)}:
            (copy / "data").mkdir(exist_ok=True)
            if not (copy / "data" / path.name).exists():
                shutil.copyfile(path, copy / "data" / path.name)  # the README has the credits
