"""The sheet of students who have more time."""

from logitlab.folder.names import Directory
from logitlab.folder.rows import read_rows
from logitlab.folder.store import Folder
from logitlab.sheets import sheet_bytes

EXTENSIONS = "extensions.csv"
MOST_DAYS = 1000
_HEADER = ["student", "days"]


def read_extensions(folder: Folder, directory: Directory) -> dict[str, float]:
    if not (folder.path / EXTENSIONS).exists():
        folder.write(EXTENSIONS, sheet_bytes(_HEADER, []))
        return {}
    days: dict[str, float] = {}
    for row in read_rows(folder.path / EXTENSIONS, _HEADER):
        student, given = row.student(directory), row.amount("days", MOST_DAYS)
        if days.setdefault(student, given) != given:
            raise row.fault(
                f"an earlier row gives {student} {days[student]:g} days. Keep one row, with all "
                "of their extra days."
            )
    return days
