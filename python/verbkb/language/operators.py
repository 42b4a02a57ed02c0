"""What a clause's auxiliaries and adverbs say of it: its tense, and whether it is claimed."""

from dataclasses import dataclass, field

from verbkb.forms import And, Form, Maybe, Not
from verbkb.language.paraphrases import as_fact
from verbkb.language.tree import Word
from verbkb.language.words import CLASSES, CLOSED

#: Adverbs that deny or hedge what they modify.
TRUTH_ADVERBS = CLASSES["negative"] | CLASSES["falling_short"] | CLASSES["hedge"]
_NEGATABLE = frozenset({"be", "have", "do"})
_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}

type Features = tuple[tuple[str, str], ...]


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

    def take_wide(self) -> list[str]:
        """Remove and return the words that must stand outside a coordination."""
        self.words = [word for word in self.words if word not in self.wide]
        return self.wide

    def apply(self, plain: Form) -> Form:
        """Return a statement under these words. What "would have" happened did not."""
        form = plain
        for word in reversed(self.words):
            form = qualified(word, form)
        if self.counterfactual and set(self.words) <= {"would", "if"}:
            return And((form, Not(as_fact(plain))))
        return form


def qualified(word: str, form: Form) -> Form:
    """Return a form under a word that denies or hedges it. "Almost" does both."""
    if word in CLASSES["negative"]:
        return Not(form)
    if word in CLASSES["falling_short"]:
        return And((Maybe(word, form), Not(form)))
    return Maybe(word, form)


def read_operators(verb: Word) -> Operators:
    """Return what negates or hedges a verb."""
    operators = Operators()
    subject = verb.child("nsubj", "csubj")
    if subject and verb.joiner() == "nor":
        operators.words.append("nor")
    for child in verb.children:
        if child.label == "aux":
            _add_auxiliary(operators, child)
        elif child.text == "not" and child.start > verb.start and verb.lemma not in _NEGATABLE:
            child.label = "dep"  # "left not because ..." denies something other than the verb
        elif child.label in ("advmod", "preconj") and child.text in TRUTH_ADVERBS:
            _add_adverb(operators, child, subject is not None and child.start < subject.start)
        elif hedge := _hedging_phrase(child):
            operators.words.insert(0, hedge)
            operators.wide.append(hedge)
        elif child.children and child.label in ("nsubj", "dobj", "attr", "acomp"):
            _add_phrase_negation(operators, child)
    return operators


def _add_auxiliary(operators: Operators, auxiliary: Word) -> None:
    word = auxiliary.text
    if word in CLASSES["future"]:
        operators.future = True
    elif auxiliary.tag == "MD":
        operators.words.append("should" if word == "ought_to" else word)
    elif word == "have" and "would" in operators.words:
        operators.counterfactual = True


def _add_adverb(operators: Operators, adverb: Word, fronted: bool) -> None:
    """Add an adverb. "Cannot" denies an ability, while "may not" allows a denial."""
    word, words = adverb.text, operators.words
    operators.used.append(adverb)
    if any(child.text in TRUTH_ADVERBS for child in adverb.children):  # "almost never"
        word = "_".join(part.text for part in adverb.phrase())
    elif word in CLASSES["falling_short"] and not CLASSES["falling_short"].isdisjoint(words):
        word = f"very_{word}"
    outscopes = word in CLASSES["negative"] and bool(words) and words[-1] in CLASSES["ability"]
    words.insert(len(words) - outscopes, word)
    if fronted and word in CLASSES["hedge"]:
        operators.wide.append(word)


def _add_phrase_negation(operators: Operators, phrase: Word) -> None:
    """Give the clause the negation in "neither Ann nor Bob" and "not every man"."""
    contrasted = phrase.label == "acomp" or any(m.joiner() == "but" for m in phrase.all("conj"))
    for word in (phrase, *phrase.all("det", "predet")):
        for child in word.all("preconj", "advmod"):
            if child.text == "neither" or (child.text == "not" and not contrasted):
                child.detach()
                operators.words.insert(0, "not")


def _hedging_phrase(word: Word) -> str | None:
    """Return the word by which "if ...", "according to ..." or "in her dream" hedges a clause."""
    if word.label == "advcl":
        return "if" if conjunction(word) in CLASSES["conditional"] else None
    if word.label != "prep":
        return None
    if word.text in CLASSES["hedging_preposition"]:
        return word.text
    noun = word.child("pobj")
    if word.text == "in" and noun and noun.lemma in CLASSES["imaginary"]:
        fronted = word.head is not None and word.start < word.head.start
        return f"in_{noun.lemma}" if fronted or not noun.child("det") else None
    return None


def conjunction(clause: Word) -> str:
    """Return the word that opens a subordinate clause; "had she known" has an unspoken "if"."""
    if clause.label != "advcl":
        return ""
    for child in clause.all("mark", "advmod"):
        if child.start < clause.start and (
            child.label == "mark" or "SUB" in CLOSED.get(child.text, ())
        ):
            return child.text
    return "if" if clause.is_inverted() else ""


def features(verb: Word, lead: Word, passive: bool) -> Features:
    """Return the features of a verb that shares the auxiliaries of ``lead``."""
    chain = [*lead.all("aux"), verb]
    marks = []
    if tense := _tense(chain[0], lead):
        marks.append(("tense", tense))
    has = chain[0].text == "'s" and chain[0] is not verb and chain[1].tag == "VBN"
    if any(word.lemma == "have" for word in chain[:-1]) or (has and (not passive or chain[2:])):
        marks.append(("aspect", "perfect"))
    if any(word.tag == "VBG" for word in chain):
        marks.append(("aspect", "progressive"))
    if passive:
        marks.append(("voice", "passive"))
    if any(word.text == "never" for word in lead.all("advmod")):
        marks.append(("phase", "ever"))
    if any(word.text in CLASSES["ended"] for word in lead.all("advmod")):
        marks.append(("moment", "end"))
    return tuple(marks)


def _tense(first: Word, lead: Word) -> str | None:
    if first.tag == "MD":
        return "future" if first.text in CLASSES["future"] else "present"
    if first.tag in _TENSES or lead.label != "ROOT" or not lead.child("nsubj"):
        return _TENSES.get(first.tag)
    # The parser took a main verb for a participle or an infinitive.
    return {"VBN": "past", "VB": "present"}.get(first.tag)
