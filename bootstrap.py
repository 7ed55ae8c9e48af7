"""Set up `.venv` with the pinned packages, then run a logitlab command or the tests.

python3 bootstrap.py demo          any logitlab command, with its arguments
python3 bootstrap.py test [ARG...] the test suite, with pytest's arguments
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST = (3, 10)
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(pins: Path) -> None:
    """Install the pins and this checkout, unless that was done for these very files."""
    stamp = VENV / f"installed-{pins.name}"
    wanted = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing into .venv (a minute or two, the first time only)...", flush=True)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--no-deps"]
    if subprocess.call([*pip, "--requirement", str(pins), "--editable", str(ROOT)]):
        sys.exit("The install failed; pip's reason is above.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST:
        sys.exit(f"logitlab needs Python 3.10 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install(ROOT / "requirements/dev.txt")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install(ROOT / "requirements/grader.txt")
    return subprocess.call([PYTHON, "-m", "logitlab", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
