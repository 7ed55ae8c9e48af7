import functools
import json
import os
import subprocess
import sys
import zipfile

import jupytext
import msgspec
import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbconvert import PythonExporter

import fake_lab
import helpers
from labkit.notebook import Cell, Notebook, Unreadable
from lms import write_files, zip_of
from logitlab.intake import Source, folder_sources, limits, read_upload, written_answers
from logitlab.manifest import Manifest

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
TOY = fake_lab.MANIFEST
WORK = fake_lab.notebook().encode()
OTHER_WORK = fake_lab.notebook(cost=fake_lab.SUMMED).encode()
STUBS = {"inv_logit": "def inv_logit(z):\n    ...", "cost": "def cost(e):\n    ..."}
UNWRITTEN = {"why": fake_lab.PLACEHOLDER, "fix": fake_lab.PLACEHOLDER}
BLANK = fake_lab.notebook(**STUBS, **UNWRITTEN, choice="choice = ...").encode()
DRAFT = fake_lab.notebook(**UNWRITTEN, choice="choice = ...").encode()
OTHER_LAB = fake_lab.notebook(cost="", choice="").replace(": toy", ": lab9").encode()
SCRIPT = "\n\n".join(fake_lab.RIGHT.values()).encode()


def upload(files, manifest=TOY):
    return read_upload([Source.of(name, content) for name, content in files.items()], manifest)


def code(notebook):
    return [cell.source for cell in notebook.cells if cell.kind == "code"]


def nested(files, depth):
    for _ in range(depth):
        files = {"a.zip": zip_of(files)}
    return files


def with_output(raw):
    return WORK.replace(b'"metadata": {}', b'"outputs": [' + raw + b"]", 1)


@functools.cache
def lab1():
    return msgspec.json.decode(helpers.built("lab1").autograder["lab.json"], type=Manifest)


AS_THEY_COME = {
    "renamed": {"my work (2).IPYNB": WORK},
    "saved by a browser": {"toy.ipynb.json": WORK, "notes.txt": b"hello"},
    "odd ending": {"toy.final": WORK},
    "byte-order mark": {"a.ipynb": b"\xef\xbb\xbf" + WORK},
    "UTF-16": {"a.ipynb": WORK.decode().encode("utf-16")},
    "no metadata": {"a.ipynb": json.dumps({"cells": json.loads(WORK)["cells"]}).encode()},
    "conda kernel": {"a.ipynb": WORK[:-1] + b', "metadata": {"kernelspec": {"name": "conda-x"}}}'},
    "no marker": {"a.ipynb": WORK.replace(b"<!-- logitlab: toy -->", b"")},
    "pasted into another lab": {"a.ipynb": WORK.replace(b": toy", b": lab9")},
    "Windows line ends": {"a.ipynb": WORK.replace(b"\\n", b"\\r\\n")},
    "NaN in an output": {"a.ipynb": with_output(b"NaN")},
    "half an emoji in an output": {"a.ipynb": with_output(rb'"\ud83d"')},
    "nested zips": nested({"x/../a.ipynb": WORK}, limits.MAX_ZIP_DEPTH),
    "Mac zip": nested({"t/a.ipynb": WORK, "__MACOSX/t/._a.ipynb": b"\0\5"}, 1),
    "checkpoint": nested({"a.ipynb": WORK, ".ipynb_checkpoints/a.ipynb": OTHER_WORK}, 1),
    "notebook beside its zip": {"a.ipynb": WORK, **nested({"a.ipynb": with_output(b"1")}, 1)},
    "untouched copy": {"a.ipynb": BLANK, "z.ipynb": WORK},
    "earlier save": {"a.ipynb": DRAFT, "z.ipynb": WORK},
    "stale export": {"a.py": SCRIPT.replace(b"mean", b"sum"), "z.ipynb": WORK},
    "script beside a blank": {"a.ipynb": BLANK, "z.py": SCRIPT},
    "scratch script": {"a.py": b"def cost(e):\n    return 0", "z.ipynb": WORK},
    "another lab too": {"a.ipynb": OTHER_LAB, "z.ipynb": WORK},
    "damaged copy": {"a.ipynb": WORK[:99], "z.ipynb": WORK, "z.ipynb.pdf": b"%PDF"},
}


@pytest.mark.parametrize("form", AS_THEY_COME)
def test_the_work_is_found_however_it_comes(form):
    assert code(upload(AS_THEY_COME[form]).notebook) == list(fake_lab.RIGHT.values())


def test_a_note_says_what_was_passed_over():
    found = upload({"a.ipynb": BLANK, "b.zip": zip_of({"z.ipynb": WORK})})
    assert found.filename == "b.zip/z.ipynb"
    assert found.notes == ("Graded b.zip/z.ipynb; a.ipynb has no answers in it.",)


def test_a_whole_lab_folder_gives_the_worked_notebook():
    folder = {**helpers.built("lab1").student, "mine.ipynb": helpers.solution()}
    assert upload(nested(folder, 1), lab1()).filename == "a.zip/mine.ipynb"


def locked():
    data = bytearray(zip_of({"a.ipynb": WORK}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


REFUSED = {
    "holds no files": {},
    "a.ipynb is empty": {"a.ipynb": b""},
    "a.ipynb is cut short": {"a.ipynb": WORK[:-40]},
    "b.ipynb is cut short": {"a.ipynb": BLANK, "b.ipynb": WORK[:-40]},
    "c.ipynb is cut short or damaged": {"c.ipynb": with_output(b"[" * 200_000)},
    "only a.pdf. Upload your completed toy.ipynb": {"a.pdf": b"%PDF-1.7"},
    "is a PDF under": {"a.ipynb": b"%PDF-1.7"},
    "is lab9, not toy": {"a.ipynb": OTHER_LAB},
    "has none of the questions": {"a.ipynb": b'{"cells": []}'},
    "different work in them: a.ipynb, b.ipynb": {"a.ipynb": WORK, "b.ipynb": OTHER_WORK},
    "2 versions": {"a.ipynb": WORK, "b.ipynb": fake_lab.notebook(why="Other words.").encode()},
    "a.zip is cut short": {"a.zip": zip_of({"a.ipynb": WORK})[:-30]},
    "password": {"a.zip": locked()},
    "unusual way": {"a.zip": zip_of({"a.ipynb": WORK}, zipfile.ZIP_BZIP2)},
    "5 zips inside": nested({"a.ipynb": WORK}, limits.MAX_ZIP_DEPTH + 1),
    "500 notebooks": {f"{n}.py": b"" for n in range(501)},
    "30 copies": {f"{n}.ipynb": WORK for n in range(31)},
    "50,000 files": {"a.zip": b"PK\x03\x04" + b"PK\x01\x02" * 50_001},
    "5,000 cells": {"a.ipynb": json.dumps({"cells": [{"cell_type": "raw"}] * 5001}).encode()},
    "2,000,000 characters": {"a.py": b"#" * 2_000_001},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        upload(REFUSED[cause])


def test_size_limits_count_what_a_zip_expands_to(monkeypatch):
    with pytest.raises(Unreadable, match="over the limit of 100 MB"):
        read_upload([Source("a.ipynb", limits.MAX_FILE_BYTES + 1, pytest.fail)], TOY)
    monkeypatch.setattr(limits, "MAX_EXPANDED_BYTES", 2_000_000)
    with pytest.raises(Unreadable, match="2 MB when unzipped"):
        upload(nested({f"{n}.txt": bytes(900_000) for n in range(3)}, 1))


def test_the_otter_log_is_never_opened():
    log = Source(".OTTER_LOG", 9, pytest.fail)
    assert read_upload([log, Source.of("a.ipynb", WORK)], TOY).notes == ()
    with pytest.raises(Unreadable):
        read_upload([log], TOY)


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
def test_links_and_pipes_are_not_opened(tmp_path):
    outside = write_files(tmp_path / "outside", {"a.ipynb": WORK})
    (folder := tmp_path / "submission").mkdir()
    (folder / "a.ipynb").symlink_to(outside / "a.ipynb")
    (folder / "more").symlink_to(outside)
    os.mkfifo(folder / "pipe.ipynb")
    with pytest.raises(Unreadable, match="is a link"):
        read_upload(folder_sources(folder), TOY)


def as_colab(notebook):
    parts = ['# -*- coding: utf-8 -*-\n"""lab1.ipynb\n\nAutomatically generated by Colab.\n"""']
    for cell in notebook.cells:
        text = cell.source.strip()
        parts.append(text if cell.cell_type == "code" else f'"""{text}\n"""')
    return "\n\n".join(parts)


@pytest.mark.parametrize(
    "export",
    [
        lambda notebook: PythonExporter().from_notebook_node(notebook)[0],
        lambda notebook: jupytext.writes(notebook, "py:percent"),
        as_colab,
    ],
    ids=["Jupyter", "VS Code", "Colab"],
)
def test_an_export_keeps_the_code_and_the_written_answer(export):
    original = upload({"a.ipynb": helpers.solution()}, lab1()).notebook
    script = export(nbformat.reads(helpers.solution().decode(), 4)).replace("\n", "\r\n").encode()
    found = upload({"a.py": script}, lab1()).notebook

    def lines(notebook):
        every = "\n".join(code(notebook)).splitlines()
        return [line for line in every if line.strip() and not line.startswith("#")]

    assert lines(found) == lines(original)
    for source in code(found):
        compile(source, "cell", "exec")
    assert written_answers(found, lab1().written) == written_answers(original, lab1().written)
    assert upload({"a.py": script, "b.ipynb": helpers.solution()}, lab1()).filename == "b.ipynb"


def test_a_plain_script_is_cut_only_between_statements():
    cells = [
        "def cost(e:\n    return (",
        'def inv_logit(z):\n    """It\'s\n\nflush left."""\n\n# why\n    return z',
        "if choice:\n    pass\n\nelse:\n    pass",
        'text = """\n\nquoted\n\n"""',
        "choice = [\n\n1,\n\n2]",
    ]
    assert code(upload({"a.py": "\n\n".join(cells).encode()}).notebook) == cells


START, END = "Explain.\n<!-- answer: w01_why -->", "<!-- end answer -->\n## Next"
SECOND = ["<!-- answer: w02_fix -->", "Restart.", END]


@pytest.mark.parametrize(
    ("texts", "answer"),
    [
        ([START, fake_lab.PLACEHOLDER, END], ""),
        ([START, "Type your answer here.", "", END], ""),
        ([START, "One.", "Two.", END], "One.\n\nTwo."),
        ([START, f"{fake_lab.PLACEHOLDER} Flat.", END], "Flat."),
        ([START, fake_lab.PLACEHOLDER, "Flat.", END], "Flat."),
        ([f"{START}\nOne.", f"Two.\n{END}"], "One.\n\nTwo."),
        ([START, "## Question 4\nFlat.", END], "## Question 4\nFlat."),
        ([START, fake_lab.PLACEHOLDER, END, START, "Flat.", END], "Flat."),
        ([START, "One.", "Two."], "One.\n\nTwo."),
        ([START, "Flat.", "## Hand it in"], "Flat."),
        (["One.", "Two.", END], "One.\n\nTwo."),
        (["### Why does it stick?\nExplain the **plateau**.", "Flat.", END], "Flat."),
        ([], ""),
    ],
)
def test_a_written_answer_is_found_without_cell_ids(texts, answer):
    cells = [Cell("code", "x = 1"), *(Cell("text", text) for text in [*texts, *SECOND])]
    assert written_answers(Notebook(cells), TOY.written) == {
        "w01_why": answer,
        "w02_fix": "Restart.",
    }


@pytest.mark.parametrize("deleted", [(), (-1,), (1,), (-1, 1)])
def test_the_real_labs_answer_survives_the_loss_of_its_neighbours(deleted):
    [question] = lab1().written
    cells = upload({"a.ipynb": helpers.blank()}, lab1()).notebook.cells
    at = [cell.id for cell in cells].index(question.id)
    for typed, answer in [(cells[at], ""), (Cell("code", "Flat.", question.id), "Flat.")]:
        kept = [typed if i == at else c for i, c in enumerate(cells) if i - at not in deleted]
        found = written_answers(Notebook(kept), lab1().written)
        assert found == {question.id: answer}


def storable_or_refused(files):
    try:
        found = upload(files)
    except Unreadable as error:
        assert str(error).encode().endswith(b".")
    else:
        stored = msgspec.json.encode([found, written_answers(found.notebook, TOY.written)])
        assert b"\\u0000" not in stored


@SEEDED
@given(st.sampled_from([WORK, SCRIPT, zip_of(nested({"a.ipynb": WORK}, 1), 0)]), st.data())
def test_damage_anywhere_gives_a_notebook_or_a_message(content, data):
    damaged = bytearray(content)
    for _ in range(data.draw(st.integers(1, 4))):
        damaged[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    storable_or_refused({data.draw(st.sampled_from(["a.ipynb", "a.py", "a.zip"])): bytes(damaged)})


PIECES = st.sampled_from([*"\ud800\0\r\n#' é", "\n\n", '"""', "# %%", "cost = 1", START, END])
TEXT = st.lists(PIECES).map("".join)
VALUE = st.recursive(st.none() | st.floats() | TEXT, st.lists, max_leaves=3)
CELL = {"cell_type": st.sampled_from(["code", "markdown"]), "source": TEXT | VALUE, "id": VALUE}


@SEEDED
@given(st.lists(st.fixed_dictionaries(CELL), max_size=3), TEXT, TEXT)
def test_odd_cells_and_names_give_a_notebook_or_a_message(cells, name, script):
    content = json.dumps({"cells": json.loads(WORK)["cells"] + cells}).encode()
    storable_or_refused({f"{name}.ipynb": content})
    storable_or_refused({f"{name}.py": script.encode(errors="surrogatepass")})


def test_intake_imports_nothing_slow():
    check = "import sys, logitlab.intake, logitlab.gradebook; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert not {"pandas", "numpy", "yaml", "jupytext", "nbformat", "bs4"}.intersection(loaded)
