"""The lab's plots and tables. You do not need to read or change this file."""

import time

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from labkit.figures import BLUE, GREEN, GREY, INK, ORANGE, RED, figure, outcomes, surface, table

STAR = {"color": "white", "markersize": 15, "markeredgecolor": INK, "zorder": 5}
LINES = [(BLUE, "-"), (GREEN, "--"), (RED, ":"), (ORANGE, "-.")]
STEPS = 200
MAP_SECONDS = 10  # for each cost, so that slow functions leave gaps instead of a long wait
ENDINGS = {
    (True, True): ("Reached the best fit", BLUE, "o"),
    (True, False): ("Reached it, yet reported failure", GREEN, "D"),
    (False, True): ("Stuck, yet reported success", RED, "X"),
    (False, False): ("Fell short, and reported failure", INK, "s"),
}


@figure
def losses(plain_loss, clipped_loss, cost):
    z = np.linspace(-10, 60, 701)
    exact = [cost(np.array([0.0, 1.0]), np.array([each]), np.array([0])) for each in z]
    plain = plain_loss(z)
    last = np.flatnonzero(np.isfinite(plain))[-1]
    _, axes = plt.subplots()
    axes.plot(z, exact, color=GREEN, linewidth=6, alpha=0.4, label="Your stable_cost")
    axes.plot(z, clipped_loss(z), "--", color=BLUE, label="Clipped")
    axes.plot(z, plain, color=RED, linewidth=1.2, label="Plain formula")
    axes.annotate(
        "", (z[last], 56), (z[last], plain[last]), arrowprops={"arrowstyle": "->", "color": RED}
    )
    axes.text(z[last], 57, "inf", ha="center", color=RED)
    axes.set(title="Three versions of one loss", xlabel="Log odds of a good appetite")
    axes.set(ylabel="Loss, if the appetite is poor")
    axes.legend()


@figure
def gradient_check(cost, gradient, at, x, y):
    at = np.array(at, float)
    derived = np.array(gradient(at.copy(), x, y), float)

    def estimate(h):
        return np.array([cost(at + d, x, y) - cost(at - d, x, y) for d in h * np.eye(2)]) / (2 * h)

    print(f"{'':<20}{'intercept':>14}{'slope':>16}")
    for name, pair in [
        ("Your gradient", derived),
        ("Finite differences", estimate(1e-5)),
    ]:
        print(f"{name:<20}{pair[0]:>14.8f}{pair[1]:>16.8f}")
    steps = np.logspace(-14, 0, 43)
    errors = [np.linalg.norm(estimate(h) - derived) / np.linalg.norm(derived) for h in steps]
    _, axes = plt.subplots(figsize=(7, 3.2))
    axes.loglog(steps, errors, ".-", color=BLUE)
    axes.set(title="Your gradient against finite differences", xlabel="Step, h")
    axes.set(ylabel="Relative disagreement", ylim=(1e-13, max(10, 2 * max(errors))))


def _descend(gradient_descent, gradient, start, x, y, rate, n_steps):
    """The checks accept a list for an array, so the plots do too."""
    end = gradient_descent(
        lambda c_s, x, y: np.array(gradient(c_s, x, y)), start.copy(), x, y, rate, n_steps
    )
    return np.array(end, float)


@figure
def descents(gradient_descent, gradient, cost, x, y, rates):
    best = minimize(cost, [0, 0], args=(x, y))
    limits = [sorted([-0.2 * best.x[0], 1.5 * best.x[0]]), [-0.6 * best.x[1], 2.1 * best.x[1]]]
    intercepts, slopes = (np.linspace(*each, 60) for each in limits)
    picture, (above, by_step) = plt.subplots(1, 2, figsize=(9, 4))
    heights = surface(cost, intercepts, slopes, x, y)
    levels = best.fun + np.geomspace(1, 1024, 11)
    above.contour(intercepts, slopes, heights, levels, colors="#bbbbbb", linewidths=0.8)
    for number, rate in enumerate(rates):
        path = [np.zeros(2)]
        for _ in range(STEPS):
            path.append(_descend(gradient_descent, gradient, path[-1], x, y, rate, 1))
        costs = [float(cost(point.copy(), x, y)) for point in path]
        colour, style = LINES[number % len(LINES)]
        look = {"color": colour, "zorder": 4 - number / len(rates)}
        label = f"Rate {rate:g}: cost {costs[-1]:.2f}"
        above.plot(*np.transpose(path), style, linewidth=1.2, **look)
        above.plot(*path[-1], "o", markeredgecolor=INK, **look)
        by_step.plot(costs, style, linewidth=1.5, label=label, **look)
    above.plot(*best.x, "*", label=f"Lowest cost: {best.fun:.2f}", **{**STAR, "zorder": 2.5})
    units = f"mean {round(x.mean(), 1) + 0:g}, spread {x.std():.2g}"
    above.set(title=f"The paths, for x with {units}", xlabel="Intercept", ylabel="Slope")
    above.set(xlim=limits[0], ylim=limits[1])
    by_step.axhline(best.fun, color=GREY, linewidth=1)
    by_step.set(title="The cost on the way", xlabel="Step", ylabel="Cost (log scale)", yscale="log")
    by_step.yaxis.set_major_formatter("{x:g}")
    by_step.set_yticks([30, 50, 100, 200, 500])
    by_step.minorticks_off()
    by_step.set_ylim(25, 900)
    picture.legend(loc="outside lower center", ncols=4)


@figure
def race(gradient_descent, gradient, unstandardize, fit, x, y):
    centre, spread = x.mean(), x.std()
    end = _descend(gradient_descent, gradient, np.zeros(2), (x - centre) / spread, y, 0.03, STEPS)
    rows = {
        f"Your descent ({STEPS} steps)": end.copy(),
        "The same, unstandardized": unstandardize(end, centre, spread),
        f"minimize ({fit.nit} steps)": fit.x,
    }
    print(f"{'':<26}{'intercept':>10}{'slope':>8}")
    for name, (c, s) in rows.items():
        print(f"{name:<26}{c:>10.3f}{s:>8.3f}")


def _shade(axes, cost, intercepts, slopes, x, y):
    heights = surface(cost, intercepts, slopes, x, y)
    shading = axes.contourf(intercepts, slopes, heights, 30, cmap="viridis_r")
    axes.figure.colorbar(shading, label="RMSE", format="%.2f")
    axes.set(xlabel="Intercept", ylabel="Slope")


def _kidney_landscape(axes, cost, x, y):
    _shade(axes, cost, np.linspace(-20, 20, 110), np.linspace(-3, 3, 110), x, y)
    axes.plot(*minimize(cost, [0, 0], args=(x, y)).x, "*", label="Lowest cost", **STAR)


@figure
def landscape(cost, x, y):
    _, axes = plt.subplots(figsize=(7, 4.2))
    _kidney_landscape(axes, cost, x, y)
    axes.set_title("The RMSE of the kidney data, from above")
    axes.text(9, 1.7, "Low plateau, 0.35:\nevery prediction near 1", ha="center")
    axes.text(-8, -2, "High plateau, 0.94:\nevery prediction near 0", ha="center", color="white")
    axes.text(-19, 1.05, "Valley, down to 0.25", rotation=-24)
    axes.legend(loc="upper right")


@figure
def chord(cost, pair, x, y):
    a, b = np.array(pair, float)
    along = np.linspace(0, 1, 201)
    costs = np.array([cost(a + t * (b - a), x, y) for t in along])
    _, (above, side) = plt.subplots(1, 2, figsize=(9, 3.6))
    _kidney_landscape(above, cost, x, y)
    above.plot(*np.transpose([a, b]), "o-", color=RED, markeredgecolor="white", zorder=6)
    above.set_title("Your pair, from above")
    side.plot(along, costs, color=BLUE, label="Cost")
    side.plot([0, 1], costs[[0, -1]], "o--", color=RED, label="Chord")
    side.vlines(0.5, costs[[0, -1]].mean(), costs[100], color=INK, label="Gap")
    side.set_xticks([0, 0.5, 1], ["[{:g}, {:g}]".format(*a), "midpoint", "[{:g}, {:g}]".format(*b)])
    side.set(title=f"From the side: a gap of {costs[100] - costs[[0, -1]].mean():.3f}")
    side.legend()


@figure
def random_gaps(convexity_gap, x, y, **costs):
    pairs = np.random.default_rng(0).uniform([-20, -3], [20, 3], (500, 2, 2))
    print(f"{f'Of {len(pairs)} pairs':<16}{'gap > 0':>10}{'gap > 0.3':>12}")
    for name, cost in costs.items():
        # A summed cost is in the thousands, so its rounding is larger than an RMSE's.
        gaps = np.array([convexity_gap(cost, a, b, x, y) for a, b in pairs.copy()])
        print(f"{name:<16}{np.sum(gaps > 1e-9):>10}{np.sum(gaps > 0.3):>12}")


def _runs_from(starts, best_of_starts, cost, x, y):
    runs, deadline = [], time.process_time() + MAP_SECONDS
    for start in starts:
        runs.append(best_of_starts(cost, np.array([start]), x, y))
        if time.process_time() > deadline:
            print(f"Your functions are slow, so this map shows {len(runs)} of the starts.")
            print("Arithmetic on whole arrays is much quicker than a loop. No marks depend on it.")
            break
    return runs


@figure
def start_map(best_of_starts, rmse_cost, stable_cost, x, y, prediction):
    grid = [(c, s) for c in np.linspace(-20, 20, 15) for s in np.linspace(-3, 3, 15)]
    starts = np.random.default_rng(0).permutation(grid)  # so that a part is a fair sample
    picture, panels = plt.subplots(1, 2, figsize=(9, 5), sharey=True)
    legend, reached = {}, []
    for axes, name, cost in [
        (panels[0], "RMSE", rmse_cost),
        (panels[1], "Your stable_cost", stable_cost),
    ]:
        runs = _runs_from(starts, best_of_starts, cost, x, y)
        best = minimize(cost, [0, 0], args=(x, y))
        endings = [
            (False, False) if run is None else (run.fun < best.fun + 1e-4, run.success)
            for run in runs
        ]
        for ending, (label, colour, marker) in ENDINGS.items():
            if chosen := [at for at, each in enumerate(endings) if each == ending]:
                legend[label] = axes.scatter(*starts[chosen].T, 55, colour, marker=marker, lw=0)
        [star] = axes.plot(*best.x, "*", **STAR)
        reached.append(sum(good for good, _ in endings))
        axes.set(title=f"{name}: {reached[-1]} of {len(runs)} reach the best fit")
        axes.set(xlabel="Starting intercept", xlim=(-22, 22), ylim=(-3.3, 3.3))
    panels[0].set_ylabel("Starting slope")
    picture.legend(
        [*legend.values(), star], [*legend, "The best fit"], loc="outside lower center", ncols=4
    )
    if prediction is not None:
        print(f"You predicted {prediction}. With the RMSE, {reached[0]} reached the best fit.")


def _curve(axes, fit, x, line, label):
    across = np.linspace(x.min(), x.max(), 1000)
    colour, style = line
    axes.plot(across, expit(np.polyval(fit.x[::-1], across)), style, color=colour, label=label)


@figure
def cars(cost, car_fit, rescued_fit, x, y):
    table(car_fit=car_fit, rescued_fit=rescued_fit)
    _, (curves, above) = plt.subplots(1, 2, figsize=(9, 3.8))
    outcomes(curves, x, y, "Cars")
    _curve(curves, car_fit, x, (RED, "-"), "car_fit")
    _curve(curves, rescued_fit, x, (BLUE, "--"), "rescued_fit")
    curves.set(title="Two successes", xlabel="Miles per gallon")
    curves.set(ylabel="Probability of a manual gearbox")
    curves.legend(loc="center left", bbox_to_anchor=(0, 0.65))
    _shade(above, cost, np.linspace(-10, 4, 90), np.linspace(-3, 1.5, 120), x, y)
    above.annotate(
        "", car_fit.x, (1, 1), arrowprops={"arrowstyle": "->", "color": "white", "lw": 2}
    )
    above.plot(1, 1, "o", color="white", markeredgecolor=INK, label="Start, [1, 1]")
    above.plot(*car_fit.x, "X", color=RED, markersize=10, markeredgecolor="white", label="car_fit")
    above.plot(*rescued_fit.x, "*", label="rescued_fit", **STAR)
    above.set_title("Where the run from [1, 1] went")
    above.legend(loc="lower left")


@figure
def tolerances(cost, gearbox, cylinders):
    row = "{:<9} {:>6} {:>9} {:>7} {:>9} {:>7}"
    print(row.format("", "tol", "intercept", "slope", "cost", "success"))
    _, panels = plt.subplots(1, 3, figsize=(9.5, 3.4), sharey=True)
    for views, name, (x, y), xlabel in [
        (panels[:1], "Gearbox", gearbox, "Miles per gallon"),
        (panels[1:], "Cylinders", cylinders, "Engine size (litres)"),
    ]:
        for tol, line in zip((0.1, 0.01, 0.0001), LINES, strict=False):
            fit = minimize(cost, [0, 0], args=(x, y), tol=tol)
            c, s = fit.x
            print(row.format(name, tol, f"{c:.2f}", f"{s:.3f}", f"{fit.fun:.6f}", str(fit.success)))
            for axes in views:
                _curve(axes, fit, x, line, f"tol = {tol}")
        for axes in views:
            axes.plot(x, y, "o", color=INK, markerfacecolor="white", markersize=7, label="Cars")
            axes.set_xlabel(xlabel)
    panels[0].set(title="A manual gearbox", ylabel="Probability")
    panels[1].set(title="Eight cylinders")
    panels[2].set(title="The same, close up", xlim=(4.05, 4.65), xticks=np.arange(41, 47) / 10)
    panels[1].legend(loc="center right")
