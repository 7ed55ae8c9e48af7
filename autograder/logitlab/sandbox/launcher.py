"""Starting student processes, and owning the temporary folder that they work in."""

import multiprocessing
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import json

from .. import kit
from ..errors import KitError
from .zygote import Setup, serve_once

CAN_FORK = sys.platform == "linux"

# One thread each: submissions run side by side, and a mark must not depend on the core count.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
_PASSED_ON = ("HOME", "MPLCONFIGDIR", "XDG_CACHE_HOME", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")


@dataclass(frozen=True)
class Launcher:
    """What a judge's worker needs to start a student process."""

    root: Path
    control: socket.socket | None  # to the zygote; None where there is no fork

    def launch(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        with theirs:
            if self.control:
                socket.send_fds(self.control, [b"!"], [theirs.fileno()])
            else:
                spawn = multiprocessing.get_context("spawn")
                spawn.Process(target=serve_once, args=(theirs, self.root), daemon=True).start()
        return ours

    def last_words(self) -> str:
        log = self.root / "zygote.log"
        return log.read_text().strip().rpartition("\n")[2] if log.exists() else ""


class Sandbox:
    """Open this early: the zygote imports its libraries while the caller imports its own."""

    def __init__(self, launcher: Launcher, zygote: "subprocess.Popen[bytes] | None", setup: Setup):
        self.launcher = launcher
        self._zygote = zygote
        self._setup = setup

    def load(self, public: Sequence[Path], secret: Path) -> None:
        """Name the one lab that this sandbox serves: its students' files, and its hidden folder."""
        folder = self.launcher.root / "public"
        folder.mkdir()
        for path in public:
            (shutil.copytree if path.is_dir() else shutil.copy)(path, folder / path.name)
        if self._zygote and self._zygote.stdin:
            self._setup.secrets.append(str(secret))
            os.write(self._zygote.stdin.fileno(), json.encode(self._setup) + b"\n")


@contextmanager
def open_sandbox(confinement: str, secrets: Sequence[Path] = ()) -> Iterator[Sandbox]:
    """`confinement` is "landlock", "user:NAME" (as root) or "none"."""
    if confinement == "landlock":
        _require_landlock()
    with ExitStack() as stack:
        root = Path(tempfile.mkdtemp(prefix="logitlab-")).resolve()
        stack.callback(remove, root)
        if confinement.startswith("user:"):
            root.chmod(0o711)
        setup = Setup(str(root), confinement, [str(p.resolve()) for p in (*secrets, kit.ROOT)])
        if not CAN_FORK:
            yield Sandbox(Launcher(root, None), None, setup)
            return
        control, theirs = map(stack.enter_context, socket.socketpair())
        with theirs, (root / "zygote.log").open("wb") as log:
            zygote = subprocess.Popen(
                [sys.executable, "-m", f"{__package__}.zygote", str(theirs.fileno())],
                cwd=root,
                env=_environment(),
                pass_fds=[theirs.fileno()],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=log,
                start_new_session=True,
            )
        stack.enter_context(zygote)
        stack.callback(zygote.kill)
        yield Sandbox(Launcher(root, control), zygote, setup)


def remove(folder: Path) -> None:
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists() and sys.platform != "win32":
        # Student code can make folders too deep, or too closed, for `rmtree`.
        subprocess.run(["chmod", "-R", "u+rwX", folder], check=False, capture_output=True)
        subprocess.run(["rm", "-rf", folder], check=False, capture_output=True)


def _environment() -> dict[str, str]:
    extra = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **ONE_THREAD,
        "PYTHONPATH": os.pathsep.join([str(kit.PACKAGE.parent), *map(os.path.abspath, extra)]),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "MPLBACKEND": "agg",
        "MALLOC_ARENA_MAX": "1",  # or each thread would reserve 64 MB of the memory limit
    }


def _require_landlock() -> None:
    try:
        if not CAN_FORK:
            raise OSError("this is not Linux")
        import pyseccomp  # noqa: F401
        from py_landlock import get_abi_version

        get_abi_version()
    except Exception as error:
        raise KitError(
            f"Student code cannot be confined on this machine ({error}), so nothing was run. Grade "
            "on Gradescope, or in WSL 2 or a container with Linux 5.13 or later; or, for notebooks "
            "that you trust with your files, add --trust."
        ) from None
