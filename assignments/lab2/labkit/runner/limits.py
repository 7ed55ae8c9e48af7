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
SEARCH_SECONDS = 30.0  # more, for edits of its code; a backstop, as those are counted in steps
WALL_SECONDS = 280.0
REPEAT_SECONDS = 0.1  # for a function that has already been caught in an endless loop
IMPORT_SECONDS = 30.0  # in all: how long a library takes to load is not the student's doing

# What every grader can import, beside Python's own library and the lab's files.
PACKAGES = frozenset({
    "numpy", "pandas", "scipy", "matplotlib", "mpl_toolkits", "pylab", "sklearn", "joblib", "tqdm",
    "IPython", "ipywidgets", "otter", "PIL", "dateutil", "yaml", "typing_extensions", "google",
})  # fmt: skip


def step_seconds(overruns: int) -> float:
    """The limit on one statement or call. After many endless loops, the rest still get a turn."""
    return 5.0 if overruns < 8 else 1.0


def spare_seconds(spent: float) -> float:
    """The limit on a statement that no answer needs, once such statements have `spent` so long."""
    return 5.0 if spent < 10 else 0.1 if spent < 20 else 0.0
