"""Sense-tagged uses of verbs, from SemCor and from WordNet's examples and glosses."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal
from xml.etree import ElementTree

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token
from tqdm import tqdm

from verbkb.build.lexicon.inflections import spellings
from verbkb.build.wordnet import Synset, corpus_folder, synsets, verb_sense_keys, word
from verbkb.cache import parser_model
from verbkb.morphology import FORMS

Split = Literal["train", "dev", "test"]
#: What fills a slot: a kind (noun, name, pronoun, clause, quality) and a word or kind of clause.
type Filler = tuple[str, str]

_PRONOUNS = {"me": "i", "us": "we", "him": "he", "her": "she", "them": "they", "whom": "who"}
_PRONOUNS |= dict.fromkeys(("someone", "somebody", "anyone", "everyone", "nobody", "one"), "who")
_PRONOUNS |= dict.fromkeys(("himself", "herself", "myself", "yourself", "oneself"), "who")
_SLOTS = {"nsubj": "subject", "nsubjpass": "object", "dobj": "object", "dative": "indirect"}
_SLOTS |= dict.fromkeys(("acomp", "attr", "oprd"), "state")
_SLOTS |= dict.fromkeys(("xcomp", "ccomp"), "complement")


@dataclass(frozen=True, slots=True)
class Use:
    """A verb in a sentence, with its sense and its arguments."""

    sense: str
    verb: str
    slots: tuple[tuple[str, Filler], ...]


@cache
def parser() -> Language:
    """Return spaCy's large model, which also has word vectors."""
    return spacy.load(parser_model("en_core_web_lg"), exclude=["ner"])


def semcor_uses(*splits: Split) -> list[Use]:
    """Return the tagged verbs of SemCor. A tenth of the documents is test, and a tenth dev."""
    paths = sorted(corpus_folder("semcor").glob("*/tagfiles/*.xml"))
    held_out: dict[int, Split] = {0: "test", 5: "dev"}
    sentences = [
        _tagged_sentence(sentence)
        for number, path in enumerate(paths)
        if held_out.get(number % 10, "train") in splits
        for sentence in ElementTree.parse(path).iter("s")
    ]
    return [
        _use(sense, verb, doc[position])
        for doc, tags in _parsed([pair for pair in sentences if pair[1]], "SemCor")
        for position, verb, sense in tags
        if doc[position].dep_ not in ("amod", "aux", "auxpass", "compound")
    ]


def example_uses() -> list[Use]:
    """Return the verbs of WordNet's example sentences."""
    examples = [(text, synset) for synset in synsets("v") for text in synset.examples()]
    uses = []
    for doc, synset in _parsed(examples, "examples"):
        forms = _word_forms(synset)
        token = next((t for t in doc if t.lower_ in forms and t.pos_ in ("VERB", "AUX")), None)
        if token is not None and token.dep_ != "amod":
            uses.append(_use(synset.name(), _spoken(forms[token.lower_], token), token))
    return uses


@dataclass(frozen=True, slots=True)
class Gloss:
    """What a definition says of a verb's arguments."""

    #: The slots of the verb that the definition opens with.
    slots: tuple[tuple[str, Filler], ...]
    #: The nouns that it gives as typical, in parentheses or after "of" or "as of".
    typical: tuple[str, ...]
    nouns: tuple[str, ...]


def glosses() -> dict[str, Gloss]:
    """Return what each verb sense's definition says of its arguments."""
    texts = [(f"They will {synset.definition()}.", synset) for synset in synsets("v")]
    found = {}
    for doc, synset in _parsed(texts, "glosses"):
        asides = [m.span() for m in re.finditer(r"\([^)]*\)|(?:[;,]|\bas) of [^;]*", doc.text)]
        nouns = [token for token in doc[3:] if token.pos_ == "NOUN"]
        typical = [t for t in nouns if any(start <= t.idx < end for start, end in asides)]
        found[synset.name()] = Gloss(
            _use("", "", doc[2]).slots,
            tuple(token.lemma_.lower() for token in typical),
            tuple(token.lemma_.lower() for token in nouns),
        )
    return found


def _parsed(pairs: list[tuple[Any, Any]], title: str) -> Iterable[tuple[Doc, Any]]:
    docs = parser().pipe(pairs, as_tuples=True, batch_size=128)
    return tqdm(docs, desc=f"parsing {title}", total=len(pairs), disable=None, leave=False)


def _tagged_sentence(sentence: ElementTree.Element) -> tuple[Doc, list[tuple[int, str, str]]]:
    """Return a sentence, and the position, lemma and sense of each tagged verb."""
    words: list[str] = []
    tags = []
    for element in sentence:
        verb, key = element.get("lemma", ""), element.get("lexsn", "")
        if sense := verb_sense_keys().get(f"{verb}%{key}"):
            tags.append((len(words), verb, sense))
        words += filter(None, (element.text or "").split("_"))
    return Doc(parser().vocab, words), tags


def _word_forms(synset: Synset) -> dict[str, list[str]]:
    """Return the synset's lemmas under each form of their first word."""
    forms: dict[str, list[str]] = {}
    for lemma in map(word, synset.lemmas()):
        head = lemma.partition("_")[0]
        for form in {head, *(w for name in FORMS["v"] for w in spellings(head, "v", name))}:
            forms.setdefault(form, []).append(lemma)
    return forms


def _spoken(lemmas: list[str], token: Token) -> str:
    """Return the longest of the lemmas whose other words all follow the token."""
    after = {t.lower_ for t in token.doc[token.i + 1 :]}
    return max(lemmas, key=lambda lemma: (set(lemma.split("_")[1:]) <= after, len(lemma)))


def _use(sense: str, verb: str, token: Token) -> Use:
    slots: dict[str, Filler] = {}
    for slot, filler in _arguments(token, verb.split("_")[1:]):
        slots.setdefault(slot, filler)
    return Use(sense, verb, tuple(slots.items()))


def _arguments(verb: Token, own_words: list[str]) -> Iterator[tuple[str, Filler]]:
    """Yield deep slots as the reader gives them. ``own_words`` belong to a phrasal verb."""
    for child in verb.children:
        objects = [t for t in child.children if t.dep_ in ("pobj", "pcomp")]
        if child.dep_ in ("prep", "agent", "dative") and objects:
            slot = "subject" if child.dep_ == "agent" else child.lower_
            yield "object" if slot in own_words else slot, _filler(objects[0])
        elif child.dep_ in _SLOTS and child.lower_ not in own_words:
            if child.dep_ == "ccomp" and _clause(child) != "finite":
                yield from _small_clause(child)
            else:
                yield _SLOTS[child.dep_], _filler(child)
    is_passive = verb.tag_ == "VBN" and not any(t.dep_ == "aux" for t in verb.children)
    if verb.dep_ == "acl" and verb.tag_ in ("VBN", "VBG"):
        yield "object" if is_passive else "subject", _filler(verb.head)
    elif verb.dep_ in ("conj", "xcomp"):
        for subject in (t for t in verb.head.children if t.dep_ in ("nsubj", "nsubjpass")):
            passive = is_passive or any(t.dep_ == "auxpass" for t in verb.children)
            yield "object" if passive else "subject", _filler(subject)
    elif verb.dep_ == "relcl" and _lacks_relative_pronoun(verb):
        yield "object", _filler(verb.head)


def _lacks_relative_pronoun(verb: Token) -> bool:
    """Tell whether a relative clause is like "(the book) she read"."""
    has_subject = any(t.dep_ == "nsubj" and t.lower_ != "that" for t in verb.children)
    return has_subject and not any(t.tag_.startswith("W") for t in verb.children)


def _small_clause(head: Token) -> Iterator[tuple[str, Filler]]:
    """Yield the slots of "made him go" and "made it wide"."""
    yield from (("object", _filler(t)) for t in head.children if t.dep_ == "nsubj")
    yield "complement" if head.pos_ in ("VERB", "AUX") else "state", _filler(head)


def _clause(verb: Token) -> str:
    tags = {verb.tag_, *(t.tag_ for t in verb.children if t.dep_ in ("aux", "auxpass"))}
    if not tags.isdisjoint(("VBD", "VBZ", "VBP", "MD")):
        return "finite"
    return "gerund" if verb.tag_ == "VBG" else "infinitive"


def _filler(token: Token) -> Filler:
    if token.head.dep_ == "relcl" and token.lower_ in ("who", "whom", "which", "that"):
        token = token.head.head
    match token.pos_:
        case "NOUN":
            return "noun", token.lemma_.lower()
        case "PROPN":
            return "name", token.lower_
        case "VERB" | "AUX":
            return "clause", _clause(token)
        case "PRON":
            return "pronoun", _PRONOUNS.get(token.lower_, token.lower_)
    return "quality", token.lower_
