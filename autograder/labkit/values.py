"""Answers as plain data.

`freeze` reduces whatever a notebook holds to numbers, text, lists and dicts, and `thaw` makes that
convenient again. Every check looks at an answer through this pair, so a list, a Series and an
array of the same numbers are one answer, in a notebook and in the grader alike.
"""

import numbers
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult

MAX_NUMBERS = 12_000
MAX_TEXT = 300
_PACKED = ("<f8", "<i8", "|b1")


@dataclass(frozen=True)
class Other:
    """Something that is not data, such as a function. Only its description is kept."""

    description: str
    function: str = ""


BLANK = Other("...")


def freeze(value: Any, nested: bool = False) -> Any:
    if value is None:
        return None
    if value is Ellipsis:
        return {"other": BLANK.description}
    if isinstance(value, str):
        return clip(value)
    if isinstance(value, Mapping) and not nested:
        fields = list(value.items())[:30]
        return {"fields": {clip(str(key)): freeze(item, nested=True) for key, item in fields}}
    if callable(value):
        return {"other": "a function", "function": clip(str(getattr(value, "__name__", "")))}
    array = _numbers(value)
    if array is not None and array.size <= MAX_NUMBERS:
        return array.tolist()
    if array is not None:
        return {"other": f"an array of shape {array.shape}"}
    if isinstance(value, np.ndarray) and value.dtype.kind in "US":
        return {"other": "an array of text"}
    if np.iterable(value) and hasattr(value, "__len__"):
        kind = "an array" if isinstance(value, np.ndarray) else f"a {type(value).__name__}"
        return {"other": f"{kind} that is not a table of numbers"}
    return {"other": f"an object of type {type(value).__name__}"}


def packed(value: Any) -> Any:
    """Like `freeze`, with an array as bytes: a fit passes the same data hundreds of times."""
    if type(value) is np.ndarray and value.dtype.str in _PACKED and 0 < value.size <= MAX_NUMBERS:
        return {"bytes": value.tobytes(), "type": value.dtype.str, "shape": value.shape}
    return freeze(value)


def thaw(plain: Any, nested: bool = False) -> Any:
    """Undo either. The grader calls this on data it does not trust, so nothing may raise."""
    if plain is None or isinstance(plain, (bool, float)):
        return plain
    if isinstance(plain, int):
        return plain if abs(plain) < 2**63 else Other("a huge whole number")
    if isinstance(plain, str):
        return clip(plain)
    if isinstance(plain, list) and (array := _numbers(plain)) is not None:
        return array
    if isinstance(plain, dict):
        if plain.get("bytes") and plain.get("type") in _PACKED:
            with suppress(KeyError, TypeError, ValueError, OverflowError):
                array = np.frombuffer(plain["bytes"], plain["type"]).reshape(plain["shape"])
                return _numbers(array.copy())
        fields, other, function = map(plain.get, ("fields", "other", "function"))
        if isinstance(fields, dict) and not nested:
            return OptimizeResult({str(key): thaw(item, True) for key, item in fields.items()})
        if isinstance(other, str):
            return Other(clip(other), function if isinstance(function, str) else "")
    return Other("something that is not data")


def _numbers(value: Any) -> Any:
    inner = value
    for _ in range(5):
        inner = inner[0] if isinstance(inner, (list, tuple)) and inner else None
    if inner is not None:  # NumPy would never finish measuring a list that holds itself
        return None
    try:
        array = np.asarray(value)
        if array.dtype == object and all(_is_number(item) for item in array.flat):
            array = array.astype(float)
    except (TypeError, ValueError, OverflowError, RuntimeError):
        return None
    if array.dtype.kind not in "biuf" or array.ndim > 4:
        return None
    return array.astype(float, copy=False) if array.dtype.kind in "uf" else array


def _is_number(item: Any) -> bool:
    return isinstance(item, (numbers.Number, np.bool_)) and not isinstance(item, complex)


def is_numeric(value: Any) -> bool:
    return isinstance(value, (int, float, np.ndarray))


def clip(text: str, limit: int = MAX_TEXT) -> str:
    short = text if len(text) <= limit else text[:limit] + "..."
    return short.encode(errors="replace").decode()


def show(value: Any, digits: int = 6) -> str:
    """A thawed value as a message quotes it."""
    if isinstance(value, Other):
        return value.description
    if isinstance(value, dict):
        fields = [
            f"{key}={show(value[key], digits)}" for key in ("x", "fun", "success") if key in value
        ]
        return ", ".join(fields) or "a dictionary"
    if isinstance(value, np.ndarray):
        if value.ndim > 1 and value.size > 12:
            return f"an array of shape {value.shape}"
        items = [show(item if value.ndim > 1 else item.item(), digits) for item in value[:8]]
        more = [f"... ({len(value)} values)"] if len(value) > 8 else []
        return f"[{', '.join(items + more)}]"
    return f"{value:.{digits}g}" if isinstance(value, float) else repr(value)
