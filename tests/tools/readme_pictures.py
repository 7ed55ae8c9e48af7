"""Make the README's pictures again, from lab 1: the explorer, a notebook and a feedback page."""

import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import blank, built, run_logitlab, solution
from logitlab import kit
from logitlab.bank import as_notebook, read_bank, with_answers
from test_jupyterlab import PATIENCE, jupyterlab

IMAGES = kit.ROOT / "docs/images"


def explorer(tab, folder):
    run_logitlab("build", "lab1", "--out", folder).check_returncode()
    tab.goto((folder / "lab1/explorer.html").as_uri())
    tab.get_by_role("button", name="[6, 2.5]").click()
    tab.get_by_role("button", name="Show every start").click()
    tab.locator("body").screenshot(path=IMAGES / "explorer.png")


def notebook(tab, folder):
    """A student who has the sigmoid's sign wrong, in JupyterLab."""
    [stub] = [cell for cell in as_notebook(blank()).cells if cell.id == "q04_inv_logit"]
    answer = stub.source.replace("    ...", "    return 1 / (1 + np.exp(z))")
    with contextmanager(jupyterlab.__wrapped__)(folder) as address:
        (folder / "lab1/mine.ipynb").write_bytes(with_answers(blank(), [(stub.id, answer)]))
        tab.set_viewport_size({"width": 1000, "height": 1400})
        tab.goto(address)
        expect(tab.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=PATIENCE)
        tab.keyboard.press("Control+b")  # closes the side bar
        for holding in ("from labkit import", "def inv_logit", 'check("q04', "plots.sigmoid"):
            last = tab.locator(".jp-CodeCell", has_text=holding).first
            last.locator(".cm-content").click()
            tab.keyboard.press("Control+Enter")
        expect(last.locator(".jp-RenderedImage img")).to_be_visible(timeout=PATIENCE)
        first = tab.locator(".jp-MarkdownCell", has_text="From log odds to probability").first
        tab.locator(".jp-MarkdownCell").first.click()  # so that no cell in view is selected
        first.evaluate("cell => cell.scrollIntoView()")
        tab.wait_for_timeout(1000)
        top, bottom = first.bounding_box(), last.bounding_box()
        clip = {**top, "height": bottom["y"] + bottom["height"] - top["y"]}
        tab.screenshot(path=IMAGES / "notebook.png", clip=clip)


def feedback(tab, folder):
    wanted = [("q04_inv_logit", "Odds"), ("q13_ml_logit_cost", "Mean for sum")]
    bank = read_bank(built("lab1"))
    answers = [(s.question, s.source) for s in bank if (s.question, s.title) in wanted]
    (folder / "sample.ipynb").write_bytes(with_answers(solution(), answers))
    run_logitlab("grade", "lab1", "sample.ipynb", "--out", "out", cwd=folder).check_returncode()
    tab.set_viewport_size({"width": 1100, "height": 900})
    tab.goto((folder / "out/students/sample/feedback.html").as_uri())
    tab.locator("main .stack").first.screenshot(path=IMAGES / "feedback.png")


with sync_playwright() as playwright:
    flags = ["--disable-background-networking", "--disable-component-update"]
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
    for picture in (explorer, notebook, feedback):
        with tempfile.TemporaryDirectory() as name:
            tab = browser.new_page(viewport={"width": 1200, "height": 800}, reduced_motion="reduce")
            picture(tab, Path(name))
