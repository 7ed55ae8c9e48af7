"""Pictures pasted into text cells, carried in the text as `data:` URIs of bounded size."""

import re
from contextlib import suppress
from urllib.parse import unquote

import msgspec

MAX_PER_ANSWER = 4_000_000  # characters of base64, so about 3 MB of pictures
MAX_PER_NOTEBOOK = 20_000_000
LEFT_OUT = "picture"  # stands for the address of one that is too large, or of an unsafe type

_MOST_PICTURES = 200  # in a cell
_MOST_ATTACHMENT_PARTS = 200_000
_URI = r"data:image/[\w+]{1,20};base64,[A-Za-z0-9+/=]*"
_IN_TEXT, _IN_JSON = re.compile(_URI), re.compile(_URI.encode())
_SHOWN = ("image/png", "image/jpeg", "image/gif", "image/webp")  # an SVG can hold a script
_REFERENCE = re.compile(r"""attachment:([^)"'<>\n]{1,300})""")


class Allowance:
    """Room for pictures. Each is kept if it fits in what earlier ones left."""

    def __init__(self, size: int) -> None:
        self.left = size

    def in_text(self, text: str) -> str:
        return _IN_TEXT.sub(lambda found: self._kept(found[0]), text)

    def in_json(self, source: bytes) -> bytes:
        """Colab pastes a picture into the text itself. This runs before that text is decoded."""
        return _IN_JSON.sub(
            lambda found: self._kept(found[0][: MAX_PER_ANSWER + 1].decode()).encode(),
            source,
            count=_MOST_PICTURES,
        )

    def attached(self, text: str, attachments: msgspec.Raw) -> str:
        """Jupyter stores a picture beside the text, which names it as `attachment:NAME`."""
        files: dict[str, dict[str, msgspec.Raw]] = {}
        if "attachment:" in text and bytes(attachments).count(b",") < _MOST_ATTACHMENT_PARTS:
            with suppress(ValueError, msgspec.DecodeError):
                files = msgspec.json.decode(attachments, type=dict[str, dict[str, msgspec.Raw]])

        def inline(found: re.Match[str]) -> str:
            name, space = found[1].rstrip(), found[1][len(found[1].rstrip()) :]
            forms = files.get(name) or files.get(unquote(name))
            return self._first_that_fits(forms) + space if forms else found[0]

        return _REFERENCE.sub(inline, text, count=_MOST_PICTURES)

    def _first_that_fits(self, forms: dict[str, msgspec.Raw]) -> str:
        for kind in _SHOWN:
            if kind in forms and len(forms[kind]) <= min(self.left, MAX_PER_ANSWER):
                with suppress(ValueError, msgspec.DecodeError):
                    lines = msgspec.json.decode(forms[kind], type=str | list[str])
                    content = lines if isinstance(lines, str) else "".join(lines)
                    uri = f"data:{kind};base64," + content.replace("\n", "").replace("\r", "")
                    if _IN_TEXT.fullmatch(uri):
                        return self._kept(uri)
                self.left -= len(forms[kind])  # so that a damaged one is not decoded endlessly
        return LEFT_OUT

    def _kept(self, uri: str) -> str:
        if len(uri) > min(self.left, MAX_PER_ANSWER) or uri[5 : uri.index(";")] not in _SHOWN:
            return LEFT_OUT
        self.left -= len(uri)
        return uri


def without_pictures(text: str) -> str:
    return _IN_TEXT.sub(LEFT_OUT, text)
