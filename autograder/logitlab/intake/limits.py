"""Limits on one student's upload, far above any real one. docs/lms.md lists them."""

MAX_FILE_BYTES = 100_000_000
MAX_EXPANDED_BYTES = 300_000_000
MAX_LISTED_FILES = 50_000
MAX_OPENED_FILES = 500
MAX_NAME_LENGTH = 1_000
MAX_CHARACTERS = 10_000_000
MAX_PICTURE_BYTES = 40_000_000
MAX_VERSIONS = 30
MAX_ZIP_DEPTH = 5


def megabytes(size: int) -> str:
    return f"{size // 10**6} MB"
