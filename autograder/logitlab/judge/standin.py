"""What an Otter test sees in place of the notebook's globals."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from labkit.examples import Attempt
from labkit.values import Other
from labkit.workspace import STAND_IN


class StandIn(Mapping[str, Any]):
    """The kit's helpers ask for the workspace; an ordinary Otter test asks for names."""

    def __init__(self, workspace: Any) -> None:
        self._workspace = workspace

    def __getitem__(self, name: str) -> Any:
        if name == STAND_IN:
            return self._workspace
        attempt = Attempt(self._workspace, name)
        outcome = attempt.evaluate([name])[0]
        if outcome.state != "returned":
            raise KeyError(name)
        if not (isinstance(outcome.value, Other) and outcome.value.function):
            return outcome.value

        def call(*args: Any, **keywords: Any) -> Any:
            written = [*map(_literal, args), *(f"{k}={_literal(v)}" for k, v in keywords.items())]
            result = attempt.evaluate([f"{name}({', '.join(written)})"])[0]
            if result.state != "returned":
                raise AssertionError(f"`{name}` failed. {result.error}\nAt {result.where}")
            return result.value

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
