"""Takes from each submission what is the student's own, and gathers the evidence by pair."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from labkit.pictures import without_pictures
from labkit.places import defined, question_label
from logitlab.manifest import Manifest
from logitlab.similar import code
from logitlab.similar.model import Evidence, Kind, Pair, Work
from logitlab.similar.prose import Supplied, Words, shared_wording

# In tokens. A tidy right answer of a few lines is shorter than this, and alike by nature.
_SHORTEST_RIGHT, _SHORTEST_WRONG = 40, 8
_MOST_SHOWN = 5_000  # characters


def similar_pairs(works: Sequence[Work], manifest: Manifest) -> list[Pair]:
    """Those with most evidence first. The same work gives the same list, in whatever order."""
    groups = defaultdict(list)
    for work in sorted(works, key=lambda work: work.student):
        groups[work.group, "" if work.group else work.student].append(work)
    members = list(groups.values())
    distinct = [each[0] for each in members]

    evidence = defaultdict(list)
    for kind, title, texts, wording in _prose(distinct, manifest):
        for (a, b), share in shared_wording(wording).items():
            shown = texts[a][:_MOST_SHOWN], texts[b][:_MOST_SHOWN]
            evidence[a, b].append(Evidence(kind, title, *shown, round(share, 2)))

    cells, shapes = _answers(distinct, manifest)
    coincidences = code.Coincidences(shapes, len({q for each in shapes for q in each}))
    for a, b in evidence.keys() | coincidences.beyond_chance():
        for question in coincidences.questions(a, b):
            kind = "mistake" if question in _wrong(distinct[a]) & _wrong(distinct[b]) else "code"
            shown = cells[a][question][:_MOST_SHOWN], cells[b][question][:_MOST_SHOWN]
            evidence[a, b].append(Evidence(kind, question_label(question), *shown))

    pairs = [
        Pair(one.student, other.student, items)
        for (a, b), items in evidence.items()
        for one, other in product(members[a], members[b])
    ]
    return sorted(pairs, key=lambda p: (-sum(item.share for item in p.evidence), p.a, p.b))


def _prose(
    works: Sequence[Work], manifest: Manifest
) -> Iterator[tuple[Kind, str, list[str], list[Words]]]:
    """Each student's text, and those of its words that the lab did not supply."""
    supplied = [*manifest.given, *(f"{q.title}\n{q.prompt}" for q in manifest.written)]
    # The manifest lacks the lab's story, but it is the text that most notebooks have.
    story = Counter(source for work in works for source in _text_outside_answers(work))
    supplied += [source for source, count in story.items() if 2 * count > len(works)]
    own_words, comments_of = cache(Supplied(supplied).removed_from), cache(code.comments)

    for question in manifest.written:
        texts = [without_pictures(work.written.get(question.id, "")) for work in works]
        yield "essay", question_label(question.id), texts, [*map(own_words, texts)]

    comments = [
        dict.fromkeys(
            comment
            for cell in work.notebook.cells
            if cell.kind == "code" and "#" in cell.source
            for comment in comments_of(cell.source)
        )
        for work in works
    ]
    # Likewise, a comment that most notebooks have came with the lab.
    counts = Counter(comment for each in comments for comment in each)
    texts = ["\n".join(c for c in each if 2 * counts[c] <= len(works)) for each in comments]
    yield "comments", "Comments", texts, [*map(own_words, texts)]


def _text_outside_answers(work: Work) -> set[str]:
    answers = "\n".join(work.written.values())
    texts = {cell.source for cell in work.notebook.cells if cell.kind == "text"}
    openings = [answer[:200] for answer in work.written.values() if answer]
    return {
        text
        for text in texts
        if text.strip() not in answers and not any(opening in text for opening in openings)
    }


def _answers(
    works: Sequence[Work], manifest: Manifest
) -> tuple[list[dict[str, str]], list[dict[str, code.Shape]]]:
    """Each student's cell for each question, and the shapes of those that can be evidence."""
    ids = {question.name: question.id for question in manifest.questions}
    names_in, shape_of = cache(defined), cache(code.shape)
    given = set(map(shape_of, manifest.given))
    cells, shapes = [], []
    for work in works:
        own = {
            ids[name]: cell.source
            for cell in work.notebook.cells
            if cell.kind == "code"
            for name in names_in(cell.source)
            if name in ids
        }
        wrong, telling = _wrong(work), {}
        # A cell that answers several questions is one piece of evidence.
        for source, question in {source: q for q, source in sorted(own.items())}.items():
            shape = shape_of(source)
            shortest = _SHORTEST_WRONG if question in wrong else _SHORTEST_RIGHT
            if len(shape) >= shortest and "..." not in shape and shape not in given:
                telling[question] = shape
        cells.append(own)
        shapes.append(telling)
    return cells, shapes


def _wrong(work: Work) -> set[str]:
    return {answer.id for answer in work.result.answers if answer.score < answer.points}
