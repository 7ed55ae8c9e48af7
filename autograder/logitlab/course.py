"""A course of one's own: `course.toml`, and editable copies of the labs beside it."""

import re
from pathlib import Path

import msgspec

from . import kit
from .errors import KitError


class Course(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    policy: str = ""  # Markdown
    edition: str | int = ""


def course_of(lab: Path) -> Course:
    path = lab.parent / kit.COURSE
    if not path.is_file():
        return Course()
    try:
        course = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Course)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise KitError(
            f"{path}: {error}. It is UTF-8 text that may set name, policy and edition, each in "
            "quotation marks."
        ) from None
    if not re.fullmatch(r"(\w+([ .-]\w+)*)?", str(course.edition)) or len(str(course.edition)) > 40:
        raise KitError(
            f'{path}: keep the edition to a few words or numbers, such as "2027 spring".'
        )
    return course
