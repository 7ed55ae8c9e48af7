import os
import shutil
import sys

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from logitlab.sandbox.launcher import ONE_THREAD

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
    with open_judge(built("lab1").autograder, "landlock", jobs=2) as opened:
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
    from logitlab.sandbox import limits

    monkeypatch.setattr(limits, "step_seconds", lambda spent: 1.0)


@pytest.fixture(scope="module")
def tab():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    flags = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser.new_page()
        browser.close()
