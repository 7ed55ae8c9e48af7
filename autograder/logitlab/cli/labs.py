"""The commands that make and check labs."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import kit
from ..errors import KitError
from ..files import write_tree
from ..sandbox import TRUSTED
from ..terminal import progress_bar, say

app = typer.Typer()

Labs = Annotated[
    list[str] | None,
    Argument(metavar="LAB", help="Labs, by name or path. By default, all of this course's."),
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
    say(kit.using(folder))
    built = build_lab(folder)
    uploads = demo_uploads(built)
    with (
        tempfile.TemporaryDirectory() as download,
        open_judge(built.autograder, TRUSTED) as judge,
        progress_bar("Grading") as progress,
    ):
        write_tree(Path(download), uploads)
        summary = grade_class(judge, Path(download), out, progress=progress)
    write_tree(out / "submissions", uploads)
    say(f"A made-up class, with model-written answers, is in {out / 'submissions'}.\n{summary}")
    say(f"\nOpen {summary.report.resolve().as_uri()} in a browser.")


@app.command()
def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="The course's folder, new or not.")],
    labs: Annotated[
        list[str] | None,
        Argument(metavar="LAB", help="Labs to copy, by name or path. By default, logitlab's own."),
    ] = None,
) -> None:
    """Start a course of your own: course.toml, and copies of the labs to edit."""
    from ..start import start_course

    sources = [
        kit.lab_folder(lab) if lab in kit.lab_names() else kit.find_lab(lab)
        for lab in labs or kit.lab_names()
    ]
    start_course(folder, sources)
    for source in sources:
        say(f"{kit.using(source)}: copied to {folder / source.name}")
    say(f"Edit {folder / kit.COURSE} and the labs. Then, in {folder}: logitlab build --out dist")


@app.command()
def build(
    out: Annotated[Path, Option(metavar="DIR", help="Each lab goes in DIR/<lab>.")],
    labs: Labs = None,
    data: Annotated[
        Path | None, Option(metavar="FILE", help="Build one lab on your own CSV table.")
    ] = None,
) -> None:
    """Check a lab, and write the student folder and zip, the solution, and the Gradescope zip."""
    from ..build import build_lab, extra_pages, write_release
    from ..verify import require_sound

    if data and len(labs or []) != 1:
        raise KitError("--data is for one lab, so name it: `logitlab build LAB --data FILE ...`.")
    folders, releases = kit.find_labs(labs), []
    if len({folder.name for folder in folders}) < len(folders):
        raise KitError(f"Two of these labs have one name, so they cannot both be built in {out}.")
    for folder in folders:
        if (out / folder.name / kit.STORY).exists():
            raise KitError(f"{out / folder.name} is a lab's source. Build elsewhere: --out dist.")
        say(kit.using(folder))
        built = build_lab(folder, data)
        for name in sorted(built.source.unplaced):
            say(f"Leaving out questions/{name}.py, which {kit.STORY} does not place.")
        require_sound(built)
        releases.append((built, extra_pages(built)))
    for built, pages in releases:
        place, indent = out / built.name, " " * len(built.name)
        write_release(built, place)
        write_tree(place, pages)
        say(f"{built.name}: hand out {place / built.name}-student.zip")
        say(f"{indent}  grade with {place / built.name}-gradescope.zip (staff only)")
        for page in pages:
            say(f"{indent}  show {place / page}")


@app.command()
def verify(
    labs: Labs = None,
    question: Annotated[
        str | None, Option(metavar="NAME", help="Only this question's bank, such as inv_logit.")
    ] = None,
    every: Annotated[bool, Option("--every", help="List each answer, not each question.")] = False,
) -> None:
    """Show that the solution earns everything, the blank nothing, and each bank answer its due."""
    from ..build import build_lab
    from ..terminal import show_findings
    from ..verify import verify_lab

    folders, unfair = kit.find_labs(labs), False
    if question and len(folders) > 1:
        raise KitError(
            "--question is for one lab, so name it: `logitlab verify LAB --question ...`."
        )
    for folder in folders:
        say(kit.using(folder))
        built = build_lab(folder)
        only = built.source.question(question).name if question else None
        with progress_bar(f"Verifying {folder.name}") as progress:
            findings = verify_lab(built, only, progress)
        show_findings(built, findings, every or bool(question))
        unfair |= any(finding.faults for finding in findings)
    raise typer.Exit(int(unfair))


@app.command()
def refresh() -> None:
    """After editing a lab in a checkout, rewrite the generated files that it keeps."""
    from ..build import refresh_checkout

    say(f"Rewrote {refresh_checkout()} generated files.")
