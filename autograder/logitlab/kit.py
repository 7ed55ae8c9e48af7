"""Where labs are: in a course of one's own, in any folder, or among those that logitlab ships."""

from pathlib import Path

from .errors import KitError

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "_shipped" if (PACKAGE / "_shipped").is_dir() else PACKAGE.parents[1]
SHIPPED = ROOT / "solutions"
STORY = "lab.py"
COURSE = "course.toml"


def lab_names(home: Path = SHIPPED) -> list[str]:
    return sorted(story.parent.name for story in home.glob(f"*/{STORY}"))


def lab_folder(name: str, home: Path = SHIPPED) -> Path:
    if name in lab_names(home):
        return home / name
    if home != SHIPPED and name in lab_names():
        raise KitError(f'{home} has no {name}. `logitlab init "{home}" {name}` adds a copy of it.')
    labs = ", ".join(lab_names(home)) or "none"
    raise KitError(f"There is no lab called {name!r}. The labs in {home} are: {labs}.")


def labs_home() -> Path:
    """Where a bare name is looked for: the course or checkout that the user is in, if any."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / COURSE).is_file():
            return folder
        if lab_names(folder / SHIPPED.name):
            return folder / SHIPPED.name
    return SHIPPED


def find_lab(lab: str) -> Path:
    """The folder that LAB means on the command line: a path, or else a bare name."""
    path = Path(lab).resolve()
    if (path / STORY).is_file():
        return path
    if path.name == STORY and path.is_file():
        return path.parent
    for folder in (path, Path(SHIPPED.name, lab)):
        if (folder / "master.py").is_file():
            raise KitError(
                f"{folder} is a lab in the format of logitlab 1, which no longer builds. Its zips "
                "still grade. The changelog says how to move it to the new format."
            )
    if Path(lab).name != lab or lab == "..":
        raise KitError(f"{lab} is not a lab: a lab is a folder that holds a {STORY}.")
    if Path.cwd().name == lab and Path(STORY).is_file():
        return Path.cwd()
    return lab_folder(lab, labs_home())


def find_labs(labs: list[str] | None) -> list[Path]:
    """Those named, or by default all that are at hand."""
    if labs:
        folders = list(dict.fromkeys(map(find_lab, labs)))
    elif Path(STORY).is_file():
        folders = [Path.cwd()]
    else:
        home = Path.cwd() if lab_names(Path.cwd()) else labs_home()
        folders = [home / name for name in lab_names(home)]
        if not folders:
            raise KitError(f"{home} holds no lab: a lab is a folder that holds a {STORY}.")
    return folders


def find_source(lab: str) -> Path:
    """The same as `find_lab`, for a command that can also use a Gradescope zip."""
    path = Path(lab)
    is_zip = path.suffix.lower() == ".zip" or (path.is_file() and path.name != STORY)
    return path.resolve() if is_zip else find_lab(lab)


def using(source: Path) -> str:
    """What every command says of the lab or zip that it found."""
    packaged = source.parent == SHIPPED and ROOT.parent == PACKAGE
    return f"Using {f'the packaged {source.name}, in ' if packaged else ''}{source}"
