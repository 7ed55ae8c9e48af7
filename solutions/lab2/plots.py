"""The lab's plots and tables. You do not need to read or change this file."""

import time

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.ticker import LogLocator, NullFormatter
from scipy.optimize import minimize, minimize_scalar

from labkit.check import published
from labkit.figures import BLUE, GREEN, GREY, INK, ORANGE, RED, figure, outcomes, surface

PROBABILITIES = np.linspace(0.004, 0.996, 249)
NOISE_COLUMNS, NOISE_DRAWS = [0, 1, 2, 4, 8, 16], 12
NOISE_SECONDS = 8  # so that slow functions get fewer draws instead of a long wait


def _note():
    return " (simulated trees)" if "spruce_simulated.csv" in published()["data"] else ""


def _diameter_axis(axes):
    axes.set(xscale="log", xlabel="Diameter (cm, on a log scale)")
    low, high = axes.get_xlim()
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 1.5, 2, 3, 5, 7) if high < 30 * low else (1,)))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(NullFormatter())


def _jitter(values, width, seed=0):
    return values + np.random.default_rng(seed).uniform(-width, width, len(values))


def _groups(x, y):
    """The mean x and the share of 1s in up to eight groups of similar x."""
    group = np.searchsorted(np.quantile(x, np.arange(1, 8) / 8), x)
    return np.transpose([(x[group == g].mean(), y[group == g].mean()) for g in np.unique(group)])


def _shares(axes, x, y):
    label = "Share fallen, in a group of similar size"
    axes.plot(np.exp(x), y, "D", color=ORANGE, markeredgecolor=INK, label=label, zorder=4)


def _trees(axes, x, y):
    outcomes(
        axes, np.exp(_jitter(x, 0.03)), _jitter(y, 0.04, seed=1), "One tree (spread out a little)"
    )
    _shares(axes, *_groups(x, y))
    _diameter_axis(axes)


def _legend_below(picture, axes):
    picture.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=3)


def _rows(header, rows, of_trees=True):
    """Print a table whose first column holds names."""
    if of_trees and _note():
        print(_note().strip())
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for name, *cells in [header, *rows]:
        print(name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")


@figure
def data(x, y):
    picture, axes = plt.subplots()
    _trees(axes, x, y)
    axes.set(title=f"{y.sum()} of {len(y)} fell{_note()}", ylabel="Outcome")
    axes.set_yticks([0, 0.5, 1], ["standing (0)", "0.5", "fallen (1)"])
    _legend_below(picture, axes)


@figure
def branches(log_loss):
    _, axes = plt.subplots()
    for y, label, colour, style in [(1, "fell", RED, "-"), (0, "stood", BLUE, "--")]:
        losses = log_loss(PROBABILITIES.copy(), np.full(len(PROBABILITIES), y))
        axes.plot(PROBABILITIES, losses, style, color=colour, label=f"The tree {label} (y = {y})")
    axes.set(title="The two branches of your log loss", ylabel="Loss", xlim=(0, 1))
    axes.set_xlabel("p, the model's probability that the tree falls")
    axes.legend(loc="upper center")


@figure
def end_points(log_loss):
    def loss(p, y):
        try:
            return f"{np.ravel(log_loss(np.array([p]), np.array([y])))[0] + 0.0:.6f}"
        except (ValueError, ArithmeticError):
            if 0 < p < 1:
                raise
            return "an error"  # math.log refuses 0, where NumPy's gives -inf

    chances = [0.0, 0.000001, 0.01, 0.5, 0.99, 0.999999, 1.0]
    rows = [[np.format_float_positional(p, trim="-"), loss(p, 1), loss(p, 0)] for p in chances]
    _rows(["p", "loss if it fell", "loss if it stood"], rows, of_trees=False)


@figure
def constant_curve(constant_loss, y):
    _, axes = plt.subplots(figsize=(7, 3.2))
    axes.plot(PROBABILITIES, [constant_loss(p, y.copy()) for p in PROBABILITIES], color=BLUE)
    axes.set(title=f"The loss of every constant model{_note()}", ylabel="Mean log loss")
    axes.set(xlabel="p, the probability given to every tree", xlim=(0, 1), ylim=(0, 2.5))


@figure
def confirm(best_constant, constant_loss, y):
    search = minimize_scalar(constant_loss, bounds=(0, 1), args=(y,), options={"xatol": 1e-8})
    found = {"Your formula": best_constant(y), "A numerical search": search.x}
    rows = [[name, f"{p:.5f}", f"{constant_loss(p, y):.5f}"] for name, p in found.items()]
    _rows(["", "best p", "mean loss"], rows)


@figure
def landscape(loss, fit, x, y):
    path = [np.zeros(2)]
    minimize(loss, path[0], args=(x, y), callback=lambda point: path.append(point.copy()))
    corners = np.array([*path, fit.x, 1.6 * fit.x])
    margin = 0.12 * np.ptp(corners, axis=0) + 0.2
    intercepts, slopes = np.linspace(corners.min(0) - margin, corners.max(0) + margin, 55).T
    heights = np.ma.masked_invalid(surface(loss, intercepts, slopes, x, y))
    # Crowded near the bottom, or the whole floor of the valley would be one colour.
    levels = heights.min() + np.ptp(heights.compressed()) * np.linspace(0, 1, 21) ** 3
    picture, axes = plt.subplots(figsize=(7, 4.6))
    colours = plt.get_cmap("viridis_r")(np.linspace(0, 0.85, 20))
    shading = axes.contourf(intercepts, slopes, heights, levels, colors=colours)
    picture.colorbar(shading, ticks=levels[::4], format="%.2f", label="Mean log loss")
    axes.axhline(0, color=INK, linestyle=":", linewidth=1.2)
    marker = {"markeredgecolor": INK, "linestyle": "none", "zorder": 3}
    axes.plot(0, 0, "o", color=RED, markersize=9, label="Start, [0, 0]", **marker)
    axes.plot(*np.transpose(path), ".-", color=INK, linewidth=1.2, label="Path of minimize")
    label = f"Your fit, [{fit.x[0]:.2f}, {fit.x[1]:.2f}], with loss {fit.fun:.3f}"
    axes.plot(*fit.x, "*", color="white", markersize=15, label=label, **marker)
    axes.set(title=f"The loss from above{_note()}", xlabel="Intercept", ylabel="Slope")
    _legend_below(picture, axes)


@figure
def curve(predict_proba, fit, x, y):
    across = np.linspace(x.min(), x.max(), 200)
    stands, falls = np.asarray(predict_proba(fit.x, across.copy())).T
    picture, (left, right) = plt.subplots(1, 2, figsize=(9, 4))
    _trees(left, x, y)
    left.plot(np.exp(across), falls, color=BLUE, label="Your model")
    left.set(title=f"As a probability{_note()}", ylabel="Probability of falling")
    middles, shares = _groups(x, y)
    _shares(right, middles, np.log(shares / (1 - shares)))
    right.plot(np.exp(across), np.log(falls / stands), color=BLUE)
    right.set(title="As log odds", ylabel="Log odds of falling")
    _diameter_axis(right)
    _legend_below(picture, left)


@figure
def one_tree(fall_risk, diameter, **fits):
    rows = []
    for name, fit in fits.items():
        risk = np.ravel(fall_risk(fit.x, diameter)).item()
        rows.append([name, *(f"{value:.3f}" for value in (*fit.x, 1 - risk, risk))])
    _rows([f"A {diameter} cm tree", "intercept", "slope", "P(stands)", "P(falls)"], rows)


@figure
def decisions(predict, fit, diameter, x, y):
    rows = []
    for threshold in (0.1, 0.3, 0.5, 0.7, 0.9):
        *classes, one = predict(fit.x, np.append(x, np.log(diameter)), threshold)
        wrong = y[np.array(classes) != y]
        counts = [str(np.sum(wrong == outcome)) for outcome in (1, 0)]
        right = f"{1 - len(wrong) / len(y):.0%}"
        rows.append([str(threshold), *counts, right, "falls" if one else "stands"])
    _rows(["threshold", "missed", "false alarms", "accuracy", f"{diameter} cm tree"], rows)


def _library(x, y, penalized=True):
    """scikit-learn's intercept and slope. It is imported here, so that grading never waits."""
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression()
    if not penalized:
        # From version 1.10, scikit-learn's name for the setting is alpha, which is 1 / C.
        model.set_params(**({"alpha": 1e-9} if "alpha" in model.get_params() else {"C": 1e9}))
    model.fit(np.asarray(x).reshape(-1, 1), y)
    return [model.intercept_[0], model.coef_[0, 0]]


def _parameters(found):
    rows = [[name, *(f"{value:.3f}" for value in theta)] for name, theta in found.items()]
    _rows(["", "intercept", "slope"], rows)


@figure
def second_opinion(prediction, spruce_fit, x, y):
    default = _library(x, y)
    _parameters({"your spruce_fit": spruce_fit.x, "scikit-learn, default": default})
    steeper_by = abs(default[1]) - abs(spruce_fit.x[1])
    happened = 1 if abs(steeper_by) < 0.002 else 2 if steeper_by > 0 else 3
    words = ["the same", "a steeper", "a flatter"][happened - 1]
    if prediction is not None:
        print(f"\nYou predicted {prediction}. What happened was {happened}: {words} slope.")


@figure
def both_ways(spruce_fit, penalized_fit, x, y):
    _parameters(
        {
            "your penalized_fit": penalized_fit.x,
            "scikit-learn, default": _library(x, y),
            "your spruce_fit": spruce_fit.x,
            "scikit-learn, no penalty": _library(x, y, penalized=False),
        }
    )


@figure
def shrinkage(penalized_loss, spruce_fit, penalized_fit, x, y):
    strengths = np.geomspace(1e-3, 1e3, 31)
    slopes = [minimize(penalized_loss, spruce_fit.x, args=(x, y, C)).x[1] for C in strengths]
    picture, axes = plt.subplots(figsize=(7, 3.6))
    axes.axhline(spruce_fit.x[1], color=GREEN, linestyle="--", label="Maximum likelihood")
    axes.plot(strengths, slopes, color=BLUE, label="With the penalty")
    axes.plot(1, penalized_fit.x[1], "o", color=INK, label="Your penalized_fit")
    axes.set(title=f"The penalty pulls the slope towards 0{_note()}", ylabel="Fitted slope")
    axes.set(xscale="log", xlabel="C (on a log scale)")
    axes.xaxis.set_major_formatter("{x:g}")
    _legend_below(picture, axes)


@figure
def two_features(predict_proba, fit, features, y):
    x, storm = features.T
    across, storms = (np.ptp(v) * np.linspace(-0.04, 1.04, 60) + v.min() for v in (x, storm))
    # At any one severity, the model is a one-feature model with its own intercept.
    models = [np.array([fit.x[0] + fit.x[2] * severity, fit.x[1]]) for severity in storms]
    chances = [np.asarray(predict_proba(theta, across.copy()))[:, 1] for theta in models]
    picture, axes = plt.subplots(figsize=(7, 4.6))
    diameters = np.exp(_jitter(x, 0.03))
    for outcome, label, colour, marker in [(0, "Standing", BLUE, "o"), (1, "Fallen", RED, "x")]:
        among = y == outcome
        look = {"s": 16, "color": colour, "marker": marker, "alpha": 0.6, "linewidths": 1.2}
        axes.scatter(diameters[among], storm[among], label=label, **look)
    _diameter_axis(axes)
    lines = axes.contour(np.exp(across), storms, chances, [0.1, 0.5, 0.9], colors=INK)
    box = {"facecolor": "white", "edgecolor": INK, "boxstyle": "round"}
    for level, path in zip(lines.levels, lines.get_paths(), strict=True):
        if len(points := path.vertices):
            axes.text(*points[len(points) // 2], f"{level:g}", ha="center", va="center", bbox=box)
    axes.plot([], [], color=INK, label="Your model's probability of falling")
    axes.set(title=f"Diameter and storm together{_note()}", ylabel="Storm severity")
    _legend_below(picture, axes)


@figure
def ladder(constant_loss, best_constant, spruce_fit, multiple_fit, y):
    losses = {
        "Always 0.5": constant_loss(0.5, y),
        "The best constant": constant_loss(best_constant(y), y),
        "Log diameter": spruce_fit.fun,
        "Log diameter and storm": multiple_fit.fun,
    }
    _, axes = plt.subplots(figsize=(7, 2.4))
    bars = axes.barh(list(losses), list(losses.values()), color=[GREY, GREY, BLUE, BLUE])
    axes.bar_label(bars, fmt="%.3f", padding=3)
    axes.invert_yaxis()
    axes.margins(x=0.1)
    axes.set(title=f"Four models{_note()}", xlabel="Mean log loss (lower is better)")


@figure
def held_out_ladder(train_and_test, features, y, held_out):
    models = {"Log diameter": features[:, :1], "Log diameter and storm": features}
    rows = [
        [name, *(f"{loss:.3f}" for loss in train_and_test(X.copy(), y.copy(), held_out.copy()))]
        for name, X in models.items()
    ]
    _rows(["Mean log loss", "training", "held out"], rows)


@figure
def noise(prediction, train_and_test, features, y, held_out):
    def losses(columns):
        return train_and_test(np.column_stack([features, columns]), y.copy(), held_out.copy())

    draws, deadline = [], time.process_time() + NOISE_SECONDS
    for junk in np.random.default_rng(0).normal(size=(NOISE_DRAWS, len(y), NOISE_COLUMNS[-1])):
        draws.append([losses(junk[:, :count]) for count in NOISE_COLUMNS])
        if time.process_time() > deadline:
            break
    changes = np.ma.masked_invalid(np.array(draws, float) - draws[0][0])
    picture, axes = plt.subplots(figsize=(7, 4.2))
    axes.axhline(0, color=GREY, linewidth=1)
    for side, label, colour, style in [(1, "Held-out", RED, "o-"), (0, "Training", BLUE, "s--")]:
        each = changes[:, :, side]
        axes.plot(NOISE_COLUMNS, each.T, color=colour, linewidth=0.7, alpha=0.3)
        axes.plot(NOISE_COLUMNS, each.mean(axis=0), style, color=colour, label=f"{label} trees")
    axes.plot([], [], color=GREY, linewidth=0.7, label=f"Single draws ({len(draws)} in all)")
    axes.set(title=f"What columns of pure noise do{_note()}", xticks=NOISE_COLUMNS)
    axes.set(xlabel="Columns of random numbers added", ylabel="Change in mean log loss")
    _legend_below(picture, axes)
    if prediction is not None:
        print(f"You predicted {prediction}. Compare that with the two thick lines.")


@figure
def twins(predict_proba, log_loss, pair, x, y, held_out):
    x, y = x[held_out], y[held_out]
    across = np.linspace(x.min(), x.max(), 400)
    picture, (curves, costs) = plt.subplots(1, 2, figsize=(9, 4))
    outcomes(curves, np.exp(_jitter(x, 0.03)), _jitter(y, 0.04, seed=1), "One held-out tree")
    curves.axhline(0.5, color=GREY, linewidth=1)
    rows = []
    looks = [("First model", BLUE, "-"), ("Second model", RED, "--")]
    for theta, (name, colour, style) in zip(np.array(pair, float), looks, strict=True):
        falls = np.asarray(predict_proba(theta, across.copy()))[:, 1]
        curves.plot(np.exp(across), falls, style, color=colour, label=name)
        p = np.asarray(predict_proba(theta, x.copy()))[:, 1]
        # The student's loss need not work at the end points, which a very bold twin reaches.
        each = np.asarray(log_loss(np.clip(p, 1e-15, 1 - 1e-15), y.copy()))
        costs.plot(np.arange(len(y)) + 1, np.sort(each), style, color=colour)
        floor = "over " if (abs(p - y) > 1 - 1e-15).any() else ""
        rows.append([name, f"{np.mean((p >= 0.5) == y):.1%}", f"{floor}{each.mean():.3f}"])
    _rows(["On held-out trees", "accuracy", "mean log loss"], rows)
    _diameter_axis(curves)
    curves.set(title=f"What they say{_note()}", ylabel="Probability of falling")
    costs.set(title="What they pay", xlabel="Held-out trees, cheapest first", ylabel="Log loss")
    _legend_below(picture, curves)
