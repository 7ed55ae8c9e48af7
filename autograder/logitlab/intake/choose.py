"""Decides, by content alone, which of an upload's notebooks is the student's work on this lab."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from labkit.notebook import Notebook, Unreadable
from labkit.places import defined
from labkit.written import written_answers
from logitlab.manifest import Manifest

_MARKER = re.compile(r"<!--\s*logitlab:\s*([\w.-]{1,60})\s*-->")
_SOLUTION = re.compile(r"<!--\s*logitlab solution\s*-->")
_CHECK = re.compile(r"""grader\.check\(["'](q\d+_\w+)""")
_STUB = re.compile(r"(?:^|= ?|return )\.\.\.$")


@dataclass
class Candidate:
    name: str
    notebook: Notebook
    manifest: Manifest
    exported: bool

    @cached_property
    def marker(self) -> str | None:
        found = (_MARKER.search(cell.source) for cell in self.notebook.cells)
        return next((match[1] for match in found if match), None)

    @cached_property
    def lines(self) -> list[str]:
        """The code without comments, blank lines and magics, which exports rewrite."""
        code = "\n".join(cell.source for cell in self.notebook.cells if cell.kind == "code")
        lines = (line.partition("  #")[0].rstrip() for line in code.split("\n"))
        return [x for x in lines if x and not x.lstrip().startswith(("#", "%", "!", "get_ipython"))]

    @cached_property
    def definitions(self) -> dict[str, list[str]]:
        """The lines that define each name that the lab grades."""
        graded = {question.name for question in self.manifest.questions}
        found: dict[str, list[str]] = {}
        names: set[str] = set()
        for line in self.lines:
            if line[0] not in " \t)]}":
                names = defined(line) & graded
            for name in names:
                found.setdefault(name, []).append(line)
        return found

    @cached_property
    def answers(self) -> dict[str, str]:
        code = {
            name: "\n".join(lines)
            for name, lines in self.definitions.items()
            if not _STUB.search(lines[-1].strip())
        }
        written = written_answers(self.notebook, self.manifest.written)
        return code | {key: " ".join(text.split()) for key, text in written.items() if text}

    @property
    def is_solution(self) -> bool:
        return any(_SOLUTION.search(cell.source) for cell in self.notebook.cells)

    @property
    def is_whole_lab(self) -> bool:
        return self.marker == self.manifest.name or (
            2 * len(self.definitions) > len(self.manifest.questions)
        )

    @property
    def is_this_lab(self) -> bool:
        if self.is_whole_lab:
            return True
        # Later labs hand out earlier labs' functions, so a few shared names prove nothing.
        checks = set(_CHECK.findall("\n".join(self.lines)))
        foreign = checks and checks.isdisjoint(question.id for question in self.manifest.questions)
        return bool(self.definitions) and not self.marker and not foreign


def choose(candidates: list[Candidate]) -> tuple[Candidate, list[str]]:
    """Returns the one to grade, and a note on each of the others."""
    # The first of equals wins, so a notebook goes before an export.
    left = sorted(candidates, key=lambda each: (each.exported, each.name.count("/"), each.name))
    passed_over = []
    for reason, beats in _RULES:
        for other in reversed(left.copy()):
            if any(one is not other and beats(one, other) for one in left):
                left = [one for one in left if one is not other]
                passed_over.append((other.name, reason))
    if len(left) > 1:
        raise Unreadable(
            f"There are {len(left)} versions of this lab with different work in them: "
            f"{listed([each.name for each in left])}. Upload only the one to be graded."
        )
    return left[0], [f"Graded {left[0].name}; {name} {reason}." for name, reason in passed_over]


def listed(names: list[str], most: int = 5) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(name[-200:] for name in names[:most]) + more


def _adds_code(one: Candidate, other: Candidate) -> bool:
    return one.answers == other.answers and set(one.lines) > set(other.lines)


def _exported_from(one: Candidate, other: Candidate) -> bool:
    return other.exported and not one.exported and one.answers.keys() >= other.answers.keys()


def _outweighs(one: Candidate, other: Candidate) -> bool:
    return one.is_whole_lab and not other.is_whole_lab and len(one.answers) >= len(other.answers)


_RULES: list[tuple[str, Callable[[Candidate, Candidate], bool]]] = [
    ("holds the same work", lambda a, b: a.lines == b.lines and a.answers == b.answers),
    ("has no answers in it", lambda a, b: not b.answers and (bool(a.answers) or a.is_whole_lab)),
    ("holds only some of the same answers", lambda a, b: a.answers.items() > b.answers.items()),
    ("is an export", _exported_from),
    ("holds the same answers and less other code", _adds_code),
    ("holds only a part of the lab", _outweighs),
]
