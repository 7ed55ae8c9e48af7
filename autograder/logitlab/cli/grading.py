"""The commands that work on a grading folder."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..terminal import progress_bar, say

app = typer.Typer()


@app.command()
def grade(
    lab: Annotated[
        str, Argument(metavar="LAB", help="A lab's name, or the path of its Gradescope zip.")
    ],
    path: Annotated[
        Path,
        Argument(
            metavar="PATH",
            help="A notebook, a folder, or a Canvas, Moodle, Blackboard or Gradescope download.",
        ),
    ],
    out: Annotated[
        Path, Option(metavar="DIR", help="The grading folder. Give it again to resume or regrade.")
    ],
    jobs: Annotated[
        int | None, Option(min=1, metavar="N", help="Notebooks at a time. By default, one a core.")
    ] = None,
    roster: Annotated[
        Path | None,
        Option(metavar="FILE", help="The LMS's gradebook export, or a list: fills in a copy."),
    ] = None,
    column: Annotated[
        str | None, Option(metavar="NAME", help="The roster's column for this lab, if unclear.")
    ] = None,
    trust: Annotated[
        bool,
        Option("--trust", help="Do not confine the notebooks: they can do all that you can."),
    ] = False,
) -> None:
    """Grade one notebook or a class: grades.csv, feedback for each student, and a report."""
    from ..judge import open_judge

    private = [place for place in (Path(lab), path, out, roster) if place]
    with open_judge(lab, "none" if trust else "landlock", jobs, private) as judge:
        from ..folder import grade_class

        with progress_bar("Grading") as progress:
            summary = grade_class(judge, path, out, roster, column, progress)
    say(str(summary))
    if summary.counts["error"]:
        raise typer.Exit(1)
