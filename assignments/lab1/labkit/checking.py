"""The set-up cell and the check cells of a live notebook."""

import gc

from . import live
from .check import published
from .journal import Journal
from .notice import Notice
from .places import question_label
from .verdicts import FOLDER, public_cases, verdict
from .workspace import Workspace


def set_up() -> None:
    lab = published()
    needed = [*lab["data"], *(f"tests/{question}.py" for question in lab["questions"])]
    if missing := [name for name in needed if not (FOLDER / name).exists()]:
        raise FileNotFoundError(
            f"{missing[0]} is missing. Unzip the whole of {lab['name']}-student.zip, and "
            "keep your notebook in that folder."
        )
    live.kernel()
    for question in lab["questions"]:  # Otter is slow to load, and no check should wait for it
        public_cases(question)
    gc.freeze()  # nor for a sweep of all that the libraries have loaded
    print(f"Set-up is complete: the packages, data and checks of {lab['name']} are here.")


def check(question: str) -> Notice:
    lab = published()
    if question not in lab["questions"]:
        return Notice("failed", f"There is no question {question!r} in {lab['name']}.")
    if not (kernel := live.kernel()):
        return Notice("failed", "Checks work only in a notebook.")
    label, name = question_label(question), lab["questions"][question]
    workspace = kernel.journal.workspace()
    if name not in workspace.namespace and name not in workspace.faults:
        return Notice(
            "blank",
            f"{label}: not run yet",
            f"Run the cell that sets `{name}`, and keep that name. If the kernel has restarted, "
            "run all the cells above.",
        )
    found = verdict(question, workspace)
    if found.state == "blank":
        return Notice("blank", f"{label}: not answered yet")
    if found.state == "waiting":
        return Notice("blank", f"{label}: {found.message}")
    if name in workspace.faults:
        return Notice("failed", f"{label}: the last run of its cell failed", found.message)
    if advice := _out_of_date(name, workspace, kernel.journal):
        return Notice("failed", f"{label}: out of date, so not checked", advice)
    if found.state == "failed":
        return Notice("failed", f"{label}: not there yet", found.message)
    if name in lab["noted"]:
        return Notice("noted", f"{label}: answer noted", "It is marked after you submit.")
    return Notice("passed", f"{label}: passes the public check", found.message)


def _out_of_date(name: str, workspace: Workspace, journal: Journal) -> str:
    """Why the value in the kernel is not what the code on screen would give, if it is not."""
    used = workspace.uses(name)
    for each in [name, *used]:
        if each in workspace.outdated and each in workspace.faults:
            return (
                f"This relies on `{each}`, and the last run of that cell failed. Mend it, then run "
                f"both cells again.\n{workspace.faults[each]}"
            )
        if each in workspace.outdated:
            return f"`{each}` is left over from an earlier run: its cell no longer sets that name."
        if edited := journal.edited_since(each, workspace.uses(each)):
            return f"`{each}` was worked out before you changed `{edited}`. Run its cell again."
    return ""
