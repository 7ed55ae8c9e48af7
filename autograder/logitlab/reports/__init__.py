"""The pages: a student's feedback, the class report, and written answers beside their rubric."""

from logitlab.reports.feedback import feedback_page
from logitlab.reports.overview import class_report, written_page
from logitlab.reports.render import full_marks

__all__ = ["class_report", "feedback_page", "full_marks", "written_page"]
