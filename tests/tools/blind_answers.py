"""Grade labelled answers that the labs were not tuned on, and count how they were treated.

    python tests/tools/blind_answers.py [--messages] [FILE.json ...]

Each answer takes the place of one cell in a notebook that is otherwise right. Whether a message is
true takes a reader: `--messages` prints each one beside its answer and label.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from logitlab import kit
from logitlab.bank import as_notebook, with_answers
from logitlab.build import build_lab
from logitlab.judge import open_judge
from logitlab.sandbox import TRUSTED

BLIND = sorted(Path(__file__).parents[1].glob("fixtures/blind/*.json"))
# These describe a result or repeat an error, and do not say what the mistake was.
SYMPTOMS = {"array-for-number", "number-for-array", "wrong-shape", "not-a-number", "constant"}
SYMPTOMS |= {"stopped", "syntax", "unknown-name", "unset-variable", "undefined", "earlier-answer"}


def graded(lab, samples):
    """Each sample, with its question's id, the number of its cell, and its result."""
    built = build_lab(kit.lab_folder(lab))
    ids = {question.name: question.id for question in built.manifest.questions}
    cells = [cell.id for cell in as_notebook(built.worked).cells]
    samples = [each for each in samples if each["lab"] == lab and each["question"] in ids]
    notebooks = (
        as_notebook(with_answers(built.worked, [(ids[each["question"]], each["source"])]))
        for each in samples
    )
    with open_judge(built.autograder, TRUSTED) as judge:
        results = dict(judge.grade(enumerate(notebooks)))
    for at, sample in enumerate(samples):
        question = ids[sample["question"]]
        yield sample, question, cells.index(question) + 1, results[at]


def findings(sample, question, cell, result):
    """The rows of the table that this answer counts towards."""
    assert result.status == "graded", result.reason
    [own] = [answer for answer in result.answers if answer.id == question]
    if sample["verdict"] == "right":
        checks = [check for answer in result.answers for check in answer.checks]
        return {
            "Right answers": True,
            "... that lose a mark": any(each.score < each.points for each in result.answers),
            "... that fail a check": not all(check.passed for check in checks),
        }
    hidden = [check for check in own.checks if check.hidden]
    slips = [slip.place for check in hidden for slip in check.slips]
    # An error's line counts, and comes last. The lines that merely set a variable do not.
    errors = [check for check in hidden if check.places and "Error: " in check.message]
    places = slips or [check.places[-1] for check in errors]
    line = any(place.cell == cell and place.line in sample.get("lines", ()) for place in places)
    named = any(check.mistake and check.mistake not in SYMPTOMS for check in hidden)
    others = [answer for answer in result.answers if answer is not own]
    return {
        "Wrong answers": True,
        "... shown their faulty line, or told their mistake": line or named,
        "... shown their faulty line": line,
        "... told their mistake": named,
        "... shown a change that makes every example pass": bool(slips),
        "... that score zero": own.score == 0,
        "... that earn at least half": own.score >= own.points / 2,
        "... that earn full marks": own.score == own.points,
        "... that cost another question": any(each.score < each.points for each in others),
    }


def describe(sample, question, result, found):
    [own] = [answer for answer in result.answers if answer.id == question]
    print(f"\n=== {sample['lab']} {question}, {sample['verdict']}: {own.score:g} of {own.points:g}")
    print(sample.get("mistake", ""), sample.get("lines", ""))
    print("; ".join(row for row, true in found.items() if true), sample["source"], sep="\n")
    for message in dict.fromkeys(check.message for check in own.checks if check.message):
        print(f"--- {message}")


def main():
    files = [Path(each) for each in sys.argv[1:] if each != "--messages"] or BLIND
    samples = [sample for file in files for sample in json.loads(file.read_bytes())]
    labs = sorted({sample["lab"] for sample in samples})
    counts, rows = Counter(), {}
    for lab in labs:
        for sample, question, cell, result in graded(lab, samples):
            found = findings(sample, question, cell, result)
            rows |= found
            counts.update((row, lab) for row, true in found.items() if true)
            if "--messages" in sys.argv:
                describe(sample, question, result, found)
    print("\n| |", " | ".join(labs), "| All |")
    for row in rows:
        figures = [counts[row, lab] for lab in labs]
        print(f"| {row} |", " | ".join(map(str, figures)), f"| {sum(figures)} |")


if __name__ == "__main__":
    main()
