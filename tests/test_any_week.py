"""Whatever happens to a class, in whatever order, the folder keeps its promises."""

import random

import pytest

from fake_lab import (
    FLIPPED,
    RIGHT,
    SUMMED,
    Class,
    FakeJudge,
    grades,
    hand_in,
    read_csv,
    type_marks,
    type_overrides,
)

STUDENTS = ["ann", "bob"]
OVERRIDES = [("Q2", 30), ("w01_why", 3), ("total", 70), ("days_late", 2), ("attempt", 1)]
OVERRIDES += [("release", "")]


def something_happens(lab, rng, judge, overrides):
    student = rng.choice(STUDENTS)
    event = rng.choice(["upload", "upload", "mail", "damage", "mark", "mark", "override", "tests"])
    work = {
        "cost": rng.choice([RIGHT["cost"], SUMMED]),
        "inv_logit": rng.choice([RIGHT["inv_logit"], FLIPPED, f"import jax\n{RIGHT['inv_logit']}"]),
        "why": rng.choice(["It is flat.", "It is flat.", "It is convex."]),
    }
    if event == "mail":
        return lab.run(judge, hand_in(lab.root / "mail", student, **work))
    if event == "mark":
        for sheet in lab.out.glob("marks*.csv"):
            type_marks(sheet, student, rng.randint(5, 6), 4)
        return lab.update()
    if event == "override":
        question, mark = rng.choice(OVERRIDES)
        if overrides.pop((student, question), None) is None:
            overrides[student, question] = f"{student},{question},{mark},A reason"
        type_overrides(lab.out, *overrides.values())
        return lab.update(late_percent=rng.choice([5, 10]))
    if event == "upload":
        hand_in(lab.inbox, student, **work)
    elif event == "damage":
        (lab.inbox / f"{student}.ipynb").write_text("{")
    else:
        judge.key = judge.digests["tests"] = rng.choice("ab")
        judge.packages = rng.choice([[], ["jax"]])
    return lab.run(judge)


@pytest.mark.parametrize("seed", range(4))
def test_every_total_is_explained_and_no_attempt_is_lost(tmp_path, seed):
    lab, rng, judge, overrides = Class(tmp_path), random.Random(seed), FakeJudge(), {}
    for student in STUDENTS:
        hand_in(lab.inbox, student)
    summary = lab.run(judge)
    for _ in range(25):
        before = {grade.student.key: grade for grade in summary.grades}
        summary = something_happens(lab, rng, judge, overrides)
        moved = {grade.student.key: move for grade in summary.grades for move in grade.moves}
        for grade in summary.grades:
            old = before[grade.student.key]
            assert len(grade.attempts) >= len(old.attempts)
            assert grade.moves[: len(old.moves)] == old.moves
            if grade.total != old.total:
                move = moved[grade.student.key]
                assert (move.before.total, move.after.total) == (old.total, grade.total)
                assert "the sheets or the lab's questions changed" not in move.why
        published = grades(lab.out), read_csv(lab.out / "history.csv")
        assert lab.update().moved == []
        assert (grades(lab.out), read_csv(lab.out / "history.csv")) == published
