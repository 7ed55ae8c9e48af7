"""The output folder: its format, its lock, and every write into it."""

import hashlib
import itertools
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import msgspec
from msgspec import Struct

from labkit.edition import why_held
from logitlab.errors import KitError
from logitlab.files import write_whole
from logitlab.folder import format1
from logitlab.grades.late import LatePolicy
from logitlab.grades.records import Record, Student
from logitlab.grades.summary import AUTOGRADED_GRADEBOOK, GRADEBOOK, GRADES, REPORT, RETURN
from logitlab.grades.written import Team
from logitlab.manifest import Manifest
from logitlab.similar import Pair

FORMAT = 2
OVERRIDES = "overrides.csv"
_PAIRS = "records/similar.json"
_OURS = [GRADES, GRADEBOOK, AUTOGRADED_GRADEBOOK, REPORT, RETURN, OVERRIDES]
_OURS += ["similar.html", "marking"]
_OURS += ["marks*.csv", "students", "written", "records/*.json", "records/*.csv"]


class Version(Struct):
    """The part of records/folder.json that no later format will change."""

    format: int


class LastRun(Struct):
    """What `grade` knew from the lab and the download, kept for `update`, which has neither."""

    manifest: Manifest
    layout: str
    digests: dict[str, str]
    versions: dict[str, str]
    dropped: list[str] = []
    kept: list[str] = []


class State(Version):
    lab: str
    run: int = 1  # advances only when a run ends, so a resumed run is the same run
    last: LastRun | None = None  # None while `grade` is under way
    column: str | None = None  # of the remembered roster
    policy: LatePolicy = LatePolicy()
    team: Team = msgspec.field(default_factory=Team)
    pages: list[str] = []  # the marking pages, to remove when their marker leaves the team
    pins: dict[str, str] = {}  # override -> the work it was given to
    sums: dict[str, str] = {}  # override -> what it was out of, or the marks that a total replaced
    worth: dict[str, list[float]] = {}  # written question -> its points and its rows', at first
    former: list[Student] = []  # once missing, and since gone from the roster
    ungraded: dict[str, list[tuple[str, str]]] = {}  # download -> its skipped files, with reasons
    tables: dict[str, str] = {}  # generated sheet -> its sha256 when last written


class Folder:
    def __init__(self, path: Path, state: State) -> None:
        self.path = path
        self.state = state
        self.notices: list[str] = []
        self._records = path / "records" / "students"

    def save_state(self) -> None:
        self.write("records/folder.json", msgspec.json.format(msgspec.json.encode(self.state)))

    def records(self) -> Iterator[Record]:
        for path in sorted(self._records.glob("*.json")):
            try:
                yield msgspec.json.decode(path.read_bytes(), type=Record)
            except (msgspec.DecodeError, UnicodeDecodeError):
                notice = (
                    f"records/students/{path.name} was damaged. That student is graded afresh "
                    "by a run on a download that holds their work. If none does, delete that file."
                )
                self.notices += [notice] * (notice not in self.notices)

    def load(self, student: Student) -> Record:
        path = self._records / f"{student.folder}.json"
        return msgspec.json.decode(path.read_bytes(), type=Record)

    def save(self, record: Record) -> None:
        write_whole(self._records / f"{record.student.folder}.json", msgspec.json.encode(record))

    def pairs(self) -> list[Pair]:
        try:
            return msgspec.json.decode((self.path / _PAIRS).read_bytes(), type=list[Pair])
        except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
            self.notices.append(f"{_PAIRS} is damaged. `logitlab grade` finds similar work again.")
            return []

    def save_pairs(self, pairs: list[Pair]) -> None:
        self.write(_PAIRS, msgspec.json.encode(pairs))

    def forget(self, student: Student) -> None:
        pages = self.path / "students" / student.folder
        (pages / "feedback.html").unlink(missing_ok=True)
        (pages / "results.json").unlink(missing_ok=True)
        with suppress(OSError):  # it holds a file of the instructor's
            pages.rmdir()
        (self._records / f"{student.folder}.json").unlink()

    def write(self, name: str, content: bytes) -> None:
        """Leave an unchanged file alone, so that its date says when it last changed."""
        path = self.path / name
        if _content(path) != content:
            write_whole(path, content)

    def write_or_remove(self, name: str, content: bytes | None) -> None:
        if content is None:
            (self.path / name).unlink(missing_ok=True)
        else:
            self.write(name, content)

    def write_table(self, name: str, content: bytes) -> None:
        """People type into any sheet they are given, so set an edited one aside first."""
        path = self.path / name
        found = _content(path)
        if found not in (None, content) and _sha256(found) != self.state.tables.get(name):
            kept = self.unused(f"{path.stem}-edited")
            path.rename(kept)
            self.notices.append(
                f"{name} had been edited, so your copy is now {kept.name}. Nothing in it counts: "
                f"marks go in marks.csv and {OVERRIDES}."
            )
        self.write(name, content)
        self.state.tables[name] = _sha256(content)
        self.save_state()

    def unused(self, stem: str) -> Path:
        endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        paths = (self.path / f"{stem}{ending}.csv" for ending in endings)
        return next(path for path in paths if not path.exists())


@contextmanager
def open_folder(path: Path, manifest: Manifest | None) -> Iterator[Folder]:
    """With no manifest, the folder must be one that `grade` has finished with."""
    lab = manifest.name if manifest else None
    _read_state(path, lab)  # refuse before leaving so much as a lock file
    try:
        (path / "records").mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(path / "records" / "lock", timeout=0):
            folder = Folder(path, _read_state(path, lab))
            if manifest and folder.state.format == 1:
                _upgrade(folder, manifest)
            if folder.state.last is None:
                folder.save_state()
            yield folder
    except filelock.Timeout:
        raise KitError(f"Another run is grading into {path}. Wait for it to end.") from None
    except OSError as error:
        file = error.filename2 or error.filename or path
        raise KitError(
            f"Could not use {file}: {error.strerror or error}. Close it if it is open in another "
            "program, and run again; what was graded so far is kept."
        ) from error


def _upgrade(folder: Folder, manifest: Manifest) -> None:
    published = folder.path / GRADES
    intact = _sha256(_content(published)) == folder.state.tables.get(GRADES)
    records = list(format1.records(folder.path, published if intact else None))
    notebooks = (record.work.notebook for record in records)
    if any(notebook and why_held(notebook, manifest.handed_out) for notebook in notebooks):
        raise KitError(
            f"{folder.path} was graded with {manifest.name} as it was in logitlab 1, and the lab "
            "has changed since. Nothing was touched. In place of the lab's name, give the "
            f"{manifest.name}-gradescope.zip that was built with the notebook that the class has."
        )
    for record in records:
        folder.save(record)
    folder.state.format = FORMAT


def _read_state(path: Path, lab: str | None) -> State:
    state_file = path / "records" / "folder.json"
    if lab is None and not state_file.is_file():
        raise KitError(f"{path} is not a grading folder. Give the --out of `logitlab grade`.")
    if path.exists() and not path.is_dir():
        raise KitError(f"{path} is a file. Give --out a folder.")
    if lab and not state_file.is_file():
        if clash := next((found for name in _OURS for found in path.glob(name)), None):
            raise KitError(
                f"{path} is not a logitlab grading folder, and grading would write over its "
                f"{clash.relative_to(path)}. Give --out a new folder."
            )
        return State(FORMAT, lab)
    try:
        if (found := msgspec.json.decode(state_file.read_bytes(), type=Version).format) > FORMAT:
            raise KitError(
                f"{path} was written by a newer logitlab (format {found}; this one reads "
                f"{FORMAT}). Upgrade logitlab, or give --out a new folder."
            )
        state = msgspec.json.decode(state_file.read_bytes(), type=State)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise KitError(
            f"{state_file} is damaged or is not logitlab's. Give --out a new folder; after its "
            "first run, copy your marks and overrides into it."
        ) from None
    if lab is None and state.last is None:
        cause = "was made by logitlab 1" if state.format == 1 else "has a run that did not finish"
        raise KitError(f"{path} {cause}. Run `logitlab grade` into it once; `update` works after.")
    if lab and state.lab != lab:
        raise KitError(f"{path} holds grades for {state.lab}, not {lab}. Give --out a new folder.")
    return state


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _sha256(content: bytes | None) -> str:
    return hashlib.sha256(content or b"").hexdigest()
