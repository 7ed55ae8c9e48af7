"""The search for copies, on model-written answers that were and were not copied."""

import json
import random
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from labkit.notebook import Cell, Notebook
from logitlab.manifest import Manifest
from logitlab.results import Answer, Result
from logitlab.similar import Work, similar_pairs

FIXTURES = Path(__file__).parent / "fixtures"
with zipfile.ZipFile(FIXTURES / "zip-1/lab1-gradescope.zip") as archive:
    LAB = msgspec.json.decode(archive.read("lab.json"), type=Manifest)
[ESSAY] = LAB.written
STUDENTS = {
    s["student"]: s for s in json.loads((FIXTURES / "copying.json").read_text())["students"]
}


def work(student, code=(), essay="", wrong=(), text=()):
    cells = [Cell("code", source) for source in dict(code).values()]
    cells += [Cell("text", source) for source in (*text, essay)]
    answers = [Answer(q.id, q.points * (q.id not in wrong), q.points, []) for q in LAB.questions]
    return Work(student, Notebook(cells), {ESSAY.id: essay}, Result("graded", answers=answers))


WORKS = {name: work(**student) for name, student in STUDENTS.items()}
HONEST = [each for name, each in WORKS.items() if "copy" not in name]
PLANTED = {(name[:3], name) for name in WORKS if "copy" in name}


def found(works, lab=LAB):
    return {(pair.a, pair.b) for pair in similar_pairs(list(works), lab)}


def test_every_disguised_copy_is_found_and_nobody_else():
    assert found(WORKS.values()) == PLANTED and len(PLANTED) == 8


@pytest.mark.parametrize("size", [0, 1, 2, 5, 10, 20, 28])
def test_independent_work_gives_no_pair(size):
    for seed in range(5):
        assert found(random.Random(seed).sample(HONEST, size)) == set()


def test_renamed_code_is_enough_unless_it_is_the_plainest_there_is():
    without_essays = [replace(each, written={}) for each in WORKS.values()]
    assert found(without_essays) == PLANTED - {("a00", "a00-copy")}


@pytest.mark.parametrize(("a", "b"), sorted(PLANTED))
def test_a_reworded_essay_is_enough_in_a_class_of_two(a, b):
    [pair] = similar_pairs([work(name, essay=STUDENTS[name]["essay"]) for name in (a, b)], LAB)
    [item] = pair.evidence
    assert (item.kind, item.a, item.b) == ("essay", STUDENTS[a]["essay"], STUDENTS[b]["essay"])


def test_the_evidence_is_named_and_does_not_depend_on_order():
    pairs = similar_pairs(list(WORKS.values()), LAB)
    assert pairs == similar_pairs(list(WORKS.values())[::-1], LAB)
    [pair] = [pair for pair in pairs if pair.a == "a05"]
    assert re.fullmatch(
        r"They share \d\d% of the wording of the written answer to Question 18; the same wrong "
        r"code, rare in the class, in Question 12; the same code, rare in the class, in .*13\.",
        pair.summary,
    )
    [mistake] = [item for item in pair.evidence if item.kind == "mistake"]
    assert mistake.b == STUDENTS["a05-copy"]["code"]["is_stuck"]


def test_shuffled_sentences_and_comments_are_found():
    sentences = STUDENTS["a01"]["essay"].split(". ")
    shuffled = work("shuffled", essay=". ".join(reversed(sentences)))
    notes = {"notes": "\n".join(f"# {line}" for line in STUDENTS["a02"]["essay"].split("\n"))}
    pairs = similar_pairs([*HONEST, shuffled, work("x", notes), work("y", notes)], LAB)
    kinds = {(pair.a, pair.b): [item.kind for item in pair.evidence] for pair in pairs}
    assert kinds == {("a01", "shuffled"): ["essay"], ("x", "y"): ["comments"]}


def test_what_the_lab_supplies_is_no_evidence():
    story, stub = STUDENTS["a01"]["essay"], "# " + STUDENTS["a02"]["essay"].replace("\n", " ")
    quoting = [
        work(n, {"stub": stub}, f"{ESSAY.prompt} {n} {story[:-9]}", text=[story]) for n in "xy"
    ]
    assert found(quoting) == set()
    long_answers = STUDENTS["a02"]["code"]
    others = [each for each in HONEST if each.student != "a02"]
    twins = [*others, work("x", long_answers), work("y", long_answers)]
    assert found(twins) == {("x", "y")}
    assert found(twins, replace(LAB, given=list(long_answers.values()))) == set()


def test_short_or_common_answers_are_no_evidence():
    brief = [work(name, essay="It is stuck on a plateau, so try several starts.") for name in "xy"]
    common = [work(f"common{n}", STUDENTS["b02"]["code"]) for n in range(15)]
    assert found([*HONEST, *brief, *common]) == set()


def test_a_groups_members_are_not_paired_with_each_other():
    members = [replace(WORKS["a01"], student=name, group="team") for name in "xy"]
    assert found(members) == set()
    assert found([*members, WORKS["a01"]]) == {("a01", "x"), ("a01", "y")}


def test_an_essay_that_hundreds_share_lists_each_of_them_a_few_times():
    pairs = found(work(f"{n:03}", essay=STUDENTS["a01"]["essay"]) for n in range(300))
    assert len({name for pair in pairs for name in pair}) == 300 and len(pairs) <= 6 * 300


def test_stored_pairs_can_be_read_without_numpy():
    check = "import sys, logitlab.similar; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
