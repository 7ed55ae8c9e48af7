"""Writing a lab's Otter master: numbers, totals, hints, options, blocks and test cells."""

import re
from typing import Any

from nbformat import from_dict

from markkit import Choice, Essay, Lab, Right
from markkit.questions import Question, Tried

from ..course import Course
from .cases import cases_of
from .pieces import Piece
from .source import QuestionFile, Source

_CONFIG = """# ASSIGNMENT CONFIG
init_cell: false
export_cell: false
generate: false
tests: {files: true, ok_format: false}"""


def write_master(source: Source, lab: Lab, course: Course) -> Any:
    cells = [
        cell
        for each in source.story
        for cell in (_block(each, lab) if isinstance(each, QuestionFile) else [_cell(each)])
    ]
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"(?<!\w)@marks\b", _marks(lab), cell.source)
    title, _, rest = cells[0].source.partition("\n")
    parts = [title, course.name and f"**{course.name}**", course.policy.strip(), rest.strip("\n")]
    cells[0].source = "\n\n".join(filter(None, [*parts, f"<!-- logitlab: {source.name} -->"]))
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    # Not `v4.new_notebook` and its kin, which check the whole schema for every cell.
    return {
        "cells": [_raw(_CONFIG), *cells],
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def points_of(question: Question) -> float:
    parts: Any = question.trials if isinstance(question, Tried) else [question]
    parts = question.rubric if isinstance(question, Essay) else parts
    return round(float(sum(part.points for part in parts)), 6)


def asked(file: QuestionFile, question: Question) -> str:
    """The prompt without its hints. A written question's ends with what its marker looks for."""
    items: list[tuple[str, float]] = []
    for row in question.rubric if isinstance(question, Essay) else []:
        if row.asks:
            items.append((row.asks, row.points))
        elif items:
            items[-1] = (items[-1][0], items[-1][1] + row.points)
    lines = [f"{n}. {text} ({_points(points)})" for n, (text, points) in enumerate(items, 1)]
    return f"{file.asks}\n\n" + ";\n".join(lines) + "." if lines else file.asks


def right_answer(file: QuestionFile, lab: Lab) -> Piece:
    if file.solution:
        return file.solution
    [letter] = [key for key, option in lab.options[file.name].items() if isinstance(option, Right)]
    return Piece("code", f'{file.name} = "{letter}"  # SOLUTION', file.origin)


def _block(file: QuestionFile, lab: Lab) -> list[Any]:
    question = lab.questions[file.name]
    answer = _cell(right_answer(file, lab))
    answer.metadata["answers"] = file.id
    tests: list[Any] = []
    if isinstance(question, Essay):
        settings = f"points: {points_of(question)}\nmanual: true"
    else:
        cases = cases_of(file, lab)
        settings = f"points: {[case.points for case in cases]}"
        tests = _fenced("TESTS", [_new("code", case.source) for case in cases])
    body = [
        _new("markdown", _prompt(file, lab)),
        *map(_cell, file.before),
        *_fenced("SOLUTION", [answer]),
        *tests,
    ]
    return [*_fenced("QUESTION", body, f"\nname: {file.id}\n{settings}"), *map(_cell, file.after)]


def _prompt(file: QuestionFile, lab: Lab) -> str:
    question, number = lab.questions[file.name], list(lab.questions).index(file.name) + 1
    parts = [f"### Question {number}. {file.title} ({_points(points_of(question))})"]
    parts.append(asked(file, question))
    if isinstance(question, Choice):
        options = lab.options[file.name].items()
        parts += [f"**{letter}.** {' '.join(option.text.split())}" for letter, option in options]
    hints = file.hints
    folded = [
        f"<details><summary>Hint{f' {n}' if len(hints) > 1 else ''}</summary>\n\n"
        f"{hint}\n\n</details>"
        for n, hint in enumerate(hints, 1)
    ]
    return "\n\n".join(filter(None, [*parts, "\n".join(folded)]))


def _marks(lab: Lab) -> str:
    """Such as "90 from automatic tests, and 10 for one written answer"."""
    written = [points_of(each) for each in lab.questions.values() if isinstance(each, Essay)]
    automatic = sum(map(points_of, lab.questions.values())) - sum(written)
    answers = "one written answer" if len(written) == 1 else f"{len(written)} written answers"
    parts = [f"{automatic:g} from automatic tests"] if len(written) < len(lab.questions) else []
    return ", and ".join(parts + ([f"{sum(written):g} for {answers}"] if written else []))


def _points(points: float) -> str:
    return f"{points:g} point{'s' * (points != 1)}"


def _fenced(block: str, cells: list[Any], settings: str = "") -> list[Any]:
    return [_raw(f"# BEGIN {block}{settings}"), *cells, _raw(f"# END {block}")]


def _raw(text: str) -> Any:
    return _new("raw", text)


def _cell(piece: Piece) -> Any:
    cell = _new(piece.kind, piece.text)
    cell.metadata["origin"] = [str(piece.origin.path), piece.origin.line]
    return cell


def _new(kind: str, text: str) -> Any:
    outputs: dict[str, Any] = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return from_dict({"cell_type": kind, "metadata": {}, "source": text, **outputs})
