"""Grade a spread of bank submissions with stock `otter run` and with `logitlab grade`.

.venv/bin/python tests/tools/agree_with_otter.py [SUBMISSIONS_PER_LAB]
"""

import csv
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import LABS, built, otter_run, run_logitlab
from logitlab.demo import sample_class
from logitlab.files import write_tree, zipped


def disagreements(lab, size, folder):
    notebooks = list(sample_class(built(lab), size, seed=5))
    archive = folder / "autograder.zip"
    archive.write_bytes(zipped(built(lab).autograder))
    write_tree(folder / "class", {f"{n}.ipynb": ipynb for n, ipynb in enumerate(notebooks)})
    run_logitlab("grade", archive, folder / "class", "--out", folder / "out").check_returncode()
    with (folder / "out/grades.csv").open(encoding="utf-8-sig") as file:
        ours = {int(row["student"]): row for row in csv.DictReader(file)}
    with ThreadPoolExecutor(2) as pool:
        theirs = list(
            pool.map(lambda n: otter_run(archive, n, Path(tempfile.mkdtemp(dir=folder))), notebooks)
        )
    pairs = [(n, q, float(ours[n][q]), t) for n, row in enumerate(theirs) for q, t in row.items()]
    totals = [sum(row.values()) for row in theirs]
    differing = [pair for pair in pairs if pair[2] != pair[3]]
    print(
        f"{lab}: {size} submissions scoring {min(totals):g} to {max(totals):g}; "
        f"{len(pairs) - len(differing)} of {len(pairs)} question scores agree {differing or ''}"
    )
    return differing


if __name__ == "__main__":
    failed = False
    for lab in LABS:
        with tempfile.TemporaryDirectory() as name:
            failed |= bool(disagreements(lab, int(*sys.argv[1:] or [20]), Path(name)))
    sys.exit(failed)
