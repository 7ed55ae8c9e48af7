"""A Gradescope zip that 1.0.0 built gives the marks that 1.0.0 gave. Never regenerate these."""

from pathlib import Path

import pandas as pd
import pytest

from helpers import run_logitlab

STORED = Path(__file__).parent / "fixtures/zip-1"


@pytest.mark.every_python
def test_a_format_1_zip_gives_the_marks_that_it_always_gave(tmp_path):
    lab, notebooks = STORED / "lab1-gradescope.zip", STORED / "notebooks.zip"
    run = run_logitlab("grade", lab, notebooks, "--out", tmp_path / "out")
    assert run.returncode == 0, run.stderr
    then = pd.read_csv(STORED / "marks.csv", index_col="student")
    now = pd.read_csv(tmp_path / "out/grades.csv", index_col="student")
    assert now[then.columns].to_dict() == then.to_dict()
