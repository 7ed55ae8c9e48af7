"""Which letter each option of a choice has, in an edition of the course."""

import hashlib
import itertools
import re

LETTERS = "abcdefg"


def letters_for(name: str, count: int, edition: str) -> str:
    """The letters of a choice's options, in the order in which its file lists them.

    Every order but the file's own is put in a shuffled cycle, and the edition's number says how far
    round to go. So 2028 never repeats 2027, as two independent shuffles often would.
    """
    if not edition:
        return LETTERS[:count]
    orders = ["".join(order) for order in itertools.permutations(LETTERS[:count])]
    words, number = re.sub(r"\d", "", edition), int(re.sub(r"\D", "", edition) or 0)
    cycle = sorted(
        orders[1:] if count > 2 else orders,
        key=lambda order: hashlib.sha256(f"{name} {words} {order}".encode()).digest(),
    )
    return cycle[number % len(cycle)]
