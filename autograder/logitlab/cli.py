"""The `logitlab` command. Each command imports what it needs, so that none waits for another's."""

import gc
import os
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from . import __version__, kit
from .errors import KitError
from .files import write_tree
from .sandbox.launcher import ONE_THREAD
from .terminal import progress_bar, say

app = typer.Typer(
    help="Autograded labs on logistic regression. New here? Run `logitlab demo`.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode="rich",
)

Labs = Annotated[
    list[str] | None,
    Argument(metavar="LAB", help="Names of labs, such as lab1. By default, all of them."),
]


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"logitlab {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


@app.command()
def demo(
    out: Annotated[Path, Option(metavar="DIR", help="Where to write.")] = Path("logitlab-demo"),
) -> None:
    """Make a small sample class, grade it, and say which report to open."""
    from .build import build_lab
    from .course import grade_class
    from .demo import demo_uploads
    from .judge import open_judge

    folder = kit.lab_folder(kit.lab_names()[0])
    built = build_lab(folder)
    uploads = demo_uploads(built, folder)
    with (
        tempfile.TemporaryDirectory() as download,
        open_judge(built.autograder, "none") as judge,
        progress_bar("Grading") as progress,
    ):
        write_tree(Path(download), uploads)
        summary = grade_class(judge, Path(download), out, progress=progress)
    write_tree(out / "submissions", uploads)
    say(f"A made-up class, with model-written answers, is in {out / 'submissions'}.\n{summary}")
    say(f"\nOpen {summary.report.resolve().as_uri()} in a browser.")


@app.command()
def build(
    out: Annotated[Path, Option(metavar="DIR", help="Each lab goes in DIR/<lab>.")],
    labs: Labs = None,
    data: Annotated[
        Path | None, Option(metavar="FILE", help="Build one lab on your own CSV table.")
    ] = None,
) -> None:
    """Write the student folder and zip, the solution, and the Gradescope zip."""
    from .build import build_lab, write_release

    if data and len(labs or []) != 1:
        raise KitError("--data is for one lab, so name it: `logitlab build LAB --data FILE ...`.")
    for built in [build_lab(folder, data) for folder in _folders(labs)]:
        place = out / built.name
        write_release(built, place)
        say(f"{built.name}: hand out {place / built.name}-student.zip")
        say(f"{' ' * len(built.name)}  grade with {place / built.name}-gradescope.zip (staff only)")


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
    from .judge import open_judge

    private = [place for place in (Path(lab), path, out, roster) if place]
    with open_judge(lab, "none" if trust else "landlock", jobs, private) as judge:
        from .course import grade_class

        with progress_bar("Grading") as progress:
            summary = grade_class(judge, path, out, roster, column, progress)
    say(str(summary))
    if summary.counts["error"]:
        raise typer.Exit(1)


@app.command()
def verify(
    labs: Labs = None,
    every: Annotated[bool, Option("--every", help="List each answer, not each question.")] = False,
) -> None:
    """Show that the solution earns everything, the blank nothing, and each bank answer its due."""
    from .terminal import show_findings
    from .verify import verify_lab

    unfair = False
    for folder in _folders(labs):
        with progress_bar(f"Verifying {folder.name}") as progress:
            findings = verify_lab(folder, progress)
        show_findings(folder.name, findings, every)
        unfair |= any(finding.faults for finding in findings)
    raise typer.Exit(int(unfair))


@app.command()
def refresh() -> None:
    """After editing a lab in a checkout, rewrite the generated files that it keeps."""
    from .build import refresh_checkout

    say(f"Rewrote {refresh_checkout()} generated files.")


def _folders(labs: list[str] | None) -> list[Path]:
    return [kit.lab_folder(name) for name in labs or kit.lab_names()]


def main() -> None:
    os.environ.update(ONE_THREAD)
    # Importing the libraries makes a million objects and no garbage; do not keep searching them.
    gc.set_threshold(200_000)
    try:
        app(prog_name="logitlab")
    except KitError as error:
        sys.exit(f"logitlab: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"logitlab: {place}{error.strerror or error}.")
    finally:
        gc.freeze()
