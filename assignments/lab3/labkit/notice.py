"""A check's result as the notebook shows it."""

import html
import re
from dataclasses import dataclass

# A symbol goes with each colour, and the tint is translucent so that dark themes can read it.
_LOOKS = {
    "passed": ("&#10003;", "#009e73"),
    "noted": ("&#9998;", "#0072b2"),
    "blank": ("&#9675;", "#888888"),
    "failed": ("&#10007;", "#d55e00"),
}
_BOX = (
    '<div style="border-left: 4px solid {colour}; background: {colour}18; padding: .5em .8em; '
    'white-space: pre-wrap; line-height: 1.55"><strong>{symbol} {headline}</strong>{body}</div>'
)


@dataclass(frozen=True, repr=False)
class Notice:
    state: str
    headline: str
    body: str = ""

    def __repr__(self) -> str:
        return f"{self.headline}\n{self.body}".strip()

    def _repr_html_(self) -> str:
        symbol, colour = _LOOKS[self.state]
        body = re.sub(r"`([^`\n]+)`", r"<code>\1</code>", html.escape(self.body))
        return _BOX.format(
            colour=colour,
            symbol=symbol,
            headline=html.escape(self.headline),
            body=body and f"\n{body}",
        )
