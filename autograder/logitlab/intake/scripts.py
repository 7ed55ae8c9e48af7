"""Recovers the cells of a notebook exported as .py, so a fault still costs only its own cell.

Jupyter and VS Code mark where code cells start. Colab and hand-written scripts do not, and are
cut between top-level paragraphs. The code is never parsed, since it may hold syntax errors.
"""

import re
from collections.abc import Iterator

from labkit.ipynb import MAX_CELLS, MAX_SOURCE_CHARACTERS, decode, tidy, too_long, within_limits
from labkit.notebook import Cell, Notebook

_CELL_MARK = re.compile(r"^(# ?%%(?: .*)?|# In\[[ \d*]*\]:) *$", re.MULTILINE)
_CODING = re.compile(r"\A# -\*- coding.*\n")
_PARAGRAPH = re.compile(r"(?<=\n\n)(?=\S)")
_CODE_LINE = re.compile(r"^(?! *#).*\S", re.MULTILINE)
_CONTINUES = re.compile(r"[\s)\]}]|(?:else|elif|except|finally)\b")
_QUOTES = re.compile(r'''#.*|"""|\'\'\'|"[^"\n]*"|'[^'\n]*\'''')


def read_script(name: str, data: bytes) -> Notebook:
    if len(data) > MAX_SOURCE_CHARACTERS:
        raise too_long(name)
    head, *marked = _CELL_MARK.split(_CODING.sub("", tidy(decode(data))))
    cells = list(_unmarked(name, head))
    for mark, body in zip(marked[::2], marked[1::2], strict=True):
        if "[markdown]" in mark or "[md]" in mark:
            cells.append(_text(body))
        else:
            cells += _code_then_text(body)
    return within_limits(name, [cell for cell in cells if cell.source.strip()])


def _code_then_text(body: str) -> list[Cell]:
    """Jupyter writes text cells as comments below the code cell before them."""
    paragraphs = _PARAGRAPH.split(body)
    text = []
    while paragraphs and not _CODE_LINE.search(paragraphs[-1]):
        text.append(_text(paragraphs.pop()))
    return [_code("".join(paragraphs)), *reversed(text)]


def _unmarked(name: str, script: str) -> Iterator[Cell]:
    paragraphs = _PARAGRAPH.split(script)
    if len(paragraphs) > MAX_CELLS:
        raise too_long(name)
    blocks: list[list[str]] = []
    quote = ""
    for paragraph in paragraphs:
        first = _CODE_LINE.search(paragraph)
        unfinished = blocks and blocks[-1][-1].rstrip().endswith((",", "[", "{"))
        indented = first and _CONTINUES.match(first[0])
        if blocks and (quote or indented or (unfinished and not paragraph.startswith('"""'))):
            blocks[-1].append(paragraph)
        else:
            blocks.append([paragraph])
        if blocks[-1][0].startswith('"""'):
            # Colab's text cells: prose, whose own quotes and hashes mean nothing.
            closed = paragraph.count('"""') > (len(blocks[-1]) == 1)
            quote = "" if closed else '"""'
        else:
            quote = _open_quote(paragraph, quote)
    for block in map("".join, blocks):
        prose = block.startswith('"""') and block.rstrip().endswith('"""')
        yield _text(block) if prose or not _CODE_LINE.search(block) else _code(block)


def _open_quote(code: str, quote: str) -> str:
    """The triple quote that is open at the end of `code`, given the one open at its start."""
    at = 0
    while True:
        if quote:
            at = code.find(quote, at) + 3
            if at < 3:
                return quote
        found = _QUOTES.search(code, at)
        if not found:
            return ""
        at, quote = found.end(), found[0] if found[0] in ('"""', "'''") else ""


def _code(source: str) -> Cell:
    return Cell("code", source.strip("\n"))


def _text(source: str) -> Cell:
    source = source.strip()
    if source.startswith(('"""', 'r"""')):
        return Cell("text", source.removeprefix("r")[3:].removesuffix('"""').strip())
    return Cell("text", re.sub(r"(?m)^# ?", "", source))
