"""A verb's dependents to its slots: objects, states, adverbs, prepositions and clauses."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from verbkb.forms import Entity, Form, Maybe, Quality
from verbkb.language import paraphrases
from verbkb.language.operators import conjunction
from verbkb.language.phrases import Pairs, Phrases
from verbkb.language.tree import FINITE, NOUNS, VERBS, Word, is_passive
from verbkb.language.words import CLASSES

_ADJECTIVAL = frozenset({"JJ", "RB", "VBN", "VBG"})
_GRANTING = CLASSES["factive_link"] | CLASSES["temporal_link"]
_CONTROLLING = CLASSES["object_control"] | CLASSES["subject_control"]
_SELF_SUFFICIENT = CLASSES["bare"] | CLASSES["control"] | CLASSES["purposive"]


@dataclass(slots=True)
class Arguments:
    """Gathers the slots of one verb from left to right, with its surface subject first."""

    verb: Word
    phrases: Phrases
    #: Reads a clause, given its subject if it has none and whether it is claimed.
    statement: Callable[[Word, Form | None, bool], Form]
    subject: Form | None
    #: Whether the verb's clause is claimed, and whether it is claimed to have happened.
    asserted: bool
    real: bool
    pairs: Pairs

    def add(self, word: Word) -> None:
        """Add what one dependent says."""
        phrases = self.phrases
        match word.label:
            case "dobj" | "filler" | "dative":
                self._object(word)
            case "attr" | "acomp" | "oprd" if word.tag in _ADJECTIVAL and not word.child("det"):
                self.pairs.append(("state", phrases.quality(word)))
            case "attr" | "acomp" | "oprd" if word.tag not in VERBS:
                self.pairs.append(("state", phrases.argument(word, self.asserted, self.subject)))
            case "prep":
                self._prepositional(word)
            case "prt" | "advmod":
                self._adverbial(word)
            case "npadvmod":
                self.pairs.append(("time", self._time(word)))
            case "xcomp" | "ccomp" | "advcl" | "oprd" if word.tag in VERBS:
                self._clausal(word)
            case "ccomp" if word.tag == "VAR":
                self.pairs.append(("complement", phrases.variables[word.text]))
            case _:
                self.pairs.append(phrases.unread(word))

    def _get(self, key: str) -> Form | None:
        return next((value for name, value in self.pairs if name == key), None)

    def _object(self, noun: Word) -> None:
        key = "indirect" if noun.label == "dative" else "object"
        if noun.label == "dobj" and self.verb.lemma in CLASSES["nominal_linking"]:
            key = "state"
        exists = self.asserted and self.verb.lemma not in CLASSES["intensional"]
        form = self.phrases.argument(noun, exists, self.subject)
        if self.real and self.verb.lemma in CLASSES["witnessing"]:
            note_event(form, noun, self.phrases)
        self.pairs.append((key, form))

    def _time(self, word: Word) -> Form:
        if word.text in CLASSES["offset"]:
            return self.phrases.quality(word)
        form = self.phrases.argument(word, False)
        # "Every morning" says how often, and is no quantifier over the statement.
        if isinstance(form, Entity) and form.determiner == "every":
            modifiers = (("quality", Quality("every")), *form.modifiers)
            return replace(form, determiner="a", modifiers=modifiers)
        return form

    def _adverbial(self, word: Word) -> None:
        verb = self.verb
        if word.text in CLASSES["idle"] or (
            word.start < verb.start and word.text == conjunction(verb)
        ):
            return
        if not self.phrases.vocabulary.entry(word.text).known:
            self.pairs.append(self.phrases.unread(word))
            return
        key = "time" if word.text in CLASSES["offset"] and word.child("npadvmod") else "manner"
        if (
            verb.lemma == "be"
            and word.start > verb.start
            and not verb.child("attr", "acomp", "prep")
        ):
            key = "state"
        self.pairs.append((key, self.phrases.quality(word)))

    def _prepositional(self, word: Word) -> None:
        gerund, noun = word.child("pcomp"), word.child("pobj")
        actor = self.subject
        if gerund and word.text in CLASSES["object_controlled"]:
            actor = self._get("object") or actor
        exists = self.asserted and self.verb.lemma not in CLASSES["intensional"]
        pairs = self.phrases.preposition(word, exists, actor)
        if gerund and word.text == "from" and self.verb.lemma in CLASSES["preventing"]:
            pairs = [("complement" if key == "from" else key, value) for key, value in pairs]
        if noun and self.real and word.text in _GRANTING:
            note_event(pairs[-1][1], noun, self.phrases)
        self.pairs += pairs

    def _clausal(self, clause: Word) -> None:
        infinitive = any(auxiliary.tag == "TO" for auxiliary in clause.all("aux"))
        noun, entity = self.verb.child("dobj"), self._get("object")
        if clause.label == "advcl" and not infinitive:
            self._subordinate(clause)
        elif isinstance(entity, Entity) and entity.head in CLASSES["embedding"]:
            modifiers = (
                *entity.modifiers,
                ("complement", self.phrases.clause(clause, self.subject)),
            )
            place = self.pairs.index(("object", entity))
            self.pairs[place] = ("object", replace(entity, modifiers=modifiers, text=""))
        elif infinitive and self._is_purpose(clause, noun):
            self.pairs.append(("to", self.phrases.clause(clause, self.subject)))
        else:
            by_object = entity is not None and self.verb.lemma not in CLASSES["subject_control"]
            actor = entity if by_object else self.subject
            self.pairs.append(("complement", self.phrases.clause(clause, actor)))

    def _is_purpose(self, clause: Word, noun: Word | None) -> bool:
        """Tell "made a cake to please her" from "forced her to leave"."""
        verb = self.verb
        if any(auxiliary.text == "in_order_to" for auxiliary in clause.all("aux")):
            return True
        if state := verb.child("acomp", "attr"):
            return state.label == "attr" or any(child.text == "too" for child in state.children)
        apart = any(verb.start < word.start < clause.start for word in verb.all("prep", "npadvmod"))
        if is_passive(verb):
            return verb.lemma == "use" or (apart and verb.lemma not in _CONTROLLING)
        if verb.lemma == "come" and clause.lemma in CLASSES["coming_about"]:
            return False
        if noun is None:
            return verb.lemma in CLASSES["purposive"] or (
                apart and verb.lemma not in CLASSES["control"]
            )
        if verb.lemma in _CONTROLLING:
            return False
        animate = noun.tag not in NOUNS or self.phrases.vocabulary.is_person(noun.lemma)
        return apart or not animate or verb.lemma in _SELF_SUFFICIENT

    def _subordinate(self, clause: Word) -> None:
        """Add a clause under its conjunction, and note it if it is taken for granted."""
        link = conjunction(clause) or ("" if clause.tag in FINITE else "while")
        if not link:
            self.pairs.append(self.phrases.unread(clause))
            return
        granted = self.real and link in _GRANTING
        form = self.statement(clause, self.subject, granted)
        if granted:
            self.phrases.presupposed.append(form)
        self.pairs.append((link, Maybe(link, form) if link in CLASSES["conditional"] else form))


def note_event(form: Form, noun: Word, phrases: Phrases) -> None:
    """Note that the event which a noun phrase names, if it names one, took place."""
    entity = paraphrases.literal(form)
    if isinstance(entity, Entity) and entity.modifiers:
        event = paraphrases.event_statement(entity, noun, phrases.vocabulary)
        phrases.presupposed += [event] if event else []


def turned(pairs: Pairs, stranded: Word | None) -> Pairs:
    """Return a passive's arguments as the active has them. "Was gazed at" strands its "at"."""
    promoted = "indirect" if any(key == "object" for key, _ in pairs) else "object"
    promoted = stranded.text if stranded else promoted
    active = [(promoted if key == "subject" else key, value) for key, value in pairs]
    for index, (key, value) in enumerate(active):
        if key == "by" and _can_act(value):
            return [("subject", value), *active[:index], *active[index + 1 :]]
    return active


def _can_act(value: Form) -> bool:
    """Tell the agent of "by the cook" from "by noon" and "by frying it"."""
    if isinstance(value, Entity):
        return value.head not in CLASSES["time"] and not value.head.isdigit()
    return paraphrases.main_predicate(value) is None
