"""Whether anyone is looking. A notebook that is being graded draws and checks nothing."""

import importlib.util
import os
import sys

GRADING = "LABKIT_GRADING"


def grading() -> bool:
    notebook = getattr(sys.modules.get("otter"), "Notebook", None)
    return GRADING in os.environ or getattr(notebook, "_grading_mode", False)


def installed(package: str) -> bool:
    """Guard an ungraded demonstration that needs an optional package."""
    if grading():
        return False
    if importlib.util.find_spec(package) is None:
        print(f"Skipped, because `import {package}` would fail. Nothing graded depends on this.")
        return False
    return True
