"""An instructor's own trees, checked and cleaned for `logitlab build lab2 --data FILE`."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linprog, minimize
from scipy.special import expit

from labkit.examples import agrees
from logitlab.errors import KitError
from logitlab.sheets import Sheet, read_sheet
from markkit.reference import FITTED, quietly

COLUMNS = ("diameter", "storm", "status")
STATUSES = ("standing", "fallen")
MAX_TREES = 5_000
MAX_VALUE = 100_000
TWIN_SCALE = 20  # as in the solution to `twins`

Array = NDArray[np.float64]
Tree = tuple[float, float, str]


def prepare(path: Path) -> dict[str, bytes]:
    trees = _read_trees(read_sheet(path, COLUMNS))
    diameter, storm, status = map(np.array, zip(*trees, strict=True))
    if problem := _why_unfit(np.log(diameter), storm, (status == "fallen").astype(float)):
        raise KitError(f"The lab cannot be built on {path.name}: {problem}")
    lines = [",".join(map(str, row)) + "\n" for row in [COLUMNS, *trees]]
    return {"spruce.csv": "".join(lines).encode()}


def _read_trees(sheet: Sheet) -> list[Tree]:
    places = {name: at for name in COLUMNS if (at := sheet.column(name)) is not None}
    if missing := [name for name in COLUMNS if name not in places]:
        raise KitError(
            f"{sheet.name} has no column called {' or '.join(map(repr, missing))}. The lab needs "
            "diameter (in cm), storm (a severity) and status (fallen or standing)."
        )
    if not 0 < len(sheet.rows) <= MAX_TREES:
        raise KitError(
            f"{sheet.name} has {len(sheet.rows):,} rows of trees. The lab needs some, and takes "
            f"at most {MAX_TREES:,}, so that slow but correct answers finish in time."
        )
    return [
        _tree(sheet, number, {name: row[at] for name, at in places.items()})
        for number, row in zip(sheet.numbers, sheet.rows, strict=True)
    ]


def _tree(sheet: Sheet, row: int, cells: dict[str, str]) -> Tree:
    def refusal(column: str, why: str) -> KitError:
        why = why if cells[column] else "the cell is empty"
        return KitError(f"{sheet.name}, row {row}, {column}: {why}. Mend or remove that row.")

    def number(column: str) -> float:
        try:
            value = sheet.number(cells[column])
        except ValueError as error:
            raise refusal(column, str(error)) from None
        if abs(value) > MAX_VALUE:
            raise refusal(column, f"{cells[column]} is beyond the limit of {MAX_VALUE:,}")
        return value

    diameter, storm, status = number("diameter"), number("storm"), cells["status"].casefold()
    if diameter <= 0:
        raise refusal("diameter", f"{cells['diameter']} is not above 0, so it has no log")
    if status not in STATUSES:
        raise refusal("status", f"{cells['status']!r} is neither 'fallen' nor 'standing'")
    return diameter, storm, status


def _why_unfit(x: Array, storm: Array, y: Array) -> str | None:
    if np.ptp(y) == 0:
        return f"every tree is {STATUSES[int(y[0])]}, and a fit needs both outcomes."
    for name, column in [("diameter", x), ("storm", storm)]:
        if np.ptp(column) == 0:
            return f"{name} is the same in every row, so its slope cannot be found."
    if abs(np.corrcoef(_scaled(x), _scaled(storm))[0, 1]) > 0.9999:
        return "storm is collinear with log diameter, so their slopes cannot be told apart."
    for name, columns, penalty in [
        ("diameter", [x], 0),
        ("diameter with the penalty", [x], 1),
        ("diameter and storm", [x, storm], 0),
    ]:
        if _separable(columns, y):
            return (
                f"the fallen trees are separable from the standing ones by {name}, so the loss "
                "has no lowest point. The two groups must overlap."
            )
        if not quietly(_reachable, columns, y, penalty):
            return (
                f"from a start of zeros, `minimize` does not reliably reach the best fit on "
                f"{name}, so correct answers could lose marks. Give diameter in cm and storm on a "
                "scale of about 0 to 1, look for outliers, or add more trees."
            )
    return _why_no_twin(x, y)


def _why_no_twin(x: Array, y: Array) -> str | None:
    """Part 7 asks for a bolder copy of the training fit, which held-out trees must punish."""
    held_out = np.arange(len(y)) % 3 == 1
    if np.ptp(y[~held_out]) == 0 or _separable([x[~held_out]], y[~held_out]):
        return "with every third tree held out, diameter separates the rest. Add more trees."

    def loss(theta: Array, rows: NDArray[np.bool_]) -> float:
        z = theta[0] + theta[1] * x[rows]
        return float(np.mean(np.logaddexp(0, z) - y[rows] * z))

    fit = minimize(loss, np.zeros(2), (~held_out,))
    if loss(TWIN_SCALE * fit.x, held_out) <= np.log(2):
        return (
            f"a model {TWIN_SCALE} times as bold as the fit still does well on the held-out trees "
            "(every third), so Part 7 would not show what boldness costs. Add more trees."
        )
    return None


def _scaled(column: Array) -> Array:
    return np.asarray((column - np.median(column)) / np.ptp(column))


def _separable(columns: list[Array], y: Array) -> bool:
    """Whether some line has no tree on its wrong side, and at least one off it."""
    sides = np.column_stack([np.ones(len(y)), *map(_scaled, columns)]) * (2 * y - 1)[:, None]
    best = linprog(-sides.sum(axis=0), A_ub=-sides, b_ub=np.zeros(len(y)), bounds=(-1, 1))
    return bool(best.success and best.fun < -1e-6)


def _reachable(columns: list[Array], y: Array, penalty: float) -> bool:
    """Whether each usual way of writing the loss leads to the optimum, well within the marking."""
    design = np.column_stack([np.ones(len(y)), *columns])
    start = np.zeros(design.shape[1])
    # The lab averages the plain losses, and sums the penalized one.
    weight = 1 if penalty else 1 / len(y)
    ridge = penalty * (np.arange(len(start)) > 0)

    def cost(theta: Array, form: str) -> float:
        z = design @ theta
        if form == "stable":
            losses = np.logaddexp(0, z) - y * z
        elif form == "two cases":
            losses = -np.log(np.where(y == 1, expit(z), 1 - expit(z)))
        else:
            losses = -y * np.log(expit(z)) - (1 - y) * np.log(1 - expit(z))
        return float(weight * losses.sum() + ridge @ theta**2 / 2)

    ends = [minimize(cost, start, (form,)).x for form in ("stable", "two cases", "one line")]
    # So near the optimum, a Newton step lands on it; from anywhere else, it lands far away.
    p = expit(design @ ends[0])
    gradient = weight * design.T @ (p - y) + ridge * ends[0]
    curvature = weight * (design.T * p * (1 - p)) @ design + np.diag(ridge)
    if not np.isfinite(curvature).all():
        return False
    best = ends[0] - np.linalg.lstsq(curvature, gradient, rcond=0)[0]
    return all(agrees({"x": end}, {"x": best}, FITTED / 2) for end in ends)
