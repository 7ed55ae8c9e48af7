"""From a lab's folder to the files for students, staff and the autograder."""

from .checkout import refresh_checkout
from .release import extra_pages, release_files, write_release
from .steps import Built, build_lab

__all__ = [
    "Built",
    "build_lab",
    "extra_pages",
    "refresh_checkout",
    "release_files",
    "write_release",
]
