"""The last look at a student's files: they must hold no solution and no hidden test."""

import json
import re
from collections.abc import Iterator, Mapping

from markkit import Lab

from .master import right_answer
from .pieces import Origin
from .source import Source

_MARKER = re.compile(r"(?im)#\s*(BEGIN|END)?\s*SOLU[A-Z]*N\s*$")
_HIDDEN = re.compile(r"hidden=True|\b(from|import) (marking|markkit)\b")
_SHORTEST_SECRET = 14  # without spaces; a line like `return result` gives nothing away


def refuse_leaks(source: Source, lab: Lab, files: Mapping[str, bytes]) -> None:
    notebook = f"{source.name}.ipynb"
    cells = {cell["id"]: "".join(cell["source"]) for cell in json.loads(files[notebook])["cells"]}
    texts = {name: content.decode(errors="replace") for name, content in files.items()}
    texts[notebook] = "\n".join(cells.values())
    secrets: list[tuple[str, Origin, str]] = []
    for file in source.questions:
        solution = right_answer(file, lab)
        if solution.kind == "code" and (
            "..." not in cells[file.id] or _MARKER.search(cells[file.id])
        ):
            raise solution.origin.error(
                "students would get this answer, with no blank to fill in. End its line with "
                "`# SOLUTION`, or put it between `# BEGIN SOLUTION` and `# END SOLUTION`"
            )
        removed = _removed_lines(solution.text, cells[file.id])
        lines = removed if solution.kind == "code" else [solution.text]
        secrets += [(line, solution.origin, "this part of the solution") for line in lines]
        secrets += [(t, file.origin, "this hidden call or nudge") for t in lab.secrets(file.name)]
    for name, text in texts.items():
        if found := _MARKER.search(text) or _HIDDEN.search(text):
            raise _where(found[0].strip(), source, name).error(
                f"the students' {name} would hold `{found[0].strip()}`, which belongs only in a "
                "`# %% solution` or `# %% marking` cell"
            )
        squeezed = _squeezed(text)
        for secret, origin, what in secrets:
            if len(_squeezed(secret)) >= _SHORTEST_SECRET and _squeezed(secret) in squeezed:
                raise origin.error(f"the students' {name} would hold {what}: `{secret[:80]}`")


def _where(text: str, source: Source, name: str) -> Origin:
    """The cell that students would get this text from."""
    for piece in source.pieces:
        if piece.role not in ("solution", "marking") and text in piece.text:
            return piece.origin.below(piece.text.partition(text)[0].count("\n"))
    return Origin(source.folder / name)


def _removed_lines(solution: str, stub: str) -> Iterator[str]:
    """The solution's lines that do some work: a call, or a choice."""
    kept = {line.strip() for line in stub.splitlines()}
    for line in map(str.strip, solution.splitlines()):
        code = line.partition("#")[0].removeprefix("return ").strip()
        if line not in kept and re.search(r'\(.*\)|= "', code):
            yield code


def _squeezed(text: str) -> str:
    return "".join(text.split())
