"""Make the README's two pictures again, from lab 1's solution and two of its bank's answers."""

import runpy
import shutil
import sys
import tempfile
from pathlib import Path

import matplotlib.pyplot as plt
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import built, run_logitlab, solution, solution_globals
from logitlab import kit
from logitlab.bank import read_bank, with_answers

IMAGES = kit.ROOT / "docs/images"
IMAGES.mkdir(exist_ok=True)

names = solution_globals(built("lab1"))
arguments = [names[n] for n in ("rmse_logit_cost", "ml_logit_cost", "hemoglobin", "appetite_d")]
plt.switch_backend("agg")
runpy.run_path(kit.lab_folder("lab1") / "plots.py")["surfaces"](*arguments)
plt.savefig(IMAGES / "stuck.png", dpi=100)

wanted = [("q04_inv_logit", "Odds"), ("q13_ml_logit_cost", "Mean for sum")]
answers = [
    (s.question, s.source) for s in read_bank(built("lab1")) if (s.question, s.title) in wanted
]
with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    Path(folder, "sample.ipynb").write_bytes(with_answers(solution(), answers))
    run_logitlab("grade", "lab1", "sample.ipynb", "--out", "out", cwd=folder).check_returncode()
    flags = ["--disable-background-networking", "--disable-component-update"]
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
    tab = browser.new_page(viewport={"width": 1100, "height": 900})
    tab.goto(Path(folder, "out/students/sample/feedback.html").as_uri())
    tab.locator("main .stack").first.screenshot(path=IMAGES / "feedback.png")
