"""The page on which staff read pairs of similar work side by side."""

import re
from difflib import SequenceMatcher

from logitlab.grades.summary import Summary
from logitlab.reports.markdown import clip
from logitlab.reports.render import render

_MOST_PAIRS = 100
_MOST_COMPARED = 1_000  # words of a passage; the comparison is quadratic
_SHORTEST_RUN = 3  # words

Passage = list[tuple[bool, str]]  # each stretch, and whether the other passage has it too


def similar_page(summary: Summary) -> bytes:
    grades = {grade.student.key: grade for grade in summary.grades}
    pairs = [
        (
            pair,
            grades[pair.a],
            grades[pair.b],
            [(e, _side_by_side(e.a, e.b)) for e in pair.evidence],
        )
        for pair in summary.pairs[:_MOST_PAIRS]
    ]
    return render("similar.html", summary.manifest, summary=summary, pairs=pairs)


def _side_by_side(*texts: str) -> list[Passage]:
    words = [re.findall(r"\w+\W*|\W+", clip(text)) for text in texts]
    a, b = ([re.sub(r"\W", "", word).lower() for word in each[:_MOST_COMPARED]] for each in words)
    runs = [r for r in SequenceMatcher(None, a, b).get_matching_blocks() if r.size >= _SHORTEST_RUN]
    passages = []
    for side, own in enumerate(words):
        passage, end = [], 0
        for run in runs:
            start = run[side]
            passage.append((False, "".join(own[end:start])))
            end = start + run.size
            passage.append((True, "".join(own[start:end])))
        passages.append([*passage, (False, "".join(own[end:]))])
    return passages
