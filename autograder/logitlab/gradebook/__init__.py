"""Rosters: who is missing, who is a stranger, and the grades in the form that the LMS imports."""

from logitlab.gradebook.formats import read_roster
from logitlab.gradebook.matching import Matching, Person
from logitlab.gradebook.roster import Roster

__all__ = ["Matching", "Person", "Roster", "read_roster"]
