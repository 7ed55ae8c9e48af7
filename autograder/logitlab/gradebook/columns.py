"""Finds the lab's column among a gradebook's assignments. A wrong guess would overwrite one."""

import re
from collections.abc import Mapping

from logitlab.errors import KitError
from logitlab.gradebook.matching import words
from logitlab.manifest import Manifest
from logitlab.sheets import Sheet

_SUBTITLE = re.compile(r":| [-–—] |\(")


def find_column(
    sheet: Sheet, titles: Mapping[int, str], manifest: Manifest, column: str | None
) -> int | None:
    """`titles` are the assignments' headers without the ids that the LMS adds."""
    if column:
        found = [i for i in titles if _key(sheet.header[i]) == _key(column)]
        found = found or [i for i in titles if _key(titles[i]) == _key(column)]
    else:
        lab = _key(manifest.name)
        names = (lab, _key(manifest.title), _key(manifest.title.rpartition(":")[2]))
        found = [i for i in titles if _key(titles[i]) in names]
        # "Lab 1: fitting" is this lab; "Lab 1 quiz", "Pre-lab 1" and "Lab 10" are not.
        found += [
            i for i in titles if i not in found and _key(_SUBTITLE.split(titles[i])[0]) == lab
        ]
    if len(found) > 1:
        raise KitError(
            f"{sheet.name} has {len(found)} columns that could be {column or manifest.name}: "
            f"{_quoted(sheet, found)}. Choose one with --column."
        )
    return found[0] if found else None


def no_column(sheet: Sheet, titles: Mapping[int, str], wanted: str) -> KitError:
    choice = (
        f"Choose one of {_quoted(sheet, list(titles))} with --column, or" if titles else "Please"
    )
    return KitError(
        f"{sheet.name} has no column for {wanted}. "
        f"{choice} create the assignment and export the gradebook again."
    )


def _key(title: str) -> list[str]:
    return [word.lstrip("0") for word in words(title)]


def _quoted(sheet: Sheet, columns: list[int]) -> str:
    return ", ".join(f'"{sheet.header[i]}"' for i in columns)
