"""The last look at a student's files: they must hold no solution and no hidden test."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from ..errors import KitError
from .master import Master

_TELLTALES = {
    r"(?i)#\s*(BEGIN|END)?\s*SOLU[A-Z]*N\s*$": "a solution marker",
    r"hidden=True|\b(from|import) (marking|markkit)\b": "a hidden test",
}
_SHORTEST_SECRET = 14  # without spaces; a line like `return result` gives nothing away


def refuse_leaks(master: Master, files: Mapping[str, bytes], secrets: Sequence[str]) -> None:
    notebook = f"{master.name}.ipynb"
    cells = {cell["id"]: "".join(cell["source"]) for cell in json.loads(files[notebook])["cells"]}
    texts = {name: content.decode() for name, content in files.items()}
    texts[notebook] = "\n".join(cells.values())
    wanted = {_squeezed(secret): "a hidden test's input or feedback" for secret in secrets}
    for block in master.blocks:
        solution = block.answers[0].source
        if not block.manual and "..." not in cells[block.id]:
            _refuse(notebook, f"the answer to {block.id}, which has no blank to fill in")
        for line in [solution] if block.manual else _removed_lines(solution, cells[block.id]):
            wanted[_squeezed(line)] = f"part of the solution to {block.id} ({line[:60]})"
    for name, text in texts.items():
        for pattern, what in _TELLTALES.items():
            if re.search(pattern, text, re.MULTILINE):
                _refuse(name, what)
        squeezed = _squeezed(text)
        for secret, what in wanted.items():
            if len(secret) >= _SHORTEST_SECRET and secret in squeezed:
                _refuse(name, what)


def _removed_lines(solution: str, stub: str) -> Iterator[str]:
    """The solution's lines that do some work: a call, or a choice."""
    kept = {line.strip() for line in stub.splitlines()}
    for line in map(str.strip, solution.splitlines()):
        code = line.partition("#")[0].removeprefix("return ").strip()
        if line not in kept and re.search(r'\(.*\)|= "', code):
            yield code


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _refuse(name: str, what: str) -> None:
    raise KitError(f"Nothing was built, because the students' {name} would hold {what}.")
