"""Run beside a lab's solution, with the notebook, the lab's `pages.py` and the file to write."""

import json
import runpy
import sys
from pathlib import Path
from typing import Any

if __name__ == "__main__":
    notebook, maker, result = sys.argv[1:]
    names: dict[str, Any] = {}
    for cell in json.loads(Path(notebook).read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    Path(result).write_text(json.dumps(runpy.run_path(maker)["pages"](names)))
