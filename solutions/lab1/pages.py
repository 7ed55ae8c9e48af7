"""What `logitlab build` writes for the lecturer, beside the zips."""

import runpy
from pathlib import Path

from labkit import explorer


def pages(names):
    scene = runpy.run_path(str(Path(__file__).with_name("plots.py")))["scene"]
    # It opens on a start that works, so that projecting it spoils no prediction.
    starts = [(-7, 0.8), (6, 2.5), (6, 3)]
    costs = {"RMSE": names["rmse_logit_cost"], "Negative log likelihood": names["ml_logit_cost"]}
    patients = scene(names["hemoglobin"], names["appetite_d"], starts)
    return {"explorer.html": explorer.page(patients, names["inv_logit"], costs)}
