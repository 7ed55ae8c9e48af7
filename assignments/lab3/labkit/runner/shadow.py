"""Putting a built lab's own modules in the place of installed ones of the same name."""

import sys
from pathlib import Path


def prefer_modules_in(folder: Path) -> None:
    """From now on, imports find this folder's. Code that is already loaded goes on as it was."""
    offered = {path.stem for path in folder.iterdir() if path.is_dir() or path.suffix == ".py"}
    for name in [name for name in sys.modules if name.partition(".")[0] in offered]:
        del sys.modules[name]
    sys.path.insert(0, str(folder))
