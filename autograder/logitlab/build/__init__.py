"""From a lab's folder under solutions/ to the files for students, staff and the autograder."""

from .checkout import refresh_checkout
from .steps import Built, build_lab, release_files, write_release

__all__ = ["Built", "build_lab", "refresh_checkout", "release_files", "write_release"]
