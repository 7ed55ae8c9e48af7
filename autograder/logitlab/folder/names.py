"""From a student's key to a folder name, and from what an instructor types back to the key."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from logitlab.gradebook.matching import words
from logitlab.grades.records import Student, fingerprint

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
    """Equal for a name and a spreadsheet's version, with curled apostrophes and no leading 0."""
    return fold(" ".join(text.replace("’", "'").split())).lstrip("0")


def _in_any_order(name: str) -> tuple[str, ...]:
    """Equal for `Müller, Jörg` and `Jorg Muller`."""
    return tuple(sorted(words(name)))


class Directory:
    """Finds students by key or, failing that, by folder, id or name; or else in `fallback`."""

    def __init__(self, students: Iterable[Student], fallback: "Directory | None" = None) -> None:
        self._fallback = fallback
        self._folders: dict[str, str] = {}
        self._keys: dict[str, set[str]] = defaultdict(set)
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._names: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for student in students:
            self._names[_in_any_order(student.name)].add(student.key)
            self._folders[student.key] = student.folder
            self._keys[as_retyped(student.key)].add(student.key)
            for alias in (
                f"students/{student.folder}",
                student.name,
                *student.ids,
                *student.aliases,
            ):
                self._aliases[as_retyped(alias)].add(student.key)

    def find(self, typed: str) -> list[str]:
        loose = as_retyped(typed)
        found = self._keys.get(loose) or self._aliases.get(loose, set())
        if not found and len(name := _in_any_order(typed)) > 1:
            found = self._names.get(name, set())
        # A bare 7 may have been typed as 007, so digits never settle a tie.
        if typed in found and not typed.isdigit():
            return [typed]
        return sorted(found)

    def knows(self, typed: str) -> bool:
        return bool(self.find(typed) or (self._fallback and self._fallback.knows(typed)))

    def one(self, typed: str) -> str:
        """Raises ValueError, with the way forward, unless exactly one student fits."""
        if not typed:
            raise ValueError("the student is blank.")
        found = self.find(typed)
        if not found and self._fallback:
            return self._fallback.one(typed)
        if not found:
            raise ValueError(
                f"there is no student {typed!r}. Copy the name from the class list in "
                "report.html; if the spreadsheet alters it, put students/ before it."
            )
        if len(found) > 1:
            choices = " or ".join(f"students/{self._folders[key]}" for key in found)
            raise ValueError(f"{typed!r} fits {len(found)} students. Write {choices}.")
        return found[0]
