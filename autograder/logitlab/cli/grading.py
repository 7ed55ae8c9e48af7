"""The commands that work on a grading folder."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import kit
from ..sandbox import TRUSTED, secure
from ..terminal import progress_bar, say

app = typer.Typer()

Due = Annotated[
    str | None,
    Option(
        metavar="TIME",
        help='The deadline: "2027-02-01 23:59", in this computer\'s time zone unless one follows, '
        'such as Europe/London. The folder remembers it; "none" removes it.',
    ),
]
LatePercent = Annotated[
    float | None,
    Option(min=0, max=100, metavar="N", help="Take N% of full marks for each day begun."),
]
Markers = Annotated[
    str | None,
    Option(metavar="NAMES", help='Split the written answers among markers: "Ann,Bo".'),
]
Twice = Annotated[
    int | None,
    Option(min=0, metavar="N", help="Give N answers to a question to two markers. At first, 5."),
]


@app.command()
def grade(
    lab: Annotated[
        str, Argument(metavar="LAB", help="A lab's name or folder, or its Gradescope zip.")
    ],
    path: Annotated[
        Path,
        Argument(
            metavar="PATH",
            help="A notebook, a folder, or a Canvas, Moodle, Blackboard, Brightspace or "
            "Gradescope download.",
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
    student: Annotated[
        str | None, Option(metavar="NAME", help="Whose work PATH is, when it is one upload.")
    ] = None,
    due: Due = None,
    late_percent: LatePercent = None,
    markers: Markers = None,
    twice: Twice = None,
    trust: Annotated[
        bool,
        Option("--trust", help="Do not confine the notebooks: they can do all that you can."),
    ] = False,
) -> None:
    """Grade one notebook or a class: grades.csv, feedback for each student, and a report."""
    from ..judge import open_judge

    source = kit.find_source(lab)
    say(kit.using(source))
    private = [place for place in (source, path, out, roster) if place]
    with open_judge(str(source), TRUSTED if trust else secure(), jobs, private) as judge:
        from ..folder import Settings, grade_class

        settings = Settings(due, late_percent, markers, twice)
        with progress_bar("Grading") as progress:
            summary = grade_class(judge, path, out, roster, column, progress, settings, student)
    say(str(summary))
    if summary.counts["error"]:
        raise typer.Exit(1)


@app.command()
def update(
    folder: Annotated[Path, Argument(metavar="DIR", help="A grading folder.")],
    due: Due = None,
    late_percent: LatePercent = None,
    markers: Markers = None,
    twice: Twice = None,
) -> None:
    """Merge the sheets and rewrite every output. Needs no download, lab or confinement."""
    from ..folder import Settings, update_folder

    say(str(update_folder(folder, Settings(due, late_percent, markers, twice))))
