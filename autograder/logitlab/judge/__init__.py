"""The judge: runs a lab's Otter tests against student processes, several submissions at a time."""

from .pool import Judge, open_judge

__all__ = ["Judge", "open_judge"]
