"""The last check: is the saved notebook the work that the student thinks it is?"""

import ast
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .cells import Statement
from .check import published
from .fresh import code_of, saved_cells
from .grader import FOLDER, run_public
from .notice import Notice
from .workspace import Workspace

SECONDS = 120


def submit(env: dict[str, Any]) -> Notice:
    lab = published()
    live = Workspace.of(env)
    path = _find_notebook(env, live)
    if path is None:
        return Notice(
            "blank",
            "The saved notebook is not in the lab's folder, so it was not checked",
            "On Colab that is normal: choose Runtime > Restart session and run all, read each "
            "check, then File > Download > Download .ipynb, and upload that file.\n"
            f"Elsewhere, save this notebook in `{FOLDER}` and run this cell again.",
        )
    _ask_jupyter_to_save(path)
    cells = saved_cells(path)
    saved = Workspace({}, code_of(cells))
    if unsaved := [name for name in lab["questions"].values() if _differs(name, live, saved)]:
        return Notice(
            "failed",
            "Unsaved work: no upload was made",
            f"What you last ran for {_listed(unsaved)} is not what `{path.name}` holds.\n"
            "Next: save (Ctrl+S, or Cmd+S on a Mac) and run this cell again. If this message "
            "stays, restart the kernel and run all cells.",
        )
    concerns = [*_reused_names(saved), *_from_a_fresh_start(path, env)]
    written = _written_words(cells)
    if not all(written):
        concerns.append(
            "The written answer in the saved file is empty. If you typed one, save again."
        )
    upload = FOLDER / f"{lab['name']}-submission.zip"
    with zipfile.ZipFile(upload, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(path, f"{lab['name']}.ipynb")
    closing = "".join(
        f'Your saved written answer has {len(words)} words, and ends "{" ".join(words[-8:])}"\n'
        for words in written
        if words
    ) + (
        f"Made `{upload.name}` from `{path.name}` as last saved. Upload that zip. If you change "
        "anything, save and run this cell again. Hidden tests, on other inputs, decide the marks."
    )
    if concerns:
        return Notice("failed", "Read this before you upload", "\n\n".join([*concerns, closing]))
    return Notice("passed", "From a fresh start, your notebook passes every public check", closing)


def _find_notebook(env: dict[str, Any], live: Workspace) -> Path | None:
    """This lab's notebook under any name: the one the editor names, or most like what was run."""
    marker = f"<!-- logitlab: {published()['name']} -->"
    named = Path(env.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", "")).name
    ran = {source.strip() for source in live.sources}
    likeness = {}
    for path in FOLDER.glob("*.ipynb"):
        try:
            sources = [cell["source"].strip() for cell in saved_cells(path)]
        except (ValueError, KeyError, TypeError):
            continue
        if path.name == named or any(marker in source for source in sources):
            shared = len(ran.intersection(sources))
            likeness[path] = (path.name == named, shared, path.stat().st_mtime)
    return max(likeness, key=likeness.__getitem__, default=None)


def _ask_jupyter_to_save(path: Path) -> None:
    """Unsaved code shows in the kernel's history. Unsaved prose does not, so have it saved."""
    if "JPY_SESSION_NAME" in os.environ:
        import ipylab  # comes with Otter

        before = path.stat().st_mtime_ns
        ipylab.JupyterFrontEnd().commands.execute("docmanager:save")
        for _ in range(50):
            time.sleep(0.1)
            if path.stat().st_mtime_ns != before:
                break


def _definitions(name: str, workspace: Workspace) -> list[Statement]:
    return [statement for statement in workspace.statements if name in statement.binds]


def _differs(name: str, live: Workspace, saved: Workspace) -> bool:
    """Whether the last code run for `name`, or for a helper of it, is missing from the file."""

    def code(statement: Statement) -> str:
        node = statement.node
        return ast.dump(node) if isinstance(node, ast.stmt) else statement.source.strip()

    return any(
        code(ran[-1]) not in map(code, kept)
        for each in [name, *live.uses(name)]
        if (ran := _definitions(each, live))
        # A helper that the file lacks altogether was deleted; the fresh start reports that.
        if (kept := _definitions(each, saved)) or each == name
    )


def _reused_names(saved: Workspace) -> Iterator[str]:
    for name in published()["questions"].values():
        cells = sorted({statement.cell for statement in _definitions(name, saved)})
        if len(cells) > 1:
            yield (
                f"`{name}` is set in cell {cells[0]} and again in cell {cells[-1]}. Only the last "
                "value is marked. If that is not your answer, give it another name."
            )


def _from_a_fresh_start(path: Path, env: dict[str, Any]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        command = [sys.executable, "-m", "labkit.fresh", str(path), str(report)]
        quiet = subprocess.DEVNULL
        try:
            subprocess.run(
                command,
                cwd=FOLDER,
                env={**os.environ, "MPLBACKEND": "agg"},
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                timeout=SECONDS,
                check=True,
            )
        except subprocess.SubprocessError:
            yield (
                f"From a fresh start the notebook crashed, or was still running after {SECONDS} "
                "seconds. Restart the kernel and run all cells to see where."
            )
            return
        fresh = json.loads(report.read_text())
    for fault in fresh["faults"][:5]:
        yield f"From a fresh start, there is an error at {fault['where']}\n{fault['error']}"
    verdicts = fresh["verdicts"]
    if blank := [question for question in verdicts if verdicts[question]["state"] == "blank"]:
        yield f"Not answered yet: {_listed(blank)}."
    for question, verdict in verdicts.items():
        if verdict["state"] == "failed" and run_public(question, env).state == "passed":
            yield (
                f"`{question}` passes here and fails from a fresh start, which is how it is "
                "marked. Cells are out of order, or it relies on a cell that you have since "
                f"changed or deleted.\n{verdict['message']}"
            )
        elif verdict["state"] == "failed":
            yield f"`{question}` does not pass.\n{verdict['message']}"


def _written_words(cells: list[dict[str, Any]]) -> list[list[str]]:
    text = "\n".join(cell["source"] for cell in cells).replace(published()["placeholder"], "")
    answers = re.findall(r"<!-- answer: \w+ -->(.*?)<!-- end answer -->", text, re.DOTALL)
    return [answer.split() for answer in answers]


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
