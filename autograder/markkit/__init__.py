"""What a question's file is written with. It ships with the autograder and never to students."""

from .lab import Lab
from .mistakes import Mistake
from .questions import Choice, Criterion, Essay, Fit, Function, Right, Value, Wrong, fitted
from .topics import Lesson
from .trials import Custom, Fitted, Order, Started, Unchanged, Values, calls, expect

__all__ = [
    "Choice",
    "Criterion",
    "Custom",
    "Essay",
    "Fit",
    "Fitted",
    "Function",
    "Lab",
    "Lesson",
    "Mistake",
    "Order",
    "Right",
    "Started",
    "Unchanged",
    "Value",
    "Values",
    "Wrong",
    "calls",
    "expect",
    "fitted",
]
