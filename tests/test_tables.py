"""Users' files, as people and spreadsheets save them."""

import csv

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
