"""Lists folders and zips as sources. Nothing is extracted and no link is followed."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import IO, NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from labkit.notebook import Unreadable
from logitlab.intake.model import Source

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_CLUTTER = re.compile(
    r"(?:^|/)(?:\.[^/]*|__MACOSX|__pycache__|site-packages|Thumbs\.db|desktop\.ini)(?=/|$)"
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


def clutter(name: str) -> str | None:
    """The path up to its first hidden or system part: checkpoints, `.OTTER_LOG` and the like."""
    found = _CLUTTER.search(name)
    return name[: found.end()] if found else None


def printable(text: str) -> str:
    # macOS decomposes accents, and a student must be the same student on every machine.
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("\ufffd", text))


def folder_sources(folder: Path, exclude: Sequence[Path] = ()) -> tuple[Source, ...]:
    excluded = {path.resolve() for path in exclude}
    return tuple(sorted(_walk(folder.resolve(), excluded), key=lambda source: source.name))


def file_source(path: Path, name: str) -> Source:
    return Source(printable(name), path.stat().st_size, lambda: path.open("rb"))


def zip_sources(archive: ZipFile) -> list[Source]:
    named = ((_entry_name(info), info) for info in archive.infolist())
    return [
        Source(name, info.file_size, partial(_open_entry, archive, info, name))
        for name, info in named
        if name and not info.filename.endswith(("/", "\\"))
    ]


def _walk(root: Path, excluded: set[Path]) -> Iterator[Source]:
    folders = [root]
    while folders:
        folder = folders.pop()
        try:
            with os.scandir(folder) as listing:
                children = list(listing)
        except OSError as error:
            name = folder.relative_to(root).as_posix()
            yield _refused(f"{name}/", f"could not be opened: {error.strerror}.")
            continue
        for child in children:
            path = Path(child.path)
            name = path.relative_to(root).as_posix()
            if path in excluded:
                continue
            if child.is_file(follow_symlinks=False):
                yield file_source(path, name)
            elif child.is_dir(follow_symlinks=False) and not clutter(name):
                folders.append(path)
            else:
                yield _refused(name, "is a link or a special file. Upload the notebook itself.")


def _refused(name: str, reason: str) -> Source:
    def refuse() -> NoReturn:
        raise Unreadable(f"{printable(name)} {reason}")

    return Source(printable(name), 0, refuse)


def _entry_name(info: ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        # macOS and some servers write UTF-8 names without setting the flag.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    parts = re.split(r"[/\\]", printable(name))
    return "/".join(part for part in parts if part not in ("", ".", ".."))


def _open_entry(archive: ZipFile, info: ZipInfo, name: str) -> IO[bytes]:
    if info.flag_bits & _ENCRYPTED:
        raise Unreadable(f"{name} is protected by a password. Upload it without one.")
    # zipfile bounds its output only for these two, and every ordinary zip tool uses them.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable(f"{name} is compressed in an unusual way. Upload the .ipynb file itself.")
    return archive.open(info)
