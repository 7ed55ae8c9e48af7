"""Dealing written answers out among markers, so that later runs leave each their own."""

from collections import Counter
from collections.abc import Sequence

from logitlab.errors import KitError
from logitlab.folder.names import fold
from logitlab.grades.written import Team, WrittenAnswer


def read_markers(typed: str) -> list[str]:
    names = [" ".join(name.split()) for name in typed.split(",") if name.strip()]
    if len(set(map(fold, names))) < len(names):
        raise KitError(f"--markers names someone twice in {typed!r}. Give each a different name.")
    return names


def deal(team: Team, answers: Sequence[WrittenAnswer]) -> None:
    """Give each new answer to whoever has fewest, and a few of each question's to a second."""
    if not team.names:
        return
    # A slot is a fingerprint, so this order has nothing to do with the students' names.
    answers = sorted(answers, key=lambda answer: answer.slot)
    for answer in answers:
        marked_by = [name for name in team.names if any(m.marker == name for m in answer.given)]
        if marked_by:
            team.dealt.setdefault(answer.slot, marked_by)
    load = Counter(name for answer in answers for name in team.dealt.get(answer.slot, []))

    def add_marker(answer: WrittenAnswer) -> None:
        markers = team.dealt.setdefault(answer.slot, [])
        markers.append(min((n for n in team.names if n not in markers), key=load.__getitem__))
        load[markers[-1]] += 1

    for answer in answers:
        if answer.slot not in team.dealt and answer.points is None:
            add_marker(answer)
    twice = Counter(a.question.id for a in answers if len(team.dealt.get(a.slot, [])) > 1)
    for answer in answers if len(team.names) > 1 else []:
        single = len(team.dealt.get(answer.slot, [])) == 1
        if single and answer.text and twice[answer.question.id] < team.twice:
            add_marker(answer)
            twice[answer.question.id] += 1
