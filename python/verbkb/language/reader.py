"""English to logical forms: the one reader of sentences, questions and patterns."""

import re
import threading
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from cachetools import LRUCache

from verbkb.errors import InputError
from verbkb.forms import And, Entity, Form, Maybe, Typed, Unread, parts
from verbkb.language import paraphrases, pronouns
from verbkb.language.clauses import Clauses
from verbkb.language.parsing import Parser
from verbkb.language.questions import is_question, parse_question
from verbkb.language.repairs import repair
from verbkb.language.tokens import normalise, split_sentences
from verbkb.language.tree import VERBS, Sentence
from verbkb.language.vocabulary import Vocabulary
from verbkb.lexicon import Lexicon
from verbkb.morphology import folded
from verbkb.terms import Var

#: The most characters in a text, and words in one of its sentences.
MAX_CHARACTERS = 10_000
MAX_WORDS = 250
#: The most levels of phrases within phrases in a sentence.
MAX_DEPTH = 30
#: A sentence's forms have at most this many parts for each of its words.
_PARTS_PER_WORD = 40
#: The cache holds the readings of this many characters of text.
_CACHED_CHARACTERS = 400_000
_TYPED = re.compile(r"\b([xyzw]):([\w.|'-]*\w)", re.IGNORECASE)
_VARIABLES = frozenset("xyzw")

type Statements = tuple[Form, ...]


class Reader:
    """Turns English into forms with lemmas and slots. Safe to share between threads."""

    def __init__(self, lexicon: Lexicon, parser: Callable[[Vocabulary], Parser] = Parser) -> None:
        self._lexicon = lexicon
        self._make_parser = parser
        self._lock = threading.Lock()
        self._start()

    def _start(self) -> None:
        self._version = self._lexicon.version
        self._vocabulary = Vocabulary(self._lexicon)
        self._parser = self._make_parser(self._vocabulary)
        self._cache: LRUCache[str, tuple[int, Statements]] = LRUCache(
            _CACHED_CHARACTERS, getsizeof=lambda reading: reading[0]
        )

    def _refresh(self) -> None:
        """Forget all readings if the lexicon has gained or lost a word."""
        if self._version != self._lexicon.version:
            self._start()

    def read(self, text: str) -> Statements:
        """Return the statements that a text asserts, each followed by what it presupposes.

        A sentence that is a question, or cannot be read, is an `Unread`.
        """
        return self.read_many([text])[0]

    def read_many(self, texts: Iterable[str]) -> list[Statements]:
        """Return the statements of each text. This is faster than reading them one by one."""
        readings = []
        for reading in self.read_each(texts):
            if isinstance(reading, InputError):
                raise reading
            readings.append(reading)
        return readings

    def read_each(self, texts: Iterable[str]) -> list[Statements | InputError]:
        """Return the statements of each text, or in their place the reason to refuse it."""
        texts = list(texts)
        readings: dict[str, Statements | InputError] = {}
        pending: dict[str, tuple[str, list[Sentence]]] = {}
        with self._lock:
            self._refresh()
            for text in dict.fromkeys(text for text in texts if isinstance(text, str)):
                if cached := self._cache.get(text):
                    readings[text] = cached[1]
                    continue
                try:
                    pending[text] = _sentences(text)
                except InputError as error:
                    readings[text] = error
            self._parser.parse(
                [s for _, sentences in pending.values() for s in sentences if not is_question(s)]
            )
            for text, (source, sentences) in pending.items():
                try:
                    readings[text] = statements = self._statements(source, sentences)
                    self._cache[text] = (len(text) + 20, statements)
                except InputError as error:
                    readings[text] = error
        return [readings[text] if isinstance(text, str) else _not_text(text) for text in texts]

    def read_question(self, text: str) -> Form:
        """Return a question as a statement in which one entity has the determiner ``wh``."""
        source, sentences = _sentences(text)
        if len(sentences) != 1:
            raise InputError("ask one question at a time")
        with self._lock:
            self._refresh()
            parse_question(sentences[0], self._parser).tag = "WH"
            self._repair(sentences)
            form = self._claim(sentences[0], Clauses(source, self._vocabulary))
        if not any(isinstance(part, Entity) and part.determiner == "wh" for part in parts(form)):
            raise InputError(f"cannot read the question {text!r}; try simpler words")
        return form

    def read_pattern(self, text: str) -> Form:
        """Return a clause with variables, such as "x evicted y:person|group from z", untensed."""
        return self.read_patterns([text])[0]

    def read_patterns(self, texts: Iterable[str]) -> list[Form]:
        """Return the form of each pattern, which is `Unread` if it is not a clause."""
        texts = list(texts)
        patterns = {text: _pattern(text) for text in texts}
        forms = {}
        with self._lock:
            self._refresh()
            self._parser.parse([sentence for _, sentence, _ in patterns.values()])
            for text, (source, sentence, variables) in patterns.items():
                self._repair([sentence])
                clauses = Clauses(source, self._vocabulary)
                clauses.phrases.variables = variables
                forms[text] = paraphrases.timeless(self._claim(sentence, clauses))
        return [forms[text] for text in texts]

    def _repair(self, sentences: Sequence[Sentence]) -> None:
        for sentence in sentences:
            if sentence.root is None:
                continue
            if len(sentence.words) > MAX_DEPTH and sentence.root.depth() > MAX_DEPTH:
                raise InputError(
                    f"a sentence nests phrases more than {MAX_DEPTH} deep; split it into several"
                )
            sentence.root = repair(sentence.root, sentence.words, self._vocabulary)
        pronouns.resolve(sentences, self._vocabulary)

    def _statements(self, source: str, sentences: list[Sentence]) -> Statements:
        for sentence in sentences:
            if sentence.root and sentence.root.child("aux") and sentence.root.is_inverted():
                sentence.root = None  # a question without its mark
        self._repair(sentences)
        clauses = Clauses(source, self._vocabulary)
        statements: list[Form] = []
        for sentence in sentences:
            clauses.phrases.presupposed = []
            claim = self._claim(sentence, clauses)
            forms = (claim,) if sentence.quoted else (claim, *clauses.phrases.presupposed)
            if len(sentence.words) > MAX_DEPTH:
                _check_size(And(forms), len(sentence.words))
            statements += [member for form in forms for member in _conjuncts(form)]
        return tuple(statements)

    def _claim(self, sentence: Sentence, clauses: Clauses) -> Form:
        """Return what one sentence says."""
        root = sentence.root
        unread = Unread(" ".join(word.text for word in sentence.words))
        if root is None or root.tag not in VERBS:
            return unread
        clauses.phrases.sentence_start = min(word.start for word in sentence.words)
        subject = root.child("nsubj", "csubj")
        if subject is None:
            if root.tag != "VB":
                return unread
            return Maybe("imperative", clauses.statement(root, None, False))
        if subject.text == "what" and subject.tag not in ("WH", "FREE"):
            return unread
        form = clauses.statement(root, None, not sentence.quoted)
        return Maybe("quoted", form) if sentence.quoted else form


def _sentences(text: str, *, initials: bool = True) -> tuple[str, list[Sentence]]:
    """Return a text in its normal form and its sentences, or refuse it."""
    if not isinstance(text, str):
        raise _not_text(text)
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"the text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}; "
            "split it into shorter passages"
        )
    source = normalise(text)
    sentences = split_sentences(source, initials=initials)
    if not sentences:
        raise InputError("the text is empty; give a sentence")
    if any(len(sentence.words) > MAX_WORDS for sentence in sentences):
        raise InputError(f"a sentence has more than {MAX_WORDS} words; split it into several")
    return source, sentences


def _not_text(value: object) -> InputError:
    return InputError(f"expected a sentence, not {type(value).__name__}")


def _pattern(text: str) -> tuple[str, Sentence, dict[str, Form]]:
    """Return a pattern without its types, its words, and the form of each variable."""
    source, sentences = _sentences(_TYPED.sub(r"\1", text), initials=False)
    if len(sentences) != 1:
        raise InputError(f"a pattern is one clause, and {text!r} is several")
    variables: dict[str, Form] = {name: Var(name.upper()) for name in _VARIABLES}
    for name, nouns in _TYPED.findall(folded(text)):
        variables[name] = Typed(Var(name.upper()), tuple(nouns.split("|")))
    for word in sentences[0].words:
        if word.text in _VARIABLES:
            word.tag = "VAR"
    return source, sentences[0], variables


def _conjuncts(form: Form) -> list[Form]:
    if isinstance(form, And):
        return [member for inner in form.forms for member in _conjuncts(inner)]
    return [form]


def _check_size(form: Form, words: int) -> None:
    if next(islice(parts(form), _PARTS_PER_WORD * words, None), None) is not None:
        raise InputError("a sentence is too intricate to read; split it into several")
