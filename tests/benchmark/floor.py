"""The least that grading could cost: the same cells and tests in a bare warm fork.

floor.py UNPACKED_ZIP NOTEBOOKS JOBS

There is no confinement, second process, limit, intake or report. Prints the total of all scores.
"""

import gc
import json
import multiprocessing
import os
import sys
from pathlib import Path

from logitlab.judge.otter_classes import import_test_classes

# The same savings at start-up as the grader makes, so that only the work on each notebook differs.
gc.set_threshold(200_000)
import_test_classes()
autograder, notebooks, jobs = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
os.chdir(autograder / "files")
sys.path.insert(0, ".")

import marking  # noqa: E402, F401
import plots  # noqa: E402, F401
from otter.test_files.exception_test import ExceptionTestFile  # noqa: E402

from labkit import fresh, mode, workspace  # noqa: E402

os.environ[mode.GRADING] = "1"
TESTS = [ExceptionTestFile.from_file(str(path)) for path in sorted(autograder.glob("tests/*.py"))]


def score(path):
    space = workspace.Workspace({}, fresh.code_of(fresh.saved_cells(path)))
    space.run()
    for test in TESTS:
        test.run({workspace.STAND_IN: space})
    return sum(test.score for test in TESTS)


def forked(path):
    ours, theirs = os.pipe()
    if (pid := os.fork()) == 0:
        os.write(theirs, json.dumps(score(path)).encode())
        os._exit(0)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as pipe:
        total = json.loads(pipe.read(100))
    os.waitpid(pid, 0)
    return total


if __name__ == "__main__":
    report = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    paths = sorted(notebooks.iterdir())
    score(paths[0])  # fills the tests' caches of expected values, as the judge's first mark does
    gc.freeze()
    with multiprocessing.get_context("fork").Pool(jobs) as pool:
        print(sum(pool.imap_unordered(forked, paths)), file=report, flush=True)
