"""A student in JupyterLab, in a real browser, from the student zip to a graded upload."""

import io
import socket
import subprocess
import sys
import time
import zipfile

import pytest
from playwright.sync_api import expect

from helpers import built
from logitlab.build import release_files
from logitlab.intake import Source, read_upload, written_answers

PATIENCE = 90_000  # milliseconds


@pytest.fixture
def jupyterlab(tmp_path):
    zipfile.ZipFile(io.BytesIO(release_files(built("lab1"))["lab1-student.zip"])).extractall(
        tmp_path
    )
    (tmp_path / "lab1/lab1.ipynb").rename(tmp_path / "lab1/mine.ipynb")
    settings = tmp_path / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"windowingMode": "none"}')  # so that every cell is in the page
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
        "--IdentityProvider.token=test",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        f"--LabApp.user_settings_dir={tmp_path / 'settings'}",
        f"--LabApp.workspaces_dir={tmp_path / 'workspaces'}",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options], cwd=tmp_path / "lab1"
    ) as server:
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/lab/tree/mine.ipynb?token=test"
        server.terminate()


def test_from_the_zip_to_the_upload_without_ever_saving(jupyterlab, tab, judge, tmp_path):
    def run(holding, typed=None):
        cell = tab.locator(".jp-Cell", has_text=holding).first
        if "jp-MarkdownCell" in cell.get_attribute("class"):
            cell.dblclick()
        cell.locator(".cm-content").click()
        if typed:
            tab.keyboard.press("Control+a")
            tab.keyboard.insert_text(typed)
        tab.keyboard.press("Control+Enter")

    def shows(text):
        expect(tab.locator(".jp-OutputArea", has_text=text)).to_be_visible(timeout=PATIENCE)

    tab.goto(jupyterlab)
    expect(tab.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=PATIENCE)
    run("from labkit import")
    shows("Set-up is complete")
    run("pd.read_csv")
    run("appetite_d = ...", 'appetite_d = np.where(appetite == "poor", 1, 0)')
    run('check("q01')
    shows("You have 1 for poor and 0 for good")
    run("appetite_d = np", 'appetite_d = np.where(appetite == "good", 1, 0)')
    run('check("q01')
    shows("passes the public check")
    run("Type your answer here", "Success means only that the ground was level.")
    run("grader.submit()")
    shows("Your saved written answer has 8 words")

    handed_in = Source.of("upload.zip", (tmp_path / "lab1/lab1-submission.zip").read_bytes())
    notebook = read_upload([handed_in], judge.manifest).notebook
    [(_, result)] = judge.grade([(0, notebook)])
    assert result.score == 3
    assert (
        "ground was level" in written_answers(notebook, judge.manifest.written)["q18_explanation"]
    )
