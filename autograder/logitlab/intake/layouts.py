"""What the readers of the LMSs' bulk downloads share.

Each reader takes a download's files, and returns the students found and the files left over.
"""

from collections.abc import Sequence
from dataclasses import replace

from logitlab.intake.model import Download, Entry, Source

Reading = tuple[Download, list[Source]]
EARLIER = "an earlier attempt"


def latest_of(attempts: Sequence[Entry], label: str) -> Entry:
    """The last of one student's attempts, which `label` names, carrying the others."""
    *earlier, latest = attempts
    notes = (f"{len(attempts)} attempts; graded the latest, {label}.",) if earlier else ()
    return replace(latest, notes=notes + latest.notes, earlier=tuple(earlier))
