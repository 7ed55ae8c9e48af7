"""What the pages share: the template environment and its filters."""

import re
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from logitlab.manifest import Manifest

MOST_CHARACTERS = 20_000  # of any one answer or cell
_CODE = re.compile(r"`([^`]+)`")


class FullMarks(NamedTuple):
    autograded: float
    written: float
    total: float


def full_marks(manifest: Manifest) -> FullMarks:
    autograded = round(sum(question.points for question in manifest.questions), 6)
    written = round(sum(question.points for question in manifest.written), 6)
    return FullMarks(autograded, written, round(autograded + written, 6))


def render(template: str, manifest: Manifest, **values: object) -> bytes:
    page = _environment().get_template(template)
    return page.render(values, lab=manifest, most=full_marks(manifest)).encode(errors="replace")


def clip(text: str) -> str:
    if len(text) <= MOST_CHARACTERS:
        return text
    return f"{text[:MOST_CHARACTERS]}\n[{len(text) - MOST_CHARACTERS:,} more characters not shown]"


def _points(number: float) -> str:
    return f"{round(number, 2):g}"


def _prose(text: str) -> Markup:
    """Plain text in which backticks mark code."""
    safe = escape(text)
    return Markup(_CODE.sub(r"<code>\1</code>", str(safe))) if "`" in text else safe


def _reflow(text: str) -> str:
    """Join the lines that a student broke only because they were long, as Jupyter does."""
    return re.sub(r"\n(?<=[^\n]{60}\n)(?![\s*+#>|$-]|\d+[.)] )", " ", clip(text))


@cache
def _markdown(text: str) -> Markup:
    return Markup(MarkdownIt("js-default").disable("image").render(text))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("logitlab.reports"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(pts=_points, reflow=_reflow, prose=_prose, markdown=_markdown)
    return environment
