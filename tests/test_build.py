"""What a build writes, and how it refuses a broken lab."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace

import nbformat
import pytest

from helpers import LABS, built, run_logitlab
from logitlab import kit
from logitlab.bank import as_notebook
from logitlab.build import build_lab, checkout, extra_pages, release_files, write_release
from logitlab.errors import KitError
from logitlab.files import write_tree
from logitlab.verify import require_sound, verify_lab
from tutorial import edit

KELVIN, COLDEST, STORY = "questions/to_kelvin.py", "questions/coldest.py", "lab.py"
ESSAY = b"""# %% [markdown]
# ### Why kelvin?
#
# Say why Questions @to_kelvin and @coldest matter. A person looks for:

# %% solution [markdown]
# Ratios of temperatures mean something only from absolute zero.

# %% marking
from markkit import Criterion, Essay

rows = [Criterion("Zero", 1, "Staff only", asks="the zero"), Criterion("Ratios", 1.5)]
question = Essay(rows)
"""


@pytest.fixture(scope="module")
def wanted():
    return checkout.wanted_files()


def text_of(notebook):
    return "\n".join(cell.source for cell in as_notebook(notebook).cells)


def test_no_generated_file_is_stale(wanted):
    assert checkout.stale_files(wanted) == [], "run `logitlab refresh`"


def test_a_changed_missing_or_leftover_file_counts_as_stale(wanted):
    changed, leftover = "assignments/lab1/lab1.ipynb", "assignments/lab1/plots.py"
    other = {**wanted, changed: b"{}", "assignments/lab1/new.py": b""}
    del other[leftover]
    assert set(checkout.stale_files(other)) >= {changed, leftover, "assignments/lab1/new.py"}


@pytest.mark.slow
def test_two_builds_are_byte_identical_wherever_the_lab_is(heat, tmp_path):
    (heat.parent / "course.toml").write_text('edition = "2028 spring"')
    shutil.copytree(heat.parent, tmp_path / "moved")
    elsewhere = {**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    run = run_logitlab("build", "moved/heat", "--out", "out", env=elsewhere, cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    written = {
        path.relative_to(tmp_path / "out/heat").as_posix(): path.read_bytes()
        for path in (tmp_path / "out").rglob("*")
        if path.is_file()
    }
    assert written == release_files(build_lab(heat))


def test_a_source_saved_on_windows_builds_the_same(heat):
    before = release_files(build_lab(heat))
    for path in heat.rglob("*.py"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert release_files(build_lab(heat)) == before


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


def test_only_the_solution_has_the_banner():
    lab, mark = built("lab1"), b"<!-- logitlab solution -->"
    assert mark in lab.solution["lab1.ipynb"]
    assert mark not in lab.worked and mark not in lab.blank
    assert not any(name.endswith("rubric.md") for name in lab.student)


def test_the_shipped_marking_cells_use_no_undefined_name(tmp_path):
    """In a question's file the linter must allow them, for the sake of the notebook's cells."""
    for lab in LABS:
        files = built(lab).autograder.items()
        write_tree(tmp_path / lab, {k: v for k, v in files if k.startswith("files/marking/")})
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--select=F", "--no-cache", "."]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout


def test_numbers_totals_and_rubrics_follow_the_source(heat):
    write_tree(heat, {"questions/why.py": ESSAY, "questions/why_too.py": ESSAY})
    (heat.parent / "course.toml").write_text(
        'name = "Physik für alle"\npolicy = "No *AI*."', "utf-8"
    )
    story = (heat / STORY).read_text().partition("# %% question to_kelvin")[0]
    order = ["coldest", "to_kelvin", "why", "why_too"]
    (heat / STORY).write_text(story + "".join(f"# %% question {name}\n" for name in order))
    lab = build_lab(heat)
    nbformat.validate(nbformat.reads(lab.blank.decode(), 4))
    text = text_of(lab.blank)
    assert text.startswith("# Temperature\n\n**Physik für alle**\n\nNo *AI*.\n\n")
    assert "5 from automatic tests, and 5 for 2 written answers." in text
    assert "### Question 1. Which is coldest? (1 point)" in text
    assert (
        "Say why Questions 2 and 1 matter. A person looks for:\n\n1. the zero (2.5 points)." in text
    )
    assert [(each.id, each.points) for each in lab.manifest.written] == [
        ("q03_why", 2.5),
        ("q04_why_too", 2.5),
    ]
    assert b"Staff only" in lab.solution["rubric.md"]
    assert not any(b"Staff only" in content for content in lab.student.values())


def test_data_goes_to_students_and_to_the_marking_as_it_is(heat):
    shared = b"from pathlib import Path\nZERO = Path(__file__, '../data/z.bin').resolve().stat()"
    write_tree(heat, {"data/z.bin": b"\xff\r\n", "data/unlisted.csv": b"", "shared.py": shared})
    edit(heat / STORY, "# %% question coldest", "# %% data z.bin\n# %% requires pint>=0.2")
    edit(heat / KELVIN, "\n\nquestion =", "\nfrom ..shared import ZERO\nquestion =")
    student = build_lab(heat).student
    assert student["z.bin"] == b"\xff\r\n" and "unlisted.csv" not in student
    assert student["requirements.txt"].endswith(b"\npint>=0.2\n")


@pytest.mark.slow
def test_a_labs_pages_are_made_from_its_solution(heat):
    (heat / "pages.py").write_text("def pages(n):\n    return {'a.html': str(n['to_kelvin'](1))}")
    assert extra_pages(build_lab(heat)) == {"a.html": b"274.15"}


def test_a_question_is_dropped_by_commenting_its_line_out_too(heat):
    edit(heat / STORY, "# %% question coldest\n", "")
    dropped = build_lab(heat).blank
    edit(heat / STORY, '"""\n\n# %%\nfrom', '"""\n\n# # %% question coldest\n\n# %%\nfrom')
    assert build_lab(heat).blank == dropped


def test_a_dropped_question_that_is_still_used_lists_each_use(tmp_path):
    folder = shutil.copytree(kit.lab_folder("lab1"), tmp_path / "lab1")
    edit(folder / STORY, "# %% question inv_logit\n", "")
    with pytest.raises(
        KitError, match=r"params2pps\.py, line (\d+) .*question `inv_logit`"
    ) as error:
        build_lab(folder)
    line = int(re.search(r"line (\d+)", str(error.value))[1])
    assert "inv_logit(" in (folder / "questions/params2pps.py").read_text().split("\n")[line - 1]


@pytest.mark.slow
def test_a_question_that_others_need_can_be_given_instead(tmp_path):
    folder = shutil.copytree(kit.lab_folder("lab1"), tmp_path / "lab1")
    edit(folder / STORY, "# %% question params2pps\n", "# %% given params2pps\n")
    lab = build_lab(folder)
    require_sound(lab)
    assert "params2pps" not in [question.name for question in lab.manifest.questions]
    assert any(cell.endswith("inv_logit(intercept + slope * x)") for cell in lab.manifest.given)


# Each edit of the tutorial's lab: the file, the old text, the new, and what the error says.
SOURCE_FAULTS = [
    (STORY, "question coldest", "question coldst", "question coldst has no file"),
    (STORY, "question coldest", "question to_kelvin", "placed twice"),
    (STORY, '"""\n\n# %%\ngrader.submit', '"""\ngrader.submit', "end this cell with"),
    (STORY, "question coldest", "given coldest", "only a code question can be given"),
    (STORY, "question coldest", "qestion coldest", "is not `question NAME`"),
    (STORY, "question coldest", "question coldest points=10", "`points` means nothing"),
    (STORY, "question coldest\n", "question coldest\nprint(1)\n", "begin a new cell"),
    (STORY, "# %% question coldest", "#%%question coldest", "is not a cell's first line"),
    (STORY, "question coldest", "data absent.csv", "no file called absent.csv"),
    (STORY, "question coldest", "data ../lab.py", "no file called"),
    (STORY, "# %% question coldest", "# %%\nprint(coldest)", "refers to the question `coldest`"),
    (STORY, "Save the notebook", "See Question @warmest", "refers to the question `warmest`"),
    (STORY, "# Temperature", "Temperature", "The lab's title"),
    (STORY, "grader = Grader()", "pass", "grader = Grader()"),
    (STORY, "grader.submit()", "x = 1  # SOLUTION", "belongs only in"),
    (KELVIN, "### Celsius", "Celsius", "Its title"),
    (KELVIN, "Water", "```otter\n# BEGIN QUESTION\npoints: 10\n```\nWater", "Otter's blocks"),
    (KELVIN, "# %% solution", "# %% soluton", "not one of"),
    (KELVIN, "# %% solution", "# %%", "add a cell `# %% solution`"),
    (KELVIN, "# %% marking", "# %%", "add a `# %% marking` cell"),
    (KELVIN, "  # SOLUTION", "", "no blank"),
    (KELVIN, "  # SOLUTION", "  # SOLUTON", "no blank"),
    (KELVIN, "    return celsius +", "    # BEGIN SOLUTION\n    return celsius +", "END SOLUTION"),
    (KELVIN, "Water", "Try `to_kelvin(36.6)`. Water", "hidden call"),
    (KELVIN, "question = ", "qestion = ", "set `question`"),
    (KELVIN, "Values(", "Valeus(", "NameError.*Valeus"),
    (KELVIN, '", 4, [', '", 4 4, [', "SyntaxError"),
    (KELVIN, '", 4, [', '", [', "points .* must be a number above 0"),
    (KELVIN, '", 4, [', '", -1, [', "points .* must be a number above 0"),
    (KELVIN, "public=[", "points=10, public=[", "unexpected keyword argument 'points'"),
    (KELVIN, '["to_kelvin(20)"]', '"to_kelvin(20)"', "must be a list of text"),
    (KELVIN, '"to_kelvin(-40)", ', '"to_kelvin(-40)" ', "cannot read the call|list of text"),
    (KELVIN, "to_kelvin(-40)", "to_kelvn(-40)", "does not use `to_kelvin`"),
    (KELVIN, "to_kelvin(20)", "to_kelvin(20, 1)", r"on the call `to_kelvin\(20, 1\)`"),
    (KELVIN, "to_kelvin(20)", "{to_kelvin(20)}", "wrap the call"),
    (KELVIN, "to_kelvin(20)", "{'k': to_kelvin(20)}", "gives a dictionary"),
    (KELVIN, "to_kelvin(-40)", "str(to_kelvin(-40)) * 99", "up to 300 characters"),
    (KELVIN, "to_kelvin(-40)", "to_kelvin(-40, 1)", r"on the call `to_kelvin\(-40, 1\)`"),
    (
        KELVIN,
        "trials=[",
        'trials=[Values("Other temperatures", 1, ["to_kelvin(1)"]), ',
        "same title",
    ),
    (KELVIN, "public=[", "mistakes=[__import__('markkit').Mistake('x', '')], public=[", "Lesson"),
    (COLDEST, 'Right("250 K")', 'Wrong("250 K", "No.")', "exactly one `Right`"),
    (COLDEST, '"20 °F"', '"0 °C"', "same text"),
    (COLDEST, 'Right("250 K")', '"250 K"', "write each option as"),
    (COLDEST, "# %% marking", '# %% solution\ncoldest = "a"\n# %% marking', "needs no solution"),
]
# These show only once the solution and the blank are graded.
GRADED_FAULTS = [
    (KELVIN, "celsius + 273.15", "celsius + 273", "the solution fails"),
    (STORY, "grader.submit()", "open('absent.csv')", "this cell fails.*FileNotFoundError"),
    (
        KELVIN,
        "trials=[",
        "trials=[__import__('markkit').Custom('Free', 1, test=lambda *_: None), ",
        "untouched notebook passes 'Free'",
    ),
    (
        KELVIN,
        "trials=[",
        "trials=[__import__('markkit').Custom('Bug', 1, test=lambda *_: 1 / 0), ",
        "ZeroDivisionError",
    ),
]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [*SOURCE_FAULTS, *(pytest.param(*each, marks=pytest.mark.slow) for each in GRADED_FAULTS)],
)
def test_a_broken_lab_does_not_build_and_its_error_says_where(heat, file, old, new, cause):
    edit(heat / file, old, new)
    with pytest.raises(KitError, match=f"(?s){cause}") as error:
        require_sound(build_lab(heat))
    place = str(error.value).partition(": ")[0]
    assert place.startswith(str(heat / file))
    assert file == STORY or f"(question {file[10:-3]})" in place


def test_an_error_in_marking_code_has_its_line_in_the_source(heat):
    edit(heat / KELVIN, '"Kelvin")', "KELVIN)")
    line = (heat / KELVIN).read_text("utf-8").partition("KELVIN")[0].count("\n") + 1
    with pytest.raises(KitError, match=rf"to_kelvin\.py, line {line} .*NameError"):
        build_lab(heat)


@pytest.mark.parametrize("file", ["plots.py", STORY])
def test_a_line_of_a_solution_in_a_students_file_refuses_the_build(heat, file):
    edit(heat / KELVIN, "celsius + 273.15", "float(celsius + 273.15)")
    with (heat / file).open("a") as opened:
        opened.write("# float(celsius+273.15)\n")
    with pytest.raises(KitError, match=r"question to_kelvin.*would hold this part of the solution"):
        build_lab(heat)


@pytest.mark.slow
def test_verify_notices_an_unfair_mark_and_can_take_one_question(heat):
    wrong = b'# %% Really right verdict="wrong"\nto_kelvin = lambda c: c + 273.15\n'
    banks = {"to_kelvin": wrong, "coldest": b'# %% A verdict="right"\n', "dropped": b"# %% Junk\n"}
    write_tree(heat, {f"bank/{name}.py": text for name, text in banks.items()})
    first, second = verify_lab(build_lab(heat))
    assert first.faults == ["earns full marks"] and "loses marks on q02" in second.faults[0]
    run = run_logitlab("verify", ".", "--question", "to_kelvin", cwd=heat)
    assert run.returncode == 1
    assert "UNFAIR bank/to_kelvin.py, line 2: 'Really right' earns full marks" in run.stdout
    assert "q01_to_kelvin: the solution earns 4 of 4" in run.stdout and "coldest" not in run.stdout


@pytest.mark.slow
def test_a_question_may_be_about_text(heat):
    edit(heat / KELVIN, "celsius + 273.15", 'f"{celsius + 273.15:.1f} K"')
    reference = 'convert_temperature(celsius, "Celsius", "Kelvin")'
    edit(heat / KELVIN, reference, f'format({reference}, ".1f") + " K"')
    write_tree(heat, {"bank/to_kelvin.py": b'# %% A verdict="wrong"\nto_kelvin = str\n'})
    assert [(each.score, each.faults) for each in verify_lab(build_lab(heat))] == [(0, [])]


def test_lab1_stays_short():
    folder = kit.lab_folder("lab1")
    files = [folder / STORY, folder / "shared.py", *folder.glob("questions/*.py")]
    assert sum(len(path.read_bytes().splitlines()) for path in files) <= 1600
