import io
import json
import os
import shutil
import zipfile
from dataclasses import replace

import pytest

from helpers import built, run_logitlab
from logitlab import kit
from logitlab.build import build_lab, checkout, release_files, write_release
from logitlab.errors import KitError
from logitlab.verify import verify_lab


@pytest.fixture(scope="module")
def wanted():
    return checkout.wanted_files()


@pytest.fixture
def edit(tmp_path):
    """A copy of lab 1, under another name and with no bank, with one piece of text replaced."""
    folder = tmp_path / "extra"
    shutil.copytree(kit.lab_folder("lab1"), folder, ignore=shutil.ignore_patterns("bank"))

    def edited(old, new, file="master.py"):
        text = (folder / file).read_text()
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1))
        return folder

    return edited


def test_no_generated_file_is_stale(wanted):
    assert checkout.stale_files(wanted) == [], "run `logitlab refresh`"


def test_a_changed_missing_or_leftover_file_counts_as_stale(wanted):
    changed, leftover = "assignments/lab1/lab1.ipynb", "assignments/lab1/plots.py"
    other = {**wanted, changed: b"{}", "assignments/lab1/new.py": b""}
    del other[leftover]
    assert set(checkout.stale_files(other)) >= {changed, leftover, "assignments/lab1/new.py"}


def test_two_builds_are_byte_identical(tmp_path):
    elsewhere = {**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    assert run_logitlab("build", "lab1", "--out", tmp_path, env=elsewhere).returncode == 0
    written = {
        path.relative_to(tmp_path / "lab1").as_posix(): path.read_bytes()
        for path in tmp_path.rglob("*")
        if path.is_file()
    }
    assert written == release_files(built("lab1"))


def test_a_rebuild_drops_what_only_the_old_build_had_and_keeps_other_files(tmp_path):
    lab = built("lab1")
    write_release(replace(lab, student={**lab.student, "old.csv": b""}), tmp_path)
    (tmp_path / "student/mine.csv").touch()
    write_release(lab, tmp_path)
    assert sorted(p.name for p in tmp_path.glob("student/*.csv")) == ["ckd_clean.csv", "mine.csv"]


def test_students_need_nothing_of_logitlab():
    code = b"".join(v for k, v in built("lab1").student.items() if k.endswith((".py", ".ipynb")))
    assert b"import logitlab" not in code and b"from logitlab" not in code
    assert all(v.isascii() for k, v in built("lab1").student.items() if k.startswith("tests/"))


def test_the_gradescope_zip_is_runnable_and_pinned():
    archive = zipfile.ZipFile(io.BytesIO(release_files(built("lab1"))["lab1-gradescope.zip"]))
    for script in ("setup.sh", "run_autograder"):
        assert archive.getinfo(script).external_attr >> 16 & 0o111
    assert all(b"==" in line for line in archive.read("requirements.txt").splitlines())
    assert json.loads(archive.read("otter_config.json"))["show_hidden"]


@pytest.mark.parametrize(
    ("old", "new", "file", "cause"),
    [
        (".astype(int)  # SOLUTION", ".astype(int)", "master.py", "no blank"),
        ('"c"  # SOLUTION', '"c"  # SOLUTON', "master.py", "no blank"),
        ("# HIDDEN\ndef test_value(", "def test_value(", "master.py", "a hidden test"),
        ("Hand it the line's", "Use `inv_logit(intercept+slope*x)` on", "master.py", "q05_params"),
        ("BAD_START =", "# np.sqrt(np.mean(errors**2))\nBAD_START =", "plots.py", "plots.py"),
        ('["inv_logit(2.0)"', '["inv_logit(-4.25)"', "marking.py", "hidden test's input"),
    ],
)
def test_a_leak_refuses_the_build(edit, old, new, file, cause):
    with pytest.raises(KitError, match=f"Nothing was built.*{cause}"):
        build_lab(edit(old, new, file))


@pytest.mark.parametrize(
    ("old", "new", "file", "cause"),
    [
        ("name: q04_inv_logit", "name: q09_inv_logit", "master.py", "call it q04_"),
        ("```otter\n# END SOLUTION\n```\n", "", "master.py", "q01_appetite_d"),
        ('fit("line_fit"', 'fit("lin_fit"', "marking.py", "must follow the master"),
        ("lab.value(", "lab.valeu(", "marking.py", r"marking.py, line \d+.*valeu"),
    ],
)
def test_a_slip_in_a_labs_source_is_named(edit, old, new, file, cause):
    with pytest.raises(KitError, match=cause):
        build_lab(edit(old, new, file))


def test_a_new_folder_is_a_lab_and_verify_notices_an_unfair_edit(edit):
    folder = edit("1 / (1 + np.exp(-z))", "1 / (2 + np.exp(-z))")
    (folder / "bank").mkdir()
    (folder / "bank/inv_logit.py").write_text(
        '# %% Really right verdict="wrong"\nfrom scipy.special import expit as inv_logit\n'
    )
    solution, blank, sample = verify_lab(folder)
    assert "loses marks on q04_inv_logit" in solution.faults[0]
    assert (blank.faults, sample.faults) == ([], ["earns full marks"])
