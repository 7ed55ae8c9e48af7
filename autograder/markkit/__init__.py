"""The hidden half of the checks. It ships with the autograder and never to students."""

from .lab import Lab, fitted
from .mistakes import Mistake
from .trials import Custom, Order, Unchanged, Values, calls

__all__ = ["Custom", "Lab", "Mistake", "Order", "Unchanged", "Values", "calls", "fitted"]
