"""The student process: run the notebook, then answer the judge's questions about it."""

import builtins
import os
import socket
from pathlib import Path
from typing import Any

import msgspec

from ..cells import needed_for
from ..workspace import Repairs
from . import wire
from .confinement import LockDown
from .guard import GuardedWorkspace
from .shell import settle_in
from .trace import Trace


def serve(connection: socket.socket, namespace: dict[str, Any], confine: LockDown) -> None:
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
    confine(folder)
    settle_in(folder)
    workspace = GuardedWorkspace(namespace, start, trace, ask(wire.Hello(os.getpid())), ask)
    request = ask(wire.Ran(_run(workspace, start.answers)))
    while True:
        trace.enter(0, 0)
        if isinstance(request, wire.Uses):
            request = ask(wire.Names(workspace.uses(request.name)))
            continue
        if isinstance(request, wire.Overwritten):
            request = ask(wire.Names(workspace.overwritten(request.name, request.expressions)))
            continue
        repairs = None
        if request.values is not None:
            repairs = Repairs(request.values, request.functions, call, request.as_made)
        if isinstance(request, wire.Revise):
            revised = workspace.revise(request.name, request.expressions, repairs, request.plan)
            request = ask(msgspec.convert(revised, wire.Revised))
            continue
        outcomes = workspace.evaluate(request.name, request.expressions, repairs)
        request = ask(wire.Outcomes([wire.Outcome(**outcome) for outcome in outcomes]))


def _run(workspace: GuardedWorkspace, answers: list[str]) -> list[wire.Failed]:
    failed = workspace.run()
    needs = {name: set(needed_for([name], workspace.statements)) for name in answers if failed}
    reports = [
        wire.Failed(statement.cell, fault, [name for name in answers if statement in needs[name]])
        for statement, fault in failed
    ]
    return sorted(reports, key=lambda report: not report.needed_by)[: wire.MOST_FAILED]
