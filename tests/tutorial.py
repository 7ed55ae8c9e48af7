"""docs/editing-labs.md, read as steps that a test can follow word for word."""

import re
import shlex

from logitlab import kit
from logitlab.files import write_tree

TEXT = (kit.ROOT / "docs/editing-labs.md").read_text(encoding="utf-8")
_SAVE = r"Save this as `(?P<new>\S+)`:\n\n```python\n(?P<text>.*?)```"
_STEP = re.compile(
    rf"{_SAVE}|```sh\n(?P<commands>.*?)```|In `(?P<file>\S+)`, (?:"
    r"replace `(?P<old>[^`]+)` with `(?P<replacement>[^`]+)`"
    r"|delete the line `(?P<deleted>[^`]+)`"
    r"|below the line `(?P<above>[^`]+)`, add the line `(?P<added>[^`]+)`)",
    re.DOTALL,
)


def saved_files(lab):
    """The files that the tutorial gives for one lab, by their paths in its folder."""
    saved = re.findall(_SAVE, TEXT, re.DOTALL)
    return {path.partition("/")[2]: text for path, text in saved if path.startswith(f"{lab}/")}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} holds {old!r} {text.count(old)} times"
    path.write_text(text.replace(old, new), encoding="utf-8")


def follow(folder, run):
    """Do every step. `run(arguments, folder)` is given each logitlab command."""
    for step in _STEP.finditer(TEXT):
        if step["new"]:
            write_tree(folder, {step["new"]: step["text"].encode()})
        elif step["old"]:
            edit(folder / step["file"], step["old"], step["replacement"])
        elif step["deleted"]:
            edit(folder / step["file"], step["deleted"] + "\n", "")
        elif step["added"]:
            edit(folder / step["file"], step["above"] + "\n", f"{step['above']}\n{step['added']}\n")
        else:
            for program, *arguments in map(shlex.split, step["commands"].splitlines()):
                if program == "cd":
                    folder /= arguments[0]
                else:
                    run(arguments, folder)
