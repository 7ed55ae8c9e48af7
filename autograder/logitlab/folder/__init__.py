"""Grading a class into a folder that later runs add to."""

from logitlab.folder.grading import Grader
from logitlab.folder.run import grade_class
from logitlab.folder.summary import Summary

__all__ = ["Grader", "Summary", "grade_class"]
