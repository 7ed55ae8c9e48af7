"""A made-up class, for trying the kit out. Its answers come from the model-written bank."""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .bank import Sample, read_bank, with_answers
from .build import Built


def sample_class(built: Built, folder: Path, size: int, seed: int = 0) -> Iterator[bytes]:
    """Notebooks that mix right and wrong answers. Some students slip more often than others."""
    pools: dict[str, dict[bool, list[Sample]]] = defaultdict(lambda: {True: [], False: []})
    for sample in read_bank(folder):
        # An endless loop is worth seeing once, and would make every class slow.
        if sample.diagnosis != "stopped":
            pools[sample.question][sample.verdict == "right"].append(sample)
    essays = {
        path.stem: path.read_text(encoding="utf-8").strip().split("\n\n---\n\n")[1:]
        for path in sorted(folder.glob("bank/*.md"))
    }
    rng = random.Random(seed)
    for _ in range(size):
        slips = rng.choice([0, 0.05, 0.1, 0.2, 0.4])
        chosen = [pool[rng.random() >= slips] for pool in pools.values()]
        # Earlier cells of a bank file are the commoner answers.
        picks = [
            rng.choices(each, [1 / n for n, _ in enumerate(each, 1)])[0] for each in chosen if each
        ]
        answers = [(pick.question, pick.source) for pick in picks]
        answers += [(question, rng.choice(texts)) for question, texts in essays.items()]
        yield with_answers(built.solution[f"{built.name}.ipynb"], answers)


def demo_uploads(built: Built, folder: Path) -> dict[str, bytes]:
    blank = built.student[f"{built.name}.ipynb"]
    notebooks = enumerate(sample_class(built, folder, 18), 1)
    return {
        **{f"sample-{number:02}.ipynb": notebook for number, notebook in notebooks},
        "sample-untouched.ipynb": blank,
        "sample-cut-short.ipynb": blank[: len(blank) // 2],
    }
