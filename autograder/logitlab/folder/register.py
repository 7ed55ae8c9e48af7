"""Who is in the class: those the folder knows, those in the download, those on the roster."""

from collections.abc import Sequence

from msgspec.structs import replace

from logitlab.folder.folder import Folder
from logitlab.folder.names import FolderNames, fold
from logitlab.folder.records import Student
from logitlab.gradebook import Roster
from logitlab.intake import Entry


class Register:
    def __init__(self, folder: Folder, entries: Sequence[Entry], roster: Roster | None) -> None:
        self.stored: dict[str, Student] = {}
        self.students: dict[str, Student] = {}
        for record in folder.records():
            self.stored[record.student.key] = record.student
            if record.result.status != "missing":
                self.students[record.student.key] = record.student
        self._folders = FolderNames(student.folder for student in self.stored.values())
        self.entries = self._under_known_keys(entries)

        # Stragglers graded into a class folder, as opposed to the class downloaded again.
        self.supplement = 2 * len(self.students.keys() & self.entries) <= len(self.students)
        self.dropped = set() if self.supplement else self.students.keys() - self.entries

        for key, entry in self.entries.items():
            self._add(key, entry.name, entry.ids, entry.layout)
        handed_in = [
            Entry(s.key, s.name, s.ids, False, (), (), s.layout) for s in self.students.values()
        ]
        self.matching = roster.match(handed_in) if roster else None
        if self.matching:
            for person in self.matching.missing:
                ids = tuple(filter(None, (person.lms_id, *person.ids)))
                self._add(person.student, person.name, ids, "plain")
            for key, person in self.matching.people.items():
                if self.students[key].layout == "Canvas" and person.name:  # it runs names together
                    self.students[key] = replace(self.students[key], name=person.name)
        self.students = dict(sorted(self.students.items(), key=lambda s: (fold(s[0]), s[0])))

    @property
    def no_longer_missing(self) -> list[Student]:
        return [student for key, student in self.stored.items() if key not in self.students]

    @property
    def strangers(self) -> set[str]:
        return {entry.student for entry in self.matching.strangers} if self.matching else set()

    def _under_known_keys(self, entries: Sequence[Entry]) -> dict[str, Entry]:
        """An LMS's keys hold names, and a student who changes name is still the same student."""
        absent = self.students.keys() - {entry.student for entry in entries}
        by_id = {
            (student.layout, student.ids): key
            for key, student in self.students.items()
            if key in absent and student.ids and student.layout != "plain"
        }
        return {
            e.student if e.student in self.stored else by_id.pop((e.layout, e.ids), e.student): e
            for e in entries
        }

    def _add(self, key: str, name: str, ids: tuple[str, ...], layout: str) -> None:
        known = self.stored.get(key)
        # A notebook named after its student knows less about them than the LMS did.
        if known and layout == "plain" != known.layout:
            self.students[key] = known
        else:
            folder = known.folder if known else self._folders.take(key)
            self.students[key] = Student(key, name, ids, layout, folder)
