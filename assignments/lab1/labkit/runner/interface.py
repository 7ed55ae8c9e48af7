"""The zip interface: all that passes between a built lab's tests and the runner that serves them.

A lab is marked by the tests and helpers in its zip, and run by whichever grader is installed, so
this must hold for every zip that was ever built. Its version is the zip's `format`.

- A test is an Otter test case. It may take answers by name, or `env`.
- `env[STAND_IN]` has the methods in `REQUESTS`, which take and return plain data (`values.freeze`).
  Their `repairs` has `values`, `functions`, perhaps `as_made`, and `call`, whose data may be
  `values.packed`. A reader ignores keys that it does not know. It also has `memo`, a dict in which
  the tests of one notebook share what they have worked out.
- A test fails by raising `AssertionError`, which may carry the fields of `Failure`. One that
  passes may return a remark for the student.
- While a notebook is graded, its environment has `mode.GRADING`.
"""

from collections.abc import Iterator, Mapping
from types import SimpleNamespace
from typing import Any

import msgspec
import numpy as np

from ..faults import Fault
from ..values import Other, thaw
from ..workspace import STAND_IN
from .watch import Trouble

REQUESTS = ("evaluate", "uses", "overwritten", "revise")
_MOST_TEXT = 3000


class Failure(msgspec.Struct, frozen=True):
    message: str
    mistake: str | None = None
    advice: str = ""  # the sentence of `message` that names the mistake
    places: list[tuple[int, int]] = []  # cell and line
    slips: list[dict[str, Any]] = []  # each has a cell, line, kind, before and after
    change: str = ""  # the end of `message`, which puts those slips in words


def run_case(case: Any, env: Mapping[str, Any]) -> Failure | str:
    """Run one Otter test case, which passes with a remark that is usually empty, or fails.

    Otter's own `run` would put the test's source in the message.
    """
    code = case.body.test_func.__code__
    ours = code.co_varnames[: code.co_argcount] == ("env",)
    try:
        remark = case.body.test_func(env) if ours else case.body.call_func(env)
    except AssertionError as error:
        message = str(error) or case.failure_message or "This test did not pass."
        fields = {k: v for k, v in vars(error).items() if k in Failure.__struct_fields__}
        fields["message"] = message[:_MOST_TEXT]
        return Failure(**fields)
    except Exception as error:
        # The kit's helpers fail only by assertion, so anything else from them is the kit's fault.
        if ours or isinstance(error, Trouble):
            raise
        return Failure(repr(error)[:_MOST_TEXT])
    return remark[:_MOST_TEXT] if isinstance(remark, str) else ""


class StandIn(Mapping[str, Any]):
    """What a test sees in place of the notebook's globals."""

    def __init__(self, workspace: Any) -> None:
        requests = {name: getattr(workspace, name) for name in REQUESTS}
        self._workspace = SimpleNamespace(memo={}, **requests)

    def __getitem__(self, name: str) -> Any:
        if name == STAND_IN:
            return self._workspace
        [outcome] = self._workspace.evaluate(name, [name])
        if outcome["state"] != "returned":
            raise KeyError(name)
        value = thaw(outcome["value"])
        if not (isinstance(value, Other) and value.function):
            return value

        def call(*args: Any, **keywords: Any) -> Any:
            written = [*map(_literal, args), *(f"{k}={_literal(v)}" for k, v in keywords.items())]
            [result] = self._workspace.evaluate(name, [f"{name}({', '.join(written)})"])
            if result["state"] != "returned":
                fault = Fault(result["error"], result.get("where", ""))
                raise AssertionError(f"`{name}` failed. {fault}")
            return thaw(result["value"])

        return call

    def __iter__(self) -> Iterator[str]:
        return iter([STAND_IN])

    def __len__(self) -> int:
        return 1


def _literal(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        items = "".join(f"{_literal(item)}, " for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    if isinstance(value, float) and not np.isfinite(value):
        return f"float('{value}')"
    if hasattr(value, "__array__"):
        plain = _literal(np.asarray(value).tolist())
        return f"np.array({plain})" if np.ndim(value) else plain
    return repr(value)
