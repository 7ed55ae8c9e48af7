"""Comparing a grade with the one last published, so that every change has a cause on record."""

import datetime

from msgspec.structs import replace

from logitlab.grades.grade import Grade
from logitlab.grades.records import NOT_RUN, Attempt, Move, Record, Standing

_MARK = "written mark for "


def standing(grade: Grade) -> Standing:
    decisions = {
        f"override of {item.question}": f"{item.mark:g} ({item.reason})"
        for item in grade.overrides.values()
    }
    for item in grade.doubted:
        decisions[f"override of {item.question}"] = "to be confirmed"
    for answer in grade.answers:
        if marks := sorted({mark.points or 0.0 for mark in answer.given}):
            decisions[_MARK + answer.question.id] = " against ".join(f"{m:g}" for m in marks)
    if grade.lateness.deduction:
        days = grade.lateness.days
        decisions["late penalty"] = (
            f"{grade.lateness.deduction:g} for {days} day{'s' * (days != 1)}"
        )
    if grade.undated:
        decisions["late penalty"] = "unknown, as the worksheet may describe another upload"
    if grade.holds:
        decisions["hold"] = " ".join(grade.holds)
    scores = {id: float(score) for id, score in grade.scores.items()}
    return Standing(
        grade.verdict, scores, grade.written, grade.lateness.deduction, grade.total, decisions
    )


def reasons_to_run(old: Attempt, new: Attempt) -> list[str]:
    """Why the old attempt's result does not stand for the new one."""
    reasons = ["the submission changed"] if old.judged != new.judged else []
    for name in sorted(old.digests.keys() | new.digests.keys()):
        if old.digests.get(name) != new.digests.get(name):
            reasons.append(f"the {name} changed")
    for name in sorted(old.versions.keys() | new.versions.keys()):
        before, after = old.versions.get(name, "none"), new.versions.get(name, "none")
        if before != after:
            reasons.append(f"{name} went from {before} to {after}")
    if old.result.status == "error":
        reasons.append("the grader had failed on it")
    if old.result.lacking:
        reasons.append(f"the grader had lacked {', '.join(old.result.lacking)}")
    return reasons


def move(old: Record, new: Record, after: Standing, run: int) -> Move | None:
    before = old.standing
    if before is None or (before.total, before.status, before.scores) == (
        after.total,
        after.status,
        after.scores,
    ):
        return None
    if not old.attempts and before.total == after.total:
        return None  # work has arrived, and there was no grade for it to change
    was, now = before.decisions, after.decisions
    changed = [what for what in was | now if was.get(what) != now.get(what)]
    why = _about_the_work(old, new)
    routine = before.total is None and before.written is None and not why
    routine = routine and all(what.startswith(_MARK) and what not in was for what in changed)
    why += [_decided(what, was.get(what), now.get(what)) for what in changed]
    before, after = (replace(each, decisions={}) for each in (before, after))
    why = why or ["the sheets or the lab's questions changed"]
    return Move(run, datetime.date.today().isoformat(), why, before, after, routine)


def _about_the_work(old: Record, new: Record) -> list[str]:
    before, after = old.work, new.work
    why = []
    if before.upload != after.upload:
        known = new.counted < len(old.attempts)
        why.append(f"attempt {new.counted + 1} counts now" if known else "the submission changed")
    if NOT_RUN in (before.result, after.result):
        why.append(
            "the attempt has yet to be run" if after.result == NOT_RUN else "it has been run"
        )
    elif before.notebook and after.notebook and _marks(before) != _marks(after):
        why += reasons_to_run(replace(before, judged=after.judged), after)
        why = why or ["the notebook's text cells changed"]
    return why


def _marks(attempt: Attempt) -> object:
    result = attempt.result
    return result.status, result.holds, [(answer.id, answer.score) for answer in result.answers]


def _decided(what: str, before: str | None, after: str | None) -> str:
    if before and after:
        return f"{what}: was {before}, now {after}"
    return f"{what}: {after}" if after else f"{what} no longer applies"
