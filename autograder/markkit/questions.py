"""The kinds of question. A question's file sets `question` to one of these."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from scipy.optimize import minimize

from .letters import LETTERS
from .mistakes import Mistake
from .reference import Reference, quietly
from .trials import Fitted, Started, Trial, Values, require_calls, require_points


@dataclass(kw_only=True)
class Tried:
    """A question that is marked by trying the student's code."""

    trials: Sequence[Trial]
    mistakes: Sequence[Mistake] = ()
    given: Sequence[Callable[..., Any]] = ()  # the notebook's functions that an answer may pass on
    essential: Sequence[str] = ()  # ids of mistakes that miss the point, so are never mere slips

    def __post_init__(self) -> None:
        if not self.trials or not all(isinstance(trial, Trial) for trial in self.trials):
            raise ValueError('`trials` must be a list such as [Values("Title", 2, [calls])]')
        if len({trial.title for trial in self.trials}) < len(self.trials):
            raise ValueError("two trials have the same title")
        if not all(isinstance(mistake, Mistake) for mistake in self.mistakes):
            raise ValueError("`mistakes` must be a list of `Mistake`")
        if unknown := set(self.essential) - {mistake.id for mistake in self.mistakes}:
            raise ValueError(f"`essential` has {min(unknown)!r}, which is not one of the mistakes")

    def reference(self, name: str) -> Reference:
        raise NotImplementedError


@dataclass
class Value(Tried):
    """A variable. Its public check compares it with `answer`, unless `public` gives other calls."""

    answer: Any
    _: KW_ONLY
    next_step: str
    public: Sequence[str] = ()
    tolerance: float | None = None
    noted: bool = False  # the public check looks only at the answer's form, and shows no tick
    further: Sequence[str] = ()  # more public calls, made only to explain a failure
    stated: Sequence[str] = ()  # what the prompt says to use, as code; a fit's cost, start and data

    def __post_init__(self) -> None:
        super().__post_init__()
        for tried in self.public, self.further, self.stated:
            require_calls(tried)
        for trial in self.trials:
            if isinstance(trial, Started) or (isinstance(trial, Fitted) and not trial.cost):
                raise ValueError(f"the trial {trial.title!r} belongs in a `Fit`")

    def reference(self, name: str) -> Reference:
        return Reference(
            name,
            self.answer,
            self.next_step,
            self.mistakes,
            self.public or [name],
            tolerance=self.tolerance,
            further=self.further,
            stated=self.stated,
        )


class Function(Value):
    """A function. `public` and each trial hold calls to it, written as text."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not callable(self.answer):
            raise ValueError("the first argument of `Function` is the reference function")
        if not self.public or any(isinstance(t, Values) and not t.calls for t in self.trials):
            raise ValueError("a `Function` needs at least one call in `public` and in each trial")


@dataclass
class Fit(Tried):
    """A result of `minimize`."""

    cost: Callable[..., Any]
    start: Sequence[float]
    args: tuple[Any, ...]
    _: KW_ONLY
    status_matters: bool = False  # `success` can be false at the optimum, so it seldom does
    data: str = ""  # the notebook's names for `args`, as in "x, y"; slips are found with them
    fragile: str = ""  # what to say if a cost that passes its own check breaks down in this run

    def __post_init__(self) -> None:
        super().__post_init__()
        self.trials = [
            replace(t, cost=lambda x: self.cost(x, *self.args)) if isinstance(t, Fitted) else t
            for t in self.trials
        ]

    def reference(self, name: str) -> Reference:
        data = self.data.replace(",", " ").split()
        return Reference(
            name,
            fitted(self.cost, self.start, self.args),
            f"pass `{self.cost.__name__}` to `minimize` with the start and the data that the "
            "question names, and leave its other settings alone.",
            self.mistakes,
            [name],
            ("x", "fun", "success") if self.status_matters else ("x", "fun"),
            stated=[self.cost.__name__, str(list(self.start)), *data] if data else [],
            fragile=self.fragile,
        )


@dataclass
class Option:
    text: str
    _: KW_ONLY
    was: Sequence[str] = ()  # earlier wordings with the same meaning, which students may hold

    def __post_init__(self) -> None:
        if isinstance(self.was, str):
            self.was = [self.was]


class Right(Option):
    """The option that earns the marks."""


@dataclass
class Wrong(Option):
    nudge: str  # what to look at, without giving the right option away


@dataclass
class Choice:
    """One of several options. The build gives them their letters."""

    title: str  # of its one trial, and of its row in the class report
    points: float
    options: Sequence[Option]
    _: KW_ONLY
    reteach: str

    def __post_init__(self) -> None:
        require_points(self.title, self.points)
        if not all(isinstance(option, (Right, Wrong)) for option in self.options):
            raise ValueError('write each option as Right("text") or Wrong("text", "nudge")')
        if sum(isinstance(option, Right) for option in self.options) != 1:
            raise ValueError("a `Choice` needs exactly one `Right` option")
        if not 2 <= len(self.options) <= len(LETTERS):
            raise ValueError(f"a `Choice` has from 2 to {len(LETTERS)} options")
        if len({option.text for option in self.options}) < len(self.options):
            raise ValueError("two options have the same text")


@dataclass
class Criterion:
    """One row of a rubric."""

    title: str  # students see it in their feedback
    points: float
    guidance: str = ""  # for staff only
    _: KW_ONLY
    asks: str = ""  # an item in the prompt's list; a row with none counts towards the item above

    def __post_init__(self) -> None:
        require_points(self.title, self.points)


@dataclass
class Essay:
    """A written answer, which a person marks."""

    rubric: Sequence[Criterion]
    notes: str = ""  # Markdown, for staff only

    def __post_init__(self) -> None:
        if not self.rubric or not all(isinstance(row, Criterion) for row in self.rubric):
            raise ValueError('the rubric must be a list such as [Criterion("Title", 2)]')
        if not self.rubric[0].asks and any(row.asks for row in self.rubric):
            raise ValueError("if any `Criterion` has `asks`, the first must")


Question = Tried | Choice | Essay


def fitted(cost: Callable[..., Any], start: Sequence[float], args: tuple[Any, ...]) -> Any:
    return quietly(minimize, cost, start, args=args)
