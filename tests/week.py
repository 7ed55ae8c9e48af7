"""A class as it really arrives: late, repeated, broken and missing submissions among the rest."""

from helpers import blank, built
from lms import Student, lay_out
from logitlab.demo import sample_class


def awkward_class(lab, layout, size, folder):
    """The download, with the status that each made-up student should end up with."""
    students, statuses = [], []
    for number, ipynb in enumerate(sample_class(built(lab), size, seed=3)):
        attempts, status = {
            1: ([blank(lab), ipynb], "graded"),
            2: ([ipynb[:500]], "unreadable"),
            3: ([], "missing"),
        }.get(number % 20, ([ipynb], "graded"))
        # Every name is shared by two. It has no digit, which Brightspace's reader takes for an id.
        name = "Sample Student" + "".join("abcdefghij"[int(digit)] for digit in str(number // 2))
        students.append(Student(name, attempts, late=number % 20 == 4, filename=f"{lab}.ipynb"))
        statuses.append(status)
    return lay_out(layout, students, folder, lab=lab), statuses
