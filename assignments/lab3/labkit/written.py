"""Finds a student's written answers, however the cells around them were edited."""

import re
from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from . import pictures
from .notebook import Cell, Notebook

_COMMENT = re.compile(r"<!--\s*(?:(?:BEGIN|END) QUESTION|end answer|answer:\s*[\w-]+)\s*-->")
_END = re.compile(r"<!--\s*(?:end answer|END QUESTION)\s*-->")
_NEXT = re.compile(r"<!--\s*(?:BEGIN QUESTION|answer:\s*[\w-]+)\s*-->")
_LAB_RESUMES = re.compile(r"#+ +(?:Question \d|Hand it in)|grader\.\w+\(")
_HEADING = re.compile(r"^(?:#{1,6} .{1,300}|\*\*.{1,300}\*\*:?) *$")
_MOST_COPIES = 10

_Place = tuple[int, int]  # cell, character


class Row(Struct, frozen=True):
    """One thing that a marker looks for."""

    points: float
    title: str  # plain text, which students see in their feedback
    guidance: str = ""  # Markdown, for staff only


class Written(Struct, frozen=True):
    """A question that a person marks.

    Its answer is the text between the comments `<!-- answer: ID -->` and `<!-- end answer -->`,
    which sit in the cells on either side of the answer cell. That cell's id is the question's.
    """

    id: str
    title: str
    points: float
    prompt: str  # Markdown, no maths
    rubric: str  # Markdown, no maths; holds a model answer, so it is for staff only
    placeholder: str  # what the untouched answer cell says
    rows: list[Row] = []  # the rubric as rows to tick; a 1.0.0 lab has none


def written_answers(notebook: Notebook, questions: Sequence[Written]) -> dict[str, str]:
    cells, answers = notebook.cells, {}
    for question in questions:
        starts = _starts(cells, question) or _before_its_end(cells, question, questions)
        # A student who duplicates the question's cells leaves one copy untouched.
        found = (_without_placeholder(_text_from(cells, at), question) for at in starts)
        text = "\n\n".join(dict.fromkeys(filter(None, found)))
        text = text or _under_its_heading(cells, question, questions)
        answers[question.id] = pictures.Allowance(pictures.MAX_PER_ANSWER).in_text(text)
    return answers


def _marked(cells: list[Cell], question: Written) -> list[_Place]:
    marker = re.compile(rf"<!--\s*answer:\s*{re.escape(question.id)}\s*-->")
    return [(i, at.end()) for i, cell in enumerate(cells) if (at := marker.search(cell.source))]


def _starts(cells: list[Cell], question: Written) -> list[_Place]:
    """Where the answer begins, by the best evidence that is left."""
    if marked := _marked(cells, question):
        return marked[:_MOST_COPIES]
    last_line = question.prompt.strip().rpartition("\n")[2]
    for i, cell in enumerate(cells):
        if question.title in cell.source and last_line and last_line in cell.source:
            return [(i, cell.source.index(last_line) + len(last_line))]
    for i, cell in enumerate(cells):
        if cell.id == question.id:
            return [(_first_of_run(cells, i), 0)]
    return []


def _before_its_end(cells: list[Cell], question: Written, every: Sequence[Written]) -> list[_Place]:
    """End markers name no question, so they are trusted only if each question has one."""
    ends = [i for i, cell in enumerate(cells) if _END.search(cell.source)]
    if len(ends) != len(every):
        return []
    return [(_first_of_run(cells, ends[every.index(question)]), 0)]


def _under_its_heading(cells: list[Cell], question: Written, every: Sequence[Written]) -> str:
    """What follows a heading with the question's title or number, less the prompt's own lines."""
    # Above a marker that is still there, such a heading is the lab's own.
    first = max((i + 1 for i, _ in _marked(cells, question)), default=0)
    prompt = {line.strip() for line in question.prompt.split("\n")} - {""}
    lines, inside = [], False
    for cell in cells[first:]:
        for line in [*cell.source.split("\n"), ""]:
            heading = cell.kind == "text" and _HEADING.match(line)
            if heading and _heads(line, question):
                inside = True
            elif inside and (
                _COMMENT.search(line)
                or _LAB_RESUMES.match(line)
                or (heading and any(_heads(line, other) for other in every))
            ):
                inside = False
            elif inside and line.strip() not in prompt:
                lines.append(line)
    return _without_placeholder("\n".join(lines), question)


def _heads(heading: str, question: Written) -> bool:
    number = re.match(r"q0*(\d+)_", question.id)
    numbered = number and re.search(rf"\b(?:question|q) ?0*{number[1]}\b", heading, re.IGNORECASE)
    return bool(numbered) or question.title.casefold() in heading.casefold()


def _first_of_run(cells: list[Cell], i: int) -> int:
    """Steps back over text cells that hold nothing of the lab's own."""
    while i and cells[i - 1].kind == "text":
        source = cells[i - 1].source
        if _COMMENT.search(source) or _LAB_RESUMES.match(source.lstrip()):
            break
        i -= 1
    return i


def _text_from(cells: list[Cell], start: _Place) -> str:
    first, offset = start
    parts: list[str] = []
    for i in range(first, len(cells)):
        source = cells[i].source[offset if i == first else 0 :]
        end, following = _END.search(source), _NEXT.search(source)
        if end and not (following and following.start() < end.start()):
            return "\n\n".join([*parts, source[: end.start()].strip()])
        if following:
            break
        parts.append(source.strip())
    return "\n\n".join(takewhile(lambda part: not _LAB_RESUMES.match(part), parts))


def _without_placeholder(text: str, question: Written) -> str:
    words = question.placeholder.strip("_* \n")
    if words:
        text = text.replace(question.placeholder.strip(), "").replace(words, "")
    return re.sub(r"\n{3,}", "\n\n", text).strip() if text.strip("_* \n") else ""
