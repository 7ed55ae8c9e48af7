"""Grading a class into a folder that later runs add to."""

from logitlab.course.grading import Grader
from logitlab.course.run import grade_class
from logitlab.course.summary import Summary

__all__ = ["Grader", "Summary", "grade_class"]
