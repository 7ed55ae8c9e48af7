"""Closing every file to a student process but the libraries and its own folder, with Landlock."""

import importlib.util
import os
import site
import sysconfig
from collections.abc import Callable, Iterable
from pathlib import Path

_SYSTEM = [
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/fonts", "/usr/share/zoneinfo",
    "/etc/ld.so.cache", "/etc/localtime", "/dev/urandom",
]  # fmt: skip


def prepare(root: Path, secrets: Iterable[Path]) -> Callable[[Path], None]:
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
    numpy = importlib.util.find_spec("numpy")
    assert numpy and numpy.origin
    places = [*map(Path, _SYSTEM + site.getsitepackages()), Path(numpy.origin).parents[1]]
    return sorted({place.resolve() for place in (*places, stdlib.parent) if place.exists()})


def _avoiding(places: Iterable[Path], secrets: Iterable[Path]) -> list[Path]:
    """Paths that together cover the places, less the secrets inside them."""
    hidden = {secret.resolve() for secret in secrets}
    above = {parent for secret in hidden for parent in secret.parents}
    covered, pending = [], list(places)
    while pending:
        place = pending.pop()
        if place in hidden:
            continue
        if place in above:
            # A link is left out: where it leads is either covered already or not a library.
            pending += [entry for entry in place.iterdir() if not entry.is_symlink()]
        else:
            covered.append(place)
    return covered
