"""The student process: run the notebook, then answer the judge's questions about it."""

import builtins
import os
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from labkit import jupyter
from labkit.workspace import Repairs

from . import wire
from .guard import GuardedWorkspace
from .trace import Trace


def serve(connection: socket.socket, confine: Callable[[Path], None]) -> None:
    channel = wire.Channel(connection, wire.TO_STUDENT, most=2**31)

    def ask(message: msgspec.Struct) -> Any:
        channel.send(message)
        return channel.receive()

    def call(function: str, arguments: list[Any]) -> Any:
        reply = ask(wire.Call(function, arguments))
        if reply.error:
            kind, text = reply.error
            raise getattr(builtins, kind, ValueError)(text)
        return reply.value

    start = channel.receive()
    assert isinstance(start, wire.Start)
    folder = Path(start.folder)
    trace = Trace(start.trace)
    os.chdir(folder)
    os.environ.update(HOME=start.folder, TMPDIR=start.folder)
    confine(folder)
    seconds = ask(wire.Hello(os.getpid())).seconds

    namespace = jupyter.imitate(list(folder.iterdir()))
    workspace = GuardedWorkspace(
        namespace, start, trace, seconds, beat=lambda loop: ask(wire.Beat(loop)).seconds
    )
    faults = [(cell, fault.error, fault.where) for cell, fault in workspace.run()]
    request = ask(wire.Ran(faults[:100]))
    while True:
        trace.enter(0, 0)
        if isinstance(request, wire.Uses):
            request = ask(wire.Names(workspace.uses(request.name)))
            continue
        repairs = None
        if request.values is not None:
            repairs = Repairs(request.values, request.functions, call)
        outcomes = workspace.evaluate(request.name, request.expressions, repairs)
        request = ask(wire.Outcomes([wire.Outcome(**outcome) for outcome in outcomes]))
