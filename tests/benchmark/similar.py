"""Times the search for copies on simulated classes: `python tests/benchmark/similar.py`.

Essays are random walks over the pairs of words in lab 1's notebook, so they share stock phrases.
Answers are drawn from twenty variants a question, the first far more often than the last. One
student in fifty copies a classmate, and changes every tenth word.
"""

import random
import sys
import time
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import msgspec

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import built, solution
from labkit.ipynb import read_ipynb
from labkit.notebook import Cell, Notebook
from logitlab.manifest import Manifest
from logitlab.results import Result
from logitlab.similar import Work, similar_pairs


def simulated_class(size, manifest):
    rng, cells = random.Random(0), read_ipynb("lab1", solution()).cells
    ids = {question.id for question in manifest.questions}
    words = " ".join(cell.source for cell in cells if cell.kind == "text").split()
    following = defaultdict(list)
    for word, after in pairwise([*words, words[0]]):
        following[word].append(after)

    def variant(cell):
        [n] = rng.choices(range(20), [1 / (n + 1) ** 2 for n in range(20)])
        return Cell("code", f"{cell.source}\n    f{n}()", cell.id) if cell.id in ids else cell

    works = []
    for number in range(size):
        if number % 50 == 1:
            notebook, [text] = works[-1].notebook, works[-1].written.values()
            essay = [rng.choice(words) if i % 10 == 0 else w for i, w in enumerate(text.split())]
        else:
            notebook, essay = Notebook([*map(variant, cells)]), [rng.choice(words)]
            while len(essay) < 150:
                essay.append(rng.choice(following[essay[-1]]))
        written = {manifest.written[0].id: " ".join(essay)}
        works.append(Work(f"{number:05}", notebook, written, Result("graded")))
    return works


if __name__ == "__main__":
    manifest = msgspec.json.decode(built("lab1").autograder["lab.json"], type=Manifest)
    similar_pairs(simulated_class(2, manifest), manifest)  # imports scipy
    for size in (300, 3_000, 12_000):
        works = simulated_class(size, manifest)
        began = time.process_time()
        pairs = similar_pairs(works, manifest)
        seconds = time.process_time() - began
        planted = sum(int(p.a) % 50 == 0 and int(p.b) == int(p.a) + 1 for p in pairs)
        print(
            f"{size} students: {seconds:.2f} s of CPU; {planted} of {size // 50} planted pairs "
            f"and {len(pairs) - planted} others"
        )
