"""Grading folders that 1.0.0 wrote open whole. Never regenerate these."""

import shutil
from pathlib import Path

import pytest

from fake_lab import (
    Class,
    FakeJudge,
    grades,
    hand_in,
    page,
    read_csv,
    snapshot,
    type_marks,
    type_overrides,
)
from helpers import run_logitlab
from logitlab.errors import KitError
from logitlab.folder.store import Folder

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def old(tmp_path):
    old = Class(tmp_path)
    shutil.copytree(FIXTURES / "format-1", old.out)
    hand_in(old.inbox, "zoe")
    return old


def unchanged(before, out):
    now = grades(out)
    return all(row.items() < now[student].items() for student, row in before.items())


@pytest.mark.parametrize("version", ["1.0", "2.0"])
def test_a_format_1_folder_opens_whole(old, version):
    before, judge = grades(old.out), FakeJudge()
    judge.versions["logitlab"] = version
    summary = old.run(judge)
    assert judge.seen == (["zoe"] if version == "1.0" else ["ann", "bob", "zoe"])
    assert summary.notices == []
    assert unchanged(before, old.out)
    assert [row["total"] for row in grades(old.out).values()] == ["100", "78.5", "", "0", ""]
    [(grade, move)] = summary.moves
    assert (grade.student.key, move.ends) == ("ann", ["65", "90"])
    assert move.questions == [("q02_cost", 15, 40)]
    assert "Right idea" in old.feedback("bob") and "Say why." in old.feedback("bob")
    assert old.update().final == 3


def test_what_was_typed_since_the_last_old_run_is_on_record(old):
    type_marks(old.sheet, "ann", 5, 4)
    type_overrides(old.out, "bob,q02_cost,25,Right idea")
    moved = {grade.student.key: move.ends for grade, move in old.run().moved}
    assert moved == {"ann": ["100", "99"], "dan": ["0", "no total"]}


def test_a_folder_whose_grades_csv_is_gone_opens_whole_too(old):
    before = grades(old.out)
    (old.out / "grades.csv").unlink()
    assert old.run().moved == []
    assert unchanged(before, old.out)


def test_an_upgrade_that_is_killed_halfway_is_finished_by_the_next_run(old, monkeypatch):
    before, save = grades(old.out), Folder.save

    def save_one(folder, record):
        save(folder, record)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Folder, "save", save_one)
        old.run()
    assert old.run().notices == []
    assert unchanged(before, old.out)


def test_update_leaves_an_old_folder_alone_and_says_what_to_run(old):
    before = snapshot(old.out)
    with pytest.raises(KitError, match=r"made by logitlab 1\. Run `logitlab grade`"):
        old.update()
    assert snapshot(old.out) == before


@pytest.mark.slow
def test_a_folder_of_lab1_keeps_its_marks_and_overrides_and_gains_its_pictures(tmp_path):
    """Made by 1.0.0 from a made-up Canvas class, with one upload replaced by an emailed one."""
    shutil.unpack_archive(FIXTURES / "zip-1/grading-folder.zip", tmp_path)
    out, lab = tmp_path / "graded", FIXTURES / "zip-1/lab1-gradescope.zip"
    before, gradebook = grades(out), page(out, "gradebook.csv")
    assert [row["total"] for row in before.values()] == ["0", "71", "77", "", "95", "84.5", "60"]

    untouched = snapshot(out)
    run = run_logitlab("grade", "lab1", tmp_path / "download", "--out", out)
    assert run.returncode == 1 and "give the lab1-gradescope.zip" in run.stderr
    assert snapshot(out) == untouched

    for _ in range(2):
        run = run_logitlab("grade", lab, tmp_path / "download", "--out", out)
        assert run.returncode == 0, run.stderr
        assert unchanged(before, out)
        assert page(out, "gradebook.csv") == gradebook
        assert "moved" not in run.stdout and "overrides to confirm" not in run.stdout
        assert not (out / "marks-3.csv").exists()
    assert "return.zip (the 5 that are finished)" in run.stdout
    for student in ("onesample_50000", "twosample_50001"):
        assert '<img src="data:image/png' in page(out, f"students/{student}/feedback.html")

    sheet = page(out, "marks.csv")
    [mark] = [row["mark"] for row in read_csv(out / "marks.csv") if "one" in row["student"]]
    (out / "marks.csv").write_text(sheet.replace(f",{mark},10,", ",9,10,"), encoding="utf-8")
    assert "onesample_50000: 77 -> no total" in run_logitlab("update", out).stdout
