"""The system calls that a student process may make. Every other one fails with EPERM.

So there is no network, no new processes, no signals to others, no tracing, and no changes to a
file's owner, mode or times, which Landlock does not govern.
"""

import ctypes
import errno
import fcntl
import os
import socket
import struct
import tempfile
import termios
from collections.abc import Callable

import pyseccomp
from pyseccomp import ALLOW, EQ, MASKED_EQ, NE, Arg

_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 sendto recvfrom
    stat fstat lstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd chdir fchdir umask ftruncate fsync fdatasync
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise
    futex sched_yield sched_getaffinity set_robust_list rseq
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall setitimer getitimer
    poll ppoll select pselect6 nanosleep clock_nanosleep pause
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit
    getpid gettid getppid getuid geteuid getgid getegid uname sysinfo getrandom
    epoll_create1 epoll_ctl epoll_wait epoll_pwait pipe pipe2 getsockname
    exit exit_group
"""
_CLONE_THREAD = 0x10000
_PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 22, 38, 2


def compile_filter() -> Callable[[], None]:
    """Compiling takes longer than grading a question, so it is done once for all the forks."""
    with tempfile.TemporaryFile(buffering=0) as file:
        _rules().export_bpf(file)
        file.seek(0)
        code = file.read()
    instructions = ctypes.create_string_buffer(code)
    prctl = ctypes.CDLL(None, use_errno=True).prctl

    def install() -> None:
        program = struct.pack("HP", len(code) // 8, ctypes.addressof(instructions))
        if prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) or prctl(
            _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, program, 0, 0
        ):
            raise OSError(ctypes.get_errno(), "the system call filter was refused")

    return install


def _rules() -> pyseccomp.SyscallFilter:
    rules = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.EPERM))
    for name in _ALLOWED.split():
        rules.add_rule(ALLOW, name)
    # Threads only. clone3 hides its flags from a filter; on ENOSYS the C library uses clone.
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "clone3")
    # An event loop, for `await`, wakes itself through a pair. A stream can reach only its twin.
    stream = Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM)
    rules.add_rule(ALLOW, "socketpair", Arg(0, EQ, socket.AF_UNIX), stream)
    rules.add_rule(ALLOW, "ioctl", Arg(1, EQ, termios.FIONBIO))
    rules.add_rule(pyseccomp.ERRNO(errno.ENOTTY), "ioctl", Arg(1, NE, termios.FIONBIO))
    rules.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))
    # Not F_SETOWN, which would have the kernel signal another process.
    for command in ("F_GETFD", "F_SETFD", "F_GETFL", "F_SETFL", "F_DUPFD_CLOEXEC"):
        rules.add_rule(ALLOW, "fcntl", Arg(1, EQ, getattr(fcntl, command)))
    # Not O_RDONLY | O_TRUNC, which Landlock before Linux 6.2 takes for reading.
    mask = os.O_ACCMODE | os.O_TRUNC
    for flags in (0, os.O_WRONLY, os.O_RDWR, os.O_WRONLY | os.O_TRUNC, os.O_RDWR | os.O_TRUNC):
        rules.add_rule(ALLOW, "openat", Arg(2, MASKED_EQ, mask, flags))
        rules.add_rule(ALLOW, "open", Arg(1, MASKED_EQ, mask, flags))
    return rules
