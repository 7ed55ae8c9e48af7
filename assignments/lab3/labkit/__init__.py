"""The lab's checks and plumbing. You do not need to read or change anything in this folder."""

import importlib.util

_PACKAGES = {
    "numpy": "numpy",
    "pandas": "pandas",
    "scipy": "scipy",
    "matplotlib": "matplotlib",
    "otter": "otter-grader",
}
_missing = [package for name, package in _PACKAGES.items() if not importlib.util.find_spec(name)]
if _missing:
    raise ImportError(
        f"This lab needs {', '.join(_missing)}. Run `%pip install {' '.join(_missing)}` in a new "
        "cell, restart the kernel, and run this cell again."
    )

from .grader import Grader  # noqa: E402
from .mode import installed  # noqa: E402

__all__ = ["Grader", "installed"]
