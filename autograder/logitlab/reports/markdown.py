"""Markdown as Jupyter shows it, as HTML that runs nothing and fetches nothing."""

import re
from contextlib import suppress
from functools import cache, lru_cache

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

MOST_CHARACTERS = 20_000  # of any one answer or cell, pictures aside
_LONGEST_FORMULA = 2_000

_PICTURE = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]+")
# As in Jupyter, maths is lifted out first, so that its * and | mean nothing to Markdown.
_MATHS = re.compile(
    r"""
    (?<!`)(`+)(?!`).*?(?<!`)\1(?!`) | \\\$
    | \$\$(?P<block>(?:(?!\n\n).)+?)\$\$
    | \\\\\[(?P<block_in_brackets>(?:(?!\n\n).){1,2000}?)\\\\\]
    | (?P<block_as_environment>\\begin\{(?P<name>[a-z]+\*?)\}.{0,2000}?\\end\{(?P=name)\})
    | \$(?P<inline>(?:\\.|(?!\n\n)[^$\\`])+)\$
    | \\\\\((?P<inline_in_brackets>(?:(?!\n\n).){1,2000}?)\\\\\)
    """,
    re.DOTALL | re.VERBOSE,
)
_LIFTED = re.compile("\ue000(\\d{1,6})\ue001")
_MACRO = re.compile(r"\\(?:def|let|(?:re)?new[a-z]+|Declare)")  # can expand without end
_SOURCELESS = re.compile(r"<img(?![^<>]* src=)[^<>]*>")
_ABSENT = "<em>[a picture that is not inside the notebook, or is too large to show]</em>"

_MATHML = (
    "math|mrow|mi|mn|mo|ms|mtext|mspace|mfrac|msqrt|mroot|msub|msup|msubsup|munder|mover"
    "|munderover|mtable|mtr|mtd|mstyle|mpadded|mphantom|menclose"
)
_HTML = (
    "p|br|hr|div|span|a|img|b|i|u|s|em|strong|del|ins|mark|small|sub|sup|code|pre|kbd|blockquote"
    "|h1|h2|h3|h4|h5|h6|ul|ol|li|dl|dt|dd|table|caption|thead|tbody|tfoot|tr|th|td|center|font"
)
_TAGS = set(f"{_HTML}|{_MATHML}".split("|"))
# Shown as typed, so that `cost<best and steps>0` does not vanish before its marker reads it.
_NO_TAG_OF_OURS = re.compile(rf"<(?!/?(?:{_HTML}|{_MATHML})[\s/>]|!--)", re.IGNORECASE)
_OF_MATHS = {"display", "displaystyle", "mathvariant", "stretchy", "fence", "form", "accent"}
_OF_MATHS |= {"linethickness", "columnalign", "movablelimits"}
_OF_CELLS = {"style", "colspan", "rowspan"}
_ATTRIBUTES = dict.fromkeys(_MATHML.split("|"), _OF_MATHS) | {
    "mspace": {"width"},
    "a": {"href"},
    "img": {"src", "alt", "width"},
    "ol": {"start"},
    "font": {"color"},
    "span": {"style"},
    "td": _OF_CELLS,
    "th": _OF_CELLS,
}


def clip(text: str) -> str:
    if len(text) <= MOST_CHARACTERS:
        return text
    return f"{text[:MOST_CHARACTERS]}\n[{len(text) - MOST_CHARACTERS:,} more characters not shown]"


@lru_cache(maxsize=4096)  # an answer is on three pages, and a prompt on every student's
def markdown(text: str) -> Markup:
    pictures: dict[str, str] = {}
    formulas: list[str] = []

    def lift_picture(found: re.Match[str]) -> str:
        short = f"data:image/png;base64,{len(pictures)}"
        pictures[short] = found[0]
        return short

    def lift_maths(found: re.Match[str]) -> str:
        if found.lastgroup is None:  # code, or an escaped dollar
            return found[0]
        formulas.append(_formula(found[found.lastgroup], found.lastgroup.partition("_")[0]))
        return f"\ue000{len(formulas) - 1}\ue001"

    def vet(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":
            return pictures.get(value)
        if attribute == "href" and not value.startswith(("https://", "http://")):
            return None
        return value

    text = clip(_PICTURE.sub(lift_picture, text.replace("\ue000", "")))
    html = _parser().render(_MATHS.sub(lift_maths, text))
    html = _LIFTED.sub(lambda found: "".join(formulas[int(found[1]) :][:1]), html)
    safe = nh3.clean(
        _NO_TAG_OF_OURS.sub("&lt;", html),
        tags=_TAGS,
        attributes=_ATTRIBUTES,
        attribute_filter=vet,
        url_schemes={"http", "https", "data"},
        filter_style_properties={"color", "text-align"},
    )
    return Markup(_SOURCELESS.sub(_ABSENT, safe))


@lru_cache(maxsize=4096)
def _formula(latex: str, display: str) -> str:
    """MathML, which browsers draw with no script or font of ours; or else the source."""
    from latex2mathml.converter import convert  # slow to import, and many answers have no maths

    if len(latex) <= _LONGEST_FORMULA and not _MACRO.search(latex):
        with suppress(Exception):  # it reports bad LaTeX with a dozen unrelated types
            return convert(latex, display=display)
    return f"<code>{escape(latex)}</code>"


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("js-default", {"html": True})
