"""A clean process that imports the libraries once and forks a student process on request.

It is started afresh with a bare environment, so a fork inherits no test, answer or secret.
"""

import gc
import importlib
import io
import os
import pickle
import signal
import socket
import sys
import traceback
from os import _exit  # notebooks get a tamer `os._exit`
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import minimize

from ..mode import GRADING
from . import wire
from .confinement import LockDown
from .launcher import Setup
from .shadow import prefer_modules_in
from .shell import open_shell
from .student import serve


def warm_up() -> dict[str, Any]:
    """Exercise what notebooks use, so that no fork pays for it. Returns the notebook's globals."""
    os.environ.update({GRADING: "1", "MPLBACKEND": "agg"})
    for module in ("matplotlib.pyplot", "scipy.special"):
        importlib.import_module(module)
    table = pd.read_csv(io.StringIO("a,b\n1.5,x\n2.5,y\n"))
    repr(table[table["b"] == "x"].head())
    minimize(lambda point: np.sum((point - table["a"].to_numpy()) ** 2), [0, 0])
    namespace: dict[str, Any] = open_shell().user_ns
    return namespace


def load_lab() -> LockDown:
    """Import the public modules that the lab's students had, and get ready to confine them."""
    try:
        setup: Setup = pickle.load(sys.stdin.buffer)  # from the process that started this one
    except EOFError:
        sys.exit()  # there was nothing to grade
    public = setup.root / "public"
    prefer_modules_in(public)
    for module in ["labkit.grader", *(path.stem for path in public.glob("*.py"))]:
        importlib.import_module(module)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    lock_down = setup.confinement.prepare(setup.root, setup.secrets)

    def confine_quietly(folder: Path) -> None:
        lock_down(folder)
        os.dup2(nothing, 2)  # until here, a failure is the grader's and goes to its log

    return confine_quietly


def serve_once(connection: socket.socket) -> None:
    """Stand in for a fork where there is none."""
    namespace, confine = warm_up(), load_lab()
    gc.enable()
    serve(connection, namespace, confine)


def fork_on_request(control: socket.socket) -> None:
    namespace, confine = warm_up(), load_lab()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    gc.freeze()  # or each fork would copy every page that the collector visits
    gc.enable()
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        if os.fork() == 0:
            try:
                control.close()
                serve(socket.socket(fileno=descriptors[0]), namespace, confine)
            except wire.Lost:
                pass
            except BaseException:
                traceback.print_exc()
            finally:
                _exit(1)
        os.close(descriptors[0])
