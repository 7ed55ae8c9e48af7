"""The lab's plots and tables. You do not need to read or change this file."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import explorer
from labkit.figures import BLUE, GREEN, GREY, INK, ORANGE, RED, figure, outcomes, table

CURVES = {
    "line_fit": ("Straight line, by RMSE", ORANGE, ":"),
    "rmse_fit": ("Sigmoid, by RMSE", BLUE, "--"),
    "stuck_fit": ("The same, from [6, 2.5]", RED, "-"),
    "ml_fit": ("Sigmoid, by maximum likelihood", GREEN, "-"),
}
ACROSS = np.linspace(3.1, 17.8, 200)  # the range of the patients


def _patients(x, y, title):
    _, axes = plt.subplots()
    outcomes(axes, x, y, "Patients (darker where many)")
    axes.set(title=title, xlabel="Hemoglobin (g/dL)", ylabel="Probability of a good appetite")
    return axes


@figure
def data(x, y):
    axes = _patients(x, y, "Poor appetite goes with low hemoglobin")
    axes.set(ylabel="Appetite", yticks=[0, 1], yticklabels=["poor (0)", "good (1)"])
    axes.set_ylim(-0.2, 1.2)
    axes.legend(loc="lower right")


@figure
def line(fit, x, y):
    axes = _patients(x, y, "The best straight line leaves the range of probabilities")
    label, colour, _ = CURVES["line_fit"]
    axes.plot(ACROSS, fit.x[0] + fit.x[1] * ACROSS, color=colour, label=label)
    for low, high in [(1, 1.3), (-0.15, 0)]:
        axes.axhspan(low, high, color=GREY, alpha=0.15, linewidth=0)
    axes.text(3.1, 1.15, "Impossible: above 1", va="center")
    axes.set_ylim(-0.15, 1.3)
    axes.legend(loc="lower right", bbox_to_anchor=(1, 0.12))


@figure
def sigmoid(inv_logit):
    z = np.linspace(-10, 10, 200)
    _, axes = plt.subplots(figsize=(7, 3))
    axes.plot(z, inv_logit(z), color=BLUE)
    axes.plot([-10, 0, 0], [0.5, 0.5, 0], ":", color=GREY, linewidth=1)
    for end in (-7.5, 7.5):
        axes.text(end, np.clip(inv_logit(end), 0.08, 0.9), "nearly flat", ha="center", va="center")
    axes.set(title="Your sigmoid", xlabel="Log odds, z", ylabel="Probability", yticks=[0, 0.5, 1])


@figure
def fits(params2pps, x, y, **results):
    axes = _patients(x, y, "Fitted models of appetite")
    for name, fit in results.items():
        label, colour, style = CURVES[name]
        c, s = fit.x
        predicted = c + s * ACROSS if name == "line_fit" else params2pps(c, s, ACROSS.copy())
        cost = "" if "ml_fit" in results else f": {fit.fun:.3f}"
        axes.plot(ACROSS, predicted, style, color=colour, label=label + cost)
    axes.legend(loc="lower right", bbox_to_anchor=(1, 0.08))


@figure
def cost_curves(cost_curve, line_cost, sigmoid_cost, line_fit, rmse_fit, x, y):
    panels = plt.figure(figsize=(8.5, 5.6)).subplot_mosaic("ab;cc", height_ratios=[2, 3])
    c, s = line_fit.x
    intercepts, slopes = c + np.linspace(-3, 3, 121), s + np.linspace(-0.22, 0.22, 121)
    panels["a"].plot(intercepts, cost_curve(line_cost, intercepts, s, x, y), color=ORANGE)
    panels["a"].set(title="Straight line, at its best slope", xlabel="Intercept")
    panels["b"].plot(
        slopes, [line_cost(np.array([c, each]), x, y) for each in slopes], color=ORANGE
    )
    panels["b"].set(title="Straight line, at its best intercept", xlabel="Slope")

    intercepts = np.linspace(-65, 20, 341)
    best = rmse_fit.x[1]
    for slope, label, colour, style in [
        (best, f"Slope {best:.2f}, the best", BLUE, "-"),
        (3, "Slope 3", RED, "--"),
    ]:
        costs = cost_curve(sigmoid_cost, intercepts, slope, x, y)
        panels["c"].plot(intercepts, costs, style, color=colour, label=label)
    panels["c"].plot(rmse_fit.x[0], rmse_fit.fun, "o", color=INK, label="Your rmse_fit")
    panels["c"].text(11, costs[-1] + 0.04, "plateau", ha="center")
    panels["c"].text(-60, costs[0] - 0.09, "plateau", ha="center")
    panels["c"].set(title="Sigmoid", xlabel="Intercept")
    panels["c"].legend(loc="lower left")
    for axes in panels.values():
        axes.set(ylabel="RMSE", ylim=(0, None))


@figure
def reveal(prediction, stuck_fit, rmse_fit):
    happened = 1 if stuck_fit.fun < rmse_fit.fun + 1e-4 else 3 if stuck_fit.success else 2
    if prediction is not None:
        print(f"You predicted {prediction}. What happened was {happened}.\n")
    table(rmse_fit=rmse_fit, stuck_fit=stuck_fit)


@figure
def verdicts(is_stuck, **results):
    best = min(fit.fun for fit in results.values())
    for name, fit in results.items():
        print(f"is_stuck({name}, {best:.4f}) gives {is_stuck(fit, best)}")


@figure
def likelihood_curve(cost_curve, rmse_cost, ml_cost, x, y):
    intercepts, slope = np.linspace(-30, 15, 181), 0.8
    _, panels = plt.subplots(1, 2, figsize=(9, 3.2))
    for axes, cost, name, title, colour in [
        (panels[0], rmse_cost, "RMSE", "RMSE levels off", BLUE),
        (panels[1], ml_cost, "Negative log likelihood", "The likelihood cost keeps rising", GREEN),
    ]:
        axes.plot(intercepts, cost_curve(cost, intercepts, slope, x, y), color=colour)
        axes.set(title=title, xlabel=f"Intercept (slope fixed at {slope})", ylabel=name)
        axes.set_ylim(0, None)


def scene(x, y, named):
    return explorer.Scene(
        "Where does minimize end up?",
        x,
        y,
        "Hemoglobin (g/dL)",
        "P(good appetite)",
        explorer.Window(np.arange(-18, 15), np.arange(-2, 3.6, 0.25)),
        named,
        "Data: Rubini, Soundarapandian and Eswaran (2015), Chronic Kidney Disease, UCI, CC BY 4.0.",
    )


@figure
def explore(inv_logit, rmse_cost, ml_cost, x, y):
    costs = {"Your RMSE": rmse_cost, "Your likelihood cost": ml_cost}
    explorer.show(scene(x, y, [(6, 2.5), (6, 3), (-7, 0.8)]), inv_logit, costs)
