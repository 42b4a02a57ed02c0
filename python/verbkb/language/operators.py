"""What a clause's auxiliaries and adverbs say of it: its tense, and whether it is claimed."""

from dataclasses import dataclass, field

from verbkb.forms import And, Form, Not
from verbkb.language.paraphrases import without_condition
from verbkb.language.phrases import qualified
from verbkb.language.tree import Word
from verbkb.language.words import CLASSES, CLOSED

_FUTURE = frozenset({"will", "shall"})
#: Modals that "not" outscopes: "cannot" denies an ability, while "may not" allows a denial.
_UNDER_NEGATION = frozenset({"can", "could"})
_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}
_ADVERBS = CLASSES["negative"] | CLASSES["falling_short"] | CLASSES["hedge"]


@dataclass(slots=True)
class Operators:
    """The words that negate or hedge a clause, outermost first."""

    words: list[str] = field(default_factory=list)
    #: Those of them that also cover the clauses coordinated with this one.
    wide: list[str] = field(default_factory=list)
    #: The verb's dependents that say no more than that.
    used: list[Word] = field(default_factory=list)
    future: bool = False
    counterfactual: bool = False

    def take_outer(self, coordinated: bool) -> list[str]:
        """Remove and return the words that must stand outside a coordination."""
        if not coordinated:
            return []
        self.words = [word for word in self.words if word not in self.wide]
        return self.wide

    def apply(self, form: Form) -> Form:
        """Return a statement under these words."""
        plain = form
        for word in reversed(self.words):
            form = qualified(word, form)
        if self.counterfactual and set(self.words) <= {"would", "if", "not"}:
            if "not" not in self.words:
                return And((form, Not(without_condition(plain))))
        return form


def read_operators(verb: Word) -> Operators:
    """Return what negates or hedges a verb."""
    operators = Operators()
    subject = verb.child("nsubj", "csubj")
    for child in verb.children:
        word = child.text
        if child.label == "aux":
            _add_auxiliary(operators, child)
        elif child.label in ("advmod", "preconj") and word in _ADVERBS:
            operators.used.append(child)
            operators.words.append(word)
            if subject and child.start < subject.start and word in CLASSES["hedge"]:
                operators.wide.append(word)
            if (
                word == "not"
                and len(operators.words) > 1
                and operators.words[-2] in _UNDER_NEGATION
            ):
                operators.words[-2:] = reversed(operators.words[-2:])
        elif hedge := _hedging_phrase(child):
            operators.words.insert(0, hedge)
            operators.wide.append(hedge)
        elif child.children and child.label in ("nsubj", "dobj", "attr", "acomp"):
            _add_phrase_negation(operators, child)
    return operators


def _add_auxiliary(operators: Operators, auxiliary: Word) -> None:
    word = auxiliary.text
    if word in _FUTURE:
        operators.future = True
    elif "MD" in CLOSED.get(word, ()):
        operators.words.append("should" if word == "ought_to" else word)
    elif word == "have" and "would" in operators.words:
        operators.counterfactual = True


def _add_phrase_negation(operators: Operators, phrase: Word) -> None:
    """Give the clause the negation in "neither Ann nor Bob" and "not every man"."""
    for word in (phrase, *phrase.all("det", "predet")):
        for child in word.all("preconj", "advmod"):
            if child.text == "neither" or (child.text == "not" and phrase.label != "acomp"):
                child.detach()
                operators.words.insert(0, "not")


def _hedging_phrase(word: Word) -> str | None:
    """Return the word by which "if ...", "according to ..." or "in her dream" hedges a clause."""
    if word.label == "advcl":
        links = (child.text for child in word.all("mark", "advmod"))
        return "if" if not CLASSES["conditional"].isdisjoint(links) else None
    if word.label != "prep":
        return None
    if word.text in ("according_to", "except"):
        return word.text
    noun = word.child("pobj")
    fronted = word.head is not None and word.start < word.head.start
    if word.text == "in" and noun and noun.lemma in CLASSES["imaginary"]:
        return f"in_{noun.lemma}" if fronted or not noun.child("det") else None
    return None


def features(verb: Word, lead: Word, passive: bool) -> tuple[tuple[str, str], ...]:
    """Return the tense, aspect and voice of a verb that shares the auxiliaries of ``lead``."""
    chain = [*lead.all("aux"), verb]
    first = chain[0]
    marks = []
    if first.text in _FUTURE and first is not verb:
        marks.append(("tense", "future"))
    elif first.tag == "MD":
        marks.append(("tense", "present"))
    elif tense := _TENSES.get(first.tag) or _mistagged_tense(first, lead):
        marks.append(("tense", tense))
    if any(word.lemma == "have" for word in chain[:-1]) or (
        first.text == "'s" and len(chain) > 1 and chain[1].tag == "VBN" and not passive
    ):
        marks.append(("aspect", "perfect"))
    if verb.tag == "VBG" or any(word.tag == "VBG" for word in chain):
        marks.append(("aspect", "progressive"))
    if passive:
        marks.append(("voice", "passive"))
    return tuple(marks)


def _mistagged_tense(first: Word, lead: Word) -> str | None:
    """Return the tense of a main verb that the parser took for a participle or an infinitive."""
    if lead.label != "ROOT" or not lead.child("nsubj"):
        return None
    return {"VBN": "past", "VB": "present"}.get(first.tag)
