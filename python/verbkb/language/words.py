"""The reader's tables of English words, which are kept in ``words.toml``."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files

_TABLES = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))


def _sets(table: str) -> dict[str, frozenset[str]]:
    return {key: frozenset(words.split()) for key, words in _TABLES[table].items()}


def _inverse(table: str) -> dict[str, str]:
    return {word: key for key, words in _TABLES[table].items() for word in words.split()}


def _closed_words() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = {}
    for tag, words in _TABLES["tags"].items():
        for word in words.split():
            weights.setdefault(word, {})[tag] = 1.0
    for tag, others in _TABLES["also"].items():
        for word, weight in others.items():
            weights.setdefault(word, {})[tag] = weight
    return weights


#: Named sets of lemmas.
CLASSES = _sets("classes")
#: Function words, each with the weights of its tags.
CLOSED = _closed_words()
#: Sequences of words that act as one word.
UNITS: Mapping[tuple[str, ...], str] = {
    **{tuple(word.split("_")): word for word in CLOSED if "_" in word},
    **{tuple(words.split()): word for words, word in _TABLES["units"].items()},
}
SEPARABLE = _sets("separable")
PRONOUNS = _inverse("pronouns")
DETERMINERS = _inverse("determiners")
INDEFINITES = {word: tuple(key.split()) for word, key in _inverse("indefinites").items()}
AUXILIARIES = {word: tuple(key.split()) for word, key in _inverse("auxiliaries").items()}
CONTRACTIONS: Mapping[str, str] = _TABLES["contractions"]
NUMBERS: Mapping[str, int] = _TABLES["numbers"]
OBJECT_PRONOUNS: Mapping[str, str] = _TABLES["object_pronouns"]
POSSESSIVES: Mapping[str, str] = _TABLES["possessives"]
STAND_INS: Mapping[str, str] = _TABLES["stand_ins"]
ROLE_SLOTS = {role: slots.split() for role, slots in _TABLES["role_slots"].items()}
LIGHT_VERBS = _sets("light_verbs")
EVENT_NOUNS: Mapping[str, str] = _TABLES["event_nouns"]
