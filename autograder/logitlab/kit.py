"""Where the labs' sources are: the checkout, or their copy inside an installed package."""

from pathlib import Path

from .errors import KitError

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "_kit" if (PACKAGE / "_kit").is_dir() else PACKAGE.parents[1]


def lab_names() -> list[str]:
    return sorted(master.parent.name for master in ROOT.glob("solutions/*/master.py"))


def lab_folder(name: str) -> Path:
    if name not in lab_names():
        raise KitError(f"There is no lab called {name!r}. The labs are {', '.join(lab_names())}.")
    return ROOT / "solutions" / name
