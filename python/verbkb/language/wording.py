"""Logical forms back to plain English, in the user's own words where the form has them."""

from dataclasses import dataclass, replace

from verbkb.forms import And, Entity, Form, Maybe, Not, Or, Predicate, Quality, Same, Typed, Unread
from verbkb.language.determiners import PLURAL
from verbkb.language.paraphrases import main_predicate
from verbkb.language.words import (
    CLASSES,
    CLOSED,
    OBJECT_PRONOUNS,
    POSSESSIVES,
    ROLE_SLOTS,
)
from verbkb.lexicon import Lexicon
from verbkb.terms import Var

_SOMETHING = Entity("thing")
#: The order of the slots after a verb. Prepositions stand in the place of "".
_ORDER = {"indirect": 0, "object": 1, "state": 2, "manner": 3, "": 4, "time": 5, "complement": 6}
_INDEFINITES = {"a": "some", "some": "some", "every": "every", "no": "no"}
#: Kinds of noun that take no article.
_UNCOUNTED = ("substance.n.01", "feeling.n.01")


def english(form: Form, lexicon: Lexicon, *, objective: bool = False) -> str:
    """Return a form as a clause or a phrase, with no capital added and no full stop.

    With ``objective``, a pronoun on its own is "her" and not "she".
    """
    return _Wording(lexicon).form(form, objective=objective)


def kind_words(noun: str, lexicon: Lexicon, *, plural: bool = False) -> str:
    """Return a lemma or a sense as a kind of thing: "a person", "dogs", "water"."""
    return _Wording(lexicon).kind(noun, [], plural)


@dataclass(frozen=True, slots=True)
class _Mood:
    """How a clause is to be said."""

    negated: bool = False
    modal: str = ""
    adverb: str = ""
    #: finite, infinitive, bare or gerund.
    shape: str = "finite"
    #: A subject that is understood, and so left out.
    understood: Form | None = None


_PLAIN = _Mood()


@dataclass(frozen=True, slots=True)
class _Wording:
    lexicon: Lexicon

    def form(self, form: Form, mood: _Mood = _PLAIN, *, objective: bool = False) -> str:
        match form:
            case Predicate():
                earlier = " beforehand" * (("phase", "before") in form.features)
                return self._clause(self._with_slots(form), mood) + earlier
            case Entity():
                return self._entity(form, objective)
            case Quality():
                return self._quality(form)
            case Not(inner):
                return self._negation(inner, mood)
            case Maybe(word, inner):
                return self._hedge(word, inner, mood)
            case And((Maybe(word, inner), Not(denied))) if inner == denied:
                return self._hedge(word, inner, mood)
            case And(forms) | Or(forms):
                joiner = " and " if isinstance(form, And) else " or "
                return joiner.join(self.form(member, mood, objective=objective) for member in forms)
            case Same(forms):
                return self.form(forms[0], mood, objective=objective)
            case Typed(variable, nouns):
                return f"{self.form(variable)} ({' or '.join(map(_article_and_noun, nouns))})"
            case Var(name):
                return "something" if name == "_" else name.lower()
            case Unread(text):
                return _spaced(text)

    def _negation(self, inner: Form, mood: _Mood) -> str:
        if isinstance(inner, Quality | Entity):
            return f"not {self.form(inner)}"
        choice = inner.get("subject") if isinstance(inner, Predicate) else None
        if isinstance(choice, Or) and mood == _PLAIN:
            words = self.form(inner)
            return "neither " + words.replace(" or ", " nor ", len(choice.forms) - 1)
        simple = isinstance(inner, Predicate | Same) or (
            isinstance(inner, Maybe) and inner.word in ("can", "could")
        )
        if simple and not mood.negated:
            return self.form(inner, replace(mood, negated=True))
        return f"it is not true that {self.form(inner)}"

    def _hedge(self, word: str, inner: Form, mood: _Mood) -> str:
        if isinstance(inner, Quality):
            return f"{_spaced(word)} {self.form(inner)}"
        if "MD" in CLOSED.get(word, ()) and not mood.modal and mood.shape == "finite":
            return self.form(inner, replace(mood, modal=word))
        if word in CLASSES["hedge"] or word in CLASSES["falling_short"]:
            return self.form(inner, replace(mood, adverb=f"{mood.adverb} {word}".strip()))
        if word in CLOSED or word.startswith("in_"):  # the clause has the phrase that hedges it
            return self.form(inner, mood)
        return self.form(inner, replace(mood, adverb="perhaps"))

    def _with_slots(self, predicate: Predicate) -> Predicate:
        """Return a predicate with a lemma for its sense, and slots for its roles."""
        if ".v." not in predicate.verb:
            return predicate
        keys = {key for key, _ in predicate.args}
        best = max(
            self.lexicon.semframes(predicate.verb),
            key=lambda frame: (
                len(keys & {role for _, role in frame.roles}),
                any(slot == "subject" and role in keys for slot, role in frame.roles),
            ),
            default=None,
        )
        slots = {role: slot for slot, role in best.roles} if best else {}
        args = []
        for key, value in predicate.args:
            taken = {*slots.values(), *keys}
            choices = ROLE_SLOTS.get(key, [key])
            slots.setdefault(key, next((s for s in choices if s not in taken), choices[-1]))
            args.append((slots[key], value))
        verb = dict(predicate.features).get("word", _lemma(predicate.verb))
        return Predicate(verb, tuple(dict.fromkeys(args)), predicate.features)

    def _clause(self, predicate: Predicate, mood: _Mood) -> str:
        args = list(predicate.args)
        keys = [key for key, _ in args]
        promoted = next((key for key in ("indirect", "object") if key in keys), "")
        marked = ("voice", "passive") in predicate.features
        passive = bool(promoted) and (marked or "subject" not in keys)
        subject = _take(args, promoted if passive else "subject") or _SOMETHING
        if passive:
            args = [("by" if key == "subject" else key, value) for key, value in args]
        verb, _, particle = predicate.verb.partition("_")
        words = [
            self._subject(subject, mood),
            *self._verb_group(verb, predicate, subject, passive, mood),
        ]
        after = [
            self._argument(key, value, predicate, subject)
            for key, value in sorted(args, key=_place)
        ]
        noun = predicate.get("object")
        split = not passive and isinstance(noun, Entity) and noun.determiner == "pronoun"
        after.insert(
            1
            if split and particle in CLASSES["adverbial_particle"] | CLASSES["path_particle"]
            else 0,
            _spaced(particle),
        )
        return " ".join(filter(None, (*words, *after)))

    def _subject(self, subject: Form, mood: _Mood) -> str:
        if mood.shape == "finite":
            return "" if subject == mood.understood else self.form(subject)
        if subject in (mood.understood, _SOMETHING):
            return ""
        return self.form(subject, objective=True)

    def _verb_group(
        self, verb: str, predicate: Predicate, subject: Form, passive: bool, mood: _Mood
    ) -> list[str]:
        """Return the auxiliaries and the verb, each in the form that the one before it asks for."""
        tense = dict(predicate.features).get("tense", "present")
        chain = []
        if ("aspect", "perfect") in predicate.features:
            chain.append(("have", "participle"))
        if ("aspect", "progressive") in predicate.features and mood.shape != "gerund":
            chain.append(("be", "gerund"))
        if passive:
            chain.append(("be", "participle"))
        chain.append((verb, ""))
        modal = mood.modal or ("will" if tense == "future" and mood.shape == "finite" else "")
        if (
            mood.shape == "finite"
            and mood.negated
            and not modal
            and len(chain) == 1
            and verb != "be"
        ):
            chain.insert(0, ("do", ""))
        forms = ["gerund" if mood.shape == "gerund" else "", *(form for _, form in chain)]
        words = [
            self.lexicon.inflect(word, form) if form else word
            for (word, _), form in zip(chain, forms, strict=False)
        ]
        extras = [_spaced(mood.adverb), "not" * mood.negated]
        if mood.shape != "finite":
            return [*extras, "to" * (mood.shape == "infinitive"), *words]
        if modal:
            return [modal, *extras, *words]
        words[0] = self._finite(chain[0][0], tense, subject)
        if forms[len(chain) - 1] == "participle" or (tense == "past" and not chain[1:]):
            words[-1] = dict(predicate.features).get("form", words[-1])
        place = int(len(chain) > 1 or verb == "be")
        return [*words[:place], *extras, *words[place:]]

    def _finite(self, verb: str, tense: str, subject: Form) -> str:
        plural = _is_plural(subject)
        speaker = isinstance(subject, Entity) and subject.head == "i"
        if verb == "be":
            if tense == "past":
                return "were" if plural else "was"
            return "am" if speaker else "are" if plural else "is"
        if tense == "past":
            return self.lexicon.inflect(verb, "past")
        return verb if plural or speaker else self.lexicon.inflect(verb, "present")

    def _argument(self, key: str, value: Form, predicate: Predicate, subject: Form) -> str:
        inner = main_predicate(value)
        if inner is None:
            bare = key in _ORDER or key in ("unread", "compound", "part", "number")
            return f"{'' if bare else _spaced(key)} {self.form(value, objective=True)}".strip()
        inner = self._with_slots(inner)
        tensed = "tense" in dict(inner.features)
        actor = inner.get("object" if ("voice", "passive") in inner.features else "subject")
        understood = actor if actor in (subject, predicate.get("object")) else None
        if key not in _ORDER and key != "to":
            finite = tensed or key in CLASSES["conditional"]
            mood = _PLAIN if finite else _Mood(shape="gerund", understood=understood)
            return f"{_spaced(key)} {self.form(value, mood)}"
        if tensed or (predicate.verb in CLASSES["saying"] and understood is None):
            asks = isinstance(value, Maybe) and value.word in ("if", "whether")
            return f"{'whether' if asks else 'that'} {self.form(value)}"
        shape = _shape(predicate, inner) if key != "to" else "infinitive"
        words = self.form(value, _Mood(shape=shape, understood=understood))
        keeps_from = predicate.verb in CLASSES["preventing"] and predicate.verb != "stop"
        return f"from {words}" if keeps_from and shape == "gerund" and understood else words

    def _entity(self, entity: Entity, objective: bool) -> str:
        if entity.determiner == "pronoun" and entity.text.lower() not in (
            "this",
            "that",
            "these",
            "those",
        ):
            word = OBJECT_PRONOUNS.get(entity.head, entity.head) if objective else entity.head
            return "I" if word == "i" else _spaced(word)
        if entity.determiner == "self":
            return "it" if objective else "that"
        bare = entity.text == entity.head or (".n." in entity.head and entity.text)
        if bare and any(pair != PLURAL for pair in entity.modifiers):
            # A concept in a definition has only its noun for text: "the skin *of y*".
            entity = replace(entity, head=entity.text, text="")
        if entity.text:  # The user's own words, or those of a concept in a definition.
            return _spaced(entity.text) if ".n." in entity.head else entity.text
        before, after, owner = [], [], ""
        for key, value in entity.modifiers:
            if key == "clause":
                after.append(self._relative(value))
            elif key == "of" and isinstance(value, Entity) and value.head in POSSESSIVES:
                owner = POSSESSIVES[value.head]
            elif key == "compound" and isinstance(value, Entity):
                before.append(_spaced(_lemma(value.head)))
            elif key in ("quality", "number", "part", "compound"):
                before += [self.form(value)] * ((key, value) != PLURAL)
            else:
                inner = main_predicate(value)
                actor = inner.get("subject") if inner else None
                after.append(self._argument(key, value, Predicate(entity.head), actor or entity))
        return " ".join(filter(None, (self._noun(entity, before, owner), *after)))

    def _noun(self, entity: Entity, before: list[str], owner: str) -> str:
        head = _lemma(entity.head)
        if entity.determiner == "name":
            return " ".join((*before, _spaced(head).title()))
        if head in ("person", "thing") and not owner and PLURAL not in entity.modifiers:
            if entity.determiner == "wh":
                return "who" if head == "person" else "what"
            if prefix := _INDEFINITES.get(entity.determiner):
                ending = "thing" if head == "thing" else "body" if prefix == "no" else "one"
                return " ".join((prefix + ending, *before))
        plural = PLURAL in entity.modifiers
        if not owner and entity.determiner == "a":
            return self.kind(entity.head, before, plural)
        determiner = owner or ("which" if entity.determiner == "wh" else entity.determiner)
        return f"{determiner} {self._counted(head, before, plural and determiner != 'every')}"

    def kind(self, noun: str, before: list[str], plural: bool) -> str:
        phrase = self._counted(_lemma(noun), before, plural)
        uncounted = plural or any(self.lexicon.is_a(noun, mass) > 0.9 for mass in _UNCOUNTED)
        return phrase if uncounted else f"{_article(phrase)} {phrase}"

    def _counted(self, head: str, before: list[str], plural: bool) -> str:
        if plural:
            head = "people" if head == "person" else self.lexicon.inflect(head, "plural")
        return " ".join((*before, _spaced(head)))

    def _relative(self, clause: Form) -> str:
        words = self.form(clause)
        return words if words.startswith("that ") else f"such that {words}"

    def _quality(self, quality: Quality) -> str:
        word, before, after = quality.lemma, [], []
        for key, value in quality.modifiers:
            if key == "degree" and value in (Quality("more"), Quality("most")):
                form = "comparative" if value == Quality("more") else "superlative"
                word = self.lexicon.inflect(word, form)
            elif key in ("degree", "manner", "compound"):
                before.append(self.form(value))
            else:
                after.append(self._argument(key, value, Predicate("be"), _SOMETHING))
        return " ".join((*before, _spaced(word), *after))


def _shape(outer: Predicate, inner: Predicate) -> str:
    """Return the shape of a verb's complement that has no tense."""
    if ("aspect", "progressive") in inner.features or outer.verb in CLASSES["preventing"]:
        return "gerund"
    active = ("voice", "passive") not in outer.features and outer.get("subject")
    bare = (
        outer.verb in CLASSES["bare"] and active and (outer.get("object") or outer.verb != "have")
    )
    return "bare" if bare else "infinitive"


def _take(args: list[tuple[str, Form]], key: str) -> Form | None:
    """Remove and return the first value under a key."""
    place = next((index for index, (name, _) in enumerate(args) if name == key), None)
    return None if place is None else args.pop(place)[1]


def _place(pair: tuple[str, Form]) -> int:
    key, value = pair
    return _ORDER.get(key, 7 if main_predicate(value) else _ORDER[""])


def _is_plural(subject: Form) -> bool:
    if isinstance(subject, Same):
        return _is_plural(subject.forms[0])
    if not isinstance(subject, Entity):
        return isinstance(subject, And)
    if subject.determiner == "pronoun":
        return subject.head in ("we", "you", "they")
    if subject.determiner == "every" and not subject.text:
        return False
    if subject.determiner in ("every", "no") and subject.text:
        words = subject.text.lower().split()
        return words[0] in ("all", "both", "some", "several", "many", "most") or (
            words[0] == "no" and subject.head not in words and len(words) > 1 and words[1] != "one"
        )
    return PLURAL in subject.modifiers


def _lemma(word: str) -> str:
    """Return the word that a sense is named after; any other word as it is."""
    name, *rest = word.rsplit(".", 2)
    return name if len(rest) == 2 and rest[1].isdigit() and rest[0].isalpha() else word


def _spaced(lemma: str) -> str:
    return lemma.replace("_", " ")


def _article(phrase: str) -> str:
    return (
        "an"
        if phrase.startswith(tuple("aeiou")) and not phrase.startswith(("uni", "use", "eu"))
        else "a"
    )


def _article_and_noun(noun: str) -> str:
    word = _spaced(_lemma(noun))
    return f"{_article(word)} {word}"
