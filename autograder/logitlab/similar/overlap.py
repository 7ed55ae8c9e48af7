"""Finds the sets that overlap most, among thousands, without comparing every two."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item", bound=Hashable)

MOST_PARTNERS = 5
_MOST_HOLDERS = 12
_ROWS_AT_ONCE = 500


def likeliest_pairs(
    sets: Sequence[set[Item]], weights: Mapping[Item, float]
) -> set[tuple[int, int]]:
    """Each set with the few others that share most weight with it, as positions in order.

    An item is looked up only in the first few sets that hold it, so the work grows with the class
    and not with its square. A text that a hundred students share still ties each to some of them.
    """
    import numpy as np  # slow to import, and `logitlab update` only reads stored pairs
    from scipy.sparse import csr_array

    columns = {item: column for column, item in enumerate(weights)}
    cells = [
        (row, columns[item]) for row, items in enumerate(sets) for item in items & columns.keys()
    ]
    if not cells:
        return set()
    holders: Counter[int] = Counter()
    early = []
    for _, column in cells:
        holders[column] += 1
        early.append(holders[column] <= _MOST_HOLDERS)
    rows, held = np.array(cells).T
    shape = (len(sets), len(columns))
    weighted = csr_array((np.array([*weights.values()])[held], (rows, held)), shape)
    index = csr_array((np.ones(sum(early)), (held[early], rows[early])), shape[::-1])

    pairs = set()
    for first in range(0, len(sets), _ROWS_AT_ONCE):
        shared = weighted[first : first + _ROWS_AT_ONCE] @ index
        shared.sort_indices()
        for offset in range(shared.shape[0]):
            row, span = first + offset, slice(*shared.indptr[offset : offset + 2])
            # Rounded, so that the order of a sum never settles a tie.
            best = np.argsort(-shared.data[span].round(6), kind="stable")[: MOST_PARTNERS + 1]
            others = shared.indices[span][best].tolist()
            pairs |= {(min(row, other), max(row, other)) for other in others if other != row}
    return pairs
