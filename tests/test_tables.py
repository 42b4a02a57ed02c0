"""Users' files, as people and spreadsheets save them."""

import csv
import gzip
import io
import lzma
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbkb import InputError
from verbkb.tables import read_rows

COLUMNS = ["verb", "definition"]
PLAIN = 'verb,definition\nsauté,"fry, briefly"\nyeet,throw\n'


def read(tmp_path, content, name="terms.csv"):
    """Return (line, verb, definition) for each row, or (line, problem)."""
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return [
        (row.line, row.problem) if row.problem else (row.line, *map(row.get, COLUMNS))
        for row in read_rows(path, COLUMNS)
    ]


@pytest.mark.parametrize(
    "content",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("é", "e\N{COMBINING ACUTE ACCENT}"),
        '[{"verb": "sauté", "definition": "fry, briefly"}, {"verb":"yeet","definition":"throw"}]',
        f"```csv\n{PLAIN}```\n",
        "verb;definition\nsauté;fry, briefly\nyeet;throw",
        "definition\tverb\nfry, briefly\tsauté\nthrow\tyeet\n",
        'My terms,\n\n Verb , DEFINITION\nsauté, "fry, briefly"\n,\nyeet , throw ,,\n',
        'sep=,\n,verb,definition\n0,sauté,"fry, briefly"\n1,yeet,throw\n',
        '{"verb": "sauté", "definition": "fry, briefly"}\n\n{"Verb":"yeet","definition":"throw"}',
    ],
)
def test_ordinary_variants_read_alike(tmp_path, content):
    rows = [row[1:] for row in read(tmp_path, content)]
    assert rows == [("sauté", "fry, briefly"), ("yeet", "throw")]


def test_a_stray_quote_spoils_only_its_own_line(tmp_path):
    rows = read(tmp_path, 'verb,definition\na,"open\nb,two\nc,"three\nlines\nlong"\nd,four\n')
    assert rows == [
        (2, "a quotation mark is not closed where its cell ends"),
        (3, "b", "two"),
        (4, "c", "three\nlines\nlong"),
        (7, "d", "four"),
    ]


def test_a_row_of_a_json_array_has_the_line_where_it_starts(tmp_path):
    text = '\n[\n {\n  "verb": "a", "definition": "[b], c"\n },\n 7,\n {"verb": "d"}\n]'
    assert read(tmp_path, text, "terms.json") == [
        (3, "a", "[b], c"),
        (6, "the line is not a JSON object"),
        (7, "d", None),
    ]


def test_commas_are_text_in_a_table_of_one_column(tmp_path):
    path = tmp_path / "sentences.csv"
    path.write_text('sentence\nAnn ran, and fell.\n"Bob sat, too."\n')
    sentences = [row.text("sentence") for row in read_rows(path, ["sentence"])]
    assert sentences == ["Ann ran, and fell.", "Bob sat, too."]


def test_tsv_may_have_bare_quotes(tmp_path):
    rows = read(tmp_path, 'verb\tdefinition\nshush\t"Quiet," say\n')
    assert rows == [(2, "shush", '"Quiet," say')]


def test_an_unquoted_comma_is_not_silently_cut(tmp_path):
    ((line, problem),) = read(tmp_path, "verb,definition\nsauté,fry, briefly\n")
    assert line == 2
    assert "3 cells and the header 2" in problem


def test_each_bad_json_line_is_one_bad_row(tmp_path):
    rows = read(tmp_path, '{"verb": \n[1]\n{"verb": 7, "definition": NaN}\n', "terms.jsonl")
    assert [row[0] for row in rows] == [1, 2, 3]
    assert "not JSON" in rows[0][1]
    assert "not a JSON object" in rows[1][1]
    assert rows[2] == (3, "7", None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("word,meaning\na,b\n", "columns verb, definition; it starts with 'word,meaning'"),
        ("", "is empty"),
        ("verb,verb,definition\n", "two columns are named 'verb'"),
        ('[{"verb": "a"},\n]', "line [12]: not JSON"),
        (b"PK\x03\x04" + bytes(range(256)), "not a text file"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content)


CELLS = st.text('ab é北,;\t"\n', min_size=1).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(CELLS, CELLS), max_size=4), st.sampled_from(",;\t"))
def test_what_the_csv_module_writes_reads_back(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=delimiter).writerows([COLUMNS, *rows])
    assert [tuple(map(row.text, COLUMNS)) for row in read_rows(path, COLUMNS)] == rows


@given(st.text('ab,;\t"\n\r {}[]:é\0`', max_size=60), st.sampled_from(["", "verb,definition\n"]))
def test_any_text_gives_rows_or_an_input_error(tmp_path_factory, text, header):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes((header + text).encode())
    with suppress(InputError):
        lines = [row.line for row in read_rows(path, COLUMNS)]
        assert lines == sorted(lines)


@given(
    st.binary(max_size=80),
    st.sampled_from([b"", b"\x1f\x8b", b"\xfd7zXZ\0", b"PK\3\4", b"\xff\xfe"]),
)
def test_any_bytes_give_rows_or_an_input_error(tmp_path_factory, content, start):
    with pytest.raises(InputError):
        read(tmp_path_factory.getbasetemp(), start + content + b"?")


BARE = st.text('ab "', max_size=5).filter(lambda text: not text.startswith(" "))


@given(st.lists(st.tuples(BARE, BARE), max_size=6))
def test_unquoted_tsv_has_a_row_for_each_line(tmp_path_factory, rows):
    lines = ["verb\tdefinition", *(f"{a}x\t{b}x{a}" for a, b in rows)]
    found = read(tmp_path_factory.getbasetemp(), "\n".join(lines), "bare.tsv")
    assert [(row[0], len(row)) for row in found] == [(n + 2, 3) for n in range(len(rows))]


@pytest.mark.parametrize(
    "rows",
    [
        [('"Quiet', "say"), ("b", "two"), ("c", 'cut to 12"')],
        [("a", '"I ran.'), ("b", "two"), ("c", 'I fell."')],
        [("a", '"one'), ('b"', "two")],
        [('"a', 'one"')],
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_quotes_in_unquoted_tsv_merge_nothing(tmp_path, rows, ending):
    text = ending.join(map("\t".join, [COLUMNS, *rows]))
    assert [row[1:] for row in read(tmp_path, text, "terms.tsv")] == rows


def test_quotes_that_span_lines_of_a_list_are_ambiguous(tmp_path):
    path = tmp_path / "sentences.txt"
    path.write_text('sentence\n"I ran.\nI fell."\nBob sat.\n')
    first, second, third = read_rows(path, ["sentence"])
    assert "lines 2 to 3 may be one quoted cell or several rows" in first.problem == second.problem
    assert third.text("sentence") == "Bob sat."


@pytest.mark.parametrize("delimiter", ",\t")
@pytest.mark.parametrize("cell", ["a, b\n```\n\n" * 60 + "c", "long " * 28_000 + "c"], ids=len)
def test_a_long_quoted_cell_is_one_cell(tmp_path, cell, delimiter):
    text = f'verb{delimiter}definition\na{delimiter}"{cell}"\nb{delimiter}two\n'
    assert [row[1:] for row in read(tmp_path, text)] == [("a", cell), ("b", "two")]


def test_a_cell_past_the_limit_ends_the_file(tmp_path):
    with pytest.raises(InputError, match="line 2: a cell has more than 10,000,000 characters"):
        read(tmp_path, 'verb,definition\na,"' + f"{'b' * 999}\n" * 10_001 + '"\n')


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize("shift", [0, 1])
def test_a_late_accent_is_decoded(tmp_path, encoding, shift):
    start = "verb,definition\n" + f"a,{'b' * 1021}\n" * 2047
    text = f"{start}{'c' * (1007 - shift)}é,fry\n"  # In UTF-8, two megabytes end in the accent.
    assert read(tmp_path, text.encode(encoding))[-1][1].endswith("cé")


def test_unused_columns_may_share_a_name(tmp_path):
    path = tmp_path / "terms.csv"
    path.write_text("note,verb,note,definition,note_2\n1,a,2,b,3\n")
    (row,) = read_rows(path, COLUMNS)
    assert row.fields == {"note": "1", "verb": "a", "note_3": "2", "definition": "b", "note_2": "3"}
    with pytest.raises(InputError, match="two columns are named 'note'"):
        list(read_rows(path, COLUMNS, ["note"]))


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_workbook_is_read_from_the_sheet_with_the_columns(tmp_path):
    terms = [
        [],
        [None, "My terms"],
        [None, "Verb", "definition"],
        [None, "sauté", 7],
        [],
        [1, "a", 0.5],
    ]
    content = workbook(notes=[["read me"]], terms=terms)
    assert read(tmp_path, content, "terms.xlsx") == [(4, "sauté", "7"), (6, "a", "0.5")]
    with pytest.raises(InputError, match="on the sheets 'old' and 'new'"):
        read(tmp_path, workbook(old=terms, new=terms), "terms.xlsx")


@pytest.mark.parametrize("packed", [gzip.compress, lzma.compress])
@pytest.mark.parametrize(
    "content",
    [
        "verb;definition\nsauté;fry\n".encode("cp1252"),
        '{"verb": "sauté", "definition": "fry"}'.encode(),
        workbook(terms=[COLUMNS, ["sauté", "fry"]]),
    ],
    ids=["csv", "jsonl", "xlsx"],
)
def test_any_format_may_be_compressed(tmp_path, packed, content):
    assert [row[1:] for row in read(tmp_path, packed(content), "terms")] == [("sauté", "fry")]
    with pytest.raises(InputError, match="cannot read"):
        read(tmp_path, packed(content)[:-12], "terms")


@pytest.mark.parametrize(
    "note", ["see below\nBob died.\tBob is dead.", "Steps:\n\t1. run\n\t2. stop"]
)
def test_a_quoted_cell_of_tsv_may_hold_lines_and_tabs(tmp_path, note):
    text = f'verb\tdefinition\tnote\na\tone\t"{note}"\nb\ttwo\tok\n'
    assert [row[1:] for row in read(tmp_path, text)] == [("a", "one"), ("b", "two")]


def test_a_short_row_that_ends_in_a_quote_takes_no_row_with_it(tmp_path):
    rows = read(tmp_path, 'verb\tdefinition\r\n"a\tone\nb\ttwo\n12"\n')
    assert rows == [(2, '"a', "one"), (3, "b", "two"), (4, '12"', None)]


def test_a_header_may_have_a_line_break_in_a_cell(tmp_path):
    assert read(tmp_path, '"my\nid",verb,definition,"my\nnote"\n1,a,one,\n') == [(4, "a", "one")]


def test_a_line_in_another_encoding_garbles_no_other(tmp_path):
    content = "verb,definition\nsauté,fry\n".encode() + "flambé,burn\n".encode("cp1252")
    assert [row[1] for row in read(tmp_path, content)] == ["sauté", "flambé"]
