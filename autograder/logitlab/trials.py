"""A question's checks as a student knows them.

Stock Otter gives a check all of its points or none, so a trial that a slip can earn half of is two
adjacent checks of one title. The first is the trial itself, and holds what there is to say.
"""

from itertools import groupby
from typing import NamedTuple

from .results import Answer, Check


class Trial(NamedTuple):
    check: Check
    points: float
    earned: float


def trials(answer: Answer) -> list[Trial]:
    """Those that carry points."""
    found = []
    for _, group in groupby((c for c in answer.checks if c.points), lambda check: check.title):
        halves = list(group)
        first_failed = next((check for check in halves if not check.passed), halves[0])
        earned = sum(check.points for check in halves if check.passed)
        found.append(Trial(first_failed, sum(check.points for check in halves), earned))
    return found
