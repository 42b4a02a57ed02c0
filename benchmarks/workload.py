"""Seeded inputs for the timings. They are drawn from the whole lexicon, and none is tuned on."""

import random
from collections.abc import Callable
from functools import cached_property
from typing import Any

from verbkb import Event
from verbkb.engine import Store
from verbkb.lexicon import Lexicon
from verbkb.terms import Var, term

ATTRIBUTES = ("size", "weight", "strength", "rigidness", "speed")
NAMES = ("Ann", "Bob", "Carla", "David", "Elena", "Frank", "Grace", "Hugo")
PEOPLE = ("farmer", "doctor", "child", "soldier", "teacher", "woman", "driver", "cook", "thief")
THINGS = tuple(
    "apple axe bag ball barrel bed bench bicycle boat book bottle box brick bridge bus camel car "  # noqa: SIM905
    "cat chair coin cow cup desk dog door egg elephant feather fence fox hammer horse house key "
    "knife ladder lamp letter mouse piano pillow plate rock rope shoe table tree truck".split()
)
ADJECTIVES = ("old", "small", "heavy", "red", "broken", "young", "wooden", "strange")
PREPOSITIONS = ("with", "near", "in", "behind", "under", "from")
#: Verbs with some 40 senses each.
POLYSEMOUS = ("break", "make", "give", "take", "cut", "run", "carry", "draw", "hold", "get")

type Row = tuple[Any, ...]


class Workload:
    """Each method returns the arguments of one call."""

    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._store = Store()
        self._lexicon = Lexicon(self._store)

    @cached_property
    def _verbs(self) -> list[str]:
        """The one-word verbs, each as often as it has senses."""
        facts = self._store.facts(term("verb_sense", Var("_"), Var("_"), Var("_")))
        return [str(fact.args[0]) for fact in facts if str(fact.args[0]).isalpha()]

    def rows(self, kind: str, count: int) -> list[Row]:
        """Return the results of a method, called by name."""
        make: Callable[[], Row] = getattr(self, kind)
        return [make() for _ in range(count)]

    def verb(self) -> Row:
        """Any verb."""
        return (self._random.choice(self._verbs),)

    def verb_pair(self) -> Row:
        """Two verbs. Half the time, the second is a word for the first one's hypernym."""
        (verb,) = self.verb()
        parent = self._store.call(
            "entailment/catalog:hypernym", self._lexicon.senses(verb, "v")[0][0]
        )
        word = (parent or "").partition(".")[0]
        return (
            (verb, word) if word.isalpha() and self._random.random() < 0.5 else (verb, *self.verb())
        )

    def unrelated_pair(self) -> Row:
        """Two verbs drawn apart, so that the proof nearly always fails."""
        return (*self.verb(), *self.verb())

    def polysemous_pair(self) -> Row:
        """Two events whose verbs have some 40 senses."""
        return self._events(self._random.sample(POLYSEMOUS, 2))

    def event_pair(self) -> Row:
        """Two events with the same subject and object."""
        return self._events(self.verb_pair())

    def sentence_pair(self) -> Row:
        """A sentence of about ten words, and a shorter one about the same things."""
        first, second = self.verb_pair()
        who, what = self._random.choice(PEOPLE), self._random.choice(THINGS)
        return self._sentence(first, who, what), f"The {who} {self._past(second)} the {what}."

    def long_pair(self) -> Row:
        """A premise of ten sentences, and a short hypothesis."""
        pairs = self.rows("sentence_pair", 10)
        return " ".join(premise for premise, _ in pairs), pairs[-1][1]

    def sentence(self) -> Row:
        """A sentence of about ten words."""
        return self.sentence_pair()[:1]

    def question(self) -> Row:
        """A question, and a sentence that may answer it."""
        first, second = self.verb_pair()
        who, what = self._random.choice(PEOPLE), self._random.choice(THINGS)
        return f"Who {self._past(second)} the {what}?", self._sentence(first, who, what)

    def comparison(self) -> Row:
        """Two nouns and an attribute."""
        return (*self._random.sample(THINGS, 2), self._random.choice(ATTRIBUTES))

    def ranking(self) -> Row:
        """Ten nouns and an attribute."""
        return self._random.sample(THINGS, 10), self._random.choice(ATTRIBUTES)

    def frame(self) -> Row:
        """A frame such as "x threw y"."""
        return (f"x {self._past(*self.verb())} y",)

    def goal(self) -> Row:
        """A Prolog goal with a variable."""
        first, second = self.verb_pair()
        return (f"entails('{first}'(ann, {self._random.choice(THINGS)}), '{second}'(Who))",)

    def nothing(self) -> Row:
        """No arguments."""
        return ()

    def definition(self) -> Row:
        """A made-up verb, and its definition."""
        thing, preposition = self._random.choice(THINGS), self._random.choice(PREPOSITIONS)
        return self._new_word(), f"{self.verb()[0]} something {preposition} the {thing}"

    def written_rule(self) -> Row:
        """The two sides of a rule."""
        return tuple(f"x {self._lexicon.inflect(verb, 'present')} y" for verb in self.verb_pair())

    def observation(self) -> Row:
        """A new thing that exceeds a known one."""
        return self._new_word(), "greater", *self.comparison()[1:]

    def measurement(self) -> Row:
        """A new thing and its weight."""
        return self._new_word(), "weight", f"{self._random.randint(1, 900)} kg"

    def _new_word(self) -> str:
        syllables = (
            self._random.choice("bdfgklmnprtvz") + self._random.choice("aeiou") for _ in range(4)
        )
        return "".join(syllables) + "rk"

    def _events(self, verbs: Row | list[str]) -> Row:
        who, what = self._random.choice(NAMES), self._random.choice(THINGS)
        return tuple(Event(verb, who, what) for verb in verbs)

    def _sentence(self, verb: str, who: str, what: str) -> str:
        adjective, preposition, place = map(self._random.choice, (ADJECTIVES, PREPOSITIONS, THINGS))
        return f"The {who} {self._past(verb)} the {adjective} {what} {preposition} the {place}."

    def _past(self, verb: str) -> str:
        return self._lexicon.inflect(verb, "past")
