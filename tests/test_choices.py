"""Nothing about a choice's form gives its answer away."""

from collections import Counter

import pytest

from helpers import LABS, built, right_option


@pytest.fixture(scope="module")
def choices():
    """For each choice, its options' texts by letter, and the right one's."""
    return [
        ({letter: each.text for letter, each in options.items()}, right_option(lab, name))
        for lab in LABS
        for name, options in built(lab).scheme.options.items()
    ]


@pytest.mark.parametrize("pick", [min, max])
def test_picking_by_length_does_no_better_than_chance(choices, pick):
    expected = 0
    for texts, right in choices:
        length = pick(map(len, texts.values()))
        tied = [text for text in texts.values() if len(text) == length]
        expected += (right in tied) / len(tied)
    assert expected <= len(choices) / 4 + 0.5


def test_the_right_letters_are_spread_evenly(choices):
    counts = Counter(
        letter for texts, right in choices for letter in texts if texts[letter] == right
    )
    assert max(counts.values()) - min(counts[letter] for letter in "abcd") <= 1
