"""Pack surveys into one page that needs nothing else, and show that page in a notebook."""

import base64
import html
import json
import math
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Any

import numpy as np
from contourpy import contour_generator

from .survey import Point, Run, Survey, Window, survey

_BANDS = 14
_SIDE = 2000  # contours are in whole numbers from 0 to this, across and down the map
_LOG_ODDS = np.linspace(-12, 12, 241)
_SECONDS = 5  # for each cost, in a notebook


@dataclass(frozen=True)
class Scene:
    """What is fitted, and from where. The page opens at the first of the `named` starts."""

    title: str
    x: Any
    y: Any
    x_label: str
    y_label: str
    window: Window
    named: Sequence[Point]
    credit: str = ""


def page(
    scene: Scene,
    link: Callable[[Any], Any],
    costs: Mapping[str, Callable[..., Any]],
    seconds: float = math.inf,
) -> str:
    """`link` turns log odds into probabilities, and each cost takes (parameters, x, y)."""

    def surveyed(cost: Callable[..., Any]) -> Survey:
        # Copies, because a cost that alters its arguments would spoil every later run.
        def at(point: Any) -> float:
            return float(cost(point.copy(), scene.x.copy(), scene.y.copy()))

        at(np.array(scene.named[-1], float))  # a cost that is simply broken should say so
        return survey(at, scene.window, scene.named, seconds)

    surveys = {name: surveyed(cost) for name, cost in costs.items()}
    starts = min((list(each.runs) for each in surveys.values()), key=len)
    data = {
        "x": scene.x.tolist(),
        "y": scene.y.tolist(),
        "xLabel": scene.x_label,
        "yLabel": scene.y_label,
        "edges": scene.window.edges(),
        "side": _SIDE,
        "starts": starts,
        "named": len(scene.named),
        "link": {"reach": _LOG_ODDS[-1], "values": [_short(p) for p in link(_LOG_ODDS.copy())]},
        "costs": [{"name": name, **_drawn(each, starts)} for name, each in surveys.items()],
    }
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    return Template(_asset("page.html")).substitute(
        title=html.escape(scene.title),
        credit=html.escape(scene.credit),
        style=_asset("page.css"),
        script=_asset("draw.js") + _asset("control.js"),
        data=base64.b64encode(packed).decode(),
    )


def show(scene: Scene, link: Callable[[Any], Any], costs: Mapping[str, Callable[..., Any]]) -> None:
    """In a frame, so that the notebook's styles and keyboard shortcuts leave the page alone."""
    from IPython.display import display

    inner = html.escape(page(scene, link, costs, _SECONDS))
    framed = Template(_asset("frame.html")).substitute(page=inner)
    display({"text/html": framed, "text/plain": "The explorer needs a browser."}, raw=True)


def _drawn(found: Survey, starts: Sequence[Point]) -> dict[str, Any]:
    best = found.best
    heights = np.ma.masked_invalid(found.heights)
    lowest = min(best.cost, heights.min())
    # Crowded towards the bottom, or a valley's floor would be one band beside its high walls.
    levels = lowest + (heights.max() - lowest) * np.linspace(0, 1, _BANDS + 1) ** 3
    return {
        "bands": _bands(heights, levels),
        "range": [_short(levels[0]), _short(levels[-1])],
        "holes": bool(np.ma.is_masked(heights)),
        "best": [_short(value) for value in best.path[-1]],
        "runs": [_replay(found.runs[start], best.cost) for start in starts],
    }


def _bands(heights: Any, levels: Any) -> list[str]:
    """For each level from the top down, an SVG path around all the ground that is below it."""
    rows, columns = heights.shape
    across, down = np.linspace(0, _SIDE, columns), np.linspace(_SIDE, 0, rows)
    contours = contour_generator(across, down, heights, fill_type="OuterOffset")

    def outline(ring: Any) -> str:
        corners = np.rint(ring).astype(int)
        moves = " ".join(map(str, np.diff(corners, axis=0).ravel()))
        return f"M{corners[0, 0]} {corners[0, 1]}l{moves}z"

    return [
        "".join(
            outline(ring)
            for points, offsets in zip(*contours.filled(-np.inf, level), strict=True)
            for ring in np.split(points, offsets[1:-1])
        )
        for level in [np.inf, *levels[-2:0:-1]]
    ]


def _replay(run: Run, lowest: float) -> list[Any]:
    path = [[round(c, 2), round(s, 3), _short(cost)] for c, s, cost in run.path]
    return [run.outcome(lowest), run.success, run.raised, path]


def _short(number: float) -> float | str:
    """Four digits keep a saved notebook small. JSON has no inf or nan, so those go as words."""
    return float(f"{number:.4g}") if math.isfinite(number) else str(float(number))


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
