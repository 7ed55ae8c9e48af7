"""From a student's key to a folder name, and from what an instructor types back to the key."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from logitlab.folder.records import Student, fingerprint

_MOST_BYTES = 80
_UNSAFE = re.compile(r'[<>:"/\\|?*]|^[. ]+|[. ]+$')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.I)


def fold(text: str) -> str:
    """Equal for names that a Windows or macOS disk takes for one."""
    return unicodedata.normalize("NFC", text).upper().casefold()


class FolderNames:
    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {fold(name) for name in taken}

    def take(self, key: str) -> str:
        printable = "".join(letter if letter.isprintable() else "_" for letter in key)
        name = _UNSAFE.sub("_", printable.encode()[:_MOST_BYTES].decode(errors="ignore"))
        if not name or _WINDOWS_DEVICE.match(name):
            name = f"_{name}"
        if name != key:
            name += f"-{fingerprint(key, length=6)}"
        while fold(name) in self._taken:
            name += f"-{fingerprint(key, length=6)}"
        self._taken.add(fold(name))
        return name


def as_retyped(text: str) -> str:
    """What is left of a name once a spreadsheet has dropped its leading zeros."""
    return fold(" ".join(text.split())).lstrip("0")


class Directory:
    """Finds students by key or, failing that, by folder, id or name."""

    def __init__(self, students: Iterable[Student]) -> None:
        self._keys: dict[str, set[str]] = defaultdict(set)
        self._aliases: dict[str, set[str]] = defaultdict(set)
        for student in students:
            self._keys[as_retyped(student.key)].add(student.key)
            for alias in (f"students/{student.folder}", student.name, *student.ids):
                self._aliases[as_retyped(alias)].add(student.key)

    def find(self, typed: str) -> list[str]:
        loose = as_retyped(typed)
        found = self._keys.get(loose) or self._aliases.get(loose, set())
        # A bare 7 may have been typed as 007, so digits never settle a tie.
        if typed in found and not typed.isdigit():
            return [typed]
        return sorted(found)
