"""What the search for copies takes and gives. All of it can be stored."""

from typing import Literal

from msgspec import Struct

from labkit.notebook import Notebook
from logitlab.results import Result

Kind = Literal["essay", "comments", "code", "mistake"]


class Work(Struct, frozen=True):
    student: str
    notebook: Notebook
    written: dict[str, str]
    result: Result
    group: str = ""  # the members of a group share one submission, which is no copy


class Evidence(Struct, frozen=True):
    """Two passages to read side by side, as plain text."""

    kind: Kind
    title: str  # Question 4
    a: str
    b: str
    share: float = 1  # how much of the shorter one's wording is in the other


class Pair(Struct, frozen=True):
    a: str
    b: str
    evidence: list[Evidence]

    @property
    def summary(self) -> str:
        clauses = [
            f"{item.share:.0%} of the wording of "
            + (f"the written answer to {item.title}" if item.kind == "essay" else "their comments")
            for item in self.evidence
            if item.kind in ("essay", "comments")
        ]
        for kind, what in [("mistake", "the same wrong code"), ("code", "the same code")]:
            if titles := [item.title for item in self.evidence if item.kind == kind]:
                clauses.append(f"{what}, rare in the class, in {', '.join(titles)}")
        return f"They share {'; '.join(clauses)}."
