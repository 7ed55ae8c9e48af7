"""Lab 1 notebooks as students really write them. Each is right in its author's Jupyter."""

import json

from helpers import lab1_with, solution, with_cells
from logitlab.bank import with_answers

SIGMOID = "def inv_logit(z):\n    return 1 / (1 + np.exp(-z))"
FIT = "minimize(rmse_any_line, [-0.5, 0.1], args=(hemoglobin, appetite_d))"
GRID = (
    "c, s = np.meshgrid(np.linspace(-9, 9, 300), np.linspace(-3, 3, 300))\n"
    "z = c[:, :, None] + s[:, :, None] * hemoglobin\n"
    "p = 1 / (1 + np.exp(-z))\n"
    "errors = appetite_d - p\n"
    "squares = errors**2\n"
    "grid = np.sqrt(squares.mean(axis=2))"
)


def busy(seconds):
    """A statement that computes for so long, however fast the machine is."""
    clock = "__import__('time').thread_time"
    return f"for _end in [{clock}() + {seconds}]:\n    while {clock}() < _end: pass"


def changed(holding, change):
    """The solution, with `change(cells, index)` done to the code cell that holds this text."""
    notebook = json.loads(solution())
    cells = notebook["cells"]
    code = (n for n, c in enumerate(cells) if c["cell_type"] == "code")
    change(cells, next(n for n in code if holding in "".join(cells[n]["source"])))
    return json.dumps(notebook).encode()


def before(holding, *sources):
    def insert(cells, at):
        new = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
        cells[at:at] = [{**new, "id": f"new-{n}", "source": s} for n, s in enumerate(sources)]

    return changed(holding, insert)


def sigmoid(source):
    return lab1_with(q04_inv_logit=source)


def after_cells(first, question, source):
    return with_cells(lab1_with(**{question: source}), first=first)


MODULE = f"%%writefile mine.py\nimport numpy as np\n{SIGMOID}"
RIGHT = {
    "scikit-learn": lambda: lab1_with(
        q02_rmse_any_line="from sklearn.metrics import mean_squared_error as mse\n"
        "def rmse_any_line(c_s, x, y):\n    return mse(y, c_s[0] + c_s[1] * x) ** 0.5"
    ),
    "tqdm": lambda: lab1_with(
        q08_cost_curve="from tqdm.auto import tqdm\ndef cost_curve(f, cs, s, x, y):\n"
        "    return [f(np.array([c, s]), x, y) for c in tqdm(cs)]"
    ),
    "an unused import beside a used one": lambda: sigmoid(
        "import not_installed as ni, math\ndef inv_logit(z):\n    return 1 / (1 + math.e**-z)"
    ),
    "%%writefile and import": lambda: after_cells(
        MODULE, "q04_inv_logit", "from mine import inv_logit"
    ),
    "%%writefile and %run": lambda: after_cells(MODULE, "q04_inv_logit", "%run mine.py"),
    "await": lambda: lab1_with(
        q03_line_fit="import asyncio\nasync def fit():\n    await asyncio.sleep(0.01)\n"
        f"    return await asyncio.to_thread(lambda: {FIT})\nline_fit = await fit()"
    ),
    "__future__": lambda: after_cells(
        "from __future__ import annotations",
        "q04_inv_logit",
        SIGMOID.replace("(z):", "(z: Unknown) -> Unknown:"),
    ),
    **{
        pool: lambda pool=pool, module=module: lab1_with(
            q08_cost_curve=f"from {module} import {pool}\ndef cost_curve(f, cs, s, x, y):\n"
            f"    with {pool}(64) as pool:\n"
            "        return list(pool.map(lambda c: f(np.array([c, s]), x, y), cs))"
        )
        for module, pool in [
            ("multiprocessing.pool", "ThreadPool"),
            ("multiprocessing", "Pool"),
            ("concurrent.futures", "ThreadPoolExecutor"),
        ]
    },
    "joblib": lambda: lab1_with(
        q08_cost_curve="from joblib import Parallel, delayed\ndef cost_curve(f, cs, s, x, y):\n"
        "    return Parallel(n_jobs=2)(delayed(f)(np.array([c, s]), x, y) for c in cs)"
    ),
    "%prun": lambda: lab1_with(q03_line_fit=f"%prun line_fit = {FIT}"),
    "%prun with options": lambda: lab1_with(q03_line_fit=f"%prun -q -s time line_fit = {FIT}"),
    "the last value": lambda: with_answers(
        before("line_fit = ", FIT), [("q03_line_fit", "line_fit = _")]
    ),
    "%pylab": lambda: sigmoid("%pylab inline\n" + SIGMOID.replace("np.", "")),
    "a bare pip": lambda: before("def inv_logit", "pip install seaborn"),
    "a grid below the answer": lambda: sigmoid(f"{SIGMOID}\n{GRID}"),
    "a hoard above an answer that needs memory": lambda: sigmoid(
        f"hoard = np.ones(36_000_000)\none = np.ones(20_000_000).mean()\n{SIGMOID} * one"
    ),
    "no set-up cell": lambda: changed("from labkit import", list.pop),
    "no data cell": lambda: changed("pd.read_csv", list.pop),
}

# What the grader cannot do, and the question that shows it.
REFUSED = {
    "a package that it lacks": lambda: sigmoid(f"import not_installed as np2\n{SIGMOID} * np2.one"),
    "a file beside the notebook": lambda: sigmoid("from helpers import inv_logit"),
    "a write outside the folder": lambda: sigmoid(
        SIGMOID.replace("return", "open('../calls.log', 'a').close()\n    return")
    ),
    "another program": lambda: sigmoid(
        SIGMOID.replace("return", "__import__('subprocess').run(['true'])\n    return")
    ),
    "a text cell": lambda: changed(
        "def inv_logit", lambda cells, at: cells[at].update(cell_type="markdown")
    ),
}
