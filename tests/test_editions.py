"""Editions, and holding a notebook that was given other questions or letters."""

import re
import zipfile
from pathlib import Path

import jupytext
import msgspec
import pytest

from helpers import LABS, built
from labkit.edition import Handout, why_held
from labkit.notebook import Cell, Notebook
from logitlab.bank import as_notebook, read_bank, with_answers
from logitlab.build import build_lab
from logitlab.errors import KitError
from logitlab.files import write_tree
from logitlab.intake.scripts import read_script
from logitlab.manifest import Manifest
from logitlab.verify import verify_lab
from markkit.letters import letters_for
from tutorial import edit

KELVIN, COLDEST, STORY = "questions/to_kelvin.py", "questions/coldest.py", "lab.py"
STORED = Path(__file__).parent / "fixtures/zip-1"
SWAP = (
    COLDEST,
    'Wrong("0 °C", "Put all three on one scale."),\n        Right("250 K"),',
    'Right("250 K"),\n        Wrong("0 °C", "Put all three on one scale."),',
)
EDITION = ("../course.toml", "# settings", 'edition = "2028"')


def code_only(notebook):
    return Notebook([Cell("code", cell.source) for cell in notebook.cells if cell.kind == "code"])


def without(notebook, text):
    return Notebook([cell for cell in notebook.cells if text not in cell.source])


def rewritten(notebook, old, new):
    assert any(old in cell.source for cell in notebook.cells)
    return Notebook([Cell(c.kind, c.source.replace(old, new), c.id) for c in notebook.cells])


def forms(ipynb):
    """A notebook as it might be handed in: whole, exported, and with parts deleted."""
    whole = as_notebook(ipynb)
    script = jupytext.writes(jupytext.reads(ipynb.decode(), "ipynb"), "py:percent")
    return {
        "whole": whole,
        "script": read_script("a.py", script.encode()),
        "no first cell": Notebook(whole.cells[1:]),
        "no stamp": without(whole, "logitlab handout"),
        "code only": code_only(whole),
    }


def after(heat, change):
    """The forms of a worked notebook, and the handout once the lab has been changed."""
    (heat.parent / "course.toml").write_text("# settings")
    before = forms(build_lab(heat).worked)
    file, old, new = change
    edit(heat / file, old, new)
    return before, build_lab(heat).manifest.handed_out


@pytest.mark.parametrize("count", range(2, 8))
def test_each_edition_moves_the_options_and_differs_from_the_year_before(count):
    orders = [letters_for("why", count, str(year)) for year in (2027, 2028, 2029)]
    assert all(sorted(order) == list("abcdefg"[:count]) for order in orders)
    assert orders[0] != orders[1] != orders[2]
    assert count == 2 or letters_for("why", count, "") not in orders


def test_an_editions_letters_never_change():
    """Notebooks that are out in the world depend on them."""
    assert [letters_for("why", 4, each) for each in ("", "2028", "spring")] == [
        "abcd",
        "cbda",
        "abdc",
    ]


@pytest.mark.slow
def test_the_solution_the_marking_and_the_bank_follow_the_edition(heat):
    bank = '# %% R verdict="right"\ncoldest = "(B)"\n# %% W verdict="wrong"\ncoldest = "a"\n'
    write_tree(heat.parent, {"course.toml": b"edition = 1", "heat/bank/coldest.py": bank.encode()})
    lab = build_lab(heat)
    letters = {text: letter for letter, text in lab.manifest.questions[1].options.items()}
    assert letters["250 K"] != "b"
    assert f"**{letters['250 K']}.** 250 K".encode() in lab.blank
    right, wrong = (sample.source for sample in read_bank(lab))
    assert right == f'coldest = "({letters["250 K"].upper()})"'
    assert wrong == f'coldest = "{letters["0 °C"]}"'
    assert [(each.score, each.faults) for each in verify_lab(lab)] == [(1, []), (0, [])]


@pytest.mark.parametrize(
    "change",
    [
        (KELVIN, "Water freezes", "Ice melts"),
        (KELVIN, "to_kelvin(-40)", "to_kelvin(-41)"),
        (COLDEST, "### Which is coldest?", "### The coldest"),
        (COLDEST, "points=1", "points=3"),
        (COLDEST, "Put all three", "Put them"),
        (COLDEST, '"250 K"', '"250  K."'),
    ],
)
def test_a_change_that_leaves_questions_and_letters_alone_holds_nobody(heat, change):
    before, handout = after(heat, change)
    assert {form: why_held(each, handout) for form, each in before.items()} == dict.fromkeys(before)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (EDITION, "it has no edition, and the course has edition 2028"),
        (SWAP, "option a of Question 2"),
        ((COLDEST, '"250 K"', '"150 K"'), "option b of Question 2"),
        ((COLDEST, "    ],", '        Wrong("1 K", "No."),\n    ],'), "options that Question 2"),
        ((STORY, "# %% question coldest\n", ""), "`coldest`, has moved or gone"),
    ],
)
def test_other_questions_or_letters_hold_a_notebook_in_every_form(heat, change, said):
    before, handout = after(heat, change)
    assert said in why_held(before["whole"], handout)
    if "1 K" in change[2]:
        del before["no stamp"]  # it might be the student who deleted that option
    assert all("current notebook" in why_held(each, handout) for each in before.values())


def test_an_added_question_holds_a_notebook_that_lacks_it(heat):
    now = build_lab(heat).manifest.handed_out
    edit(heat / STORY, "# %% question coldest\n", "")
    assert "it lacks Question 2, `coldest`" in why_held(as_notebook(build_lab(heat).worked), now)


def test_an_option_that_says_what_it_was_holds_nobody_who_can_show_it(heat):
    before, handout = after(heat, (COLDEST, '"250 K"', '"250 kelvin", was="250 K"'))
    assert [form for form, each in before.items() if why_held(each, handout)] == ["code only"]


def test_a_student_may_write_on_their_own_notebook():
    lab = built("lab1")
    whole, handout = as_notebook(lab.worked), lab.manifest.handed_out
    option = next(q.options["a"] for q in lab.manifest.questions if q.options)
    changed = [
        rewritten(whole, option, f"~~{option}~~ no, because..."),
        rewritten(whole, "q04_inv_logit", "q4_inv_logit"),
        without(whole, "inv_logit"),
        without(whole, option),
    ]
    assert [why_held(each, handout) for each in changed] == [None] * 4


def test_last_years_notebook_is_held_under_this_years_first_cell(heat):
    before, handout = after(heat, EDITION)
    stamp = Cell("text", f"<!-- {handout.stamp} -->")
    assert "in another order" in why_held(Notebook([stamp, *before["whole"].cells[1:]]), handout)


def test_answers_copied_into_the_current_notebook_are_marked(heat):
    before, handout = after(heat, EDITION)
    code = [(cell.id, cell.source) for cell in before["whole"].cells if cell.kind == "code"]
    assert why_held(as_notebook(with_answers(build_lab(heat).blank, code)), handout) is None


@pytest.fixture(scope="module")
def first_release():
    """A notebook from 1.0.0, its zip's manifest, and the handout that its lab builds today."""
    with zipfile.ZipFile(STORED / "notebooks.zip") as notebooks:
        notebook = as_notebook(notebooks.read(min(notebooks.namelist())))
    with zipfile.ZipFile(STORED / "lab1-gradescope.zip") as archive:
        manifest = msgspec.json.decode(archive.read("lab.json"), type=Manifest)
    options = {}
    for prompt, answer in zip(notebook.cells, notebook.cells[1:], strict=False):
        if found := re.findall(r"\*\*([a-d])\.\*\* (.+)", prompt.source):
            options[answer.id] = {letter: [text] for letter, text in found}
    ids = [question.id for question in (*manifest.questions, *manifest.written)]
    return notebook, manifest, Handout("lab1", ids, options)


def test_a_notebook_from_1_0_0_is_marked_until_its_lab_changes(first_release):
    notebook, manifest, unchanged = first_release
    reordered = {
        q: dict(zip(o, reversed(o.values()), strict=True)) for q, o in unchanged.options.items()
    }
    changes = [{"edition": "2", "options": reordered}, {"questions": unchanged.questions[:-1]}]
    for form in (notebook, code_only(notebook), Notebook(notebook.cells[1:])):
        assert why_held(form, unchanged) is None
        assert why_held(form, manifest.handed_out) is None
        assert why_held(form, msgspec.structs.replace(unchanged, options=reordered))
    for change in changes:
        assert why_held(notebook, msgspec.structs.replace(unchanged, **change))


def test_a_zip_from_1_0_0_does_not_mark_a_later_edition(first_release):
    notebook, manifest, unchanged = first_release
    for edition, held in [("", False), ("2028", True)]:
        stamp = Cell("text", msgspec.structs.replace(unchanged, edition=edition).stamp)
        assert bool(why_held(Notebook([stamp, *notebook.cells]), manifest.handed_out)) == held


@pytest.mark.parametrize("lab", LABS)
def test_a_shipped_labs_own_notebook_is_never_held(lab):
    handout = built(lab).manifest.handed_out
    for ipynb in (built(lab).blank, built(lab).worked):
        assert {why_held(each, handout) for each in forms(ipynb).values()} == {None}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("editon = 2", "unknown field `editon`"),
        ("name = STAT 201", "line 1"),
        ('edition = "-->"', "a few words or numbers"),
    ],
)
def test_a_fault_in_course_toml_is_named(heat, text, said):
    (heat.parent / "course.toml").write_text(text)
    with pytest.raises(KitError, match=rf"course\.toml: .*{said}"):
        build_lab(heat)
