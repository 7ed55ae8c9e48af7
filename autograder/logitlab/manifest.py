"""What the grader and the reports know about a built lab: the zip's `lab.json`."""

from msgspec import Struct

FORMAT = 1


class Question(Struct, frozen=True):
    id: str  # q03_inv_logit
    name: str  # inv_logit
    title: str  # plain text
    points: float


class Written(Struct, frozen=True):
    """A question that a person marks.

    Its answer is the text between the comments `<!-- answer: ID -->` and `<!-- end answer -->`,
    which sit in the cells on either side of the answer cell. That cell's id is the question's.
    """

    id: str
    title: str
    points: float
    prompt: str  # Markdown, no maths
    rubric: str  # Markdown, no maths; holds a model answer, so it is for staff only
    placeholder: str  # what the untouched answer cell says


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
