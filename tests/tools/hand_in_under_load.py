"""Hand in many times from real JupyterLab while every core is busy, and check each upload.

python -m pytest -s tests/tools/hand_in_under_load.py
"""

import os
import subprocess
import sys
from contextlib import ExitStack

from test_jupyterlab import Screen, jupyterlab  # noqa: F401

TIMES = 40


def test_every_upload_holds_the_essay_on_screen(jupyterlab, tab, tmp_path):  # noqa: F811
    screen, essay = Screen(tab, jupyterlab, tmp_path / "lab1"), "Type your answer here"
    with ExitStack() as stack:
        for _ in range(os.cpu_count()):
            stack.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
        for number in range(TIMES):
            screen.hand_in(essay, essay := f"Draft {number} of the essay.")
            assert tab.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
