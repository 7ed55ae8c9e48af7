"""The commands that make and check labs."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import kit
from ..errors import KitError
from ..files import write_tree
from ..terminal import progress_bar, say

app = typer.Typer()

Labs = Annotated[
    list[str] | None,
    Argument(metavar="LAB", help="Names of labs, such as lab1. By default, all of them."),
]


@app.command()
def demo(
    out: Annotated[Path, Option(metavar="DIR", help="Where to write.")] = Path("logitlab-demo"),
) -> None:
    """Make a small sample class, grade it, and say which report to open."""
    from ..build import build_lab
    from ..demo import demo_uploads
    from ..folder import grade_class
    from ..judge import open_judge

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
    from ..build import build_lab, write_release

    if data and len(labs or []) != 1:
        raise KitError("--data is for one lab, so name it: `logitlab build LAB --data FILE ...`.")
    for built in [build_lab(folder, data) for folder in _folders(labs)]:
        place = out / built.name
        write_release(built, place)
        say(f"{built.name}: hand out {place / built.name}-student.zip")
        say(f"{' ' * len(built.name)}  grade with {place / built.name}-gradescope.zip (staff only)")


@app.command()
def verify(
    labs: Labs = None,
    every: Annotated[bool, Option("--every", help="List each answer, not each question.")] = False,
) -> None:
    """Show that the solution earns everything, the blank nothing, and each bank answer its due."""
    from ..terminal import show_findings
    from ..verify import verify_lab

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
    from ..build import refresh_checkout

    say(f"Rewrote {refresh_checkout()} generated files.")


def _folders(labs: list[str] | None) -> list[Path]:
    return [kit.lab_folder(name) for name in labs or kit.lab_names()]
