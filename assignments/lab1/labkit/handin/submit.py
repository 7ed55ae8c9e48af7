"""`grader.submit()`. Its green tick promises that the grader will see what the student saw."""

import sys
import zipfile
from contextlib import suppress
from pathlib import Path

from .. import live
from ..check import published
from ..notice import Notice
from ..runner.watch import Trouble
from ..verdicts import FOLDER
from . import concerns
from .capture import Copy, NotCaptured, capture
from .rehearse import open_rehearsal, rehearse


def submit() -> Notice:
    if not (kernel := live.kernel()):
        return Notice("failed", "Handing in works only in a notebook.")
    upload = FOLDER / f"{published()['name']}-submission.zip"
    try:
        upload.unlink(missing_ok=True)  # whatever happens next, an older one cannot be uploaded
        copy = capture(kernel)
        to_mend, strays = _examine(copy, kernel)
        _write(upload, copy)
    except NotCaptured as reason:
        return Notice("failed", "No upload was made", str(reason))
    except OSError as error:
        advice = "Close any program that has the zip open, free some disk space, and try again."
        return Notice("failed", "No new upload was made", f"{error}\nNext: {advice}")
    about_prose, essays = concerns.about_prose(copy.notebook)
    source = f"`{copy.name}`" if copy.name else "this notebook"
    closing = [
        *essays,
        f"Made `{upload.name}` from {source}. Upload that zip. If you change anything, run this "
        "cell again. Hidden tests, on other inputs, decide the marks.",
    ]
    if to_mend or about_prose:
        body = "\n\n".join([*to_mend, *about_prose, "\n".join(closing)])
        return Notice("failed", "Read this before you upload", body)
    if strays:
        closing += ["\nThese lines fail in the grader. The checks pass all the same:", *strays]
    headline = "Run as the grader will run it, your notebook passes every public check"
    return Notice("passed", headline, "\n".join(closing))


def _examine(copy: Copy, kernel: live.Kernel) -> tuple[list[str], list[str]]:
    try:
        with open_rehearsal() as launcher:
            fresh = rehearse(launcher, copy.notebook)
        to_mend = list(concerns.about_code(copy.notebook, fresh, kernel.journal.workspace()))
    except (Trouble, OSError) as trouble:
        return [f"The notebook could not be checked on this computer: {trouble}."], []
    return to_mend, concerns.stray_errors(fresh)


def _write(upload: Path, copy: Copy) -> None:
    partial = upload.with_name(f".{upload.name}.partial")
    with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{published()['name']}.ipynb", copy.content)
    partial.replace(upload)
    if "google.colab" in sys.modules:
        with suppress(Exception):  # it is in the Files panel in any case
            from google.colab import files

            files.download(str(upload))
