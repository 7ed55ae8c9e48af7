"""What the commands show in a terminal."""

import itertools
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .verify import Finding


def say(text: str) -> None:
    """Print plain text, even if it holds a name that the terminal cannot encode."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No refresh thread: the judge forks its workers while the bar is up.
    with Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task, drawn = bar.add_task(label, total=None), 0.0

        def advance(done: int, total: int) -> None:
            nonlocal drawn
            bar.update(task, completed=done, total=total)
            if time.monotonic() - drawn > 0.1:
                bar.refresh()
                drawn = time.monotonic()

        yield advance


def show_findings(name: str, points: float, findings: Sequence["Finding"], every: bool) -> None:
    from rich import box
    from rich.console import Console
    from rich.markup import escape
    from rich.table import Table

    if every:
        table = Table("Question", "Answer", "Is", "Marks", "Diagnosed", "", box=box.SIMPLE_HEAD)
        for each in findings:
            sample = each.sample
            table.add_row(
                sample.question,
                escape(sample.title),
                sample.verdict,
                f"{each.score:g}/{each.points:g}",
                sample.diagnosis if each.diagnosed else "",
                _verdict([each]),
            )
    else:
        table = Table("Question", "Right", "Wrong", "Diagnosed", "", box=box.SIMPLE_HEAD)
        for question, group in itertools.groupby(findings, lambda each: each.sample.question):
            answers = list(group)
            table.add_row(question, *map(str, _counts(answers)), _verdict(answers))
    if findings:
        Console().print(table)
    for each in findings:
        for fault in each.faults:
            say(f"UNFAIR {each.sample.origin}: '{each.sample.title}' {fault}\n")
    right, wrong, diagnosed = _counts(findings)
    marks = f"the solution earns {points:g} of {points:g}, the blank earns 0 of {points:g}"
    unfair = sum(bool(each.faults) for each in findings)
    say(
        f"{name}: {marks}. Of {right} right and {wrong} wrong answers, {unfair} are marked "
        f"unfairly; {diagnosed} of the wrong ones get their own diagnosis."
    )


def _counts(findings: Sequence["Finding"]) -> tuple[int, int, int]:
    right = sum(each.sample.verdict == "right" for each in findings)
    return right, len(findings) - right, sum(each.diagnosed for each in findings)


def _verdict(findings: Sequence["Finding"]) -> str:
    return "[red]UNFAIR[/red]" if any(each.faults for each in findings) else "fair"
