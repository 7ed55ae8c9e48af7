"""Wording that two students share, in a written answer or in comments."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from logitlab.similar.overlap import likeliest_pairs

Words = tuple[str, ...]

# Shares of the shorter text. docs/similar.md has what independent and copied essays score.
_WORTH_ALIGNING, _COPIED_PHRASES, _COPIED_IN_ORDER = 0.1, 0.4, 0.55
_FEWEST_PHRASES = 16
_MOST_CHARACTERS = 20_000
_MOST_ALIGNED = 600  # words
_IMAGINED_CLASSMATES = 20  # so that in a class of two, what both wrote still has weight
# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+")


def words(text: str) -> Words:
    """Without their endings. Figures are left out, since everyone has the same ones."""
    return tuple(word[:5] for word in _WORD.findall(text[:_MOST_CHARACTERS].casefold()))


def runs(text: Words, length: int) -> list[Words]:
    return list(zip(*(text[start:] for start in range(length)), strict=False))


class Supplied:
    """The lab's own text, which any student may quote."""

    _QUOTATION = 5  # words

    def __init__(self, texts: Sequence[str]) -> None:
        self._runs = {run for text in texts for run in runs(words(text), self._QUOTATION)}

    def removed_from(self, text: str) -> Words:
        every = words(text)
        starts = (i for i, run in enumerate(runs(every, self._QUOTATION)) if run in self._runs)
        quoted = {start + i for start in starts for i in range(self._QUOTATION)}
        return tuple(word for i, word in enumerate(every) if i not in quoted)


def shared_wording(texts: Sequence[Words]) -> dict[tuple[int, int], float]:
    """For each pair that is too alike, how much of the shorter text is in the other."""
    phrases = [set(runs(text, 3)) for text in texts]
    counts = Counter(phrase for each in phrases for phrase in each)
    # The stock phrases of the subject count for little.
    crowd = len(texts) + _IMAGINED_CLASSMATES
    weights = {phrase: math.log(crowd / count) for phrase, count in counts.items()}
    totals = [math.fsum(map(weights.__getitem__, each)) for each in phrases]
    repeated = {phrase: weights[phrase] for phrase, count in counts.items() if count > 1}
    found = {}
    for a, b in likeliest_pairs(phrases, repeated):
        both = phrases[a] & phrases[b]
        if len(both) < _FEWEST_PHRASES:
            continue
        share = math.fsum(map(weights.__getitem__, both)) / min(totals[a], totals[b])
        # Rewording breaks up the phrases, and leaves most words in their order.
        in_order = _in_order(texts[a], texts[b]) if share >= _WORTH_ALIGNING else 0
        if share >= _COPIED_PHRASES or in_order >= _COPIED_IN_ORDER:
            found[a, b] = max(share, in_order)
    return found


def _in_order(one: Words, other: Words) -> float:
    if one == other:
        return 1
    one, other = one[:_MOST_ALIGNED], other[:_MOST_ALIGNED]
    blocks = SequenceMatcher(None, one, other, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / min(len(one), len(other))
