"""Autograded labs on the cost functions of logistic regression."""

__version__ = "2.0.0"
