"""What the knowledge base knows about words, as cached look-ups."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

lazy from rapidfuzz import distance, process

from verbkb.engine import Store
from verbkb.morphology import folded, regular, split_head, split_prefix, stems, takes_suffix
from verbkb.terms import Term, Var, term

_ANY = Var("_")
_POS = "vnar"
_FORMS = {"v": "verb_form", "n": "noun_form", "a": "adjective_form", "r": "adverb_form"}
#: The frequency of a known word that the corpora never use.
_UNSEEN = 0.3
_CACHE_SIZE = 1 << 16

#: For each part of speech, the lemmas of a word with their frequencies.
type _Entry = dict[str, dict[str, float]]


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
        self._table = cache(self._read_table)
        self._words: tuple[int, dict[str, _Entry]] = (store.version, {})
        self._counts: dict[tuple[int, str, str], float] = {}

    @property
    def version(self) -> int:
        """A number that changes whenever the store may have gained or lost a word."""
        return self.store.version

    def preload(self, words: Iterable[str]) -> None:
        """Look up many words in one trip to Prolog, so that `lemmas` need not."""
        self._entries(words)

    def lemmas(self, word: str, pos: str) -> tuple[str, ...]:
        """Return the known words that ``word`` is a form of, the commonest first."""
        return tuple(self._entries([word])[word][pos])

    def frequency(self, lemma: str, pos: str) -> float:
        """Return a lemma's smoothed number of uses in a million words, or 0 if it is unknown."""
        if known := self._counts.get((self.version, lemma, pos)):
            return known
        return self._entries([lemma])[lemma][pos].get(lemma, 0.0)

    def inflect(self, lemma: str, form: str) -> str:
        """Return a form: past, participle, present, gerund, plural, comparative or superlative."""
        pos = {"plural": "n", "comparative": "a", "superlative": "a"}.get(form, "v")
        before, head, after = split_head(lemma, pos)
        for word, _, irregular in self._table(_FORMS[pos], 3, 1).get(head, ()):
            if irregular == form:
                return f"{before}{word}{after}"
        if pos == "a" and not takes_suffix(head):
            return f"{'more' if form == 'comparative' else 'most'}_{lemma}"
        return f"{before}{regular(head, form)}{after}"

    def senses(self, lemma: str, pos: str) -> tuple[tuple[str, float], ...]:
        """Return the senses of a verb or a noun with their priors, the likeliest first.

        For a name they are what it may name. Adjectives and adverbs have no senses.
        """
        if pos == "n":
            return tuple(pair.args for pair in self._call("lexicon/nouns:word_senses", lemma))
        found = self._facts("verb_sense", lemma, _ANY, _ANY) if pos == "v" else ()
        return tuple(sorted(((sense, p) for _, sense, p in found), key=lambda pair: -pair[1]))

    def is_a(self, noun: str, ancestor: str) -> float:
        """Return how surely a noun is a kind of another. Each is a lemma or a sense."""
        return float(self._call("lexicon/nouns:kind_of", noun, ancestor) or 0)

    def classes(self, word: str) -> frozenset[str]:
        """Return the classes of `data/logic/word_classes.tsv` that a word is in."""
        return frozenset(name for _, name in self._table("word_class", 2).get(word, ()))

    def tells_meaning(self, form: str) -> bool:
        """Tell whether a verb's form, such as "lied", rules out some of its meanings."""
        return form in self._table("form_meanings", 3)

    def nominalised(self, noun: str) -> tuple[str, ...]:
        """Return the verbs whose events a noun names, the commonest first."""
        verbs = (verb for _, verb in self._table("nominalisation", 2).get(noun, ()))
        return tuple(sorted(verbs, key=lambda verb: -self.frequency(verb, "v")))

    def words(self, sense: str) -> tuple[str, ...]:
        """Return the synonyms that have a verb or noun sense, the one it is named after first."""
        return tuple(self._call("lexicon/words:sense_words", sense))

    def semframes(self, sense: str) -> tuple[Semframe, ...]:
        """Return the semframes of a verb sense, the commonest first."""
        frames = (
            Semframe(probability, tuple(pair.args for pair in pairs))
            for _, probability, pairs in self._facts("semframe", sense, _ANY, _ANY)
        )
        return tuple(sorted(frames, key=lambda frame: -frame.probability))

    def nearest(self, word: str, pos: str, count: int = 3) -> tuple[str, ...]:
        """Return the known words that are spelt most like ``word``."""
        matches = process.extract(
            word,
            self._call("lexicon/words:vocabulary", pos),
            scorer=distance.DamerauLevenshtein.distance,
            score_cutoff=1 if len(word) < 5 else 2 if len(word) < 10 else 3,
            limit=20,
        )
        best = [match for match, edits, _ in matches if edits == matches[0][1]]
        return tuple(sorted(best, key=lambda match: -self.frequency(match, pos))[:count])

    def is_first_name(self, word: str) -> bool:
        """Tell whether a word is a common first name."""
        return word in self._table("first_name", 2)

    def gender(self, word: str) -> str | None:
        """Return ``male`` or ``female`` for a first name or a noun that shows which."""
        for gender in ("male", "female"):
            if self.is_a(word, f"{gender}.n.02") > 0.7:
                return gender
        return None

    def proper(self, lemma: str) -> float:
        """Return the share of a word's uses as a noun or a name that have a capital letter."""
        if shares := self._table("capitalised", 2).get(lemma):
            return float(shares[0][1])
        named = lemma in self._table("name_sense", 3) or self.is_first_name(lemma)
        return float(named and not self.frequency(lemma, "n"))

    def _entries(self, words: Iterable[str]) -> dict[str, _Entry]:
        """Return a cache that holds at least the given words."""
        version, entries = self._words
        if version != self.version or len(entries) > _CACHE_SIZE:
            version, entries = self._words = (self.version, {})
            self._counts = {}
        if new := list(dict.fromkeys(word for word in words if word not in entries)):
            guesses = {pos: [self._guesses(word, pos) for word in new] for pos in _POS}
            rows = [(pos, [lemma for each in guesses[pos] for lemma in each]) for pos in _POS]
            found: dict[str, _Entry] = {word: {} for word in new}
            for pos, counts in zip(
                _POS, self.store.call_many("lexicon/words:word_counts", rows), strict=True
            ):
                remaining = iter(counts)
                for word, lemmas in zip(new, guesses[pos], strict=True):
                    found[word][pos] = _frequencies(zip(lemmas, remaining, strict=False))
                    self._counts.update({(version, x, pos): n for x, n in found[word][pos].items()})
            entries.update(found)
        return entries

    def _guesses(self, word: str, pos: str) -> list[str]:
        """Return each string of which a word would be a form, if that string were a lemma."""
        before, head, after = split_head(folded(word), pos)
        by_word, by_lemma = self._table(_FORMS[pos], 3, 0), self._table(_FORMS[pos], 3, 1)
        guesses = {head, *(lemma for _, lemma, _ in by_word.get(head, ()))}
        for stem, form in stems(head, pos):
            if all(form != irregular for _, _, irregular in by_lemma.get(stem, ())):
                guesses.add(stem)
        if pos == "v":  # No table lists the forms of a verb that a user defines.
            prefix, root = split_prefix(head)
            guesses.update(prefix + lemma for _, lemma, _ in by_word.get(root, ()))
            if head.endswith(("eed", "eing")):  # An "e" that had an accent stays: "appliqueed".
                guesses.add(head.removesuffix("ed").removesuffix("ing"))
        return sorted(f"{before}{guess}{after}" for guess in guesses)

    def _call(self, name: str, *args: str) -> Any:
        return self._cached_call(self.version, name, args)

    def _facts(self, name: str, *pattern: str | Var) -> tuple[Any, ...]:
        return self._cached_facts(self.version, name, pattern)

    # The methods below are cached. The first two take the version only as part of the key.

    def _call_at(self, _version: int, name: str, args: tuple[str, ...]) -> Any:
        return self.store.call(name, *args)

    def _facts_at(self, _version: int, name: str, pattern: tuple[Term, ...]) -> tuple[Any, ...]:
        return tuple(fact.args for fact in self.store.facts(term(name, *pattern)))

    def _read_table(self, name: str, arity: int, key: int = 0) -> dict[str, list[Any]]:
        """Return a small table that no user adds to, by one of its arguments."""
        table: dict[str, list[Any]] = {}
        for fact in self.store.facts(term(name, *[_ANY] * arity)):
            table.setdefault(str(fact.args[key]), []).append(fact.args)
        return table


def _frequencies(counts: Iterable[tuple[str, int]]) -> dict[str, float]:
    """Return the frequencies of the known lemmas, the commonest first."""
    ranked = sorted(counts, key=lambda pair: -pair[1])
    return {lemma: count + _UNSEEN for lemma, count in ranked if count >= 0}
