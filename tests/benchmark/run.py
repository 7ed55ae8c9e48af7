"""Time `logitlab grade` beside stock `otter run`. docs/performance.md has the method and figures.

.venv/bin/python tests/benchmark/run.py [--labs lab1 ...] [--parts class cold checks scale week]
"""

import argparse
import compileall
import csv
import os
import random
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import nbformat
import psutil
from dateutil.parser import isoparse
from nbclient import NotebookClient

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import KERNEL_ENV, LABS, built, otter_run, solution, with_cells
from labkit.runner.launcher import ONE_THREAD
from logitlab import kit
from logitlab.bank import read_bank, with_answers
from logitlab.files import write_tree, zipped
from week import awkward_class

JOBS = 2
MISTAKES = 3


class Bench:
    def __init__(self, lab, folder, options):
        self.lab, self.folder, self.options = lab, folder, options
        self.archive = folder / "autograder.zip"
        self.archive.write_bytes(zipped(built(lab).autograder))

    def scratch(self):
        return Path(tempfile.mkdtemp(dir=self.folder))

    def make_class(self, size):
        """Each student gets three questions wrong, and writes the rest in some right way."""
        folder, rng = self.scratch(), random.Random(self.options.seed)
        pools = defaultdict(lambda: {True: [], False: []})
        for sample in read_bank(built(self.lab)):
            if not sample.endless:
                pools[sample.question][sample.verdict == "right"].append(sample.source)
        for number in range(size):
            wrong = rng.sample(sorted(pools), MISTAKES)
            chosen = {question: pool[question not in wrong] for question, pool in pools.items()}
            answers = [(question, rng.choice(each)) for question, each in chosen.items() if each]
            ipynb = with_cells(with_answers(solution(self.lab), answers), f"student = {number}")
            (folder / f"{number:04}.ipynb").write_bytes(ipynb)
        return folder

    def grade_command(self, path, out, *more, lab=None):
        grade = [sys.executable, "-m", "logitlab", "grade", lab or self.archive, path]
        return [*grade, "--out", out, "--jobs", str(JOBS), *more]

    def ours(self, path, lab=None):
        """Seconds, and each student's mark. The folder is new, so no result is reused."""
        out = self.scratch() / "out"
        seconds, _ = timed(self.grade_command(path, out, lab=lab))
        with (out / "grades.csv").open(encoding="utf-8-sig") as file:
            return seconds, [float(row["autograded"]) for row in csv.DictReader(file)]

    def otter(self, paths):
        def one(path):
            return sum(otter_run(self.archive, path.read_bytes(), self.scratch()).values())

        began = time.perf_counter()
        with ThreadPoolExecutor(JOBS) as pool:
            marks = list(pool.map(one, paths))
        return time.perf_counter() - began, marks

    def part_class(self):
        folder = self.make_class(100)
        rounds = [self.ours(folder) for _ in range(self.options.repeats)]
        ours, marks = statistics.median(seconds for seconds, _ in rounds), rounds[0][1]
        text = f"class of 100: {ours:.2f} s"
        if count := self.options.otter:
            seconds, theirs = self.otter(sorted(folder.iterdir())[:count])
            assert theirs == marks[:count]
            ratio = (100 / ours) / (count / seconds)
            text += f"; otter run {seconds:.0f} s for {count}; {ratio:.1f} times its rate"
        return text

    def part_cold(self):
        paths = sorted(self.make_class(self.options.repeats).iterdir())
        rounds = [(self.ours(p)[0], self.ours(p, self.lab)[0], self.otter([p])[0]) for p in paths]
        by_zip, by_name, otter = map(statistics.median, zip(*rounds, strict=True))
        return (
            f"one submission: otter run {otter:.2f} s; from the zip {by_zip:.2f} s "
            f"({otter / by_zip:.1f} times as fast); by name {by_name:.2f} s ({otter / by_name:.1f})"
        )

    def part_checks(self):
        """Every check of a few students' notebooks, each in a new kernel."""
        seconds, firsts = [], []
        for path in sorted(self.make_class(self.options.repeats).iterdir()):
            write_tree(folder := self.scratch(), built(self.lab).student)
            notebook = nbformat.read(path, 4)
            notebook.cells = [c for c in notebook.cells if "grader.submit" not in c.source]
            resources = {"metadata": {"path": folder}}
            NotebookClient(notebook, allow_errors=True, resources=resources).execute(env=KERNEL_ENV)
            checks = [took(c) for c in notebook.cells if c.source.startswith("grader.check")]
            seconds += checks
            firsts += checks[:1]
        return (
            f"{len(seconds)} checks: median {statistics.median(seconds):.3f} s, slowest "
            f"{max(seconds):.3f} s, slowest first {max(firsts):.3f} s"
        )

    def part_scale(self):
        (small, _), (large, peak) = (
            with_peak_memory(self.grade_command(self.make_class(size), self.scratch() / "out"))
            for size in (300, 3000)
        )
        return (
            f"300: {small:.1f} s; 3,000: {large:.1f} s ({large / small:.1f} times); "
            f"peak memory {peak / 2**20:.0f} MB"
        )

    def part_week(self):
        made, _ = awkward_class(self.lab, "Canvas", 300, self.scratch())
        command = self.grade_command(
            made.download, out := self.scratch(), "--roster", made.roster, lab=self.lab
        )
        first, again = (timed(command)[0] for _ in range(2))
        update, _ = timed([sys.executable, "-m", "logitlab", "update", out])
        return f"Canvas download of 300: {first:.1f} s; rerun {again:.1f} s; update {update:.2f} s"


def took(cell):
    began, ended = (cell.metadata.execution[f"iopub.status.{state}"] for state in ("busy", "idle"))
    return (isoparse(ended) - isoparse(began)).total_seconds()


def timed(command):
    began = time.perf_counter()
    output = subprocess.run(command, check=True, capture_output=True).stdout
    return time.perf_counter() - began, output


def with_peak_memory(command):
    """Seconds, and the most that all its processes held at once, shared pages counted once."""
    began, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while True:
        with suppress(psutil.TimeoutExpired):
            assert process.wait(0.5) == 0
            return time.perf_counter() - began, peak
        with suppress(psutil.NoSuchProcess):
            tree = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_full_info().pss for each in tree))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--labs", nargs="+", default=LABS)
    parser.add_argument("--parts", nargs="+", default=["class", "cold", "checks", "scale", "week"])
    parser.add_argument("--otter", type=int, default=100, help="how many of the 100 Otter grades")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.update(ONE_THREAD)
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:JOBS])
    for code in (sysconfig.get_path("purelib"), kit.PACKAGE.parent):
        compileall.compile_dir(code, quiet=2)
    for lab in options.labs:
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(lab, Path(folder), options)
            for part in options.parts:
                print(f"{lab} {getattr(bench, f'part_{part}')()}", flush=True)


if __name__ == "__main__":
    main()
