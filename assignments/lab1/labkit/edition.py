"""Was this notebook given the questions, and the letters, that it is about to be marked against?

A build stamps its notebook with a digest of both. Where a notebook has another stamp, or none,
what it shows decides: its check cells, and the options of its choices.
"""

import hashlib
import json
import re
from collections.abc import Iterator

from msgspec import Struct

from .notebook import Notebook
from .places import defined, question_label

_STAMP = re.compile(r"logitlab handout ([0-9a-f]{10})(?: \(edition ([\w .-]{1,40})\))?")
_CHECK = re.compile(r"""grader\.check\(["'](q\d+_\w+)["']\)|<!-- answer: (q\d+_\w+) -->""")
_HEADING = re.compile(r"^#+ +Question (\d{1,4})\.", re.MULTILINE)
_OPTION = re.compile(r"^\*\*([a-z])\.\*\* (.+)", re.MULTILINE)
# Release 1.0.0 stamped nothing. These are the digests that its notebooks would have had.
_UNSTAMPED = {"lab1": "9d3b976591", "lab2": "a3676cee1c", "lab3": "ebbd162a5e"}

_WAY_FORWARD = (
    "Copy your answers into the current notebook for this lab, choose each letter again from the "
    "options that it shows, and hand that in. If this is the notebook that you were given, tell "
    "your instructor, who can mark it with the zip that was built with it."
)


class Handout(Struct, frozen=True):
    """What a build of a lab gives its students."""

    lab: str
    questions: list[str]  # every id, in order
    # For each choice's id and each letter, the option's text and then its earlier wordings.
    # A zip from 1.0.0 does not record them.
    options: dict[str, dict[str, list[str]]] | None = None
    edition: str = ""

    @property
    def digest(self) -> str | None:
        if self.options is None:
            return _UNSTAMPED.get(self.lab)
        texts = [[_plain(each[0]) for each in choice.values()] for choice in self.options.values()]
        facts = json.dumps([self.questions, texts, self.edition])
        return hashlib.sha256(facts.encode()).hexdigest()[:10]

    @property
    def stamp(self) -> str:
        edition = f" (edition {self.edition})" if self.edition else ""
        return f"logitlab handout {self.digest}{edition}"


def why_held(notebook: Notebook, handout: Handout) -> str | None:
    """Why this notebook must not be marked against this handout, and the way forward."""
    reason = next(_differences(notebook, handout), None)
    return (
        reason
        and f"This notebook is from another version of {handout.lab}: {reason}. {_WAY_FORWARD}"
    )


def _differences(notebook: Notebook, handout: Handout) -> Iterator[str]:
    editions = dict(found for cell in notebook.cells for found in _STAMP.findall(cell.source))
    if handout.options is None:
        if editions and handout.digest not in editions:
            yield "it is newer than the tests that it was to be marked with"
        return
    digests = set(editions) or {_UNSTAMPED.get(handout.lab)}
    shown = _shown_options(notebook)
    if handout.digest in digests:
        # Students write on their notebooks, so only a whole option under another letter counts.
        for question, letter, text in _lettered(shown, handout):
            letters = _letters_of(text, handout.options[question])
            if letters and letter not in letters:
                yield f"the options of {question_label(question)} are in another order"
        return
    if editions and handout.edition not in editions.values():
        pair = min(editions.values()), handout.edition
        theirs, ours = (f"edition {each}" if each else "no edition" for each in pair)
        yield f"it has {theirs}, and the course has {ours}"
    # With no stamp, no edition and no earlier release, there is no reason to suspect another.
    suspect = digests != {None} or bool(handout.edition)
    yield from _other_questions(notebook, handout, suspect)
    confirmed: dict[str, set[str]] = {question: set() for question in handout.options}
    for question, letter, text in _lettered(shown, handout):
        if letter not in _letters_of(text, handout.options[question]):
            yield f"option {letter} of {question_label(question)} is not what it is now"
        confirmed[question].add(letter)
    answered = _defined_in(notebook)
    for question, options in handout.options.items():
        if suspect and _name(question) in answered and confirmed[question] != options.keys():
            yield f"it does not show the options that {question_label(question)} has now"


def _other_questions(notebook: Notebook, handout: Handout, suspect: bool) -> Iterator[str]:
    checked = {a or b for cell in notebook.cells for a, b in _CHECK.findall(cell.source)}
    for question in sorted(checked - set(handout.questions)):
        yield f"its {question_label(question)}, `{_name(question)[:60]}`, has moved or gone"
    present = checked | {cell.id for cell in notebook.cells}
    answered = _defined_in(notebook)
    for question in handout.questions:
        if suspect and question not in present and _name(question) not in answered:
            yield f"it lacks {question_label(question)}, `{_name(question)}`"


def _shown_options(notebook: Notebook) -> list[tuple[int, str, str]]:
    """Each option that the notebook's text shows: its question's number, its letter, its text."""
    text = "\n\n".join(cell.source for cell in notebook.cells if cell.kind == "text")
    _, *parts = _HEADING.split(text)
    return [
        (int(number), letter, option)
        for number, below in zip(parts[::2], parts[1::2], strict=True)
        for letter, option in _OPTION.findall(below)
    ]


def _lettered(
    shown: list[tuple[int, str, str]], handout: Handout
) -> Iterator[tuple[str, str, str]]:
    """Those that stand where the handout has a choice, with its id."""
    ids = dict(enumerate(handout.questions, 1))
    for number, letter, text in shown:
        if ids.get(number) in (handout.options or {}):
            yield ids[number], letter, text


def _letters_of(text: str, options: dict[str, list[str]]) -> list[str]:
    return [letter for letter, texts in options.items() if _plain(text) in map(_plain, texts)]


def _plain(text: str) -> str:
    """Spacing and a final full stop never change what an option means."""
    return " ".join(text.split()).removesuffix(".")


def _defined_in(notebook: Notebook) -> set[str]:
    return {name for cell in notebook.cells if cell.kind == "code" for name in defined(cell.source)}


def _name(question: str) -> str:
    return question.partition("_")[2]
