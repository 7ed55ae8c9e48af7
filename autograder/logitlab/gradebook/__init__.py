"""Who is on the roster, and grades and feedback in the forms that the LMS takes back."""

from logitlab.gradebook.formats import read_roster
from logitlab.gradebook.matching import Matching, Person
from logitlab.gradebook.returns import Feedback, return_files
from logitlab.gradebook.roster import Roster

__all__ = ["Feedback", "Matching", "Person", "Roster", "read_roster", "return_files"]
