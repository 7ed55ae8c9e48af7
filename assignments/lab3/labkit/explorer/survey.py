"""Map a cost over a window of intercepts and slopes, and run `minimize` from starts all over it."""

import math
import time
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import minimize

Point = tuple[float, float]
Cost = Callable[[Any], float]

TOLERANCE = 1e-4  # how far above the lowest cost still counts as the best fit
_STRIDES = (4, 2, 1)  # coarse to fine, so that a slow cost still gets a whole map
_HEIGHTS_PER_START = 5  # along each axis


@dataclass(frozen=True)
class Window:
    """The intercepts and the slopes to start from, each evenly spaced."""

    intercepts: Sequence[float]
    slopes: Sequence[float]

    def starts(self, stride: int) -> list[Point]:
        return [
            (float(c), float(s)) for s in self.slopes[::stride] for c in self.intercepts[::stride]
        ]

    def edges(self) -> list[Point]:
        """The range of each axis, with room for a marker on the outermost starts."""
        return [
            (float(2 * axis[0] - axis[1]), float(2 * axis[-1] - axis[-2]))
            for axis in (self.intercepts, self.slopes)
        ]


@dataclass(frozen=True)
class Run:
    path: list[tuple[float, float, float]]  # intercept, slope and cost, from the start onwards
    success: bool
    raised: str = ""  # the exception that ended it, if one did

    @property
    def cost(self) -> float:
        return math.nan if self.raised else self.path[-1][2]

    def outcome(self, lowest: float) -> str:
        if abs(self.cost - lowest) <= TOLERANCE:
            return "best"
        return "silent" if self.success else "loud"


@dataclass(frozen=True)
class Survey:
    heights: Any  # a row for each slope, from edge to edge of the window
    runs: dict[Point, Run]

    @property
    def best(self) -> Run:
        finite = [run for run in self.runs.values() if math.isfinite(run.cost)]
        if not finite:
            raise ValueError("no run of minimize ends at a finite cost")
        return min(finite, key=lambda run: run.cost)


def survey(cost: Cost, window: Window, named: Sequence[Point], seconds: float) -> Survey:
    """The finest survey that there is time for. It always includes the `named` starts."""
    deadline = time.monotonic() + seconds

    def timed(point: Any) -> float:
        if time.monotonic() > deadline:
            raise TimeoutError(f"the cost function is too slow to map in {seconds:g} seconds")
        return cost(point)

    def refined(stride: int, known: dict[Point, Run]) -> Survey:
        starts = [*named, *window.starts(stride)]
        runs = {start: known.get(start) or _run(timed, start) for start in starts}
        return Survey(_heights(timed, window, stride), runs)

    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        found = refined(_STRIDES[0], {})
        with suppress(TimeoutError):
            for stride in _STRIDES[1:]:
                found = refined(stride, found.runs)
    return found


def _run(cost: Cost, start: Point) -> Run:
    path = [(*start, _height(cost, start))]

    # SciPy passes the cost as well as the point only to a parameter of this name.
    def note(intermediate_result: Any) -> None:
        path.append((*intermediate_result.x, intermediate_result.fun))

    try:
        return Run(path, bool(minimize(cost, start, callback=note).success))
    except (ArithmeticError, ValueError) as error:
        return Run(path, False, type(error).__name__)


def _heights(cost: Cost, window: Window, stride: int) -> Any:
    intercepts, slopes = (
        np.linspace(*ends, len(axis) * _HEIGHTS_PER_START // stride)
        for ends, axis in zip(window.edges(), (window.intercepts, window.slopes), strict=True)
    )
    return np.array([[_height(cost, (c, s)) for c in intercepts] for s in slopes])


def _height(cost: Cost, point: Point) -> float:
    try:
        return cost(np.array(point))
    except (ArithmeticError, ValueError):  # `math` raises where NumPy gives inf or nan
        return math.nan
