"""Where things are in a notebook, in the terms that its student knows: questions, not cell numbers.

Nothing here parses code, so it is safe on any upload, and works on cells with syntax errors.
"""

import re
from collections.abc import Mapping, Sequence

from .notebook import Cell

_DEFINITION = re.compile(
    r"\n(?:def +(\w+)|([\w(\[][\w, ()\[\]]{0,200})(?::[^=\n]{0,200})?=(?!=))",
)
R_ASSIGNMENT = re.compile(r"(\w+) *(<-)")  # Python reads it as "less than minus"


def defined(source: str) -> set[str]:
    """The names that the unindented lines of this text define."""
    return {
        name
        for function, targets in _DEFINITION.findall(f"\n{source}")
        # In `minimize(cost, far_fit, args=...)` the equals sign assigns nothing.
        if not re.match(r"\w+ *\(", targets)
        for name in re.findall(r"\w+", function or targets)
    }


def question_label(question: str) -> str:
    """`Question 4`, for `q04_inv_logit`."""
    return f"Question {int(question[1:].partition('_')[0])}"


def cell_labels(cells: Sequence[Cell], questions: Mapping[str, str]) -> list[str]:
    """What to call each cell. `questions` gives the name that each question's id grades."""
    ids = {name: question for question, name in questions.items()}
    kept = {cell.id for cell in cells if cell.kind == "code"}
    labels, other = [], "a cell above the first question"
    for cell in cells:
        # Some editors drop the ids, and then a question's cell is known by what it defines.
        found = [ids[name] for name in defined(cell.source) if name in ids]
        own = cell.id if cell.id in questions else min(set(found) - kept, default=None)
        if own and cell.kind == "code":
            labels.append(question_label(own))
            other = f"a cell below {labels[-1]}"
        else:
            labels.append(other)
    return labels


def turned_to_text(cells: Sequence[Cell], questions: Mapping[str, str]) -> dict[str, str]:
    """For each question whose answer is only in a text cell, what to tell the student."""
    in_code = {name for cell in cells if cell.kind == "code" for name in defined(cell.source)}
    text = [cell for cell in cells if cell.kind == "text"]
    in_text = {name for cell in text if "```" not in cell.source for name in defined(cell.source)}
    return {
        question: f"The cell that sets `{name}` is a text (Markdown) cell, so it is never run. "
        "Select it, change its type to Code, and run it."
        for question, name in questions.items()
        if name in in_text - in_code
    }
