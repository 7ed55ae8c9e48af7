"""What a student process is allowed. The grader's own, stronger kinds are in `logitlab.sandbox`."""

import builtins
import ctypes
import os
import signal
import site
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import psutil

from . import limits

LockDown = Callable[[Path], None]  # each student process calls it with its own folder
_PR_SET_PDEATHSIG = 1
_WRITING = os.O_WRONLY | os.O_RDWR
_CHANGES_A_PATH = {"os.chdir", "os.mkdir", "os.remove", "os.rename", "os.rmdir"}
_STARTS_A_PROGRAM = {"os.exec", "os.fork", "os.posix_spawn", "os.system", "subprocess.Popen"}
_USES_THE_NETWORK = {"socket.getaddrinfo", "socket.gethostbyname"}


class Confinement:
    """The limits on memory and files alone, for notebooks that are trusted."""

    secure = False  # whether it holds against a student who is trying to get out

    def prepare(self, root: Path, secrets: Sequence[Path]) -> LockDown:
        """Do once what every student process needs. Their folders, and `public`, are in `root`."""
        if sys.platform != "linux":
            return lambda folder: None
        import resource

        prctl = ctypes.CDLL(None).prctl
        values = {
            resource.RLIMIT_AS: psutil.Process().memory_info().vms + limits.MEMORY,
            resource.RLIMIT_CPU: int(limits.SECONDS) + 5,
            resource.RLIMIT_FSIZE: limits.FILE_SIZE,
            resource.RLIMIT_NOFILE: limits.OPEN_FILES,
            resource.RLIMIT_CORE: 0,
        }

        def limit(folder: Path) -> None:
            for kind, value in values.items():
                ceiling = resource.getrlimit(kind)[1]
                most = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
                resource.setrlimit(kind, (most, most))
            prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)

        return limit


class Rehearsal(Confinement):
    """Refuses what the grader will refuse, on any system, for a student who wants to know."""

    def prepare(self, root: Path, secrets: Sequence[Path]) -> LockDown:
        limit = super().prepare(root, secrets)

        def lock_down(folder: Path) -> None:
            limit(folder)
            _only_the_graders_packages(root, folder)
            _only_the_graders_files(root, folder)

        return lock_down


def _only_the_graders_packages(root: Path, folder: Path) -> None:
    real = builtins.__import__

    def checked(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        top = name.partition(".")[0]
        caller = sys._getframe(1)
        own = caller.f_code.co_filename.startswith(("<cell", str(folder)))
        if own and not level and top not in limits.PACKAGES | sys.stdlib_module_names:
            files = [*folder.iterdir(), *(root / "public").iterdir()]
            if top not in {file.name.removesuffix(".py") for file in files}:
                raise ModuleNotFoundError(f"No module named {top!r}", name=top)
        return real(name, globals, locals, fromlist, level)

    vars(builtins).update(__import__=checked)


def _only_the_graders_files(root: Path, folder: Path) -> None:
    libraries = [sys.prefix, sys.base_prefix, site.getusersitepackages(), *site.getsitepackages()]
    readable = [os.path.realpath(place) for place in (str(root), "/usr/share", "/dev", *libraries)]

    def outside(path: Any, places: Sequence[str]) -> bool:
        if isinstance(path, int) or path == os.devnull:
            return False
        return not any(map(Path(os.path.realpath(os.fsdecode(path))).is_relative_to, places))

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _CHANGES_A_PATH or (event == "open" and arguments[2] & _WRITING):
            if outside(arguments[0], [str(folder)]):
                raise PermissionError("the grader lets a notebook write only in its own folder")
        elif event == "open":
            importing = "importlib" in sys._getframe(1).f_code.co_filename
            if not importing and outside(arguments[0], readable):
                raise PermissionError("the grader has only your notebook and the lab's own files")
        elif event in _STARTS_A_PROGRAM:
            raise PermissionError("the grader does not let a notebook start another program")
        elif event in _USES_THE_NETWORK:
            raise PermissionError("the grader has no network")

    sys.addaudithook(audit)
