"""The pages: a student's feedback, the class report, and the written answers for markers."""

from logitlab.reports.feedback import feedback_page
from logitlab.reports.marking import marking_page, written_page
from logitlab.reports.overview import class_report
from logitlab.reports.similar import similar_page

__all__ = ["class_report", "feedback_page", "marking_page", "similar_page", "written_page"]
