"""Amounts, as people write them."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import verbkb
from verbkb.cli import main
from verbkb.physics.amounts import amount_of

POUND, INCH = 0.45359237, 0.0254
WRITTEN = {
    ("weight", 0.5): ["0,500 kg", "500 gr", "500gms", ".5 kg", "5e-1 kg", "½ kg"],
    ("weight", 1.2): ["1,200 g", "1.200 kg", "1,2 kg", "1 kg 200 g"],
    ("weight", 40): ["40 KG", "40 kgs", "40 kilos", "40 Kilogrammes", "about 40kg.", "40-kg"],
    ("weight", 1500.5): ["1 500,5 kg", "1.500,5 kg", "1,500.5 kg", "1'500.5 kg"],
    ("weight", 2000): ["2 metric tons", "2 t", "2 tonnes", "2\N{NARROW NO-BREAK SPACE}000 kg"],
    ("weight", 88 * POUND): ["88 lbs.", "6 st 4", "87 lb. and 16 oz."],
    ("weight", 1.5 * POUND): ["1 1/2 lb", "1-1/2 lb", "1½ pounds"],
    ("size", 71 * INCH): [
        "5'11\"",
        "5' 11''",
        "5'11",
        "5 ft 11 in",
        "5\N{PRIME}11\N{DOUBLE PRIME}",
    ],
    ("size", 2): ["2 M", "2 mtrs", "200 CM", "0.002 kilometres"],
    ("weight", POUND / 2): ["1/2 lb", "8 oz"],
    ("speed", 10): ["36km/h", "36 kmph", "36 KPH", "36 km per hr", "10 m/sec"],
    ("speed", 4.4704): ["10 m.p.h.", "10 miles an hour"],
    ("speed", 0): ["0 mph"],
    ("strength", 7.5): ["7.5", "7,5", "7.5/10", "7.5 out of 10"],
}


@pytest.mark.parametrize(("attribute", "amount"), WRITTEN)
def test_amounts(attribute, amount):
    texts = WRITTEN[attribute, amount]
    read = {text: amount_of(attribute, text) for text in texts}
    assert read == pytest.approx(dict.fromkeys(texts, amount))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (("weight", "3 m"), "not a unit of weight"),
        (("weight", "-3 kg"), "negative"),
        (("weight", "0 kg"), "more than zero"),
        (("weight", "3"), "a number and a unit"),
        (("weight", "1,2,3 kg"), "a number and a unit"),
        (("weight", "9**9**9 kg"), "a number and a unit"),
        (("weight", "1e999 kg"), "range"),
        (("weight", "3 florps"), "unknown unit"),
        (("weight", "2 mt"), "ambiguous; write metric tons or megatonnes"),
        (("weight", "40-50 kg"), "is a range"),
        (("weight", "40/45 kg"), "a fraction or two amounts"),
        (("size", "6 ft 120"), "a number and a unit"),
        (("speed", "35 m/h"), "ambiguous; write mph or metres per hour"),
        (("weight", "3 kg 5 kg"), "several amounts"),
        (("speed", "3 cmph"), "unknown unit"),
        (("strength", "40 kg"), "0 to 10"),
        (("strength", "3/5"), "0 to 10"),
        (("colour", "3 kg"), "unknown attribute"),
    ],
)
def test_a_bad_measurement_is_a_clear_error(fields, message):
    kb = verbkb.load()
    with pytest.raises(verbkb.InputError, match=message):
        kb.measure("crate", *fields)
    assert not kb.statements()


PIECES = [*"0159,./ -'\"e½²", "000", "9" * 60, "kg", "ft", "m", "/h", " per ", "_"]


@given(
    st.sampled_from(["size", "weight", "speed", "strength"]),
    st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=12),
)
def test_any_text_gives_an_amount_or_an_input_error(attribute, text):
    with suppress(verbkb.InputError):
        assert 0 <= amount_of(attribute, text) < 1e60


@given(st.integers(1, 10**9), st.integers(0, 99), st.sampled_from([",.", ".,", " ,", " .", "'."]))
def test_grouped_digits_read_back(whole, cents, marks):
    text = f"{whole:_}".replace("_", marks[0]) + f"{marks[1]}{cents:02} kg"
    assert amount_of("weight", text) == pytest.approx(whole + cents / 100)


def test_three_digits_after_a_mark_are_ambiguous_beside_semicolons(tmp_path, capsys):
    rows = ["thing;attribute;value", "a;weight;1,250 kg", "b;weight;1.125 kg", "c;weight;0,250 kg"]
    (tmp_path / "weights.csv").write_text("\n".join(rows))
    assert main(["measure", "--input", f"{tmp_path}/weights.csv", "--kb", f"{tmp_path}/kb"]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert first.endswith("write '1250 kg' or '1.25 kg'")
    assert second.endswith("write '1125 kg' or '1.1250 kg'")
    assert [each.thing for each in verbkb.load(tmp_path / "kb").statements().values()] == ["c"]


def test_a_saved_value_that_is_ambiguous_is_kept_and_not_used(tmp_path):
    said = {"statement": "measurement", "attribute": "weight"}
    lines = [
        {"format": "verbkb", "version": 1},
        said | {"thing": "load 1", "value": "2 mt"},
        said | {"thing": "load 2", "value": "500 gr"},
    ]
    (tmp_path / "statements.jsonl").write_text("\n".join(map(json.dumps, lines)))
    kb = verbkb.load(tmp_path)
    with pytest.warns(match="kept but not used: the unit 'mt' is ambiguous"):
        assert "500 g" in str(kb.compare("load 2", "ant", "weight"))
    kb.save(tmp_path)
    assert len(verbkb.load(tmp_path).statements()) == 2
    kb.retract(next(key for key, each in kb.statements().items() if each.value == "2 mt"))
    assert len(kb.statements()) == 1
