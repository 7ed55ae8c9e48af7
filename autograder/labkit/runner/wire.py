"""The messages between the judge and the student process: typed, bounded, and never pickled."""

import socket
import struct
from collections.abc import Callable
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..faults import Fault
from . import limits

MOST_FAILED = 100


class Broken(Struct, frozen=True):
    """A line that took the process down, and is replaced by an error on the next start."""

    cell: int
    line: int  # 0 when the cell could not even be parsed
    reason: str


class Start(Struct, tag=True):
    folder: str
    trace: str
    sources: list[str]
    labels: list[str]  # what a student calls each cell
    given: list[str]  # the code that the lab provided
    answers: list[str]  # the names that are graded
    broken: list[Broken]
    loops: list[str]
    in_step: bool  # wait for the judge after every statement, so that it sees which does harm


class Proceed(Struct, tag=True):
    seconds: float  # the limit on each step from here on
    spare_seconds: float  # and on each that no answer needs


class Evaluate(Struct, tag=True):
    name: str
    expressions: list[str]
    values: dict[str, Any] | None  # with `functions`, the repairs; None for a plain attempt
    functions: list[str]
    as_made: bool


class Revise(Evaluate, tag=True):
    plan: dict[str, Any]


class Uses(Struct, tag=True):
    name: str


class Overwritten(Struct, tag=True):
    name: str
    expressions: list[str]


class Reply(Struct, tag=True):
    value: Any = None
    error: tuple[str, str] | None = None  # type and text


class Hello(Struct, tag=True):
    """Sent once confined and before any student code, so it alone can be believed."""

    pid: int


class Failed(Struct):
    """A statement that failed while the notebook ran."""

    cell: int
    fault: Fault
    needed_by: list[str]  # the answers that rest on it


class Ran(Struct, tag=True):
    failed: list[Failed]


class Outcome(Struct):
    state: Literal["returned", "raised", "blank", "undefined", "unmade"]
    value: Any = None
    error: str = ""
    where: str = ""
    place: tuple[int, int] | None = None
    lacking: str = ""
    changed: bool = False
    printed: bool = False


class Outcomes(Struct, tag=True):
    outcomes: list[Outcome]


class Slip(Struct):
    cell: int
    line: int
    kind: Annotated[str, Meta(max_length=200)]
    before: Annotated[str, Meta(max_length=5000)]
    after: Annotated[str, Meta(max_length=5000)]


class Try(Struct):
    outcomes: list[Outcome]
    steps: Annotated[int, Meta(ge=0)]
    slips: Annotated[list[Slip], Meta(max_length=200)]


class Source(Struct):
    where: Annotated[str, Meta(max_length=300)]
    place: tuple[int, int] | None


class Revised(Struct, tag=True):
    tries: list[Try] = []
    sources: list[Source] = []


class Names(Struct, tag=True):
    names: list[str]


class Call(Struct, tag=True):
    """Asks the judge to run the correct version of an earlier function."""

    function: str
    arguments: list[Any]


class Beat(Struct, tag=True):
    """A step has ended. `loop` names the code that had to be interrupted, if any did."""

    loop: str = ""
    spare: bool = False  # no answer needs that step


ToStudent = Start | Proceed | Evaluate | Revise | Uses | Overwritten | Reply
ToJudge = Hello | Ran | Outcomes | Revised | Names | Call | Beat
TO_STUDENT: msgspec.msgpack.Decoder[ToStudent] = msgspec.msgpack.Decoder(ToStudent)
TO_JUDGE: msgspec.msgpack.Decoder[ToJudge] = msgspec.msgpack.Decoder(ToJudge)

_LENGTH = struct.Struct("!I")
Incoming = TypeVar("Incoming")


class Lost(Exception):
    """The other end is gone, misbehaved, or went over a limit. The text completes "it ..."."""


CRASHED = "crashed Python"
GARBLED = "interfered with the grader"


class Channel(Generic[Incoming]):
    """Length-prefixed messages on a socket. `tick(timed_out)` runs between waits and may raise."""

    def __init__(
        self,
        connection: socket.socket,
        decoder: msgspec.msgpack.Decoder[Incoming],
        most: int = limits.MESSAGE,
        tick: Callable[[bool], None] = lambda timed_out: None,
    ) -> None:
        self.connection = connection
        self.tick = tick
        self._decoder = decoder
        self._most = most
        self._buffer = bytearray()

    def send(self, message: Struct) -> None:
        body = msgspec.msgpack.encode(message)
        rest = memoryview(_LENGTH.pack(len(body)) + body)
        while rest:
            rest = rest[self._patiently(self.connection.send, rest) :]

    def receive(self) -> Incoming:
        (length,) = _LENGTH.unpack(self._take(_LENGTH.size))
        if length > self._most:
            raise Lost(GARBLED)
        try:
            return self._decoder.decode(self._take(length))
        except (msgspec.DecodeError, RecursionError, ValueError, TypeError, OverflowError):
            raise Lost(GARBLED) from None

    def _take(self, count: int) -> bytearray:
        while len(self._buffer) < count:
            if not (data := self._patiently(self.connection.recv, 65536)):
                raise Lost(CRASHED)
            self._buffer += data
        taken = self._buffer[:count]
        del self._buffer[:count]
        return taken

    def _patiently(self, operation: Callable[[Any], Any], argument: Any) -> Any:
        timed_out = False
        while True:
            self.tick(timed_out)
            try:
                return operation(argument)
            except TimeoutError:
                timed_out = True
            except OSError:
                raise Lost(CRASHED) from None
