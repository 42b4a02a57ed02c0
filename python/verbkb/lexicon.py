"""What the knowledge base knows about words, as cached look-ups."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from verbkb.engine import Store
from verbkb.morphology import regular, split_head, stems, takes_suffix
from verbkb.terms import Term, Var, term

_ANY = Var("_")
_POS = "vnar"
#: The frequency of a known word that the corpora never use.
_UNSEEN = 0.3
_CACHE_SIZE = 1 << 16


@dataclass(frozen=True, slots=True)
class Semframe:
    """One way in which a sense's roles appear: ``roles`` pairs each slot with its role."""

    probability: float
    roles: tuple[tuple[str, str], ...]


class Lexicon:
    """The words of one store. A part of speech is ``v``, ``n``, ``a`` (adjective) or ``r``.

    Words are lower case, with ``_`` between the parts of a compound.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._cached_call = lru_cache(_CACHE_SIZE)(self._call_at)
        self._cached_facts = lru_cache(_CACHE_SIZE)(self._facts_at)
        self._cached_lemmas = lru_cache(_CACHE_SIZE)(self._lemmas_at)

    @property
    def version(self) -> int:
        """A number that changes whenever the store may have gained or lost a word."""
        return self.store.version

    def lemmas(self, word: str, pos: str) -> tuple[str, ...]:
        """Return the known words that ``word`` is a form of, the commonest first."""
        return tuple(self._cached_lemmas(self.version, word)[pos])

    def frequency(self, lemma: str, pos: str) -> float:
        """Return a lemma's smoothed number of uses in a million words, or 0 if it is unknown."""
        return self._cached_lemmas(self.version, lemma)[pos].get(lemma, 0.0)

    def inflect(self, lemma: str, form: str) -> str:
        """Return a form: past, participle, present, gerund, plural, comparative or superlative."""
        pos = {"plural": "n", "comparative": "a", "superlative": "a"}.get(form, "v")
        before, head, after = split_head(lemma, pos)
        name = {"v": "verb_form", "n": "noun_form", "a": "adjective_form"}[pos]
        if irregular := self._facts(name, _ANY, head, form):
            return f"{before}{irregular[0][0]}{after}"
        if pos == "a" and not takes_suffix(head):
            return f"{'more' if form == 'comparative' else 'most'}_{lemma}"
        return f"{before}{regular(head, form)}{after}"

    def senses(self, lemma: str, pos: str) -> tuple[tuple[str, float], ...]:
        """Return the senses of a verb or a noun with their priors, the likeliest first.

        For a name they are what it may name. Adjectives and adverbs have no senses.
        """
        if pos == "n":
            return tuple(pair.args for pair in self._call("nouns:word_senses", lemma))
        found = self._facts("verb_sense", lemma, _ANY, _ANY) if pos == "v" else ()
        return tuple(sorted(((sense, p) for _, sense, p in found), key=lambda pair: -pair[1]))

    def is_a(self, noun: str, ancestor: str) -> float:
        """Return how surely a noun is a kind of another. Each is a lemma or a sense."""
        return float(self._call("nouns:kind_of", noun, ancestor) or 0)

    def nominalised(self, noun: str) -> tuple[str, ...]:
        """Return the verbs whose events a noun names, the commonest first."""
        verbs = (verb for _, verb in self._facts("nominalisation", noun, _ANY))
        return tuple(sorted(verbs, key=lambda verb: -self.frequency(verb, "v")))

    def words(self, sense: str) -> tuple[str, ...]:
        """Return the synonyms that have a verb or noun sense, the one it is named after first."""
        return tuple(self._call("words:sense_words", sense))

    def semframes(self, sense: str) -> tuple[Semframe, ...]:
        """Return the semframes of a verb sense, the commonest first."""
        frames = (
            Semframe(probability, tuple(pair.args for pair in pairs))
            for _, probability, pairs in self._facts("semframe", sense, _ANY, _ANY)
        )
        return tuple(sorted(frames, key=lambda frame: -frame.probability))

    def nearest(self, word: str, pos: str, count: int = 3) -> tuple[str, ...]:
        """Return the known words that are spelt most like ``word``."""
        from rapidfuzz import distance, process

        matches = process.extract(
            word,
            self._call("words:vocabulary", pos),
            scorer=distance.DamerauLevenshtein.distance,
            score_cutoff=1 if len(word) < 5 else 2 if len(word) < 10 else 3,
            limit=20,
        )
        best = [match for match, edits, _ in matches if edits == matches[0][1]]
        return tuple(sorted(best, key=lambda match: -self.frequency(match, pos))[:count])

    def is_first_name(self, word: str) -> bool:
        """Tell whether a word is a common first name."""
        return bool(self._facts("first_name", word, _ANY))

    def gender(self, word: str) -> str | None:
        """Return ``male`` or ``female`` for a first name or a noun that shows which."""
        for gender in ("male", "female"):
            if self.is_a(word, f"{gender}.n.02") > 0.7:
                return gender
        return None

    def proper(self, lemma: str) -> float:
        """Return the share of a word's uses as a noun or a name that have a capital letter."""
        if shares := self._facts("capitalised", lemma, _ANY):
            return float(shares[0][1])
        return float(not self.frequency(lemma, "n") and bool(self.senses(lemma, "n")))

    def _call(self, name: str, *args: str) -> Any:
        return self._cached_call(self.version, name, args)

    def _facts(self, name: str, *pattern: str | Var) -> tuple[Any, ...]:
        return self._cached_facts(self.version, name, pattern)

    # The methods below are cached, and take the version only as part of the key.

    def _call_at(self, _version: int, name: str, args: tuple[str, ...]) -> Any:
        return self.store.call(name, *args)

    def _facts_at(self, _version: int, name: str, pattern: tuple[Term, ...]) -> tuple[Any, ...]:
        return tuple(fact.args for fact in self.store.facts(term(name, *pattern)))

    def _lemmas_at(self, _version: int, word: str) -> dict[str, dict[str, float]]:
        """Return the lemmas of a word in every part of speech, with their frequencies."""
        rows = []
        for pos in _POS:
            before, head, after = split_head(word, pos)
            guesses = [term("-", *guess) for guess in stems(head, pos)]
            rows.append((pos, term("head", before, head, after), guesses))
        found = self.store.call_many("words:word_lemmas", rows)
        return {
            pos: {
                lemma: count + _UNSEEN
                for lemma, count in sorted((pair.args for pair in pairs), key=lambda x: -x[1])
            }
            for pos, pairs in zip(_POS, found, strict=True)
        }
