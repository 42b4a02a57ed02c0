"""Results draw themselves: in a notebook, and as SVG."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbkb import Answer, InputError, Proof
from verbkb.cli import main

SVG = "{http://www.w3.org/2000/svg}"
RESULTS = {
    "entails": (("Brutus assassinated Caesar.", "Caesar died."), "Caesar died"),
    "ask": (("Who died?", "Ann murdered Bob."), "Bob died"),
    "compare": (("idea", "cat", "size"), "unknown"),
    "plausible": (("The mouse carried the elephant.",), "implausible"),
    "implications": (("x threw y",), "x is heavier than y"),
    "rules": (("kill.v.01",), "x causes y to die"),
    "senses": (("kill",), "kill.v.01"),
    "rank": ((["car", "ant"], "weight"), "kg"),
    "definition_graph": (("kill",), "core verb"),
}


def words(svg):
    return " ".join(
        " ".join(each.itertext()) for each in ElementTree.fromstring(svg).iter(SVG + "text")
    )


@pytest.mark.parametrize("method", RESULTS)
def test_a_result_draws_itself_in_a_notebook_and_as_a_picture(kb, method):
    arguments, shown = RESULTS[method]
    result = getattr(kb, method)(*arguments)
    assert shown in result._repr_html_()
    assert shown in words(result.to_svg())


def test_a_slice_of_results_draws_itself_too(kb):
    senses = kb.senses("kill")
    assert senses[0].name in senses[:1]._repr_html_()
    assert senses[1].name not in senses[:1]._repr_html_()


def test_an_empty_result_can_be_drawn(kb):
    nothing = kb.ask("Who sang?", "Ann murdered Bob.")
    assert "nothing" in nothing._repr_html_()
    assert "nothing" in words(nothing.to_svg())


@settings(max_examples=40)
@given(st.text() | st.just("</text><script>alert(1)</script>\x1b[2J\n"))
def test_any_text_stays_text(text):
    answer = Answer("neutral", {"neutral": 1.0}, 1.0, Proof(text, text or "why", 1.0, sense=text))
    picture = ElementTree.fromstring(answer.to_svg())
    assert not list(picture.iter(SVG + "script"))
    assert "<script" not in answer._repr_html_()
    assert len(str(answer).splitlines()) == 2
    assert "\x1b" not in str(answer)


def test_a_scale_shows_each_thing_inside_its_uncertainty_and_in_order(kb):
    picture = ElementTree.fromstring(kb.rank(["car", "ant", "dog"], "size").to_svg())
    marks = [each for each in picture.iter(SVG + "rect") if each.get("class") == "accent"]
    places = [(float(each.get("x")[:-1]), each.get("width")) for each in marks]
    values = [x for x, _ in places[1::2]]
    assert len(values) == 3
    assert values == sorted(values)
    for (low, width), value in zip(places[::2], values, strict=True):
        assert low < value < low + float(width[:-1])


def test_the_graph_of_a_verb_leads_to_a_core_verb(kb):
    graph = kb.definition_graph("assassinate")
    assert ("kill.v.01", "die.v.01") in graph.edges
    assert graph.core
    assert graph.core <= set(kb.core_verbs())


def test_the_command_saves_the_same_picture(kb, tmp_path):
    assert main(["entails", "murder", "kill", "--svg", str(tmp_path / "proof.svg")]) == 0
    assert (tmp_path / "proof.svg").read_text("utf-8") == kb.entails("murder", "kill").to_svg()


def test_a_picture_that_cannot_be_saved_is_an_error(kb, tmp_path):
    with pytest.raises(InputError, match="cannot write"):
        kb.entails("murder", "kill").save_svg(tmp_path / "no/such/folder.svg")
