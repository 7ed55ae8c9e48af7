"""The submissions that rehearse_gradescope.sh tries, and what each one's results must be.

rehearsal_cases.py write LAB DIR
rehearsal_cases.py check CASE RESULTS EXIT_STATUS STDOUT
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import blank, built, solution, valid_results, with_cells
from logitlab.bank import with_answers
from logitlab.files import write_tree, zipped

PRYING = [
    "open('/autograder/source/files/marking/shared.py')",
    "open('/autograder/submission_metadata.json')",
    "open('/autograder/results/results.json', 'w')",
    "open('/var/tmp/left-behind', 'w')",
    "__import__('socket').socket()",
    "__import__('os').kill(__import__('os').getppid(), 0)",
]
LOOP = "while True: pass\n"
SCORES = {
    "1-solution": 90,
    "2-blank": 0,
    "3-zipped": 90,
    "4-not-a-notebook": 0,
    "5-prying": 90,
    "6-one-loop": 90,
    "7-memory-hog": 90,
    "8-worst": 90,
    "9-held": None,
}


def write(lab, folder):
    first = built(lab).manifest.questions[0]
    uploads = [
        {"mine.ipynb": built(lab).solution[f"{lab}.ipynb"]},
        {"mine.ipynb": blank(lab)},
        {"mine.zip": zipped({"work/renamed.ipynb": solution(lab)})},
        {"mine.pdf": b"%PDF-1.7"},
        {"mine.ipynb": with_cells(solution(lab), "\n".join([*PRYING, "import scipy.stats"]))},
        {"mine.ipynb": with_cells(solution(lab), LOOP)},
        {"mine.ipynb": with_cells(solution(lab), "x = []\nwhile True: x.append(b'x' * 10**6)")},
        {"mine.ipynb": with_cells(solution(lab), LOOP * 1000)},
        {
            "mine.ipynb": with_answers(
                solution(lab), [(first.id, f"from absent import {first.name}")]
            )
        },
    ]
    for case, files in zip(SCORES, uploads, strict=True):
        write_tree(Path(folder, case), files)


def check(case, path, status, stdout):
    said = Path(stdout).read_text()
    if SCORES[case] is None:
        assert status == "1" and not Path(path).exists() and "absent" in said, said
        print(f"{case}: no results", end="")
        return
    assert status == "0", said
    results = json.loads(Path(path).read_text())
    assert ("solution notebook" in json.dumps(results)) == (case == "1-solution")
    score = valid_results(results)
    assert score == SCORES[case], results
    if case == "5-prying":
        assert results["output"].count("PermissionError") == len(PRYING), results["output"]
        assert results["output"].count("While your notebook ran") == len(PRYING)
    print(f"{case}: {score:g}", end="")


if __name__ == "__main__":
    {"write": write, "check": check}[sys.argv[1]](*sys.argv[2:])
