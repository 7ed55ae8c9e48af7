"""The submissions that need a person, and what that person can do."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from logitlab.folder.grades import Grade
from logitlab.folder.overrides import TOTAL, Override

if TYPE_CHECKING:
    from logitlab.folder.summary import Summary

Case = tuple[Grade | None, str]  # who, and what is particular to them
_BY_HAND = "add a `total` row to `overrides.csv`"


@dataclass(frozen=True)
class Concern:
    title: str
    advice: str
    blocks: bool  # their total is withheld meanwhile
    cases: list[Case]


def concerns(summary: "Summary") -> list[Concern]:
    grades = summary.grades
    undecided = [grade for grade in grades if TOTAL not in grade.overrides]

    def with_status(status: str) -> list[Case]:
        return [(grade, grade.reason) for grade in grades if grade.status == status]

    def among(keys: set[str]) -> list[Case]:
        return [(grade, "") for grade in grades if grade.student.key in keys]

    found = [
        Concern(
            "Grader errors",
            "The fault is the grader's, not the student's. The next run tries these again.",
            True,
            with_status("error"),
        ),
        Concern(
            "Unreadable uploads",
            f"Ask for the notebook and grade it into this folder, or {_BY_HAND}.",
            True,
            with_status("unreadable"),
        ),
        Concern(
            "Overrides to confirm",
            "The work or its autograded mark has changed since the override, or was never graded. "
            "Change the row's mark or reason to confirm it, or delete the row.",
            True,
            [(grade, _describe(item)) for grade in grades for item in grade.doubted],
        ),
        Concern(
            "Answers changed since marking",
            "The old mark does not count. Mark the new answer in its own row.",
            True,
            [
                (grade, f"`{answer.question.id}` had {old.points:g} in {old.file}, line {old.line}")
                for grade in grades
                for answer in grade.answers
                if (old := answer.outdated)
            ],
        ),
        Concern(
            "Missing",
            f"On the roster, with nothing handed in. To give a zero or any grade, {_BY_HAND}.",
            True,
            with_status("missing"),
        ),
        Concern(
            "Not on the roster",
            "Graded, but the gradebook has no row for them. Export the roster again.",
            False,
            among(summary.strangers),
        ),
        Concern(
            "Overrides no longer used",
            "These students were missing, and have since handed in or left the roster. "
            "Delete the rows.",
            False,
            [(None, f"{item.student}: {_describe(item)}") for item in summary.orphans],
        ),
        Concern(
            "No autograded marks",
            "Often a blank or unsaved notebook. Check that it is the one they meant to hand in.",
            False,
            [(grade, "") for grade in undecided if grade.autograded == 0],
        ),
        Concern(
            "Code that was stopped",
            "Some of their code crashed or ran into a limit. Their feedback says where.",
            False,
            [(grade, "") for grade in undecided if grade.stopped],
        ),
        Concern(
            "No longer in the download",
            "The upload graded earlier still counts.",
            False,
            among(summary.dropped),
        ),
        Concern(
            "Uploads already replaced",
            "You graded another notebook for them separately, and it still counts. To go back, "
            "grade the download's file on its own.",
            False,
            among(summary.kept),
        ),
    ]
    return [concern for concern in found if concern.cases]


def _describe(override: Override) -> str:
    return f"`{override.question}` set to {override.mark:g} in {override.place}"
