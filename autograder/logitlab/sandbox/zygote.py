"""A clean process that imports the libraries once and forks a student process on request.

It is started afresh with a bare environment, so a fork inherits no test, answer or secret.
"""

import gc
import importlib
import io
import os
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct, json

from . import wire


class Setup(Struct):
    root: str  # holds `public` and each submission's folder
    confinement: str
    secrets: list[str]


def warm_up() -> None:
    """Import and exercise what notebooks use, so that no fork pays for it."""
    import numpy as np
    import pandas as pd
    from scipy.optimize import minimize

    for module in ("matplotlib.pyplot", "scipy.special", "IPython.core.inputtransformer2"):
        importlib.import_module(module)
    table = pd.read_csv(io.StringIO("a,b\n1.5,x\n2.5,y\n"))
    repr(table[table["b"] == "x"].head())
    minimize(lambda point: np.sum((point - table["a"].to_numpy()) ** 2), [0, 0])


def load_lab(root: Path) -> Callable[[socket.socket, Callable[[Path], None]], None]:
    """Import the lab's own public helpers, which are the ones that its students had."""
    sys.path.insert(0, str(root / "public"))
    for module in (root / "public").glob("*.py"):
        importlib.import_module(module.stem)
    from .student import serve

    return serve


def serve_once(connection: socket.socket, root: Path) -> None:
    """Stand in for a fork where there is none. Nothing is confined."""
    os.environ["MPLBACKEND"] = "agg"
    with open(os.devnull, "w") as sys.stdout, open(os.devnull, "w") as sys.stderr:
        load_lab(root)(connection, lambda folder: None)


def main(control: socket.socket) -> None:
    from . import confine

    gc.disable()
    warm_up()
    if not (line := sys.stdin.buffer.readline()):
        return  # there was nothing to grade
    setup = json.decode(line, type=Setup)
    serve = load_lab(Path(setup.root))
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    lock_down = confine.prepare(setup.confinement, Path(setup.root), map(Path, setup.secrets))

    def confine_quietly(folder: Path) -> None:
        lock_down(folder)
        os.dup2(nothing, 2)  # until here, a failure is the grader's and goes to its log

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    gc.freeze()  # or each fork would copy every page that the collector visits
    gc.enable()
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        if os.fork() == 0:
            try:
                control.close()
                serve(socket.socket(fileno=descriptors[0]), confine_quietly)
            except wire.Lost:
                pass
            except BaseException:
                traceback.print_exc()
            finally:
                _exit(1)
        os.close(descriptors[0])


_exit = os._exit  # notebooks get a tamer `os._exit`

if __name__ == "__main__":
    main(socket.socket(fileno=int(sys.argv[1])))
