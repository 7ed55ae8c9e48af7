"""A built autograder on disk: an unpacked Gradescope zip, which is all that the judge needs."""

import hashlib
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from . import kit
from .errors import KitError
from .files import write_tree
from .manifest import FORMAT, Manifest


class Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files = folder / "files"
        described = (folder / "lab.json").read_bytes()
        if msgspec.json.decode(described)["format"] > FORMAT:
            raise KitError("That lab was built by a newer logitlab. Upgrade, or build it again.")
        self.manifest = msgspec.json.decode(described, type=Manifest)
        self.data = [self.files / name for name in self.manifest.data]
        self.public = [self.files / "labkit", *self.files.glob("plots.py"), *self.data]

    def digests(self) -> dict[str, str]:
        tests = [*self.folder.glob("tests/*.py"), *self.files.rglob("*.py")]
        return {"tests": self._digest(tests), "data": self._digest(self.data)}

    def _digest(self, paths: Iterable[Path]) -> str:
        digest = hashlib.sha256()
        for name, path in sorted((p.relative_to(self.folder).as_posix(), p) for p in paths):
            digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
        return digest.hexdigest()


@contextmanager
def unpacked(files: dict[str, bytes]) -> Iterator[Bundle]:
    with tempfile.TemporaryDirectory(prefix="logitlab-tests-") as folder:
        write_tree(Path(folder), files)
        yield Bundle(Path(folder))


def autograder_files(lab: str) -> dict[str, bytes]:
    """`lab` is a lab's name or folder, which is built as it now stands, or a Gradescope zip."""
    if (source := kit.find_source(lab)).is_dir():
        from .build import build_lab

        return build_lab(source).autograder
    try:
        with zipfile.ZipFile(lab) as archive:
            wanted = ("lab.json", "tests/", "files/")
            names = [n for n in archive.namelist() if n.startswith(wanted) and n[-1] != "/"]
            if "lab.json" in names and not any(".." in Path(name).parts for name in names):
                return {name: archive.read(name) for name in names}
    except zipfile.BadZipFile:
        pass
    raise KitError(
        f"{lab} is not a lab. Give a lab's name or folder, or a "
        "<lab>-gradescope.zip from `logitlab build` first, and the submissions second."
    )
