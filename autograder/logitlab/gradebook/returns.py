"""Names and wraps feedback pages so that an LMS hands each to its student from one zip."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from logitlab.files import zipped
from logitlab.intake import Receipt
from logitlab.intake.choose import listed

_BULK_UPLOAD = ("Canvas", "Moodle", "Brightspace")
_HEAD = re.compile(r"<head\b.*?</head>|<(style|script)\b.*?</\1>", re.DOTALL)
_WHY_NOT = {
    "Canvas": "Canvas needs the name of a notebook, zip or script in the student's submission",
    "Moodle": "Moodle needs a participant number that the grading worksheet (--roster) confirms",
    "Brightspace": "Brightspace needs the name of a submission in its download",
}


@dataclass(frozen=True)
class Feedback:
    folder: str  # the student's name as a path: unique, and safe on every system
    layout: str  # of the download that the student came from
    receipt: Receipt
    page: bytes  # HTML


def return_files(finished: Sequence[Feedback]) -> tuple[dict[str, bytes], list[str]]:
    """The members of return.zip, and a sentence on any feedback that it cannot carry."""
    systems = Counter(each.layout for each in finished if each.layout in _BULK_UPLOAD)
    if not systems:
        return {f"{each.folder}.html": each.page for each in finished}, []
    [(lms, _)] = systems.most_common(1)
    # Anything else stays out: the LMS could read a number in its name as another student's.
    addressed = [each for each in finished if each.layout == lms and each.receipt.return_as]
    files = dict(map(_member, addressed))
    sent = {each.folder for each in addressed}
    left: defaultdict[str, list[str]] = defaultdict(list)
    for each in finished:
        if each.folder not in sent:
            why = _WHY_NOT[lms] if each.layout == lms else f"the work did not come through {lms}"
            left[why].append(each.folder)
    return files, [
        f"return.zip leaves out {listed(students)}: {why}. "
        "Their feedback is under students/, to send by hand."
        for why, students in left.items()
    ]


def _member(feedback: Feedback) -> tuple[str, bytes]:
    name, page = feedback.receipt.return_as, feedback.page
    if feedback.layout == "Moodle":
        return f"{name}/feedback.html", page
    if feedback.layout == "Brightspace":
        return f"{name}feedback.html", page
    # Canvas shows the file under the name of the student's own, so it must be of that type.
    wrappers = {"ipynb": _as_notebook, "zip": _as_zip, "py": _as_script}
    wrap = wrappers.get(name.rpartition(".")[2].lower())
    return name, wrap(page) if wrap else page


def _as_zip(page: bytes) -> bytes:
    return zipped({"feedback.html": page})


def _as_notebook(page: bytes) -> bytes:
    """The page is an output, because a text cell would read a student's code as Markdown."""
    body = _HEAD.sub("", page.decode())
    output = {"output_type": "display_data", "data": {"text/html": body}, "metadata": {}}
    cell = {
        "cell_type": "code",
        "id": "feedback",
        "metadata": {"editable": False},
        "execution_count": None,
        "source": "# Your feedback is below. Running this cell would clear it.",
        "outputs": [output],
    }
    # Without a kernel's name, Jupyter covers the page with a question.
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = {"cells": [cell], "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1).encode()


def _as_script(page: bytes) -> bytes:
    from bs4 import BeautifulSoup  # slow to import, and few students hand in a script

    text = BeautifulSoup(_HEAD.sub("", page.decode()), "html.parser").get_text()
    lines = re.sub(r"\n\s*\n", "\n\n", text).strip().splitlines()
    return "".join(f"# {line}".rstrip() + "\n" for line in ["Feedback", "", *lines]).encode()
