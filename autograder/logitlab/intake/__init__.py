"""From an upload, a folder or a bulk download to students and their notebooks."""

from labkit.written import written_answers
from logitlab.intake.download import open_download
from logitlab.intake.model import Download, Entry, Receipt, Source, Upload
from logitlab.intake.sources import folder_sources
from logitlab.intake.upload import read_upload

__all__ = [
    "Download",
    "Entry",
    "Receipt",
    "Source",
    "Upload",
    "folder_sources",
    "open_download",
    "read_upload",
    "written_answers",
]
