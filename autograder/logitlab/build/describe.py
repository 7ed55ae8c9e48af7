"""What a built lab says about itself: to the grader, to the public checks, and to its markers."""

import hashlib
from collections.abc import Mapping
from inspect import cleandoc
from typing import Any

from msgspec.structs import replace

from labkit.edition import Handout
from labkit.written import Row, Written
from markkit import Essay, Lab
from markkit.topics import TOPICS

from ..manifest import FORMAT, Manifest, Question, Topic
from .assign import PLACEHOLDER
from .master import asked, points_of
from .source import Source


def manifest_of(source: Source, lab: Lab, data: list[str], given: list[str]) -> Manifest:
    questions, written, wordings = [], [], {}
    for file in source.questions:
        question, options = lab.questions[file.name], lab.options.get(file.name, {})
        points, prompt = points_of(question), asked(file, question)
        if isinstance(question, Essay):
            rows = [Row(row.points, row.title, row.guidance) for row in question.rubric]
            notes = cleandoc(question.notes)
            written.append(Written(file.id, file.title, points, prompt, notes, PLACEHOLDER, rows))
        else:
            texts = {letter: option.text for letter, option in options.items()}
            questions.append(Question(file.id, file.name, file.title, points, prompt, texts))
        if options:
            wordings[file.id] = {letter: [o.text, *o.was] for letter, o in options.items()}
    topics = TOPICS | {each.id: (each.title, each.reteach) for each in lab.lessons.values()}
    return Manifest(
        FORMAT,
        source.name,
        source.title,
        questions,
        written,
        {mistake: Topic(*topic) for mistake, topic in topics.items()},
        data,
        given,
        Handout(source.name, [file.id for file in source.questions], wordings, lab.edition),
    )


def published_of(manifest: Manifest, lab: Lab, beside: Mapping[str, bytes]) -> dict[str, Any]:
    """The students' `labkit/published.json`. `beside` are the files that the notebook reads."""
    return {
        "name": manifest.name,
        "data": manifest.data,
        "digests": {name: hashlib.sha256(content).hexdigest() for name, content in beside.items()},
        "placeholder": PLACEHOLDER,
        "questions": {question.id: question.name for question in manifest.questions},
        "written": [replace(each, rubric="", rows=[]) for each in manifest.written],
        "given": manifest.given,
        "handout": manifest.handout,
        **lab.published(),
    }


def rubric_of(manifest: Manifest) -> str:
    """For markers who work outside a grading folder, such as on Gradescope."""
    parts = []
    for question in manifest.written:
        rows = [f"- ({row.points:g}) **{row.title}.** {row.guidance}" for row in question.rows]
        parts += [f"# {question.id}: {question.title}", "\n".join(rows), question.rubric]
    return "\n\n".join(filter(None, parts)) + "\n"
