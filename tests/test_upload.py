import functools
import json
import os
import re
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
from labkit import pictures
from labkit.notebook import Cell, Notebook, Unreadable
from labkit.written import Written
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
    "10,000,000 characters": {f"{n}.py": b"x" * 1_900_000 for n in range(6)},
    "1,000 characters in a file's path": nested({"a" * 1001: WORK}, 1),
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


UNDER_A_CAP = """
import resource, sys
from labkit.ipynb import read_ipynb
from labkit.notebook import Unreadable
resource.setrlimit(resource.RLIMIT_AS, (600_000_000,) * 2)
cell = b'{"cells": [{"cell_type": "markdown", '
for start, piece, size, end in [
    (cell + b'"source": [', b'"ab",', 95, b'""]}]}'),
    (cell + '"source": ["😀", "'.encode(), b"a", 95, b'"]}]}'),
    (b'{"cells": [', b'{"cell_type":""},', 95, b'{"cell_type":""}]}'),
    (b'{"cells": [], "metadata": [NaN,', b"[[[[[[[[]]]]]]]],", 19, b"0]}"),
    (cell + '"source": ["😀", "data:image/png;base64,'.encode(), b"a", 95, b'"]}]}'),
    (cell + b'"source": "attachment:a", "id": [', b"[],", 95, b"0]}]}"),
]:
    try:
        data = b"".join([start, piece * (size * 10**6 // len(piece)), end])
        print(read_ipynb("a", data).cells[0].source)
    except Unreadable:
        print("refused")
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
def test_no_shape_of_notebook_fills_the_memory():
    said = subprocess.check_output([sys.executable, "-X", "utf8", "-c", UNDER_A_CAP]).decode()
    assert said.split() == ["refused"] * 4 + ["😀picture", "attachment:a"]


@pytest.mark.parametrize("line_ends", [True, False])
def test_format_3_gives_the_same_code_and_written_answer(line_ends):
    original = upload({"a.ipynb": helpers.solution()}, lab1()).notebook
    notebook = nbformat.reads(helpers.solution().decode(), 4)
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell("## A heading"))
    old = json.loads(nbformat.v3.writes_json(nbformat.convert(notebook, 3)))
    for cell in old["worksheets"][0]["cells"]:
        if "input" in cell and not line_ends:
            cell["input"] = "".join(cell["input"]).split("\n")
    found = upload({"a.ipynb": json.dumps(old).encode()}, lab1()).notebook
    assert found.cells[0].source == "## A heading" and code(found) == code(original)
    assert written_answers(found, lab1().written) == written_answers(original, lab1().written)


def test_the_solution_notebook_is_graded_and_flagged():
    found = upload({"a.ipynb": WORK.replace(b"# Toy", b"<!-- logitlab solution --># Toy")})
    assert code(found.notebook) == list(fake_lab.RIGHT.values())
    assert found.flags == ("a.ipynb carries the banner of the staff's solution notebook.",)
    assert upload({"a.ipynb": WORK}).flags == ()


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


@pytest.mark.parametrize("blank", [False, True])
@pytest.mark.parametrize(
    "cells",
    [
        ["### Question 18. {title} (10 points)\n\n{prompt}", "{essay}", "## Hand it in"],
        ["### Question 18. {title} (10 points)\n\n{essay}\n\n## Hand it in\nSave."],
        ["### Question 18. {title} (10 points)", "{essay}", "### Question 19. Next", "More."],
        ["### {title}\n{essay}\n{prompt}", "## Hand it in"],
        ["**Q18**", "{essay}"],
        ["## Question 18\n{prompt}\n<!-- answer: q18_a -->", END, "# Question 18", "{essay}"],
    ],
)
def test_a_written_answer_is_found_under_its_heading(cells, blank):
    question = Written("q18_a", "Advise", 10, "Reply.\n\n1. Why?", "", fake_lab.PLACEHOLDER)
    essay = "It is flat.\n\n**Why**\n\n    the slope vanishes."
    parts = {"title": "Advise", "prompt": question.prompt}
    texts = [c.format(**parts, essay=question.placeholder if blank else essay) for c in cells]
    texts = ["**Question 18** is marked by a person.", "### Question 1. First", "Words.", *texts]
    notebook = Notebook([Cell("text", text) for text in texts])
    assert written_answers(notebook, [question]) == {"q18_a": "" if blank else essay}


@pytest.mark.parametrize("essay", ["", "It is flat."])
@pytest.mark.parametrize("prompt_kept", [False, True])
def test_the_real_labs_answer_is_found_with_no_markers_or_ids(prompt_kept, essay):
    [question] = lab1().written
    cells = upload({"a.ipynb": helpers.blank()}, lab1()).notebook.cells
    at = [cell.id for cell in cells].index(question.id)
    cells = [Cell(cell.kind, re.sub("<!--.*?-->", "", cell.source)) for cell in cells]
    above = cells[at - 1].source if prompt_kept else re.search("#+ .*", cells[at - 1].source)[0]
    cells[at - 1 : at + 1] = [Cell("text", f"{above}\n\n{essay}")]
    assert written_answers(Notebook(cells), [question]) == {question.id: essay}


def answer_with(text, attachments=None):
    notebook = json.loads(fake_lab.notebook(why=text))
    [cell] = [cell for cell in notebook["cells"] if cell["id"] == "w01_why"]
    cell["attachments"] = attachments
    found = upload({"a.ipynb": json.dumps(notebook).encode()}).notebook
    return written_answers(found, TOY.written)["w01_why"]


PNG = "data:image/png;base64,QUJD"


@pytest.mark.parametrize(
    ("address", "stored", "shown"),
    [
        (PNG, None, PNG),
        ("attachment:a b.png", {"image/png": "QUJD"}, PNG),
        ("attachment:a%20b.png", {"image/png": ["QU\n", "JD\n"]}, PNG),
        ("attachment:other.png", {"image/png": "QUJD"}, "attachment:other.png"),
        ("attachment:a b.png", {"image/png": 'QUJD" onerror="x'}, "picture"),
        ("attachment:a b.png", {"image/svg+xml": "QUJD"}, "picture"),
        ("data:image/svg+xml;base64,QUJD", None, "picture"),
    ],
)
def test_a_pasted_picture_reaches_the_written_answer(address, stored, shown):
    text = 'See ![plot]({0}) and <img src="{0}">.'
    assert answer_with(text.format(address), {"a b.png": stored}) == text.format(shown)


def test_an_answers_pictures_are_bounded():
    large = "A" * (pictures.MAX_PER_ANSWER * 2 // 3)
    text = f"![](attachment:a) ![](data:image/png;base64,{large}) ![]({PNG})"
    found = answer_with(text, {"a": {"image/png": large}}).replace(large, "LARGE")
    assert found == f"![](data:image/png;base64,LARGE) ![](picture) ![]({PNG})"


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
