"""The commands that make and check labs."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from .. import kit
from ..errors import KitError
from ..files import write_tree
from ..sandbox import TRUSTED
from ..terminal import progress_bar, say, show_findings

if TYPE_CHECKING:
    from ..verify import Finding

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
        str | None, Option(metavar="NAME", help="Quickly, just one question, such as inv_logit.")
    ] = None,
    every: Annotated[bool, Option("--every", help="List each answer, not each question.")] = False,
) -> None:
    """Show that the solution earns everything, the blank nothing, and each bank answer its due."""
    folders = kit.find_labs(labs)
    if question and len(folders) > 1:
        raise KitError("--question is for one lab: `logitlab verify LAB --question NAME`.")
    findings = []
    for folder in folders:
        say(kit.using(folder))
        findings += _verify_question(folder, question) if question else _verify_lab(folder, every)
    raise typer.Exit(int(any(finding.faults for finding in findings)))


def _verify_lab(folder: Path, every: bool) -> list["Finding"]:
    from ..build import build_lab
    from ..verify import verify_lab

    built = build_lab(folder)
    with progress_bar(f"Verifying {folder.name}") as progress:
        findings = verify_lab(built, progress)
    show_findings(built.name, sum(q.points for q in built.manifest.questions), findings, every)
    return findings


def _verify_question(folder: Path, name: str) -> list["Finding"]:
    from labkit.runner.launcher import open_launcher

    from ..sandbox import TRUSTED

    with open_launcher(TRUSTED) as launcher:  # first, so that it starts while the lab is built
        from ..bank import read_bank
        from ..build import build_lab
        from ..verify import verify_question

        built = build_lab(folder)
        file = built.source.question(name)
        bank = read_bank(built, file.name)
        samples = [sample for sample in bank if not sample.endless]
        findings = verify_question(built, file.id, samples, launcher)
    points = sum(q.points for q in built.manifest.questions if q.id == file.id)
    show_findings(file.id, points, findings, every=True)
    endless = ", and tries the answers that never end" if samples != bank else ""
    say(f"Without --question, it also checks that no other question loses marks{endless}.")
    return findings


@app.command()
def refresh() -> None:
    """After editing a lab in a checkout, rewrite the generated files that it keeps."""
    from ..build import refresh_checkout

    say(f"Rewrote {refresh_checkout()} generated files.")
