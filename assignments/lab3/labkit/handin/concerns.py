"""What a student should know before uploading, each with a step that works."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator

import msgspec

from ..check import published
from ..edition import Handout, why_held
from ..faults import STOPPED
from ..notebook import Notebook
from ..pictures import without_pictures
from ..places import cell_labels, defined, question_label, turned_to_text
from ..verdicts import FOLDER, verdict
from ..workspace import Workspace
from ..written import Written, written_answers
from .rehearse import Rehearsed


def about_code(notebook: Notebook, fresh: Rehearsed, live: Workspace) -> Iterator[str]:
    questions = published()["questions"]
    if reason := why_held(notebook, msgspec.convert(published()["handout"], Handout)):
        yield reason
        return
    if fresh.ended:
        yield f"From a fresh start, the notebook {fresh.ended}. Remove its slowest cells."
        return
    yield from _edited_files()
    yield from _reused_names(notebook)
    unrun = turned_to_text(notebook.cells, questions)
    yield from (f"{question_label(question)}: {advice}" for question, advice in unrun.items())
    unpassed = {q: v for q, v in fresh.verdicts.items() if v.state != "passed" and q not in unrun}
    if blank := [question for question, found in unpassed.items() if found.state == "blank"]:
        yield f"Not answered yet: {_listed(blank)}."
    behind, lacking = defaultdict(list), defaultdict(list)
    for question, found in unpassed.items():
        if package := fresh.lacking.get(questions[question]):
            lacking[package].append(question)
        elif found.earlier:
            behind[found.earlier].append(question)
        elif found.state == "failed" and verdict(question, live).state == "passed":
            yield (
                f"{question_label(question)} passes here, and fails when the notebook is run "
                f"alone from the top, which is how it is marked.\n{found.message}"
            )
        elif found.state == "failed":
            yield f"{question_label(question)} does not pass.\n{found.message}"
    for earlier, later in behind.items():
        yield (
            f"{_listed(later)} cannot be checked without {question_label(earlier)}. An answer "
            "that is right in itself keeps its marks all the same."
        )
    for failed in fresh.failed:
        # A search that is cut short can leave a value that passes, and not the one on screen.
        passing = [q for q in questions if questions[q] in failed.needed_by and q not in unpassed]
        if passing and failed.fault.error.startswith(STOPPED):
            yield f"{_listed(passing[:1])} rests on a line that does not finish.\n{failed.fault}"
            break
    yield from (_lacks(package, needing, fresh) for package, needing in lacking.items())


def stray_errors(fresh: Rehearsed) -> list[str]:
    """Lines that fail from a fresh start, although every public check passes."""
    return list(dict.fromkeys(str(failed.fault) for failed in fresh.failed))[:3]


def about_prose(notebook: Notebook) -> tuple[list[str], list[str]]:
    """Concerns about the written answers, and a line on each one that was found."""
    questions = msgspec.convert(published()["written"], list[Written])
    concerns, found = [], []
    for question, text in written_answers(notebook, questions).items():
        label, words = question_label(question), without_pictures(text).split()
        if words and _is_code(notebook, text):
            concerns.append(f"{label} is answered in a code cell. Change its type to Markdown.")
        elif words:
            ending = " ".join(words[-8:])[-80:]
            found.append(f'Your answer to {label} has {len(words)} words, and ends "{ending}"')
        else:
            concerns.append(
                f"{label} has no written answer. A marker reads only the text cell directly "
                "below the question. If you wrote yours anywhere else, move it there."
            )
    return concerns, found


def _is_code(notebook: Notebook, text: str) -> bool:
    return any(cell.kind == "code" and cell.source.strip() == text for cell in notebook.cells)


def _lacks(package: str, questions: list[str], fresh: Rehearsed) -> str:
    places = [each.fault.where for each in fresh.failed if each.fault.lacking == package]
    at = f"\nAt {places[0]}" if places else f"\n{fresh.verdicts[questions[0]].message}"
    if own := next((p for p in (f"{package}.py", package) if (FOLDER / p).exists()), None):
        return (
            f"Only the notebook is handed in, and `{own}` is needed for {_listed(questions)}. "
            f"Copy its code into the notebook, in place of the import.{at}"
        )
    return (
        f"`{package}` is not on the grader's list of packages, and is needed for "
        f"{_listed(questions)}. Use NumPy, pandas, SciPy or scikit-learn in its place.{at}"
    )


def _edited_files() -> Iterator[str]:
    for name, digest in published()["digests"].items():
        content = (FOLDER / name).read_bytes()
        either = (content, content.replace(b"\r\n", b"\n"))  # git on Windows changes line ends
        if digest not in (hashlib.sha256(each).hexdigest() for each in either):
            yield (
                f"`{name}` has been changed, and the grader has only the original. Put it back "
                "from the lab's zip, keep any code of yours in the notebook, and run this again."
            )


def _reused_names(notebook: Notebook) -> Iterator[str]:
    questions = published()["questions"]
    labels = cell_labels(notebook.cells, questions)
    names = [defined(cell.source) if cell.kind == "code" else set() for cell in notebook.cells]
    for name in questions.values():
        places = [label for label, each in zip(labels, names, strict=True) if name in each]
        if len(places) > 1:
            yield (
                f"`{name}` is set in {places[0]} and again in {places[-1]}. Only the last value is "
                "marked. Delete the one that is not your answer, or give it another name."
            )


def _listed(questions: list[str]) -> str:
    *first, last = [question_label(question).split()[1] for question in questions]
    return f"Questions {', '.join(first)} and {last}" if first else f"Question {last}"
