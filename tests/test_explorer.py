"""The explorer replays SciPy's own runs, copes with students' functions, and works in a browser."""

import base64
import json
import math
import re
import zlib
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from scipy.optimize import minimize
from scipy.special import expit

from labkit.explorer import Scene, Window, page, show, survey
from logitlab import kit
from markkit.reference import quietly

PATIENTS = pd.read_csv(kit.ROOT / "data/ckd_clean.csv")
X, Y = PATIENTS["Hemoglobin"].to_numpy(), (PATIENTS["Appetite"] == "good").to_numpy().astype(int)
WINDOW = Window([-12, -6, 0, 6, 12], [-1, 0, 1, 2, 3])
SCENE = Scene("<Starts>", X, Y, "Hemoglobin", "Chance", WINDOW, [(6, 2.5), (6, 3), (-7, 0.8)])


def rmse(c_s, x, y):
    return np.sqrt(np.mean((y - expit(c_s[0] + c_s[1] * x)) ** 2))


def likelihood(c_s, x, y):
    p = expit(c_s[0] + c_s[1] * x)
    return -np.log(np.where(y == 1, p, 1 - p)).sum()


COSTS = {"RMSE": rmse, "Likelihood": likelihood}


def unpacked(text):
    packed = re.search(r'PACKED = "(.*?)"', text)[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def test_every_replay_ends_as_minimize_does():
    data = unpacked(page(SCENE, expit, COSTS))
    assert len(data["starts"]) == 27
    for drawn, cost in zip(data["costs"], COSTS.values(), strict=True):
        for start, (_, success, _, path) in zip(data["starts"], drawn["runs"], strict=True):
            real = quietly(minimize, cost, start, args=(X, Y))
            assert (success, len(path) - 1) == (real.success, real.nit)
            assert path[0][:2] == start
            assert path[-1][:2] == pytest.approx(real.x, abs=0.006)
            assert float(path[-1][2]) == pytest.approx(real.fun, rel=1e-3)
    named = [[run[0] for run in drawn["runs"][:3]] for drawn in data["costs"]]
    assert named == [["silent", "silent", "best"], ["best", "loud", "best"]]


def test_the_page_is_reproducible_and_needs_nothing_else():
    text = page(SCENE, expit, COSTS)
    assert text == page(SCENE, expit, COSTS)
    assert re.findall(r"https?://[^\"]*", text) == ["http://www.w3.org/2000/svg"]
    assert "&lt;Starts&gt;" in text
    assert "Math.exp" not in text


def test_a_cost_that_raises_far_out_or_alters_its_arguments_is_still_mapped():
    def careless(c_s, x, y):
        x *= c_s[1]
        return -sum(map(math.log, np.abs(1 - y - expit(c_s[0] + x))))

    [drawn] = unpacked(page(replace(SCENE, x=X.copy()), expit, {"Mine": careless}))["costs"]
    assert drawn["runs"][1][:3] == ["loud", False, "ValueError"]
    assert drawn["best"] == pytest.approx([-7.292, 0.7992, 29.17], rel=1e-3)


def test_a_broken_cost_raises_its_own_error():
    with pytest.raises(ValueError, match="too many values"):
        page(SCENE, expit, {"Mine": lambda c_s, x, y: [a for a, _ in [x]]})


def test_a_slow_cost_gets_a_coarser_map_or_a_reason(monkeypatch):
    calls = []
    monkeypatch.setattr(survey.time, "monotonic", lambda: len(calls))

    def surveyed(allowed):
        return survey.survey(lambda at: calls.append(at) or rmse(at, X, Y), WINDOW, [], allowed)

    assert len(surveyed(math.inf).runs) == 25
    assert len(surveyed(len(calls) - 10).runs) == 9
    with pytest.raises(TimeoutError, match="too slow"):
        surveyed(10)


@pytest.mark.slow
def test_by_mouse_keyboard_and_touch_from_disk(tab, tmp_path):
    (tmp_path / "explorer.html").write_text(page(SCENE, expit, COSTS), encoding="utf-8")
    tab = tab.context.browser.new_page(
        viewport={"width": 600, "height": 900}, has_touch=True, color_scheme="dark", offline=True
    )
    errors = []
    tab.on("pageerror", lambda error: errors.append(error))
    tab.goto((tmp_path / "explorer.html").as_uri())
    verdicts, rmse_map = tab.locator(".verdict h3"), tab.locator(".map").first
    expect(verdicts).to_have_text(["Stuck, yet claims success", "Reached the best fit"])
    expect(tab.locator("html")).to_have_class("dark")

    rmse_map.press("ArrowUp")
    expect(verdicts.last).to_have_text("Failed, and said so")
    expect(tab.locator(".verdict dd").nth(6)).to_have_text("inf")

    tab.get_by_role("button", name="Show every start").click()
    marks = rmse_map.locator(".overlay use")
    for index, press, start in [
        (10, tab.mouse.click, "[0, 0]"),
        (4, tab.touchscreen.tap, "[-6, -1]"),
    ]:
        box = marks.nth(index).bounding_box()
        press(box["x"], box["y"])
        expect(rmse_map).to_contain_text(start)
    assert sum(map(int, tab.locator(".tally b").all_inner_texts())) == 2 * marks.count()

    tab.get_by_role("button", name="[-7, 0.8]").click()
    expect(tab.locator(".fit").first).to_contain_text("cost 0.2468")
    tab.get_by_role("slider").fill("0")
    expect(tab.locator(".fit").first).to_contain_text(f"cost {rmse([-7, 0.8], X, Y):.4f}")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 600
    assert not errors


@pytest.mark.slow
def test_in_a_notebook_it_takes_the_theme_and_the_height_that_it_needs(tab, monkeypatch):
    shown = {}
    monkeypatch.setattr("IPython.display.display", lambda bundle, raw: shown.update(bundle))
    show(SCENE, expit, COSTS)
    tab.set_content(f'<body style="color: white">{shown["text/html"]}')
    inner = tab.frame_locator("iframe").locator("html")
    expect(inner).to_have_class("framed dark")
    expect(tab.get_by_text("No map above?")).to_have_count(0)
    tab.evaluate("document.body.style.color = 'black'")
    expect(inner).to_have_class("framed")
    spare = tab.locator("iframe").bounding_box()["height"] - inner.bounding_box()["height"]
    assert 0 <= spare <= 2
