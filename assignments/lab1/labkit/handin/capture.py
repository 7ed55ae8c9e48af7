"""Getting hold of the notebook that is on screen, by evidence and never by its name or date."""

import json
import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from IPython.display import clear_output, display

from ..cells import code_of, split
from ..check import published
from ..ipynb import read_ipynb
from ..journal import Journal
from ..live import Kernel
from ..notebook import Notebook, Unreadable
from ..notice import Notice
from ..places import defined
from ..verdicts import FOLDER

PATIENCE = 60  # seconds to wait for a save


class NotCaptured(Exception):
    """The text says why, and what to do."""


@dataclass(frozen=True)
class Copy:
    name: str  # of its file, if it has one
    content: bytes
    notebook: Notebook
    saved: float = 0


def capture(kernel: Kernel) -> Copy:
    if "google.colab" in sys.modules and (copy := _from_colab()):
        return copy
    asks = getattr(getattr(kernel.shell, "kernel", None), "_allow_stdin", False)
    if "google.colab" not in sys.modules and (
        kernel.cell_id or (asks and "JPY_SESSION_NAME" in os.environ)
    ):
        return _saved_from_now_on(kernel)
    return _holding_what_ran(kernel.journal)


def _from_colab() -> Copy | None:
    """Colab keeps no file beside the kernel, and its page will send the notebook as it stands."""
    with suppress(Exception):
        from google.colab import _message

        reply = _message.blocking_request("get_ipynb", timeout_sec=PATIENCE)
        content = json.dumps(reply["ipynb"]).encode()
        return Copy("", content, read_ipynb("", content))
    return None


def _saved_from_now_on(kernel: Kernel) -> Copy:
    """Show a new mark in this cell. A file that holds it is this notebook, saved since."""
    mark = secrets.token_hex(4)
    waiting = "If this stays for more than a moment, press Ctrl+S (Cmd+S on a Mac)."
    display(Notice("noted", "Waiting for this notebook to be saved", f"{waiting} [{mark}]"))
    with suppress(ImportError):
        import ipylab  # comes with Otter, and works in JupyterLab and Notebook 7

        # A plain "save" would go to whichever tab is in front.
        ipylab.JupyterFrontEnd().commands.execute("docmanager:save-all")
    editor = kernel.shell.user_ns.get("__vsc_ipynb_file__", FOLDER / "notebook")
    deadline = time.monotonic() + PATIENCE
    try:
        while not (found := [c for c in _copies(Path(editor).parent, mark) if isinstance(c, Copy)]):
            if time.monotonic() > deadline:
                raise NotCaptured(
                    f"This notebook was not saved in `{FOLDER}` while this cell waited.\nNext: "
                    "see that it is in that folder, run this cell again, and save while it waits. "
                    "Or save, and upload the notebook itself, unchecked."
                )
            time.sleep(0.2)
    finally:
        clear_output(wait=True)
    return _only(found)


def _holding_what_ran(journal: Journal) -> Copy:
    """With no editor to ask, only a file that agrees with the kernel can be the one."""
    everything = list(_copies(FOLDER.parent if "google.colab" in sys.modules else FOLDER))
    answers = set(published()["questions"].values())
    labs = [
        copy
        for copy in everything
        if isinstance(copy, Copy)
        and 2 * len(answers & defined("\n".join(_code(copy)))) > len(answers)
    ]
    lacks = {copy.name: _lacks(copy, journal) for copy in labs}
    # A lone file that was saved after a cell last ran may be ahead of the kernel, but not behind.
    ran = [journal.made[name].time for names in lacks.values() for name in names]
    ahead = len(labs) == 1 and labs[0].saved > max(ran, default=0)
    if found := [copy for copy in labs if ahead or not lacks[copy.name]]:
        return _only(found)
    reasons = [str(each) for each in everything if isinstance(each, Unreadable)] + [
        f"`{name}` does not hold what you last ran for `{names[0]}`."
        for name, names in lacks.items()
    ]
    raise NotCaptured(
        "\n".join(reasons or [f"There is no saved notebook of this lab in `{FOLDER}`."])
        + "\nNext: save this notebook in the lab's folder, run all its cells, and run this one "
        "again. On Colab, choose File > Download > Download .ipynb, drop that file on the Files "
        "panel, and run this cell again."
    )


def _lacks(copy: Copy, journal: Journal) -> list[str]:
    """The answers, and their helpers, whose last code is not in this file."""
    live = journal.workspace()
    kept = [statement for source in _code(copy) for statement in split(0, source)]
    code, names = set(map(code_of, kept)), {name for each in kept for name in each.binds}
    last = {name: statement for statement in live.statements for name in statement.binds}
    answers = list(published()["questions"].values())
    # A helper that the file lacks altogether was deleted, which the fresh start will report.
    helpers = [used for name in answers for used in live.uses(name) if used in names]
    return [
        name
        for name in dict.fromkeys(answers + helpers)
        if name in last and name in journal.made and code_of(last[name]) not in code
    ]


def _code(copy: Copy) -> list[str]:
    return [cell.source for cell in copy.notebook.cells if cell.kind == "code"]


def _copies(also: Path, mark: str = "") -> Iterator[Copy | Unreadable]:
    """The notebooks in the lab's folder, the working one and `also`, that hold the mark."""
    folders = dict.fromkeys(folder.resolve() for folder in (FOLDER, Path.cwd(), also))
    for path in [path for folder in folders for path in sorted(folder.glob("[!.]*.ipynb"))]:
        try:
            saved, content = path.stat().st_mtime, path.read_bytes()
            if mark.encode() in content:
                name = path.name if path.parent == FOLDER else str(path)
                yield Copy(name, content, read_ipynb(f"`{name}`", content), saved)
        except (OSError, Unreadable):  # also while it is being written
            yield Unreadable(f"`{path.name}` is empty or damaged, or is being saved.")


def _only(copies: list[Copy]) -> Copy:
    if any(copy.notebook != copies[0].notebook for copy in copies):
        raise NotCaptured(
            f"This could be any of {', '.join(f'`{copy.name}`' for copy in copies)}, and they "
            "differ.\nNext: move the others out of the lab's folder, and run this cell again."
        )
    return copies[0]
