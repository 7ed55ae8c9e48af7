"""The notebook's `grader`: runs the public Otter tests and shows what they say."""

from .mode import grading
from .notice import Notice


class Grader:
    """While a notebook is being graded this does nothing, and imports nothing."""

    def __init__(self) -> None:
        if not grading():
            from .checking import set_up

            set_up()

    def check(self, question: str) -> Notice | None:
        """Try one answer on the public examples."""
        if grading():
            return None
        from .checking import check

        return check(question)

    def submit(self) -> Notice | None:
        """Check the notebook as the grader will, and make the file to upload."""
        if grading():
            return None
        from .handin.submit import submit

        return submit()
