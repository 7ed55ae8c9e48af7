"""Running edited code so that it changes nothing of the student's, and always comes to an end.

Work is counted in steps and not in seconds, so an edit is given up at the same point everywhere.
"""

import ast
import builtins
import copy
import pickle
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from functools import lru_cache
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np

from ..faults import Stopped
from .draft import Draft

_EDITED, _COPIED = "<edited>", "<copied>"  # file names that no limit or message takes for a cell
_STEPS_PER_RUN = 300  # a step is one pass of a loop, and a run of `minimize` counts as this many
_MOST_NUMBERS = 2000
_MOST_BYTES = 2**18  # of one value, in a loop or copied from the notebook
_RUN = re.compile(r"\b((?:\w+\.)*minimize) *\(")
_NEEDS_CARE = re.compile(r"\b(for|while)\b|\n[^\s#)\]]")


class Bench:
    """One answer's drafts, each known by the numbers of the edits that lead to it."""

    def __init__(self, draft: Draft) -> None:
        self.pieces = draft.pieces
        self._spent = 0
        self._drafts: dict[tuple[int, ...], Draft | None] = {(): draft}
        self._limit = 0
        self._runs: dict[tuple[CodeType, str, bytes], Any] = {}

    def tries(
        self,
        plan: Mapping[str, Any],
        originals: Mapping[str, Any],
        evaluate: Callable[[dict[str, Any]], list[dict[str, Any]]],
        guard: Callable[[], AbstractContextManager[None]],
    ) -> Iterator[dict[str, Any]]:
        """One report for each of the plan's tries, until the edits or the steps run out."""
        end = self._spent + plan["total"]
        for path in plan["tries"]:
            if self._spent >= end or not (draft := self._draft(path)):
                return
            before, self._limit = self._spent, self._spent + plan["steps"]
            with guard():
                outcomes = [_small(each) for each in evaluate(self._run(draft, originals))]
            yield {"outcomes": outcomes, "steps": self._spent - before, "slips": []}

    def slips(self, path: Sequence[int]) -> list[dict[str, Any]]:
        return draft.slips() if (draft := self._draft(path)) else []

    def _draft(self, path: Sequence[int]) -> Draft | None:
        """None if there is no such edit."""
        key = tuple(path)
        if key not in self._drafts:
            before = self._draft(key[:-1])
            self._drafts[key] = before.edited(key[-1]) if before else None
        return self._drafts[key]

    def _run(self, draft: Draft, originals: Mapping[str, Any]) -> dict[str, Any]:
        scratch = _Scratch(originals)
        scratch.update(__builtins__=builtins, __step__=self._step, __steps__=self._steps)
        scratch.update(__minimize__=self._minimize)
        for piece in draft.pieces:
            with suppress(Exception, Stopped, SystemExit):
                exec(_compiled(piece.text), scratch)
        scratch.update(__minimize__=self._minimize_once)
        return scratch

    def _step(self, frame: FrameType | None = None, count: int = 1) -> bool:
        """A value that doubles on each pass would fill the memory long before the steps ran out."""
        self._spent += count
        values = (frame or sys._getframe(1)).f_locals.values()
        if self._spent > self._limit or any(map(_too_big, values)):
            raise Stopped
        return True

    def _steps(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._step(sys._getframe(1))
            yield item

    def _minimize(self, minimize: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
        result = minimize(*args, **keywords)
        self._step(count=_STEPS_PER_RUN)
        return result

    def _minimize_once(self, minimize: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
        """Most edits of a function that fits leave its runs as they were."""
        cost = args[0] if args else None
        if not isinstance(cost, FunctionType) or cost.__code__.co_filename == _EDITED:
            return self._minimize(minimize, *args, **keywords)
        key = cost.__code__, cost.__name__, pickle.dumps((args[1:], keywords))
        if key not in self._runs:
            self._runs[key] = self._minimize(minimize, *args, **keywords)
        return copy.deepcopy(self._runs[key])


class _Scratch(dict[str, Any]):
    """Globals that take their own copy of each of the notebook's, the first time it is read."""

    def __init__(self, originals: Mapping[str, Any]) -> None:
        self._originals = originals

    def __missing__(self, name: str) -> Any:
        value = self._originals[name]
        home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
        if str(home).partition(".")[0] in ("matplotlib", "plots", "seaborn"):
            value = _Inert()
        elif isinstance(value, FunctionType) and home == "__main__":
            code, keywords = value.__code__.replace(co_filename=_COPIED), value.__kwdefaults__
            value = FunctionType(code, self, value.__name__, value.__defaults__, value.__closure__)
            value.__kwdefaults__ = keywords
        elif not (isinstance(value, ModuleType) or callable(value)):
            if _too_big(value):
                raise Stopped
            value = copy.deepcopy(value)
        self[name] = value
        return value


class _Inert:
    """Stands in for whatever draws."""

    def __getattr__(self, _name: str) -> "_Inert":
        return self

    def __call__(self, *_args: Any, **_keywords: Any) -> "_Inert":
        return self

    def __iter__(self) -> Iterator["_Inert"]:
        return iter([self, self])  # as in `fig, ax = plt.subplots()`


def _too_big(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.nbytes > _MOST_BYTES
    return isinstance(value, (int, list, tuple, str)) and sys.getsizeof(value) > _MOST_BYTES


def _small(outcome: dict[str, Any]) -> dict[str, Any]:
    """Many outcomes go in one message."""
    long = isinstance(value := outcome.get("value"), list) and len(value) > _MOST_NUMBERS
    return {"state": "raised"} if long else outcome


@lru_cache(maxsize=256)
def _compiled(text: str) -> CodeType:
    """Building a tree takes longer than most tries, so it is done only at need."""
    text = _RUN.sub(r"__minimize__(\1, ", text)
    if not _NEEDS_CARE.search(text):
        return compile(text, _EDITED, "exec", dont_inherit=True)
    tree = ast.parse(text)
    if len(tree.body) > 1:  # a whole cell, where the student may be trying the answer out
        tree.body = [node for node in tree.body if not isinstance(node, ast.Expr)]
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While):
            step = _call("__step__", node.test, [])
            node.test = ast.copy_location(ast.BoolOp(ast.And(), [step, node.test]), node.test)
        elif isinstance(node, (ast.For, ast.comprehension)):
            node.iter = _call("__steps__", node.iter, [node.iter])
    return compile(tree, _EDITED, "exec", dont_inherit=True)


def _call(name: str, place: ast.expr, arguments: list[ast.expr]) -> ast.Call:
    function = ast.copy_location(ast.Name(name, ast.Load()), place)
    return ast.copy_location(ast.Call(function, arguments, []), place)
