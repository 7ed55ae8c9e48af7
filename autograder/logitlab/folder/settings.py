"""The options that a folder remembers from one run to the next."""

from dataclasses import dataclass

from msgspec.structs import replace

from logitlab.errors import KitError
from logitlab.folder.markers import read_markers
from logitlab.folder.store import State
from logitlab.grades.late import read_due
from logitlab.grades.written import Team


@dataclass(frozen=True)
class Settings:
    """As typed. None leaves what the folder has."""

    due: str | None = None
    late_percent: float | None = None
    markers: str | None = None
    twice: int | None = None

    def apply(self, state: State) -> None:
        if self.due is not None:
            due = None if self.due.lower() == "none" else read_due(self.due)
            state.policy = replace(state.policy, due=due)
        if self.late_percent is not None:
            if not 0 <= self.late_percent <= 100:
                raise KitError("--late-percent must be from 0 to 100.")
            state.policy = replace(state.policy, percent=float(self.late_percent))
        names = state.team.names if self.markers is None else read_markers(self.markers)
        twice = state.team.twice if self.twice is None else self.twice
        if (set(names), twice) != (set(state.team.names), state.team.twice):
            state.team = Team(names, twice)


UNCHANGED = Settings()
