"""An instructor's week with a class of 300, from the download to the gradebook and return.zip."""

import random
import re
import zipfile

import pytest

from fake_lab import (
    SUMMED,
    Class,
    FakeJudge,
    flagged,
    grades,
    notebook,
    read_csv,
    snapshot,
    type_overrides,
    write_csv,
)
from lms import Student, lay_out

SIZE = 300
LATE = {10: 1, 11: 2, 12: 3}  # days
EXTENDED, DAMAGED, MISSING, COPIES = 12, 20, 21, [(30, 31), (40, 41)]


def essay(number):
    rng = random.Random(number)
    return " ".join("".join(rng.choices("aeiourstln", k=5)) for _ in range(120))


def student(number):
    text = essay({copy: source for source, copy in COPIES}.get(number, number))
    if number == COPIES[1][1]:
        text = " ".join("so" if at % 12 == 0 else word for at, word in enumerate(text.split()))
    mistakes = {"cost": SUMMED} if number % 4 == 3 else {}
    work = notebook(text, **mistakes).encode()
    attempts = {DAMAGED: [work[:99]], MISSING: []}.get(number, [work] * (1 + LATE.get(number, 0)))
    return Student(f"Sample {essay(number // 2)[:5].title()}", attempts, filename="toy.ipynb")


def expected(number):
    autograded = 65 if number % 4 == 3 else 90
    days = LATE.get(number, 0) - 2 * (number == EXTENDED)
    return autograded + number % 5 + 4 - 10 * days


@pytest.mark.slow
def test_a_class_of_300_goes_from_download_to_gradebook_and_return_zip(tmp_path):
    lab = Class(tmp_path)
    made = lay_out("Brightspace", [*map(student, range(SIZE))], tmp_path, lab="toy")
    numbers = {key: number for number, key in enumerate(made.keys)}
    policy = {"due": "2026-03-01 23:59 Europe/London", "late_percent": 10}
    summary = lab.run(FakeJudge(key="a"), made.download, made.roster, **policy)
    assert (summary.final, list(flagged(summary))) == (0, ["Unreadable uploads", "Missing"])

    rows = read_csv(lab.sheet)
    for row in rows:
        row["mark"] = numbers[row["student"]] % 5 if row["question"] == "w01_why" else 4
    write_csv(lab.sheet, rows)
    (lab.out / "extensions.csv").write_text(f"student,days\n{made.keys[EXTENDED]},2\n")
    type_overrides(lab.out, f"{flagged(summary)['Missing'][0]},total,0,Nothing handed in")
    lab.update()
    assert grades(lab.out)[made.keys[11]]["total"] == f"{expected(11) - 20}"

    # Question 3's key was wrong. The mended one gives everyone 20 more, and the penalties stay.
    assert len(lab.run(FakeJudge(key="b"), made.download).moved) == SIZE - 2
    totals = {n: f"{expected(n)}" for n in range(SIZE) if n not in (DAMAGED, MISSING)}
    assert made.grades((lab.out / "gradebook.csv").read_bytes()) == totals | {MISSING: "0"}

    with zipfile.ZipFile(lab.out / "return.zip") as archive:
        returned = {
            int(name[:4]) - 7000: archive.read(name).decode() for name in archive.namelist()
        }
    assert returned.keys() == totals.keys()
    for number, html in returned.items():
        assert f"<bdi>{made.keys[number]}</bdi>" in html
        assert re.search(r"Total</dt>\s*<dd>(\d+)", html)[1] == totals[number]

    pairs = [(row["student_a"], row["student_b"]) for row in read_csv(lab.out / "similar.csv")]
    assert sorted(tuple(sorted(numbers[key] for key in pair)) for pair in pairs) == COPIES
    assert essay(30)[:50] in (lab.out / "similar.html").read_text(encoding="utf-8")
    assert not any(b"imilar" in file for file in snapshot(lab.out / "students").values())
