"""Autograded labs on the cost functions of logistic regression."""

__version__ = "1.0.0"
