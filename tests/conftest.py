import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from labkit.runner.launcher import ONE_THREAD
from logitlab import kit
from logitlab.files import write_tree
from logitlab.sandbox import Landlocked

os.environ.update(ONE_THREAD)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def judge():
    """Lab 1's judge, confined as `logitlab grade` confines it."""
    from helpers import built
    from logitlab.judge import open_judge

    if sys.platform != "linux":
        pytest.skip("confinement needs Linux")
    with open_judge(built("lab1").autograder, Landlocked(), jobs=2) as opened:
        yield opened


@pytest.fixture
def grade(judge):
    from logitlab.bank import as_notebook

    def graded(ipynb):
        [(_, result)] = judge.grade([(0, as_notebook(ipynb))])
        return result

    return graded


@pytest.fixture
def impatient(monkeypatch):
    """A one-second limit on each step, so that tests of endless loops end soon."""
    from labkit.runner import limits

    monkeypatch.setattr(limits, "step_seconds", lambda spent: 1.0)


@pytest.fixture
def heat(tmp_path):
    """The folder of the tutorial's two-question lab."""
    from tutorial import saved_files

    folder = tmp_path / "course/heat"
    write_tree(folder, {name: text.encode() for name, text in saved_files("heat").items()})
    return folder


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """An environment in which `python -m logitlab` is an installed copy, not the checkout."""
    site = tmp_path_factory.mktemp("site")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", site, kit.ROOT], check=True)
    return {**os.environ, "PYTHONPATH": str(site)}


@pytest.fixture(scope="module")
def tab():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    flags = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser.new_page()
        browser.close()
