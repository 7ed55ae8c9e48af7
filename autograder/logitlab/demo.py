"""A made-up class, for trying the kit out. Its answers come from the model-written bank."""

import random
from collections import defaultdict
from collections.abc import Iterator

from .bank import Sample, read_bank, read_essays, with_answers
from .build import Built


def sample_class(built: Built, size: int, seed: int = 0) -> Iterator[bytes]:
    """Notebooks that mix right and wrong answers. Some students slip more often than others."""
    pools: dict[str, dict[bool, list[Sample]]] = defaultdict(lambda: {True: [], False: []})
    for sample in read_bank(built):
        # An endless loop is worth seeing once, and would make every class slow.
        if not sample.endless:
            pools[sample.question][sample.verdict == "right"].append(sample)
    essays = read_essays(built)
    rng = random.Random(seed)
    for number in range(size):
        slips = rng.choice([0, 0.05, 0.1, 0.2, 0.4])
        chosen = [pool[rng.random() >= slips] for pool in pools.values()]
        # Earlier cells of a bank file are the commoner answers.
        picks = [
            rng.choices(each, [1 / n for n, _ in enumerate(each, 1)])[0] for each in chosen if each
        ]
        answers = [(pick.question, pick.source) for pick in picks]
        # In turn, so that few students share an essay and are listed as similar.
        answers += [(key, texts[number % len(texts)]) for key, texts in essays.items() if texts]
        yield with_answers(built.worked, answers)


def demo_uploads(built: Built) -> dict[str, bytes]:
    blank = built.blank
    notebooks = enumerate(sample_class(built, 18), 1)
    return {
        **{f"sample-{number:02}.ipynb": notebook for number, notebook in notebooks},
        "sample-untouched.ipynb": blank,
        "sample-cut-short.ipynb": blank[: len(blank) // 2],
    }
