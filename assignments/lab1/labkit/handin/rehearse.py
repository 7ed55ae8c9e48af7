"""Running a notebook alone in a clean folder, with the grader's runner, limits and packages."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from ..check import published
from ..notebook import Notebook
from ..runner.confinement import Rehearsal
from ..runner.launcher import Launcher, open_launcher
from ..runner.session import Provided, Session
from ..runner.wire import Failed
from ..verdicts import FOLDER, Verdict, verdict


@dataclass(frozen=True)
class Rehearsed:
    verdicts: dict[str, Verdict]  # by question
    failed: list[Failed]
    lacking: dict[str, str]  # answer -> what it imports and the grader lacks
    ended: str  # why it did not get to the end; completes "the notebook ..."


@contextmanager
def open_rehearsal() -> Iterator[Launcher]:
    with open_launcher(Rehearsal()) as launcher:
        files = [FOLDER / name for name in ("labkit", "plots.py", *published()["data"])]
        launcher.load([path for path in files if path.exists()])
        yield launcher


def rehearse(launcher: Launcher, notebook: Notebook) -> Rehearsed:
    lab = published()
    provided = Provided(lab["questions"], [FOLDER / name for name in lab["data"]], lab["given"])
    with closing(Session(launcher, notebook, provided)) as session:
        failed = session.run()
        verdicts = {question: verdict(question, session) for question in lab["questions"]}
    return Rehearsed(verdicts, failed, session.lacking, session.ended)
