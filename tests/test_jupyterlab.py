"""A student in JupyterLab and Notebook 7, in a real browser, from the zip to a graded upload."""

import io
import shutil
import socket
import subprocess
import sys
import time
import zipfile

import pytest
from playwright.sync_api import expect

from helpers import KERNEL_ENV, built
from labkit.written import written_answers
from logitlab.files import zipped
from logitlab.intake import Source, read_upload

pytestmark = pytest.mark.slow
PATIENCE = 90_000  # milliseconds


@pytest.fixture
def jupyterlab(tmp_path):
    folder = tmp_path / "lab1"
    zipfile.ZipFile(io.BytesIO(zipped(built("lab1").student))).extractall(folder)
    (folder / "lab1.ipynb").rename(folder / "mine.ipynb")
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
        *(f"--{app}.expose_app_in_browser=True" for app in ("LabApp", "JupyterNotebookApp")),
    ]
    env = KERNEL_ENV | {
        "JUPYTERLAB_SETTINGS_DIR": str(tmp_path / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(tmp_path / "workspaces"),
    }
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=folder, env=env) as server:
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/lab/tree/mine.ipynb?token=test"
        server.terminate()


class Screen:
    def __init__(self, tab, url, folder):
        self.tab, self.folder = tab, folder
        self.upload = folder / "lab1-submission.zip"
        tab.goto(url)
        idle = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus"
        tab.wait_for_function(f"{idle} == 'idle'", timeout=PATIENCE)
        self.run("from labkit import")
        self.shows("Set-up is complete")

    def run(self, holding, typed=None):
        cell = self.tab.locator(".jp-Cell:visible", has_text=holding).first
        if "jp-MarkdownCell" in cell.get_attribute("class"):
            cell.dblclick()
        cell.locator(".cm-content").click()
        if typed:
            self.tab.keyboard.press("Control+a")
            self.tab.keyboard.insert_text(typed)
        self.tab.keyboard.press("Control+Enter")

    def shows(self, text):
        expect(self.tab.locator(".jp-OutputArea", has_text=text)).to_have_count(1, timeout=PATIENCE)

    def command(self, name, **arguments):
        self.tab.evaluate("([n, a]) => { jupyterapp.commands.execute(n, a) }", [name, arguments])

    def hand_in(self, old, essay, meanwhile=lambda: None):
        """Replace the essay, run the last cell without saving, and read the upload."""
        self.run(old, essay)
        self.run("grader.submit()")
        meanwhile()
        self.shows(f'ends "{essay}"')
        manifest = built("lab1").manifest
        notebook = read_upload([Source.of("up.zip", self.upload.read_bytes())], manifest).notebook
        assert written_answers(notebook, manifest.written) == {"q18_explanation": essay}
        return notebook


def test_from_the_zip_to_the_upload_without_ever_saving(jupyterlab, tab, judge, tmp_path):
    screen = Screen(tab, jupyterlab, tmp_path / "lab1")
    screen.run("pd.read_csv")
    screen.run("appetite_d = ...", 'appetite_d = np.where(appetite == "poor", 1, 0)')
    screen.run('check("q01')
    screen.shows("You have 1 for poor and 0 for good")
    screen.run("appetite_d = np", 'appetite_d = np.where(appetite == "good", 1, 0)')
    screen.run('check("q01')
    screen.shows("passes the public check")
    notebook = screen.hand_in("Type your answer here", "The ground was level.")
    [(_, result)] = judge.grade([(0, notebook)])
    assert result.score == 3

    # Renamed, and duplicated under the old name, which is the one that the kernel still has.
    tab.evaluate("jupyterapp.shell.currentWidget.context.rename('renamed.ipynb')")
    shutil.copy(screen.folder / "renamed.ipynb", screen.folder / "mine.ipynb")
    screen.hand_in("The ground was level.", "Written after the copy.")

    # Another tab is in front by the time that the last cell runs.
    screen.run('check("q02', "import time; time.sleep(3)")
    screen.hand_in(
        "Written after the copy.",
        "Written before the switch.",
        lambda: screen.command("docmanager:open", path="requirements.txt"),
    )
    screen.command("docmanager:open", path="renamed.ipynb")

    # Each save takes longer than 1.0.0 would wait.
    def slowly(route):
        time.sleep(6 * (route.request.method == "PUT"))
        route.continue_()

    tab.route("**/api/contents/renamed.ipynb*", slowly)
    screen.hand_in("Written before the switch.", "Saved slowly.")
    tab.unroute_all()

    # The cell no longer sets the name, and the kernel still has the old value.
    screen.run("appetite_d = np", "appetite = appetite")
    screen.run('check("q01')
    screen.shows("its cell no longer sets that name")


def test_notebook_7_and_a_save_by_hand_or_not_at_all(jupyterlab, tab, tmp_path):
    screen = Screen(tab, jupyterlab.replace("lab/tree", "notebooks"), tmp_path / "lab1")
    screen.hand_in("Type your answer here", "From Notebook 7.")

    # As in VS Code, where nothing can save on the student's behalf.
    def save_when_asked():
        screen.shows("press Ctrl+S")
        assert not screen.upload.exists()
        tab.keyboard.press("Control+s")

    screen.run('check("q02', "import sys; sys.modules['ipylab'] = None")
    screen.hand_in("From Notebook 7.", "Saved by hand.", save_when_asked)

    screen.run('check("q03', "import labkit.handin.capture as c; c.PATIENCE = 1")
    screen.run("Saved by hand.", "Never saved.")
    screen.run("grader.submit()")
    screen.shows("No upload was made")
    assert not screen.upload.exists()
