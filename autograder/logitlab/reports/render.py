"""What the pages share: the template environment and its filters."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from logitlab.grades.grade import full_marks
from logitlab.manifest import Manifest
from logitlab.reports.markdown import markdown

_CODE = re.compile(r"`([^`]+)`")


def render(template: str, manifest: Manifest, **values: object) -> bytes:
    page = _environment().get_template(template)
    return page.render(values, lab=manifest, most=full_marks(manifest)).encode(errors="replace")


@lru_cache(maxsize=2048)  # most of a class has the same cell for most questions
def _listing(listing: Hashable) -> Markup:
    return Markup(_environment().get_template("listing.html").render(listing=listing))


def _points(number: float) -> str:
    return f"{round(number, 2):g}"


def _prose(text: str) -> Markup:
    """Plain text in which backticks mark code."""
    safe = escape(text)
    return Markup(_CODE.sub(r"<code>\1</code>", str(safe))) if "`" in text else safe


def _number(question: str) -> str:
    """`Q4`, for `q04_inv_logit`."""
    found = re.match(r"q0*(\d+)_", question)
    return f"Q{found[1]}" if found else ""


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
    environment.filters.update(
        pts=_points, prose=_prose, markdown=markdown, number=_number, listing=_listing
    )
    return environment
