"""Following a student's kernel, so that checks know what ran and a skipped question is no crash."""

from collections.abc import Iterable
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from .cells import split
from .check import published
from .journal import Journal
from .notice import Notice
from .places import question_label
from .stubs import is_blank

NOT_READY = "This needs the answers above to pass their checks first."


class Kernel:
    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.journal = Journal(shell.user_ns, published()["questions"])
        self.source = ""  # of the cell that is running
        self.cell_id: str | None = None
        self._excused: list[BaseException | None] = []  # in this cell
        for source in shell.user_ns.get("In", [])[1:-1]:
            self.journal.record(source, None, None)
        shell.events.register("pre_run_cell", self._before)
        shell.events.register("post_run_cell", self._after)
        # IPython binds the handler to its shell, which a method cannot be.
        shell.set_custom_exc((Exception,), lambda _, *raised, **options: self._on_error(*raised))

    def excuse(self, otherwise: str, error: BaseException | None, reads: Iterable[str]) -> bool:
        """Say once in a cell which question it waits for, or `otherwise`. False if neither."""
        notice = self._waiting(reads)
        if otherwise and not notice:
            notice = Notice("blank", otherwise, f"({type(error).__name__}: {error})" * bool(error))
        if notice:
            if not self._excused:
                display(notice)
            self._excused.append(error)
        return bool(notice)

    def _waiting(self, reads: Iterable[str]) -> Notice | None:
        workspace = self.journal.workspace()
        needed = {name for read in reads for name in (read, *workspace.uses(read))}
        for question, name in published()["questions"].items():
            why = ""
            if name in workspace.faults:
                why = "ended in an error when it was last run" * self._is_ours()
            elif name not in workspace.namespace:
                why = "has not been run"
            elif is_blank(workspace.namespace[name]):
                why = "is not answered yet"
            if why and name in needed:
                return Notice("blank", f"This needs {question_label(question)}, which {why}.")
        return None

    def _is_ours(self) -> bool:
        return self.source.strip() in map(str.strip, published()["given"])

    def _on_error(self, kind: type, error: BaseException, trace: Any) -> None:
        line = self.journal.line_of(error)
        *_, failed = [None, *(s for s in split(0, self.source) if s.line <= line)]
        reads = failed.reads - failed.binds if failed else set()
        workspace = self.journal.workspace()
        answers = set(published()["questions"].values())
        on_answers = any(answers & {read, *workspace.uses(read)} for read in reads)
        if not self.excuse(NOT_READY * (on_answers and self._is_ours()), error, reads):
            self.shell.showtraceback((kind, error, trace), running_compiled_code=True)

    def _before(self, info: Any) -> None:
        self.source, self.cell_id = info.raw_cell, getattr(info, "cell_id", None)
        self._excused = []

    def _after(self, result: Any) -> None:
        if result is None:
            return
        error = result.error_before_exec or result.error_in_exec
        self.journal.record(result.info.raw_cell, getattr(result.info, "cell_id", None), error)
        if error and error in self._excused:
            result.error_in_exec = None  # so that Run All goes on


def kernel() -> Kernel | None:
    """The one that this is running in, followed from the first call on."""
    shell: Any = get_ipython()
    if shell and not hasattr(shell, "labkit"):
        shell.labkit = Kernel(shell)
    return shell and shell.labkit  # type: ignore[no-any-return]


def excuse(otherwise: str, error: BaseException | None = None) -> None:
    """For a plot that cannot be drawn: name the question that its cell waits for, if one."""
    if running := kernel():
        reads = {name for statement in split(0, running.source) for name in statement.reads}
        running.excuse(otherwise, error, reads)
    else:
        print(otherwise, error or "")
