"""The lab's checks and plumbing. You do not need to read or change anything in this folder."""

import importlib.util
from typing import Any

_PACKAGES = {
    "numpy": "numpy",
    "pandas": "pandas",
    "scipy": "scipy",
    "matplotlib": "matplotlib",
    "msgspec": "msgspec",
    "otter": "otter-grader",
}
_missing = [package for name, package in _PACKAGES.items() if not importlib.util.find_spec(name)]
if _missing:
    raise ImportError(
        f"This lab needs {', '.join(_missing)}. Run `%pip install {' '.join(_missing)}` in a new "
        "cell, restart the kernel, and run this cell again."
    )


def __getattr__(name: str) -> Any:
    """What a notebook imports. The grader imports other parts, and need not wait for SciPy."""
    if name != "Grader":
        raise AttributeError(name)
    return importlib.import_module(".grader", __name__).Grader
