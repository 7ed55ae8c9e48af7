import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logitlab.errors import KitError
from logitlab.sheets import Sheet, as_text, from_text, read_sheet, sheet_bytes

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
CLEAN = 'id,name,mark\n007,"Müller, Zoë",8\n012,Bo Li,\n'
ROWS = [["007", "Müller, Zoë", "8"], ["012", "Bo Li", ""]]
SEMICOLONS = "id;name;mark\n007;Müller, Zoë;8\n012;Bo Li;\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheets") / "marks.csv"

    def read(content, expect=()):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_sheet(path, expect)

    return read


@pytest.mark.parametrize("expect", [(), ("ID", "Name")])
@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        SEMICOLONS.replace(";", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(",\n"),
        CLEAN.replace("\n", ",,\n,,,,\n\n"),
        ',id,name,mark\n,007,"Müller, Zoë",8\n,012,Bo Li,\n',
        'id , name , mark\n007, "Müller, Zoë", 8\n012 ,Bo Li ,\n',
        SEMICOLONS,
        f"sep=;\n{SEMICOLONS}",
        f"Marks, spring term;;\n;;\n{SEMICOLONS}",
        f"Marks\n\n{CLEAN}",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(read, content, expect):
    sheet = read(content, expect)
    assert (sheet.header, sheet.rows) == (["id", "name", "mark"], ROWS)


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read):
    assert read('Title\n\nid,note\n1,"two\nlines"\n\n2,x\n', ["id"]).numbers == [4, 6]


def test_a_column_is_found_in_any_case_and_never_guessed(read):
    sheet = read("Full  Name,mark,Mark\na,1,2\n")
    assert (sheet.column(" full name"), sheet.column("id")) == (0, None)
    with pytest.raises(KitError, match="2 columns called 'mark'"):
        sheet.column("mark")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\r\n", "empty"),
        (b"PK\x03\x04rest", "Save the sheet as CSV"),
        (b"\x89PNG\0\0", "not a text file"),
        (b"id,name\n1,Lee, Ann\n", "row 2: there are more cells"),
        (b'id,name\n1,"Ann\n2,Bo\n', "row 2: a quotation mark"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(KitError, match=cause):
        read(content, ["id"])


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("8,5", 8.5), (" 8.5", 8.5), ("0,125", 0.125), ("1.234", 1.234), ("−2", -2)],
        ("４．５", 4.5),
        *[("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1 234,5", 1234.5), ("1,5E-02", 0.015)],
    ],
)
def test_numbers_as_people_write_them(text, value):
    assert Sheet([], [], [], ",").number(text) == value


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e999", "1_0", "8/10", "1,234", "1,2,3"])
def test_doubtful_numbers_are_refused(text):
    with pytest.raises(ValueError, match=r"number|could mean 1234"):
        Sheet([], [], [], ",").number(text)


def test_other_cells_settle_a_decimal_comma(read):
    sheet = read("a;b\n1,234;8,5\n")
    assert sheet.number("1,234") == 1.234
    with pytest.raises(ValueError, match="could mean 1234"):
        sheet.number("1.234")


@SEEDED
@given(st.text("'=+-@ \ta"))
def test_guarded_text_is_no_formula_and_comes_back(value):
    assert not as_text(value).lstrip().startswith(("=", "+", "-", "@"))
    assert from_text(as_text(value)) == value


@SEEDED
@given(
    st.lists(st.lists(st.text('aé,;"\n\t|0').map(str.strip), min_size=2, max_size=2).filter(any)),
    st.sampled_from(",;\t"),
)
def test_what_is_written_is_read_back(read, rows, delimiter):
    assert read(sheet_bytes(["id", "note"], rows, delimiter), ["id"]).rows == rows


@SEEDED
@given(st.binary() | st.text('a,;"\n\r\t\0').map(str.encode))
def test_any_bytes_give_a_table_or_a_message(read, content):
    try:
        sheet = read(content)
    except KitError as error:
        assert "marks.csv" in str(error)
    else:
        assert all(len(row) == len(sheet.header) for row in sheet.rows)
