"""The generated files that the repository keeps, so that a change to a lab shows in its diff."""

from .. import kit
from ..errors import KitError
from ..files import write_whole
from .steps import Files, build_lab, under

_GENERATED = ("assignments/**/*", "autograder/otter_tests/**/*", "solutions/*/*.ipynb")


def wanted_files() -> Files:
    files: Files = {}
    for name in kit.lab_names():
        built = build_lab(kit.lab_folder(name))
        tests = {
            k.removeprefix("tests/"): v for k, v in built.autograder.items() if k[:6] == "tests/"
        }
        files |= under(f"assignments/{name}", built.student)
        files |= under(f"autograder/otter_tests/{name}", tests)
        files[f"solutions/{name}/{name}.ipynb"] = built.solution[f"{name}.ipynb"]
    return files


def stale_files(wanted: Files) -> list[str]:
    """Generated files that are missing, out of date, or no longer generated."""
    present = {
        path.relative_to(kit.ROOT).as_posix(): path.read_bytes()
        for pattern in _GENERATED
        for path in kit.ROOT.glob(pattern)
        if path.is_file() and not {"__pycache__", ".ipynb_checkpoints"} & set(path.parts)
    }
    return sorted(name for name in wanted | present if wanted.get(name) != present.get(name))


def refresh_checkout() -> int:
    if not (kit.ROOT / "pyproject.toml").exists():
        raise KitError("`refresh` is for a checkout of logitlab, and this is an installed copy.")
    wanted = wanted_files()
    stale = stale_files(wanted)
    if strays := [name for name in stale if name not in wanted]:
        raise KitError(f"No lab generates {', '.join(strays)}. Move or delete, then refresh again.")
    for name in stale:
        write_whole(kit.ROOT / name, wanted[name])
    return len(stale)
