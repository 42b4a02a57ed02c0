"""Each page is a form. Its address holds what was asked, so every view has a link."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from verbkb.errors import Error, InputError
from verbkb.knowledge import KnowledgeBase
from verbkb.physics.learning.items import ATTRIBUTES, RELATIONS
from verbkb.physics.lists import listed_names
from verbkb.physics.pushes import Push, frame_pushes, pair_pushes
from verbkb.views import Drawn, Listing
from verbkb.views.html import html
from verbkb.views.shapes import Rows, Shape, Tree
from verbkb.views.templating import render

#: The most characters in a field, and the most rules of one source that a page lists.
_LONGEST, _MOST_RULES = 2000, 60


class Field(NamedTuple):
    """An input of a form. With ``choices`` it is a menu."""

    name: str
    label: str
    choices: Sequence[str] = ()


class Section(NamedTuple):
    """A part of a result. A folded one shows only its title at first."""

    title: str
    content: str
    folded: bool = False


class Page(NamedTuple):
    """A form, some ways to fill it, and what answers it given the values of its fields."""

    title: str
    summary: str
    fields: tuple[Field, ...]
    examples: tuple[tuple[str, ...], ...]
    answer: Callable[..., Iterator[Section]]


def respond(kb: KnowledgeBase, path: str, query: Mapping[str, str]) -> tuple[HTTPStatus, str]:
    """Return the status and the HTML of an address."""
    page = PAGES.get(path, PAGES["/"])
    values = {field.name: query.get(field.name, "").strip() for field in page.fields}
    status, problem, sections = HTTPStatus.OK, "", []
    if path not in PAGES:
        status, problem = HTTPStatus.NOT_FOUND, "there is no such page"
    elif any(values.values()) or not page.fields:
        try:
            sections = list(page.answer(kb, *(_checked(each, values) for each in page.fields)))
        except Error as error:
            bad_input = isinstance(error, InputError)
            status = HTTPStatus.BAD_REQUEST if bad_input else HTTPStatus.INTERNAL_SERVER_ERROR
            problem = str(error)
    shown = {"page": page, "values": values, "sections": sections, "problem": problem}
    return status, render("verbkb.explore", "page.html", pages=PAGES, address=address, **shown)


def address(page: Page, values: Sequence[str] = ()) -> str:
    """Return the link to a page with its form filled."""
    path = next(path for path, each in PAGES.items() if each is page)
    query = urlencode(
        [(each.name, value) for each, value in zip(page.fields, values, strict=False)]
    )
    return f"{path}?{query}" if query else path


def _checked(field: Field, values: Mapping[str, str]) -> str:
    value = values[field.name]
    if not 0 < len(value) <= _LONGEST:
        raise InputError(f"{field.label} needs from 1 to {_LONGEST:,} characters")
    return value


def _link(sense: str) -> str | None:
    return None if ".n." in sense else address(PAGES["/verb"], [sense])


def _shown(title: str, result: Drawn | Shape, *, folded: bool = False) -> Section:
    shape = result.shape() if isinstance(result, Drawn) else result
    return Section(title, html(shape, _link), folded)


def _pushes(pushes: Sequence[Push]) -> Markup:
    return render("verbkb.explore", "pushes.html", pushes=pushes, relations=RELATIONS)


def _entails(kb: KnowledgeBase, premise: str, hypothesis: str) -> Iterator[Section]:
    yield _shown("", kb.entails(premise, hypothesis))


def _sentence(kb: KnowledgeBase, sentence: str) -> Iterator[Section]:
    yield _shown("Is it physically possible?", kb.plausible(sentence))
    yield _shown("What follows", kb.consequences(sentence))


def _verb(kb: KnowledgeBase, verb: str) -> Iterator[Section]:
    if senses := kb.senses(verb):
        graph = kb.definition_graph(verb)
        yield _shown("Senses", senses)
        yield _shown("", graph)
        yield _shown(f"From {graph.sense} to the core verbs", graph.paths())
    rules = kb.rules(verb)
    for source in dict.fromkeys(rule.source for rule in rules):
        own = sorted(
            (rule for rule in rules if rule.source == source), key=lambda r: -r.probability
        )
        count = f"the likeliest {_MOST_RULES} of " * (len(own) > _MOST_RULES) + str(len(own))
        title = f"Rules from the source '{source}': {count}"
        yield _shown(title, Listing(own[:_MOST_RULES]), folded=len(own) > 5)


def _core(kb: KnowledgeBase) -> Iterator[Section]:
    senses = (kb.senses(sense)[0].shape() for sense in kb.core_verbs())
    yield _shown("", Rows(tuple(Tree(each.text, each.sense, each.notes) for each in senses)))


def _nouns(kb: KnowledgeBase, listed: str, attribute: str) -> Iterator[Section]:
    with kb.state.parts() as parts:
        nouns = listed_names(parts.store, listed)
    if len(nouns) == 2:
        answer = kb.compare(nouns[0], nouns[1], attribute)
        yield _shown("", answer)
        if answer.label == "unknown":
            return
        with kb.state.parts() as parts:
            yield Section("", _pushes(pair_pushes(parts.store, attribute.lower(), answer)))
    yield _shown("", kb.rank(nouns, attribute))


def _frame(kb: KnowledgeBase, frame: str) -> Iterator[Section]:
    implications = kb.implications(frame)
    if not implications:
        yield Section("", "The frame implies nothing physical.")
    with kb.state.parts() as parts:
        pushes = frame_pushes(parts.store, parts.physics.frame(frame))
    for implication, own in zip(implications, pushes, strict=True):
        yield Section("", html(implication.shape(), _link) + _pushes(own))


PAGES = frozendict(
    {
        "/": Page(
            "Entailment",
            "Does one sentence or verb follow from another?",
            (Field("premise", "Premise"), Field("hypothesis", "Hypothesis")),
            (
                ("Brutus assassinated Caesar.", "Caesar died."),
                ("Ann won the match.", "Ann lost the match."),
                ("Ann tried to leave.", "Ann left."),
            ),
            _entails,
        ),
        "/sentence": Page(
            "Sentence",
            "Is it physically possible, and what follows from it?",
            (Field("sentence", "Sentence"),),
            (("The boy hurled a rock.",), ("The mouse carried the elephant.",)),
            _sentence,
        ),
        "/verb": Page(
            "Verb",
            "A verb's senses, its rules, and its path to the core verbs.",
            (Field("verb", "Verb or sense"),),
            (("assassinate",), ("buy",), ("whisper.v.01",)),
            _verb,
        ),
        "/core": Page(
            "Core verbs",
            "The senses that are defined in terms of each other. Chaining stops at them.",
            (),
            (),
            _core,
        ),
        "/nouns": Page(
            "Nouns",
            "Rank nouns on a scale. Give two to see what decided the comparison.",
            (
                Field("nouns", "Nouns, with commas between"),
                Field("attribute", "Attribute", ATTRIBUTES),
            ),
            (("boy, ball", "rigidness"), ("ant, apple, dog, piano, car, whale", "weight")),
            _nouns,
        ),
        "/frame": Page(
            "Frame",
            "How the participants of an event compare, and which factors pushed each marginal.",
            (Field("frame", "Frame"),),
            (("x threw y",), ("x walked into y",), ("x put y into z",)),
            _frame,
        ),
    }
)
