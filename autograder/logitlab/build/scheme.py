"""A lab's marking cells as the package `marking`, which the hidden tests import."""

import importlib
import sys
import tempfile
import traceback
import types
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path
from string import Template

from labkit.check import Failed
from labkit.examples import Attempt
from labkit.values import MAX_TEXT, Other, show
from labkit.workspace import Workspace
from markkit import Choice, Essay, Lab
from markkit.questions import Question, Tried
from markkit.reference import Reference

from ..errors import KitError
from ..files import write_tree
from .pieces import read_text
from .source import QuestionFile, Source

_ENTRY = Path(__file__).with_name("templates") / "marking.py.txt"
_LOADED_AS = "_marking_under_construction"


def marking_files(source: Source, data: Mapping[str, bytes], edition: str) -> dict[str, bytes]:
    """It mirrors the lab's folder, so that imports and paths mean what they do in the source."""
    names = [question.name for question in source.questions]
    entry = Template(read_text(_ENTRY)).substitute(edition=repr(edition), names=names)
    return {
        "__init__.py": entry.encode(),
        "questions/__init__.py": b"",
        **{name: f"{piece.text}\n".encode() for name, piece in source.marking.items()},
        **{f"data/{name}": content for name, content in data.items()},
    }


def load_scheme(source: Source, files: Mapping[str, bytes], edition: str) -> Lab:
    """Run the marking cells one by one, so that a fault in any of them is named."""
    lab = Lab(edition)
    with _importable(files):
        for file in source.questions:
            with _blamed_on(file, source):
                module = importlib.import_module(f"{_LOADED_AS}.questions.{file.name}")
                question = getattr(module, "question", None)
                if not isinstance(question, Question):
                    raise ValueError("set `question` to a Function, Value, Fit, Choice or Essay")
                _require_solution(file, question)
                lab.add(file.name, question)
                if reference := lab.references.get(file.name):
                    _require_own_calls(reference)
                    _work_out(reference, [*reference.public, *reference.further])
    return lab


def work_out_hidden(source: Source, lab: Lab) -> None:
    """A plain build leaves these to the grader, which works each out when it is first needed."""
    for file in source.questions:
        if reference := lab.references.get(file.name):
            with _blamed_on(file, source):
                _work_out(reference, reference.hidden)


def rehearse_trials(source: Source, lab: Lab) -> None:
    """Find the question behind a fault in the grader, by trying its references and its blank."""
    answers = {name: reference.answer for name, reference in lab.references.items()}
    for file in source.questions:
        if isinstance(question := lab.questions[file.name], Tried):
            with _blamed_on(file, source):
                for env, trial in product([answers, {}], question.trials):
                    with suppress(Failed):
                        trial(Attempt(Workspace.of(env), file.name), lab.references[file.name])


def _work_out(reference: Reference, calls: Sequence[str]) -> None:
    for call in calls:
        try:
            value = reference.example(call).value
        except Exception as error:
            error.args = (f"{error}, on the call `{call}`",)
            raise
        # Of these two only a part is compared, so a wrong answer could pass.
        table = isinstance(value, dict) and "fun" not in value
        long = isinstance(value, str) and len(value) > MAX_TEXT
        if table or long or isinstance(value, Other):
            raise ValueError(
                f"`{call}` gives {show(value)[:60]}. Trials compare numbers, arrays of numbers and "
                f"text of up to {MAX_TEXT} characters, so wrap the call in something that gives "
                "one, such as `len(...)` or `repr(sorted(...))`"
            )


@contextmanager
def _blamed_on(file: QuestionFile, source: Source) -> Iterator[None]:
    """Report an error in a lab's marking code at the last line of that code which it came by."""
    try:
        yield
    except KitError:
        raise
    except Exception as error:
        frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        said = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno))
            said = f"SyntaxError: {error.msg}"
        origin = file.origin
        for path, line in frames:
            if piece := source.marking.get(Path(path).as_posix().partition(f"{_LOADED_AS}/")[2]):
                origin = piece.origin.below((line or 1) - 1)
        used = "" if origin.path == file.origin.path else f" (as used by the question {file.name})"
        said = said.removeprefix("ValueError: ").replace(_LOADED_AS, source.name)
        raise origin.error(said + used) from None


@contextmanager
def _importable(files: Mapping[str, bytes]) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder, _LOADED_AS), files)
        package = sys.modules[_LOADED_AS] = types.ModuleType(_LOADED_AS)
        package.__path__ = [str(Path(folder, _LOADED_AS))]
        try:
            yield
        finally:
            for name in [name for name in sys.modules if name.startswith(_LOADED_AS)]:
                del sys.modules[name]


def _require_solution(file: QuestionFile, question: Question) -> None:
    if isinstance(question, Choice):
        if file.solution:
            raise file.solution.origin.error("a choice needs no solution: `Right` says which it is")
        return
    kind, line = ("markdown", " [markdown]") if isinstance(question, Essay) else ("code", "")
    if not (file.solution and file.solution.kind == kind and file.solution.text):
        raise file.origin.error(f"add a cell `# %% solution{line}` that holds a right answer")
    if file.public and not isinstance(question, Tried):
        raise file.public.origin.error("a written question has no public check")


def _require_own_calls(reference: Reference) -> None:
    for call in (*reference.public, *reference.further, *reference.hidden):
        if reference.name not in call:
            raise ValueError(
                f"the call `{call}` does not use `{reference.name}`, which is the file's name and "
                "so the name that it grades"
            )
