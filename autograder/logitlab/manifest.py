"""What the grader and the reports know about a built lab: the zip's `lab.json`."""

from msgspec import Struct

from labkit.edition import Handout
from labkit.written import Written

FORMAT = 2


class Question(Struct, frozen=True):
    id: str  # q03_inv_logit
    name: str  # inv_logit
    title: str  # plain text
    points: float
    prompt: str = ""  # Markdown, which may hold maths; without the hints and the options
    options: dict[str, str] = {}  # of a choice, by letter


class Topic(Struct, frozen=True):
    """A mistake that the checks can diagnose, as the class report presents it."""

    title: str
    reteach: str


class Manifest(Struct, frozen=True):
    """A built lab. Its notebook's first cell holds the comment `<!-- logitlab: NAME -->`."""

    format: int
    name: str
    title: str
    questions: list[Question]
    written: list[Written]
    mistakes: dict[str, Topic]
    data: list[str] = []  # the names of its data files
    given: list[str] = []  # the code cells that the lab provides, in order, without the checks
    handout: Handout | None = None  # format 1 has none

    @property
    def handed_out(self) -> Handout:
        """What `labkit.edition.why_held` compares a notebook with."""
        return self.handout or Handout(self.name, [question.id for question in self.questions])
