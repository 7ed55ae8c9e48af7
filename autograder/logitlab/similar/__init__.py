"""Pairs of students whose work is more alike than chance explains, for a person to judge."""

from logitlab.similar.model import Evidence, Pair, Work
from logitlab.similar.pairs import similar_pairs

__all__ = ["Evidence", "Pair", "Work", "similar_pairs"]
