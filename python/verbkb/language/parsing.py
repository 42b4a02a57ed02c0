"""Chooses each sentence's tree: the grammar's when that is a likely one, and else spaCy's."""

import threading
from collections.abc import Callable, Sequence

from verbkb.language import statistical
from verbkb.language.grammar import Grammar, Parse
from verbkb.language.names import mark_names
from verbkb.language.tree import FINITE, NOUNS, VERBS, Analysis, Sentence, Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import AUXILIARIES, CLOSED, STAND_INS

#: A parse of the grammar that weighs this much is taken without asking spaCy.
LIKELY = 2e-3
#: A lighter one than this is not taken even when spaCy has nothing better.
_POSSIBLE = 1e-4
_PENN = {"JP": "JJ", "SUB": "IN", "TIME": "NN", "SOME": "NN", "GIVEN": "NN", "LETTER": "NN"}

# The automaton does not depend on the lexicon, so one serves the whole process.
_GRAMMAR = Grammar()
_LOCK = threading.Lock()

type Statistical = Callable[[Sequence[list[str]]], list[Analysis]]


class Parser:
    """Gives sentences their trees. A tree never depends on the other sentences in a batch."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        analyse: Statistical = statistical.analyse,
        likely: float = LIKELY,
    ) -> None:
        self._vocabulary = vocabulary
        self._analyse = analyse
        self._likely = likely

    def parse(self, sentences: Sequence[Sentence]) -> None:
        """Link the words of each sentence. One that has no tree is left without a root."""
        self._vocabulary.lexicon.preload({w.text for s in sentences for w in s.words})
        doubtful = []
        for sentence in sentences:
            mark_names(sentence.words, self._vocabulary)
            parse = self.by_grammar(sentence.words)
            if parse and parse.weight >= self._likely:
                self._link(sentence, parse.analysis)
            elif self._looks_english(sentence.words):
                doubtful.append((sentence, parse))
        spelt = [self._spelling(sentence.words) for sentence, _ in doubtful]
        failed = []
        for (sentence, parse), analysis in zip(doubtful, self._analyse(spelt), strict=True):
            if self._is_clause(sentence.words, analysis):
                self._link(sentence, analysis)
            elif parse and parse.weight >= _POSSIBLE:
                self._link(sentence, parse.analysis)
            else:
                failed.append((sentence, analysis))
        self._recover(failed)

    def by_grammar(self, words: Sequence[Word]) -> Parse | None:
        """Return the grammar's best parse, however light."""
        entry = self._vocabulary.entry
        terminals = [{w.tag: 1.0} if w.tag else entry(w.text).terminals for w in words]
        with _LOCK:
            return _GRAMMAR.parse(terminals)

    def _recover(self, failed: list[tuple[Sentence, Analysis]]) -> None:
        """Parse again with a common verb in place of the word likeliest to be the verb."""
        spelt = [self._with_stand_in(sentence.words) for sentence, _ in failed]
        for (sentence, first), second in zip(failed, self._analyse(spelt), strict=True):
            if self._is_clause(sentence.words, second):
                self._link(sentence, second)
            elif _roots(first) == 1:
                self._link(sentence, first)

    def _looks_english(self, words: list[Word]) -> bool:
        known = sum(word.tag == "VAR" or self._vocabulary.entry(word.text).known for word in words)
        return len(words) > 1 and 2 * known >= len(words)

    def _spelling(self, words: list[Word]) -> list[str]:
        """Return the words as spaCy expects them: names with capitals, and no joined units."""
        spelt = []
        for word in words:
            tag = word.tag or self._vocabulary.entry(word.text).tag
            if tag == "VAR" or "_" in word.text:
                spelt.append(STAND_INS.get(tag, word.text))
            elif tag == "NNP" or word.text == "i" or self._vocabulary.is_given_name(word.text):
                spelt.append(word.text.title())
            else:
                spelt.append(word.text)
        spelt[0] = spelt[0].capitalize()
        return spelt

    def _with_stand_in(self, words: list[Word]) -> list[str]:
        spelt = self._spelling(words)
        readings = [
            (self._vocabulary.entry(word.text).weight(tag) * (1 + (tag == "VBD")), -index, tag)
            for index, word in enumerate(words[1:], 1)
            if word.text not in CLOSED and "DT" not in CLOSED.get(words[index - 1].text, ())
            for tag in sorted(FINITE)
        ]
        weight, place, tag = max(readings, default=(0.0, 0, ""))
        if weight:
            spelt[-place] = STAND_INS[tag]
        return spelt

    def _is_clause(self, words: list[Word], analysis: Analysis) -> bool:
        """Tell whether a tree has a finite verb and a subject, and tags that the lexicon allows."""
        if _roots(analysis) != 1:
            return False
        root = next(index for index, (_, head, _) in enumerate(analysis) if head < 0)
        labels = {label for _, head, label in analysis if head == root}
        tag = analysis[root][0]
        finite = tag in FINITE or tag in ("VB", "VBN") or (tag in VERBS and "aux" in labels)
        if not finite or labels.isdisjoint(("nsubj", "csubj", "expl")):
            return False
        return all(
            self._allows(w, tag, label) for w, (tag, _, label) in zip(words, analysis, strict=True)
        )

    def _allows(self, word: Word, tag: str, label: str) -> bool:
        entry = self._vocabulary.entry(word.text)
        if label == "dep" or word.tag == "VAR":
            return label not in ("dep", "compound")
        if tag in VERBS:
            return "v" in entry.lemmas or not entry.known
        return tag not in NOUNS or entry.tag not in VERBS or "n" in entry.lemmas or not entry.known

    def _link(self, sentence: Sentence, analysis: Analysis) -> None:
        tagged = [
            (self._settle(word, tag), head, label)
            for word, (tag, head, label) in zip(sentence.words, analysis, strict=True)
        ]
        sentence.link(tagged)
        vocabulary = self._vocabulary
        for word in sentence.words:
            lemma = vocabulary.verb_lemma if word.tag in VERBS else vocabulary.lemma
            word.lemma = lemma(word.text, word.tag)

    def _settle(self, word: Word, tag: str) -> str:
        """Return one tag for a word, whichever parser read it."""
        if word.tag:
            return word.tag
        entry = self._vocabulary.entry(word.text)
        if tag.startswith('"'):
            tag = "VB" if word.text == "have" else entry.tag
        if word.text == "'d" and tag == "MD":
            word.text = "would"
        if tag in ("BE", "HAVE", "DO"):
            return AUXILIARIES[word.text][1]
        if tag == "NNP" and not entry.known:
            return "NN"
        if tag in NOUNS and entry.known:
            return "NNS" if entry.weight("NNS") else "NN"
        return _PENN.get(tag, tag)


def _roots(analysis: Analysis) -> int:
    return sum(head < 0 for _, head, _ in analysis)
