"""Whether anyone is looking. A notebook that is being graded draws and checks nothing."""

import os
import sys

GRADING = "LABKIT_GRADING"


def grading() -> bool:
    notebook = getattr(sys.modules.get("otter"), "Notebook", None)
    return GRADING in os.environ or getattr(notebook, "_grading_mode", False)
