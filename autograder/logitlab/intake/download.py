"""Opens what the instructor points at, and works out how it is laid out."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from logitlab.errors import KitError
from logitlab.intake.blackboard import blackboard
from logitlab.intake.brightspace import brightspace
from logitlab.intake.canvas import canvas
from logitlab.intake.choose import listed
from logitlab.intake.gradescope import gradescope
from logitlab.intake.model import Download, Source
from logitlab.intake.moodle import moodle
from logitlab.intake.plain import holds_work, names_nobody, plain, top, whose
from logitlab.intake.sources import clutter, file_source, folder_sources, zip_sources

_MAX_WRAPPERS = 10


@contextmanager
def open_download(path: Path, exclude: Sequence[Path] = (), lab: str = "") -> Iterator[Download]:
    """Entries' files can be read until the context ends. `lab` is the lab's name."""
    with ExitStack() as stack:
        try:
            download = _open(path, exclude, lab, stack)
        except OSError as error:
            raise KitError(f"Cannot read {path}: {error.strerror}.") from error
        if not download.entries:
            raise KitError(
                f"There are no submissions in {path}. "
                "Give a notebook, a folder of them, or the zip that the LMS downloads."
            )
        entries = [
            replace(entry, nameless=entry.layout == "plain" and names_nobody(entry.student, lab))
            for entry in sorted(download.entries, key=lambda entry: entry.student)
        ]
        yield Download(download.layout, entries, sorted(download.skipped))


def _open(path: Path, exclude: Sequence[Path], lab: str, stack: ExitStack) -> Download:
    if path.is_dir():
        return _arrange(folder_sources(path, exclude), None, lab)
    whole = file_source(path, path.name)
    if path.suffix.lower() != ".zip":
        return _as_one_upload(whole)
    try:
        archive = stack.enter_context(ZipFile(path))
    except (BadZipFile, ValueError, NotImplementedError) as error:
        raise KitError(f"{path} is cut short or is not a zip. Download it again.") from error
    return _arrange(zip_sources(archive), whole, lab)


def _arrange(listing: Sequence[Source], whole: Source | None, lab: str) -> Download:
    """`whole` is the zip that the listing came from, which may turn out to be one upload."""
    hidden = {name for file in listing if (name := clutter(file.name))}
    skipped = [(name, "a hidden or system file") for name in hidden]
    files = [file for file in listing if not clutter(file.name)]
    outermost, beside = files, []
    for depth in range(_MAX_WRAPPERS):
        if found := _from_an_lms(files):
            break
        folders = {top(file) for file in files if holds_work(file)} or set(map(top, files))
        inner = [file for file in files if top(file) in folders]
        if len(folders) == 1 and all("/" in file.name for file in inner):
            others = [file for file in files if top(file) not in folders]
            if not plain(others).entries:
                beside += [(file.name, "outside the folder of submissions") for file in others]
                files = [replace(file, name=file.name.partition("/")[2]) for file in inner]
                continue
        # In the folder that the instructor named, each file is a student whatever it is called.
        owner = whose(files, lab) if depth or whole else "a class"
        if owner == "unclear" and whole:
            raise KitError(
                f"{whole.name} holds {listed(sorted({top(f) for f in files if holds_work(f)}))}, "
                "which could be one student's work or several students'. For one student, put the "
                "zip in a folder and grade that folder. For several, unzip it, name each file "
                "after its student, and grade the folder that holds them."
            )
        if owner == "a class":
            found = plain(files)
        break
    if found:
        return replace(found, skipped=[*found.skipped, *beside, *skipped])
    found = _as_one_upload(whole) if whole else plain(outermost)
    return found if whole else replace(found, skipped=[*found.skipped, *skipped])


def _as_one_upload(file: Source) -> Download:
    return _from_an_lms([file]) or plain([file], whatever_kind=True)


def _from_an_lms(files: list[Source]) -> Download | None:
    """Files that do not follow the LMS's naming, such as an emailed notebook, count as plain."""
    for layout in (gradescope, moodle, blackboard, brightspace, canvas):
        found, others = layout(files)
        if not found.entries:
            continue
        extra = plain(others)
        # Canvas's names are only words and numbers, which a few plain ones may be by chance.
        if layout is canvas and len(extra.entries) > len(found.entries):
            continue
        taken = {entry.student for entry in found.entries}
        entries = [entry for entry in extra.entries if entry.student not in taken]
        clashes = [
            (file.name, f"{found.layout} has a submission from {entry.student}; grade this alone")
            for entry in extra.entries
            if entry.student in taken
            for file in entry.files
        ]
        skipped = [*found.skipped, *extra.skipped, *clashes]
        return Download(found.layout, [*found.entries, *entries], skipped)
    return None
