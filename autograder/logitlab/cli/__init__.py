"""The `logitlab` command. Each command imports what it needs, so that none waits for another's."""

import gc
import os
import sys
from typing import Annotated

import typer
from typer import Option

from labkit.runner.launcher import ONE_THREAD

from .. import __version__
from ..errors import KitError
from ..terminal import say
from . import grading, labs

app = typer.Typer(
    help="Autograded labs on logistic regression. New here? Run `logitlab demo`.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode="rich",
)

app.add_typer(labs.app)
app.add_typer(grading.app)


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
