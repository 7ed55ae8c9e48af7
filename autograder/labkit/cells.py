"""Notebook cells as top-level statements that can be run one at a time."""

import __future__

import ast
import copy
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import CodeType

from IPython.core.getipython import get_ipython
from IPython.core.inputtransformer2 import TransformerManager

from . import names
from .places import R_ASSIGNMENT, defined

FILENAME = "<cell {}>"
SHOWN = "_"  # IPython's name for the value that the previous cell ended with

_RUNS_ITS_CODE = {"time", "capture", "prun"}  # magics that do so in the notebook's globals


@dataclass(eq=False)
class Statement:
    """One top-level statement, or a whole cell that is not valid Python."""

    cell: int
    line: int
    source: str  # of the whole cell
    node: ast.stmt | SyntaxError
    flags: int = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT  # for `compile`
    shown: bool = False  # an expression whose value is kept as `_`

    @cached_property
    def code(self) -> CodeType:
        if isinstance(self.node, SyntaxError):
            raise self.node
        tree: ast.Module | ast.Expression = ast.Module([self.node], type_ignores=[])
        if self.shown and isinstance(self.node, ast.Expr):
            tree = ast.Expression(self.node.value)
        mode = "exec" if isinstance(tree, ast.Module) else "eval"
        code: CodeType = compile(tree, FILENAME.format(self.cell), mode, self.flags, True)
        return code.replace(co_name=f"<line {self.line}>")

    @cached_property
    def binds(self) -> set[str]:
        """The global names that it defines, or would have."""
        if isinstance(self.node, SyntaxError):
            return defined("\n".join(map(str.lstrip, self.source.split("\n"))))
        if isinstance(self.node, ast.Expr) and isinstance(self.node.value, ast.Compare):
            line = self.source.split("\n")[self.line - 1 : self.line]
            if arrow := R_ASSIGNMENT.match("".join(line)):
                return {arrow[1]}
        return names.bound(self.node)

    @cached_property
    def alters(self) -> set[str]:
        """The names whose objects it may change in place."""
        return set() if isinstance(self.node, SyntaxError) else names.altered(self.node)

    @cached_property
    def reads(self) -> set[str]:
        return set() if isinstance(self.node, SyntaxError) else names.read(self.node)

    @property
    def imports(self) -> bool:
        return isinstance(self.node, (ast.Import, ast.ImportFrom))


def split(cell: int, source: str) -> list[Statement]:
    try:
        nodes = _parse(source, 0)
    except SyntaxError as error:
        return [Statement(cell, error.lineno or 1, source, error)]
    except (ValueError, RuntimeError, MemoryError, IndexError) as error:
        return [Statement(cell, 1, source, SyntaxError(f"it cannot be read as Python ({error})"))]
    return [Statement(cell, n.lineno, source, n) for node in nodes for n in _one_import_each(node)]


def link(cells: Sequence[list[Statement]], given: Sequence[Statement]) -> list[Statement]:
    """A notebook's statements in running order, with what Jupyter carries between cells.

    `given` is the code that the lab provided. Any of it that is needed and missing is put back.
    """
    own = [statement for cell in cells for statement in cell]
    if any(SHOWN in statement.reads for statement in own):
        for *_, last in filter(None, cells):
            if isinstance(last.node, ast.Expr) and not last.source.rstrip().endswith(";"):
                last.shown, last.binds = True, last.binds | {SHOWN}
    ordered: list[Statement] = []
    bound: set[str] = set()
    unused = list(given)
    flags = 0

    def add(statement: Statement) -> None:
        while lost := next((s for s in unused if s.binds & (statement.reads - bound)), None):
            unused.remove(lost)
            add(lost)
        ordered.append(statement)
        bound.update(statement.binds)

    for statement in own:
        statement.flags |= flags
        if isinstance(statement.node, ast.ImportFrom) and statement.node.module == "__future__":
            for alias in statement.node.names:
                flags |= getattr(getattr(__future__, alias.name, None), "compiler_flag", 0)
        add(statement)
    return ordered


def needed_for(
    answers: Iterable[str], statements: Sequence[Statement], given: Iterable[str] = ()
) -> list[Statement]:
    """The statements that make these names, in order, when the `given` names need no making."""
    known, wanted = set(given), {*answers, names.ANY}
    # `plt.plot(...)` looks like `costs.append(...)`, and changes nothing that an answer reads.
    modules = {name for s in statements if s.imports for name in s.binds}
    while True:
        chosen = [s for s in statements if s.binds & wanted or (s.alters & wanted) - modules]
        more = {read for s in chosen for read in s.reads} - known - wanted
        if not more:
            return chosen
        wanted |= more


def overwriting(
    name: str, read: Iterable[str], statements: Sequence[Statement], questions: Container[int]
) -> list[Statement]:
    """Those below the cell that makes `name`, which change what it or the `read` names rest on.

    `questions` are the answer cells. If two of them set the name, the later does so by mistake.
    """
    made = [s for s in statements if name in s.binds | s.alters and not s.imports]
    _, *others = sorted({s.cell for s in made if s.cell in questions}) or [0]
    made = [s for s in made if s.cell not in others]
    if not made:
        return []
    end = max(at for at, s in enumerate(statements, 1) if s.cell == made[-1].cell)
    needed = needed_for([name, *read], statements[:end])
    data = {bound for s in needed if not s.imports for bound in s.binds}
    known = data.union(*(s.binds for s in needed))
    below = [s for s in statements[end:] if s.binds & known or s.alters & data]
    repeats = set(map(code_of, needed)) if below else set()
    return [s for s in below if code_of(s) not in repeats]


def code_of(statement: Statement) -> str:
    """Equal for two statements that differ only in layout and comments."""
    node = statement.node
    return ast.dump(node) if isinstance(node, ast.stmt) else statement.source.strip()


def _parse(source: str, offset: int) -> list[ast.stmt]:
    try:
        tree = ast.parse("\n" * offset + source)
    except SyntaxError:
        # IPython drops blank lines at the top, which would shift every line number.
        blank = source[: len(source) - len(source.lstrip())].count("\n")
        python = (get_ipython() or TransformerManager()).transform_cell(source)
        tree = ast.parse("\n" * (offset + blank) + python)
    if "%" not in source and "get_ipython" not in source:
        return tree.body
    return [inner for node in tree.body for inner in _unwrap_magic(node)]


def _unwrap_magic(node: ast.stmt) -> list[ast.stmt]:
    """So that code under `%%time` keeps its line numbers, and fails a statement at a time."""
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_line_magic" | "run_cell_magic" as kind),
                [ast.Constant(magic), *_, ast.Constant(str(code))],
            )
        ) if magic in _RUNS_ITS_CODE and not code.startswith("-"):  # options are IPython's to read
            return _parse(code, node.lineno - (kind == "run_line_magic"))
    return [node]


def _one_import_each(node: ast.stmt) -> Iterator[ast.stmt]:
    """In `import seaborn, math`, a grader without seaborn must still import `math`."""
    if not isinstance(node, ast.Import):
        yield node
        return
    for alias in node.names:
        single = copy.copy(node)
        single.names = [alias]
        yield single
