"""Serving the tests of a zip that 1.0.0 built: how its interface differs from today's."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from labkit.runner.interface import Failure
from labkit.runner.session import Session
from labkit.runner.wire import Call, Reply
from labkit.values import freeze, thaw

_KEYS = {"state", "value", "error", "where", "changed", "printed"}


class Format1Session(Session):
    """Those tests read no packed array, and refuse an outcome with a key that they do not know."""

    def evaluate(
        self, name: str, expressions: Sequence[str], repairs: Any = None
    ) -> list[dict[str, Any]]:
        outcomes = super().evaluate(name, expressions, repairs)
        return [{key: each[key] for key in _KEYS & each.keys()} for each in outcomes]

    def _call(self, repairs: Any, call: Call) -> Reply:
        plain = [
            freeze(thaw(a)) if isinstance(a, dict) and "bytes" in a else a for a in call.arguments
        ]
        return super()._call(repairs, Call(call.function, plain))


def with_advice(failure: Failure) -> Failure:
    """They give no `advice`, and put it on the first line of the message."""
    return replace(failure, advice=failure.message.partition("\n")[0] if failure.mistake else "")
