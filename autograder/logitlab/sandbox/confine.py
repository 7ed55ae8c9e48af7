"""Locking a student process down, on Linux: what it can read and write, and how much it can use."""

import ctypes
import os
import pwd
import resource
import signal
import site
import sysconfig
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy
import psutil

from . import limits

_SYSTEM = [
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/fonts", "/usr/share/zoneinfo",
    "/etc/ld.so.cache", "/etc/localtime", "/dev/urandom",
]  # fmt: skip
_PR_SET_PDEATHSIG = 1


def prepare(confinement: str, root: Path, secrets: Iterable[Path]) -> Callable[[Path], None]:
    """Do in the zygote what can be done once. Returns what each fork calls with its own folder.

    `confinement` is "landlock", "user:NAME" or "none".
    """
    limit = _rlimits()
    if confinement == "none":
        return lambda folder: limit()
    from .syscalls import compile_filter

    filter_calls = compile_filter()
    user = confinement.removeprefix("user:")
    restrict = _landlock(root, secrets) if confinement == "landlock" else _become(user)

    def lock_down(folder: Path) -> None:
        restrict(folder)
        limit()
        filter_calls()

    return lock_down


def _rlimits() -> Callable[[], None]:
    prctl = ctypes.CDLL(None).prctl
    values = {
        resource.RLIMIT_AS: psutil.Process().memory_info().vms + limits.MEMORY,
        resource.RLIMIT_CPU: int(limits.SECONDS) + 5,
        resource.RLIMIT_FSIZE: limits.FILE_SIZE,
        resource.RLIMIT_NOFILE: limits.OPEN_FILES,
        resource.RLIMIT_CORE: 0,
    }

    def apply() -> None:
        for kind, value in values.items():
            ceiling = resource.getrlimit(kind)[1]
            most = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
            resource.setrlimit(kind, (most, most))
        prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)

    return apply


def _become(name: str) -> Callable[[Path], None]:
    user = pwd.getpwnam(name)

    def apply(folder: Path) -> None:
        for path in (folder, *folder.iterdir()):
            os.chown(path, user.pw_uid, user.pw_gid)
        os.setgroups([])
        os.setgid(user.pw_gid)
        os.setuid(user.pw_uid)

    return apply


def _landlock(root: Path, secrets: Iterable[Path]) -> Callable[[Path], None]:
    """Two layers, and a process may do only what both allow.

    The first has a rule for nearly every installed package, to leave the kit out, so it is applied
    once, here. The second is short, and narrows `root` to one submission's folder.
    """
    libraries = _libraries()
    kits = [
        copy
        for library in libraries
        for packages in ("", "site-packages/", "python*/*-packages/")
        for package in ("logitlab", "markkit")
        for copy in library.glob(packages + package)
    ]
    _restrict(_avoiding(libraries, [*secrets, *kits]), libraries, root)
    readable = [*_avoiding(libraries, [root]), root / "public"]
    return lambda folder: _restrict(readable, [], folder)


def _restrict(readable: list[Path], listable: list[Path], writable: Path) -> None:
    from py_landlock import AccessFs, Landlock

    rules = Landlock(strict=False)
    rules.allow_read(*(path for path in readable if path.is_dir()))
    rules.add_path_rule(*(p for p in readable if not p.is_dir()), access=AccessFs.READ_FILE)
    rules.add_path_rule(*(path for path in listable if path.is_dir()), access=AccessFs.READ_DIR)
    rules.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
    rules.allow_read_write(writable)
    rules.apply()


def _libraries() -> list[Path]:
    """Where Python and shared libraries load from. Never `sys.path`, which can hold a checkout."""
    stdlib = Path(sysconfig.get_path("stdlib"))
    places = [*map(Path, _SYSTEM + site.getsitepackages()), Path(numpy.__file__).parents[1]]
    return sorted({place.resolve() for place in (*places, stdlib.parent) if place.exists()})


def _avoiding(places: Iterable[Path], secrets: Iterable[Path]) -> list[Path]:
    """Paths that together cover the places, less the secrets inside them."""
    hidden = {secret.resolve() for secret in secrets}
    above = {parent for secret in hidden for parent in secret.parents}
    covered, pending = [], list(places)
    while pending:
        place = pending.pop()
        if place in above:
            # A link is left out: where it leads is either covered already or not a library.
            pending += [entry for entry in place.iterdir() if not entry.is_symlink()]
        elif place not in hidden:
            covered.append(place)
    return covered
