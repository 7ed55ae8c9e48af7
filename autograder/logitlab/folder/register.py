"""Who is in the class: those the folder knows, those in the download, those on the roster."""

from collections.abc import Sequence

from msgspec.structs import replace

from logitlab.errors import KitError
from logitlab.folder.names import Directory, FolderNames, as_retyped, fold
from logitlab.folder.store import Folder
from logitlab.gradebook import Matching, Roster
from logitlab.gradebook.worksheet import in_step
from logitlab.grades.records import Student
from logitlab.intake import Entry, Receipt


class Register:
    def __init__(self, folder: Folder, entries: Sequence[Entry], roster: Roster | None) -> None:
        self.stored: dict[str, Student] = {}
        self.attempts: dict[str, int] = {}
        self.before: dict[str, Student] = {}  # whose record each student's continues
        for record in folder.records():
            self.stored[record.student.key] = self.before[record.student.key] = record.student
            self.attempts[record.student.key] = len(record.attempts)
        self.students = {key: each for key, each in self.stored.items() if self.attempts[key]}
        if groups := self.students.keys() & {entry.receipt.group for entry in entries}:
            raise KitError(
                f"{min(groups)} was graded as one student, and the roster shows it to be a group. "
                "Give --out a new folder, so that no member can inherit another group's marks."
            )
        self._folders = FolderNames(student.folder for student in self.stored.values())
        self.entries = self._under_known_keys(entries, roster)

        for key, entry in self.entries.items():
            self._add(key, entry.name, entry.ids, entry.layout)
        self.matching = roster.match(self._handed_in()) if roster else None
        if self.matching:
            self._add_roster(self.matching)
            self.entries = in_step(self.entries, self.matching)
        for key, student in self.students.items():
            if old := self.before.get(key):
                names = dict.fromkeys([*old.aliases, old.key, old.name])
                aliases = tuple(name for name in names if name not in (key, student.name))
                self.students[key] = replace(student, aliases=aliases)
        self.students = dict(sorted(self.students.items(), key=lambda s: (fold(s[0]), s[0])))

        known = {name for s in self.students.values() for name in (s.key, *s.aliases)}
        gone = {s.key: s for s in [*folder.state.former, *self.stored.values()]}
        self.former = [student for key, student in gone.items() if key not in known]
        people = self.matching.people if self.matching else {}
        on_roster = [replace(self.students[k], name=p.name, ids=p.ids) for k, p in people.items()]
        by_roster = Directory(on_roster, fallback=Directory(self.former))
        self.directory = Directory(self.students.values(), fallback=by_roster)

    @property
    def obsolete(self) -> list[Student]:
        """The records of missing students who have left the roster, or have another key now."""
        return [student for key, student in self.stored.items() if key not in self.students]

    @property
    def strangers(self) -> set[str]:
        return {entry.student for entry in self.matching.strangers} if self.matching else set()

    def given_to(self, owner: str, entries: Sequence[Entry]) -> list[Entry]:
        """The only upload, as that student's or as each of that group's, whatever it is called."""
        if len(entries) > 1:
            raise KitError(f"--student is for one upload, and there are {len(entries)} here.")
        people = self.matching.everyone if self.matching else {}
        keys = [
            k for k, p in people.items() if p.group and as_retyped(p.group) == as_retyped(owner)
        ]
        # What an LMS put in the file's name is about someone else, or --student would be needless.
        receipt = Receipt(group=f"group {as_retyped(owner)}" if keys else "")
        if not keys and self.directory.knows(owner):
            try:
                keys = [self.directory.one(owner)]
            except ValueError as error:
                raise KitError(f"--student: {error}") from None
        known = [self.students[key] for key in keys if key in self.students]
        owners = [(each.key, each.name, each.ids) for each in known] or [(owner, owner, (owner,))]
        return [Entry(*who, False, (), entries[0].files, receipt=receipt) for who in owners]

    def _handed_in(self) -> list[Entry]:
        students = self.students.values()
        return [Entry(s.key, s.name, s.ids, False, (), (), s.layout) for s in students]

    def _under_known_keys(
        self, entries: Sequence[Entry], roster: Roster | None
    ) -> dict[str, Entry]:
        """A student is the same after a change of name, or after their work first came by email."""
        absent = self.students.keys() - {entry.student for entry in entries}
        by_id = {
            (student.layout, student.ids): key
            for key, student in self.students.items()
            if key in absent and student.ids and student.layout != "plain"
        }
        emailed = {key for key in absent if self.students[key].layout == "plain"}
        if roster and emailed:
            before = roster.match(self._handed_in()).people
            keys = {person: key for key, person in before.items() if key in emailed}
            now = roster.match(entries).people
            for entry in entries:
                if entry.layout != "plain" and now.get(entry.student) in keys:
                    by_id.setdefault((entry.layout, entry.ids), keys[now[entry.student]])
        return {
            e.student if e.student in self.students else by_id.pop((e.layout, e.ids), e.student): e
            for e in entries
        }

    def _add_roster(self, matching: Matching) -> None:
        people = matching.everyone
        ids = {key: tuple(filter(None, (p.lms_id, *p.ids))) for key, p in people.items()}
        for person in matching.missing:
            self._add(person.student, person.name, ids[person.student], "plain")
        for key, person in matching.people.items():
            if self.students[key].layout == "Canvas" and person.name:  # it runs names together
                self.students[key] = replace(self.students[key], name=person.name)
        # Someone who was missing is the same person under a new name, or once their work arrives.
        was_missing = {student.ids[0]: student for student in self.obsolete if student.ids}
        for key in people.keys() - self.stored.keys():
            if ids[key] and ids[key][0] in was_missing:
                self.before[key] = was_missing[ids[key][0]]

    def _add(self, key: str, name: str, ids: tuple[str, ...], layout: str) -> None:
        known = self.stored.get(key)
        # A notebook named after its student knows less about them than the LMS did.
        if known and layout == "plain" != known.layout:
            self.students[key] = known
        else:
            folder = known.folder if known else self._folders.take(key)
            self.students[key] = Student(key, name, ids, layout, folder)
