"""What one submission may use. docs/security.md lists these for instructors."""

MEGABYTE = 2**20

MEMORY = 400 * MEGABYTE  # on top of the libraries, which are already loaded
FILE_SIZE = 8 * MEGABYTE
DISK = 64 * MEGABYTE
FILES = 1000
OPEN_FILES = 64
THREADS = 16
MESSAGE = MEGABYTE

SECONDS = 100.0  # computing or sleeping, for the whole submission; waiting for a core is free
WALL_SECONDS = 280.0
REPEAT_SECONDS = 0.1  # for a function that has already been caught in an endless loop


def step_seconds(spent: float) -> float:
    """The limit on one statement or call. It shrinks so that later questions still get a turn."""
    return 5.0 if spent < 25 else 1.0 if spent < 60 else 0.25
