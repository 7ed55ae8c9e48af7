"""Wording that two students share, in a written answer or in comments."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from logitlab.similar.overlap import likeliest_pairs

Phrase = tuple[str, ...]

LEAST_SHARE = 0.3
_LEAST_PHRASES = 16
_MOST_CHARACTERS = 20_000
_IMAGINED_CLASSMATES = 20  # so that in a class of two, what both wrote still has weight
# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+")


def phrases(text: str) -> set[Phrase]:
    """Runs of three words, without their endings. Figures are left out: everyone has the same."""
    words = [word[:5] for word in _WORD.findall(text[:_MOST_CHARACTERS].casefold())]
    return set(zip(words, words[1:], words[2:], strict=False))


def shared_wording(texts: Sequence[set[Phrase]]) -> dict[tuple[int, int], float]:
    """For each pair that is too alike, how much of the shorter text is in the other."""
    counts = Counter(phrase for text in texts for phrase in text)
    crowd = len(texts) + _IMAGINED_CLASSMATES
    # The stock phrases of the subject count for little.
    weights = {phrase: math.log(crowd / count) for phrase, count in counts.items()}
    totals = [math.fsum(weights[phrase] for phrase in text) for text in texts]
    repeated = {phrase: weights[phrase] for phrase, count in counts.items() if count > 1}
    found = {}
    for a, b in likeliest_pairs(texts, repeated):
        both = texts[a] & texts[b]
        if len(both) >= _LEAST_PHRASES:
            share = math.fsum(weights[phrase] for phrase in both) / min(totals[a], totals[b])
            if share >= LEAST_SHARE:
                found[a, b] = len(both) / min(len(texts[a]), len(texts[b]))
    return found
