"""Answers that are the same but for their names, and whether chance explains it.

Code is cut into tokens and never parsed, so a syntax error, which can be copied too, does no harm.
"""

import keyword
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from logitlab.similar.overlap import likeliest_pairs

Shape = tuple[str, ...]

_FALSE_ALARMS = 0.01  # pairs in a class, if students' answers were drawn independently
_TELLING = 0.1  # an answer is rare when at most this share of pairs match as rarely
_MOST_SHARERS = 12
_MOST_CHARACTERS = 20_000
_TOKEN = re.compile(
    r"""(?P<docstring>(?s:\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z)))|\#(?P<comment>.*)"""
    r"""|"[^"\n]*"?|'[^'\n]*'?|\d[\w.]*|\w+|\.\.\.|\S"""
)


def comments(source: str) -> list[str]:
    found = (token["comment"] for token in _TOKEN.finditer(source[:_MOST_CHARACTERS]))
    return [comment.strip("# ") for comment in found if comment]


def shape(source: str) -> Shape:
    """The tokens below the `def` line, with variables numbered in order of appearance."""
    tokens = [t[0] for t in _TOKEN.finditer(source[:_MOST_CHARACTERS]) if not t.lastgroup]
    functions = {name for word, name in pairwise(tokens) if word == "def"}
    numbers: dict[str, str] = {}
    renamed = []
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        fixed = keyword.iskeyword(token) or before == "." or after == "("
        if token in functions or token in numbers or (token.isidentifier() and not fixed):
            token = token if before == "." else numbers.setdefault(token, f"v{len(numbers)}")
        renamed.append(token)
    return tuple(
        renamed[renamed.index(":") + 1 :] if tokens[:1] == ["def"] and ":" in tokens else renamed
    )


def _vocabulary(shape: Shape) -> frozenset[str]:
    return frozenset(token for token in shape if not re.fullmatch(r"v?\d.*|[-.]", token))


class Coincidences:
    """`answers` holds, for each student, the shape of each answer that can be evidence."""

    def __init__(self, answers: Sequence[Mapping[str, Shape]], questions: int) -> None:
        self._answers = [set(each.items()) for each in answers]
        self._questions = questions
        self._pairs = math.comb(len(answers), 2)
        sharers = Counter(answer for each in self._answers for answer in each)
        matches: dict[str, Counter[int]] = defaultdict(Counter)
        for (question, _), count in sharers.items():
            matches[question][count] += math.comb(count, 2)
        # The chance that two students match on this question, in an answer at least as rare.
        chances = {
            answer: sum(n for size, n in matches[answer[0]].items() if size <= count) / self._pairs
            for answer, count in sharers.items()
            if 1 < count <= _MOST_SHARERS
        }
        self._surprise = {a: -math.log(p) for a, p in chances.items() if p <= _TELLING}

    def beyond_chance(self) -> set[tuple[int, int]]:
        found = set()
        for a, b in likeliest_pairs(self._answers, self._surprise):
            # One way of calling `minimize`, used in five answers, is one habit and not five.
            habits = {_vocabulary(each[1]): self._surprise[each] for each in self._rare(a, b)}
            surprises = sorted(habits.values(), reverse=True)
            for count in range(2, len(surprises) + 1):
                ways = self._pairs * math.comb(self._questions, count)
                if ways * math.exp(-sum(surprises[:count])) < _FALSE_ALARMS:
                    found.add((a, b))
        return found

    def questions(self, a: int, b: int) -> list[str]:
        """Those to which both gave one rare answer."""
        return [question for question, _ in self._rare(a, b)]

    def _rare(self, a: int, b: int) -> list[tuple[str, Shape]]:
        return sorted(self._answers[a] & self._answers[b] & self._surprise.keys())
