"""Whatever a student process sends, the judge gets plain data or a clean refusal."""

import socket
import struct

import msgspec
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from helpers import LABS, as_in_the_zip, built
from labkit.check import Failed
from labkit.runner import limits, wire
from labkit.values import Other, freeze, packed, show, thaw
from labkit.workspace import STAND_IN

scalars = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text()
keys = st.sampled_from(["fields", "other", "function", "x", "fun", "success"])
junk = st.recursive(
    scalars | st.binary() | st.lists(st.floats(), max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=8,
)
fits = st.fixed_dictionaries({"fields": st.dictionaries(keys, junk)})
shapes = junk | st.lists(st.integers(-1, 2), max_size=70)
packs = st.fixed_dictionaries({"bytes": junk, "type": st.just("|b1") | junk, "shape": shapes})


def received(data):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.sendall(data)
        theirs.shutdown(socket.SHUT_WR)
        return wire.Channel(ours, wire.TO_JUDGE).receive()


def framed(body):
    return struct.pack("!I", len(body)) + body


@given(st.binary() | st.binary().map(framed) | junk.map(msgspec.msgpack.encode).map(framed))
def test_bytes_that_are_no_message_are_refused(data):
    with pytest.raises(wire.Lost):
        received(data)


@pytest.mark.parametrize(
    "data",
    [
        struct.pack("!I", limits.MESSAGE + 1),
        framed(b"\x83\xa4type\xa4Call\xa8function\xa1f\xa9arguments" + b"\x91" * 100_000 + b"\xc0"),
        framed(b"\x82\xa4type\xa5Names\xa5names\xdd\xff\xff\xff\xff"),
    ],
    ids=["too long", "too deep", "claims four billion items"],
)
def test_oversized_messages_are_refused(data):
    with pytest.raises(wire.Lost, match="interfered"):
        received(data)


@pytest.mark.parametrize("plain", [freeze, packed])
@given(arrays.arrays(st.sampled_from([float, int, bool]), arrays.array_shapes(max_dims=2)))
def test_arrays_cross_exactly(plain, array):
    message = wire.Call("f", [plain(array)])
    arrived = thaw(received(framed(msgspec.msgpack.encode(message))).arguments[0])
    np.testing.assert_array_equal(arrived, array, strict=True)


@pytest.mark.parametrize("kind", [list, tuple, np.array, pd.Series, pd.array, pd.Categorical])
def test_containers_of_the_same_numbers_are_one_answer(kind):
    assert freeze(kind([1, 0, 1])) == [1, 0, 1]


@given(junk | fits | packs)
def test_anything_thaws_to_something_short_to_show(plain):
    value = thaw(plain)
    assert value is None or isinstance(value, (int, float, str, np.ndarray, dict, Other))
    assert len(show(value)) < 5000


class Liar:
    def __init__(self, values):
        self.values = values
        self.memo = {}

    def evaluate(self, name, calls, repairs=None):
        cycle = self.values * len(calls)
        return [{"state": "returned", "value": value} for value in cycle[: len(calls)]]

    def overwritten(self, name, calls):
        return ["a cell"]

    def uses(self, name):
        return []

    def revise(self, name, calls, repairs, plan):
        tried = {"outcomes": self.evaluate(name, calls), "steps": 0, "slips": []}
        return {"tries": [tried for path in plan["tries"] if max(path) < 2], "sources": []}


@pytest.mark.parametrize("lab", LABS)
def test_no_answer_can_crash_a_hidden_test(lab):
    scheme = built(lab).scheme
    trials = [
        (name, n) for name in scheme.references for n, _ in enumerate(scheme.questions[name].trials)
    ]

    @settings(max_examples=40)
    @given(st.lists(junk | fits, min_size=1, max_size=2))
    def check(values):
        refused, env = 0, {STAND_IN: Liar(values)}
        for name, trial in trials:
            try:
                scheme.check(env, name, trial)
            except Failed:
                refused += 1
        assert refused > len(trials) * 0.8

    with as_in_the_zip(lab):
        check()
