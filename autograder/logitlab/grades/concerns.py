"""The submissions that need a person, and what that person can do."""

from collections import defaultdict
from dataclasses import dataclass

from logitlab.grades.grade import TOTAL, Grade, Override
from logitlab.grades.written import WrittenAnswer

Case = tuple[Grade | None, str]  # who, and what is particular to them
_BY_HAND = "add a `total` row to `overrides.csv`"
_CHOOSE = "add a row such as `ann,attempt,1,your reason` to `overrides.csv`"


@dataclass(frozen=True)
class Concern:
    title: str
    advice: str
    blocks: bool  # their total is withheld meanwhile
    cases: list[Case]


def concerns(
    grades: list[Grade],
    strangers: set[str],
    dropped: set[str],
    kept: set[str],
    orphans: list[Override],
) -> list[Concern]:
    undecided = [grade for grade in grades if TOTAL not in grade.overrides]
    by_group: defaultdict[str, set[float]] = defaultdict(set)
    for grade in grades:
        if grade.receipt.group and grade.written is not None:
            by_group[grade.receipt.group].add(grade.written)

    def waiting_for(cause: str) -> list[Case]:
        return [(g, g.reason) for g in grades if g.waits_for == cause]

    def among(keys: set[str]) -> list[Case]:
        return [(grade, "") for grade in grades if grade.student.key in keys]

    found = [
        Concern(
            "Grader errors",
            "The fault is the grader's, not the student's. The next run tries these again.",
            True,
            waiting_for("error"),
        ),
        Concern("Attempts to run", "Run `logitlab grade` again.", True, waiting_for("run")),
        Concern(
            "Lateness unknown",
            "Moodle's worksheet and submissions were downloaded at different times. Download both "
            "again, and grade them together. For anyone still here, look up the upload's time in "
            "Moodle and add a `days_late` row to `overrides.csv`.",
            True,
            waiting_for("worksheet"),
        ),
        Concern(
            "Unreadable uploads",
            f"Ask for the notebook and grade it into this folder, or {_BY_HAND}.",
            True,
            [(g, why) for g, why in waiting_for("unreadable") if g and not g.can_go_back],
        ),
        Concern(
            "From another version of the lab",
            "A folder is marked against one version. If this is the whole class, grade again with "
            "the Gradescope zip that was built with their notebook: nothing has been lost. For a "
            f"few, grade them with that zip into another folder and {_BY_HAND} here.",
            True,
            waiting_for("version"),
        ),
        Concern(
            "Attempts to choose between",
            f"The latest upload cannot be graded. To grade an earlier one, {_CHOOSE}.",
            True,
            [
                (grade, f"{grade.reason}\n{_attempts(grade)}")
                for grade in grades
                if grade.can_go_back
            ],
        ),
        Concern(
            "Held by the grader",
            "These marks may be unfair. Remove the cause and run `logitlab grade` again. Or set "
            "the questions' marks in `overrides.csv`, and add a row such as "
            "`ann,release,,your reason`; a `total` row also settles it.",
            True,
            [(grade, "\n".join(grade.holds)) for grade in undecided if grade.holds],
        ),
        Concern(
            "Markers disagree",
            "Have one of them change their mark, or give the question's mark in `overrides.csv`.",
            True,
            [(g, _dispute(answer)) for g in undecided for answer in g.answers if answer.disputed],
        ),
        Concern(
            "Overrides to confirm",
            "The work or its marks have changed since the override, or it was never graded. "
            "Change the row's mark or reason to confirm it, or delete the row.",
            True,
            [(grade, _describe(item)) for grade in grades for item in grade.doubted],
        ),
        Concern(
            "Answers changed since marking",
            "The answer or its rubric's points have changed, so the old mark does not count. "
            "Mark it again, in its new row.",
            True,
            [
                (grade, f"`{answer.question.id}` had {old.points:g} in {old.place}")
                for grade in grades
                for answer in grade.answers
                if (old := answer.outdated) and answer.points is None
            ],
        ),
        Concern(
            "Missing",
            f"On the roster, with nothing handed in. To give a zero or any grade, {_BY_HAND}.",
            True,
            waiting_for("missing"),
        ),
        Concern(
            "Not on the roster",
            "Graded, but no row of the gradebook is theirs for certain. If they enrolled late, "
            "export the roster again. If they are in the class under another name, grade their "
            "file with `--student`, and remove the extra student.",
            False,
            among(strangers),
        ),
        Concern(
            "Overrides no longer used",
            "These students were missing, and have since left the roster. Delete the rows.",
            False,
            [(None, f"{item.student}: {_describe(item)}") for item in orphans],
        ),
        Concern(
            "Worth a look",
            "The marks stand unless you override them.",
            False,
            [(grade, "\n".join(grade.flags)) for grade in grades if grade.flags],
        ),
        Concern(
            "One group, different written marks",
            "Each member's copy of an answer is marked by itself. The marks stand as they are.",
            False,
            [
                (g, f"{g.written:g}")
                for g in grades
                if len(by_group[g.receipt.group]) > 1 and g.written is not None
            ],
        ),
        Concern(
            "No autograded marks",
            "Often a blank or unsaved notebook. Check that it is the one they meant to hand in.",
            False,
            [(grade, "") for grade in undecided if grade.scores and grade.autograded == 0],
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
            among(dropped),
        ),
        Concern(
            "Uploads already replaced",
            f"The download's upload is older than the one that counts. To go back, {_CHOOSE}.",
            False,
            [(grade, _attempts(grade)) for grade in grades if grade.student.key in kept],
        ),
    ]
    return [concern for concern in found if concern.cases]


def _describe(override: Override) -> str:
    return f"{override.effect} in {override.place}"


def _attempts(grade: Grade) -> str:
    return "\n".join(f"Attempt {number}: {each}" for number, each in enumerate(grade.attempts, 1))


def _dispute(answer: WrittenAnswer) -> str:
    distinct = {(mark.marker, mark.points): mark for mark in answer.given}
    marks = "; ".join(f"{mark.points:g} in {mark.place}" for mark in distinct.values())
    return f"`{answer.question.id}`: {marks}"
