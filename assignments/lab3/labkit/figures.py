"""What every lab's plots share: one look, and patience with answers that are not ready."""

import copy
import functools
import warnings
from collections.abc import Callable
from typing import Any, ParamSpec

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from .mode import grading

# Okabe and Ito's palette, which readers with any common colour blindness can tell apart.
BLUE, ORANGE, GREEN, RED = "#0072b2", "#e69f00", "#009e73", "#d55e00"
INK, GREY = "#222222", "#888888"

_STYLE: Any = {
    "figure.figsize": (7, 3.8),
    "figure.dpi": 100,
    "figure.constrained_layout.use": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 11,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "legend.edgecolor": "#cccccc",
    "legend.fontsize": 9,
    "lines.linewidth": 2,
}

P = ParamSpec("P")


def figure(draw: Callable[P, None]) -> Callable[P, None]:
    """Decorate a function that draws or prints something from the student's answers."""

    @functools.wraps(draw)
    def patient(*args: P.args, **keywords: P.kwargs) -> None:
        if grading():
            return
        # Imported only now, so that the grader does not wait for them.
        from . import live
        from .stubs import is_blank

        if any(is_blank(value) for value in (*args, *keywords.values())):
            live.excuse("Nothing to show yet. Answer the questions above, then run this again.")
            return
        before = set(plt.get_fignums())
        try:
            with plt.rc_context(_STYLE), warnings.catch_warnings(), np.errstate(all="ignore"):
                warnings.simplefilter("ignore")
                # Copies, so that a function that alters its arguments cannot spoil the data.
                draw(*copy.deepcopy(args), **copy.deepcopy(keywords))
                plt.show()
        except Exception as error:
            for number in set(plt.get_fignums()) - before:
                plt.close(number)
            if isinstance(error, ImportError):
                package = {"sklearn": "scikit-learn"}.get(error.name or "", error.name)
                print(f"This needs a package. Run `%pip install {package}`, then this cell again.")
            elif isinstance(error, TimeoutError):
                print(error)
            else:
                live.excuse(live.NOT_READY, error)

    return patient


def outcomes(axes: Axes, x: Any, y: Any, label: str) -> None:
    """Scatter 0/1 observations, faint enough that a crowd of them shows darker."""
    axes.scatter(x, y, s=22, color=INK, alpha=0.25, linewidths=0, label=label, zorder=3)


def surface(cost: Callable[..., Any], intercepts: Any, slopes: Any, x: Any, y: Any) -> Any:
    """The cost over a grid, with a row for each slope, as `contourf` wants it."""
    return np.array(
        [[float(cost(np.array([c, s]), x, y)) for c in intercepts] for s in slopes], dtype=float
    )


@figure
def table(**fits: Any) -> None:
    """Print results of `minimize`, one to a row."""
    row = "{:<11} {:>17} {:>9} {:>5} {:>7}"
    print(row.format("", "ends at", "cost", "steps", "success"))
    for name, fit in fits.items():
        end = ", ".join(f"{value:.3f}" for value in fit.x)
        print(row.format(name, f"[{end}]", f"{fit.fun:.4f}", fit.nit, str(fit.success)))
