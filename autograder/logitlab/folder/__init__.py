"""The grading folder: its records, the sheets that staff type into, and the runs that add to it."""

from logitlab.folder.grading import Grader
from logitlab.folder.run import grade_class, update_folder
from logitlab.folder.settings import Settings

__all__ = ["Grader", "Settings", "grade_class", "update_folder"]
