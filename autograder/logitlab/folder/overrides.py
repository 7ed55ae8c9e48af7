"""The sheet in which an instructor decides something by hand, and whether each row still holds."""

import re
from collections import defaultdict

from logitlab.folder.extensions import MOST_DAYS
from logitlab.folder.register import Register
from logitlab.folder.rows import SheetRow, read_rows
from logitlab.folder.store import OVERRIDES, Folder
from logitlab.grades.cells import answer_cells
from logitlab.grades.grade import ATTEMPT, DAYS_LATE, RELEASE, TOTAL, Override, full_marks
from logitlab.grades.records import Record, Standing, fingerprint
from logitlab.manifest import Manifest
from logitlab.sheets import sheet_bytes

_HEADER = ["student", "question", "mark", "reason"]
_EVERYONE = ("everyone", "*")
_NUMBER = re.compile(r"(?:q|question)? *0*(\d+)")


class Overrides:
    """Each row is pinned to the work that it was first seen with, and doubted if that changes."""

    def __init__(self, folder: Folder, manifest: Manifest, register: Register) -> None:
        self._manifest = manifest
        self._points = {q.id: q.points for q in manifest.questions}
        self._points |= {q.id: q.points for q in manifest.written}
        self._register = register
        self._state = folder.state
        self._for_all: dict[str, Override] = {}
        self.by_student: dict[str, dict[str, Override]] = defaultdict(dict)
        if (folder.path / OVERRIDES).exists():
            for row in read_rows(folder.path / OVERRIDES, _HEADER):
                self._add(row)
        else:
            folder.write(OVERRIDES, sheet_bytes(_HEADER, []))
        typed = {self._pin(item) for items in self.by_student.values() for item in items.values()}
        self._state.pins = {pin: work for pin, work in self._state.pins.items() if pin in typed}
        self._state.sums = {pin: sums for pin, sums in self._state.sums.items() if pin in typed}

    def chosen_attempt(self, record: Record) -> int:
        choice = self._own(record).get(ATTEMPT)
        return int(choice.mark) - 1 if choice and self._holds(choice, record) else record.latest

    def check(self, record: Record) -> tuple[dict[str, Override], list[Override]]:
        """Those that hold, and those that cannot be trusted. `check_total` deals with a total."""
        holding = dict(self._for_all) if record.work.result.status == "graded" else {}
        doubted = []
        for question, override in self._own(record).items():
            if question == TOTAL:
                continue
            if self._holds(override, record):
                holding[question] = override
            else:
                doubted.append(override)
        return holding, doubted

    def check_total(self, record: Record, now: Standing) -> tuple[Override | None, bool]:
        """A total takes the place of a sum, so it also holds only while the sum's parts do."""
        override = self._own(record).get(TOTAL)
        if override is None:
            return None, False
        pin = self._pin(override)
        # Format 1 pinned a total to the work alone. Its sum is the one that was last published.
        seen = (record.standing or now) if pin in self._state.pins else now
        same_sum = self._state.sums.setdefault(pin, _parts(seen)) == _parts(now)
        return override, self._holds(override, record) and same_sum

    def orphans(self) -> list[Override]:
        """Those given to a missing student who has since left the roster."""
        gone = sorted(self.by_student.keys() - self._register.students.keys())
        return [override for key in gone for override in self.by_student[key].values()]

    def _own(self, record: Record) -> dict[str, Override]:
        return self.by_student.get(record.student.key, {})

    def _pin(self, override: Override) -> str:
        student = self._register.students.get(override.student)
        pins = [
            override.pin(key) for key in (override.student, *(student.aliases if student else ()))
        ]
        return next((pin for pin in pins if pin in self._state.pins), pins[0])

    def _holds(self, override: Override, record: Record) -> bool:
        work = self._work(record, override.question)
        unchanged = self._state.pins.setdefault(self._pin(override), work) == work
        if override.question in self._points:
            out_of = f"{self._points[override.question]:g}"
            unchanged &= self._state.sums.setdefault(self._pin(override), out_of) == out_of
        needs_marks = override.question not in (TOTAL, ATTEMPT, DAYS_LATE)
        return unchanged and (record.work.result.status == "graded" or not needs_marks)

    def _work(self, record: Record, question: str) -> str:
        work, result = record.work, record.work.result
        if question == TOTAL:
            return fingerprint(work.upload, result.status, float(result.score))
        if question == RELEASE:
            return fingerprint(work.upload, result.holds, float(result.score))
        if question == DAYS_LATE:
            return work.upload
        if question == ATTEMPT:
            return record.attempts[record.latest].upload
        cells = answer_cells(work.notebook, self._manifest)
        if question not in cells:
            return work.wordings.get(question, "")
        scores = [float(answer.score) for answer in result.answers if answer.id == question]
        return fingerprint(list(cells[question].values()), scores)

    def _add(self, row: SheetRow) -> None:
        typed, directory = row.cells["student"], self._register.directory
        for_all = typed.casefold() in _EVERYONE and not directory.find(typed)
        student = "everyone" if for_all else row.student(directory)
        question, most = self._question(row)
        if for_all and question in (TOTAL, DAYS_LATE, ATTEMPT, RELEASE):
            raise row.fault(f"a row for everyone can set a question's mark, but not {question}.")
        if not row.cells["reason"]:
            raise row.fault("an override needs a reason, which the student will see.")
        if question == ATTEMPT:
            mark = self._attempt(row, student)
        elif question == RELEASE and row.cells["mark"]:
            raise row.fault("a release lets the marks stand as they are, so leave its mark blank.")
        else:
            mark = 0.0 if question == RELEASE else row.amount("mark", most)
        override = Override(student, question, mark, row.cells["reason"], row.place)
        others = self._for_all if for_all else self.by_student[student]
        other = others.setdefault(question, override)
        if other.pin(student) != override.pin(student):
            raise row.fault(f"{other.place} overrides the same mark. Delete one of the two rows.")

    def _attempt(self, row: SheetRow, student: str) -> float:
        count = self._register.attempts.get(student, 0)
        if not count:
            raise row.fault(f"the folder has no attempt from {student} to choose.")
        number = row.amount("mark", count, least=1)
        if not number.is_integer():
            raise row.fault("the mark must be an attempt's number, as report.html lists them.")
        return number

    def _question(self, row: SheetRow) -> tuple[str, float]:
        """Its id, and the most that its mark can be."""
        typed = row.cells["question"].casefold()
        words = {
            TOTAL: full_marks(self._manifest).total,
            DAYS_LATE: MOST_DAYS,
            ATTEMPT: 0,
            RELEASE: 0,
        }
        if (word := typed.replace(" ", "_")) in words:
            return word, words[word]
        number = _NUMBER.fullmatch(typed)
        points = self._points
        for id in points:
            prefix, _, name = id.casefold().partition("_")
            if typed in (id.casefold(), name) or (number and prefix == f"q{number[1]:0>2}"):
                return id, points[id]
        raise row.fault(
            f"there is no question {row.cells['question']!r}. Write its number or id, such as "
            f"{next(iter(points))}, or one of {', '.join(words)}."
        )


def _parts(standing: Standing) -> str:
    return fingerprint(standing.autograded, standing.written, standing.deduction)
