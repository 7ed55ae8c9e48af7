"""The two ways of closing files to a student process. Both also filter its system calls."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from labkit.runner import launcher
from labkit.runner.confinement import Confinement, LockDown

from ..errors import KitError
from . import landlock


class _Secure(Confinement):
    secure = True

    def prepare(self, root: Path, secrets: Sequence[Path]) -> LockDown:
        from .syscalls import compile_filter

        limit, filter_calls = super().prepare(root, secrets), compile_filter()
        close_files = self._close_files(root, secrets)

        def lock_down(folder: Path) -> None:
            close_files(folder)
            limit(folder)
            filter_calls()

        return lock_down

    def _close_files(self, root: Path, secrets: Sequence[Path]) -> LockDown:
        raise NotImplementedError


class Landlocked(_Secure):
    """For any user on Linux 5.13 or later."""

    def __init__(self) -> None:
        try:
            if not launcher.CAN_FORK:
                raise OSError("this is not Linux")
            import pyseccomp  # noqa: F401
            from py_landlock import get_abi_version

            get_abi_version()
        except Exception as error:
            raise cannot_confine(str(error)) from None

    def _close_files(self, root: Path, secrets: Sequence[Path]) -> LockDown:
        return landlock.prepare(root, secrets)


@dataclass
class AsUser(_Secure):
    """For root in a container, where the secrets are in folders that this user cannot enter."""

    name: str

    def _close_files(self, root: Path, secrets: Sequence[Path]) -> LockDown:
        import pwd

        user = pwd.getpwnam(self.name)
        root.chmod(0o711)

        def become(folder: Path) -> None:
            for path in (folder, *folder.iterdir()):
                os.chown(path, user.pw_uid, user.pw_gid)
            os.setgroups([])
            os.setgid(user.pw_gid)
            os.setuid(user.pw_uid)

        return become


def cannot_confine(cause: str) -> KitError:
    return KitError(
        f"Student code cannot be confined on this machine ({cause}), so nothing was run. Grade "
        "on Gradescope, in the container that the instructor guide describes, or in WSL 2 with "
        "Python outside /mnt; or, for notebooks that you trust with your files, add --trust."
    )
