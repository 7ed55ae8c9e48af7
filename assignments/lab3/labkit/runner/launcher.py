"""Starting student processes, and owning the temporary folder that they work in."""

import os
import pickle
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from . import limits
from .confinement import Confinement

CAN_FORK = sys.platform == "linux"

# One thread each: submissions run side by side, and a mark must not depend on the core count.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
_PASSED_ON = (
    "HOME", "MPLCONFIGDIR", "XDG_CACHE_HOME", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE",
    *(("SYSTEMROOT", "USERPROFILE", "APPDATA", "PATH", "TEMP") if sys.platform == "win32" else ()),
)  # fmt: skip


@dataclass(frozen=True)
class Setup:
    root: Path  # holds `public` and each submission's folder
    confinement: Confinement
    secrets: list[Path]


class Launcher:
    """Starts student processes. Open it early: the zygote imports while the caller does."""

    def __init__(self, root: Path, confinement: Confinement) -> None:
        self.root = root
        self.setup = Setup(root, confinement, [])
        self._environment = _environment(confinement)
        self._orders = b""  # the set-up, for the standard input of each new Python
        self._control: socket.socket | None = None  # to the zygote; None where there is no fork
        self._zygote_input = -1

    def start_zygote(self, stack: ExitStack) -> None:
        self._control, theirs = map(stack.enter_context, socket.socketpair())
        with theirs:
            zygote = self._python(["fork", str(theirs.fileno())], [theirs.fileno()])
        stack.enter_context(zygote)
        stack.callback(zygote.kill)
        assert zygote.stdin
        self._zygote_input = zygote.stdin.fileno()

    def load(self, public: Sequence[Path], secrets: Sequence[Path] = ()) -> None:
        """Name the one lab that this serves: its students' files, and any hidden ones."""
        folder = self.root / "public"
        folder.mkdir()
        for path in public:
            (shutil.copytree if path.is_dir() else shutil.copy)(path, folder / path.name)
        self.setup.secrets.extend(secret.resolve() for secret in secrets)
        self._orders = pickle.dumps(self.setup)
        if self._control:
            with suppress(BrokenPipeError):  # `launch` will say why the zygote has gone
                os.write(self._zygote_input, self._orders)

    def launch(self) -> socket.socket:
        if not self._control:
            return self._launch_afresh()
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._control, [b"!"], [theirs.fileno()])
        return ours

    def last_words(self) -> str:
        log = self.root / "zygote.log"
        return log.read_text().strip().rpartition("\n")[2] if log.exists() else ""

    def _launch_afresh(self) -> socket.socket:
        """Windows cannot hand a socket down, so the new process calls back, with a password."""
        password = os.urandom(16)
        with socket.create_server(("127.0.0.1", 0)) as server:
            process = self._python(["once", str(server.getsockname()[1])])
            threading.Thread(target=process.communicate, args=[password + self._orders]).start()
            server.settimeout(limits.WALL_SECONDS)
            connection, _ = server.accept()
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if connection.recv(len(password)) != password:
            raise ConnectionError("another program answered in place of the student process")
        return connection

    def _python(self, arguments: list[str], fds: Sequence[int] = ()) -> "subprocess.Popen[bytes]":
        with (self.root / "zygote.log").open("wb") as log:
            return subprocess.Popen(
                [sys.executable, "-m", str(__package__), *arguments],
                cwd=self.root,
                env=self._environment,
                pass_fds=fds,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=log,
                start_new_session=True,
            )


@contextmanager
def open_launcher(confinement: Confinement) -> Iterator[Launcher]:
    with ExitStack() as stack:
        root = Path(tempfile.mkdtemp(prefix="logitlab-")).resolve()
        stack.callback(remove, root)
        launcher = Launcher(root, confinement)
        if CAN_FORK:
            launcher.start_zygote(stack)
        yield launcher


def remove(folder: Path) -> None:
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists() and sys.platform != "win32":
        # Student code can make folders too deep, or too closed, for `rmtree`.
        subprocess.run(["chmod", "-R", "u+rwX", folder], check=False, capture_output=True)
        subprocess.run(["rm", "-rf", folder], check=False, capture_output=True)


def _environment(confinement: Confinement) -> dict[str, str]:
    packages = [sys.modules[name.partition(".")[0]] for name in (__name__, confinement.__module__)]
    paths = [os.path.dirname(package.__path__[0]) for package in packages]
    paths += filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **ONE_THREAD,
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, paths)),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "MALLOC_ARENA_MAX": "1",  # or each thread would reserve 64 MB of the memory limit
    }
