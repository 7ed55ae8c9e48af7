"""Turns whatever one student handed in into the notebook to grade."""

import io
import re
from collections.abc import Sequence
from zipfile import ZipFile

from labkit.ipynb import read_ipynb
from labkit.notebook import Notebook, Unreadable
from labkit.pictures import without_pictures
from logitlab.intake import limits
from logitlab.intake.choose import Candidate, choose, listed
from logitlab.intake.model import Source, Upload
from logitlab.intake.scripts import read_script
from logitlab.intake.sources import clutter, printable, zip_sources
from logitlab.manifest import Manifest

_NOTEBOOK = re.compile(r"\.ipynb(?![^/]{0,40}\.(?:pdf|html?|py|zip)$)[^/]{0,40}$", re.IGNORECASE)
_SCRIPT = re.compile(r"\.py(?:\.txt)?$", re.IGNORECASE)
# Browsers and mail programs rename notebooks, so files like these get a look inside.
_WORTH_A_LOOK = re.compile(r"\.(?:zip|json|txt)$|(?:^|/)[^./]*$", re.IGNORECASE)
_HANDOUT = re.compile(r"(?:^|/)(?:labkit/[^/]+|tests/q\d+_\w+\.py)$")
_ZIP_START, _ZIP_ENTRY = b"PK\x03\x04", b"PK\x01\x02"


class _OverLimit(Unreadable):
    """Ends the search, whereas one damaged file does not."""

    def __init__(self, what: str) -> None:
        super().__init__(f"The upload is over the limit of {what}. Upload the .ipynb file alone.")


def read_upload(files: Sequence[Source], manifest: Manifest) -> Upload:
    search = _Search(manifest)
    search.look_through(files, "", depth=0)
    if not search.found:
        raise Unreadable(search.why_nothing())
    chosen, notes = choose(search.found)
    # A blank copy must not turn a damaged notebook into a zero.
    if search.faults and not chosen.answers:
        raise Unreadable(search.faults[0])
    notes += [f"Not graded: {fault}" for fault in search.faults]
    notes += [f"Not graded: {name} is not this lab." for name, _ in search.other_labs]
    flags = [
        f"{each.name} carries the banner of the staff's solution notebook."
        for each in search.found
        if each.is_solution
    ]
    return Upload(chosen.notebook, chosen.name, tuple(notes), tuple(flags))


class _Search:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.found: list[Candidate] = []
        self.faults: list[str] = []
        self.other_labs: list[tuple[str, str | None]] = []
        self.seen: list[str] = []
        self._listed = self._opened = self._bytes = self._text = self._pictures = 0

    def look_through(self, files: Sequence[Source], inside: str, depth: int) -> None:
        wanted = [file for file in files if not clutter(file.name)]
        for file in wanted:
            name = printable(inside + file.name)
            if _HANDOUT.search(name):
                continue
            self.seen.append(name)
            named = any(kind.search(file.name) for kind in (_NOTEBOOK, _SCRIPT, _WORTH_A_LOOK))
            try:
                if named or len(wanted) == 1:
                    self._open(file, name, depth)
            except _OverLimit:
                raise
            except Unreadable as fault:
                self.faults.append(printable(str(fault)))

    def why_nothing(self) -> str:
        lab = self.manifest.name
        advice = f"Upload your completed {lab}.ipynb, or the zip that its last cell makes."
        if self.faults:
            return self.faults[0]
        if self.other_labs:
            name, other = self.other_labs[0]
            what = f"is {other}, not {lab}" if other else f"has none of the questions of {lab}"
            return f"{name} {what}. {advice}"
        if self.seen:
            return (
                f"There is no notebook of {lab} in the upload, only {listed(self.seen)}. {advice}"
            )
        return f"The upload holds no files. {advice}"

    def _open(self, file: Source, name: str, depth: int) -> None:
        self._count(file)
        data = file.read()
        script = bool(_SCRIPT.search(name))
        if data.startswith(_ZIP_START) or (name.lower().endswith(".zip") and data[:1] != b"{"):
            self._open_zip(data, name, depth + 1)
        elif (b'"cells"' in data and b"{" in data[:8]) or _NOTEBOOK.search(name):
            self._consider(Candidate(name, read_ipynb(name, data), self.manifest, False))
        elif script:
            self._consider(Candidate(name, read_script(name, data), self.manifest, True))

    def _count(self, file: Source) -> None:
        self._opened += 1
        self._bytes += file.size if file.size <= limits.MAX_FILE_BYTES else 0
        if self._opened > limits.MAX_OPENED_FILES:
            raise _OverLimit(f"{limits.MAX_OPENED_FILES} notebooks, scripts and zips")
        if self._bytes > limits.MAX_EXPANDED_BYTES:
            raise _OverLimit(f"{limits.megabytes(limits.MAX_EXPANDED_BYTES)} when unzipped")

    def _open_zip(self, data: bytes, name: str, depth: int) -> None:
        if depth > limits.MAX_ZIP_DEPTH:
            raise _OverLimit(f"{limits.MAX_ZIP_DEPTH} zips inside one another")
        # Counted before zipfile spends seconds and gigabytes on listing millions of entries.
        self._listed += data.count(_ZIP_ENTRY)
        if self._listed > limits.MAX_LISTED_FILES:
            raise _OverLimit(f"{limits.MAX_LISTED_FILES:,} files")
        try:
            archive = ZipFile(io.BytesIO(data))
        except Exception as error:  # zipfile reports damage with a dozen unrelated types
            raise Unreadable(
                f"{name} is cut short or is not a zip. Upload the .ipynb file itself."
            ) from error
        with archive:
            if max(map(len, archive.namelist()), default=0) > limits.MAX_NAME_LENGTH:
                raise _OverLimit(f"{limits.MAX_NAME_LENGTH:,} characters in a file's path")
            self.look_through(zip_sources(archive), f"{name}/", depth)

    def _weigh(self, notebook: Notebook) -> None:
        """Each file is within its own limits, but many of them together can fill the memory."""
        for cell in notebook.cells:
            text = len(cell.source if cell.kind == "code" else without_pictures(cell.source))
            self._text += text
            self._pictures += len(cell.source) - text
        if self._text > limits.MAX_CHARACTERS:
            raise _OverLimit(f"{limits.MAX_CHARACTERS:,} characters of code and text")
        if self._pictures > limits.MAX_PICTURE_BYTES:
            raise _OverLimit(f"{limits.megabytes(limits.MAX_PICTURE_BYTES)} of pasted pictures")

    def _consider(self, candidate: Candidate) -> None:
        self._weigh(candidate.notebook)
        if not candidate.is_this_lab:
            if candidate.marker or not candidate.exported:
                self.other_labs.append((candidate.name, candidate.marker))
        elif len(self.found) < limits.MAX_VERSIONS:
            self.found.append(candidate)
        else:
            raise _OverLimit(f"{limits.MAX_VERSIONS} copies of the lab")
