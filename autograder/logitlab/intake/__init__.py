"""From an upload, a folder or a bulk download to students and their notebooks."""

from logitlab.intake.model import Download, Entry, Source, Upload
from logitlab.intake.sources import folder_sources

__all__ = ["Download", "Entry", "Source", "Upload", "folder_sources"]
