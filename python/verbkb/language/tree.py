"""Words, and the dependency trees that the parsers make of them.

Tags are those of the Penn Treebank and labels those of spaCy's English models, except that a
passive is not marked: its subject is ``nsubj`` and its agent an ordinary ``prep``.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

FINITE = frozenset({"VBD", "VBZ", "VBP"})
VERBS = FINITE | {"VB", "VBG", "VBN"}
NOUNS = frozenset({"NN", "NNS", "NNP"})


@dataclass(slots=True, eq=False)
class Word:
    """A word in lower case, where it stands in the text, and its place in the tree.

    The tag ``GAP`` marks where a relative clause lacks the noun that it restricts, ``FREE`` the
    "what" of "what she cooked", ``WH`` the word that asks and ``VAR`` a pattern's variable.
    """

    text: str
    start: int
    end: int
    tag: str = ""
    lemma: str = ""
    label: str = ""
    head: Word | None = field(default=None, repr=False)
    children: list[Word] = field(default_factory=list, repr=False)
    antecedent: Word | None = field(default=None, repr=False)

    def child(self, *labels: str) -> Word | None:
        """Return the first dependent that has one of the labels."""
        for child in self.children:
            if child.label in labels:
                return child
        return None

    def all(self, *labels: str) -> list[Word]:
        """Return the dependents that have one of the labels, from left to right."""
        return [child for child in self.children if child.label in labels]

    def attach(self, head: Word, label: str) -> None:
        """Make this word a dependent of ``head``."""
        self.detach()
        self.head, self.label = head, label
        head.children.append(self)
        head.children.sort(key=lambda word: word.start)

    def detach(self) -> None:
        """Take this word, with all that depends on it, out of the tree."""
        if self.head:
            self.head.children.remove(self)
            self.head = None

    def take_place_of(self, other: Word) -> None:
        """Take another word's head, label and dependents, and leave it out of the tree."""
        self.detach()
        self.label = other.label
        if other.head:
            self.attach(other.head, other.label)
        other.detach()
        for child in list(other.children):
            child.attach(self, child.label)

    def subtree(self) -> Iterator[Word]:
        """Yield this word and all that depend on it, heads first."""
        queue = [self]
        for word in queue:
            queue.extend(word.children)
            yield word

    def phrase(self) -> list[Word]:
        """Return this word and all that depend on it, from left to right."""
        return sorted(self.subtree(), key=lambda word: word.start)

    def joiner(self) -> str:
        """Return the conjunction before a conjunct; nothing for any other word."""
        if self.label != "conj" or not self.head:
            return ""
        return next((cc.text for cc in reversed(self.head.all("cc")) if cc.start < self.start), "")

    def is_inverted(self) -> bool:
        """Tell whether a clause begins with its verb or auxiliary, as "had she known" does."""
        subject = self.child("nsubj")
        first = self.child("aux") or self
        return bool(subject) and all(first.start <= child.start for child in self.children)

    def conjuncts(self) -> list[Word]:
        """Return this word and those coordinated with it."""
        members = [self]
        for member in members:
            members.extend(member.all("conj"))
        return members

    def depth(self) -> int:
        """Return how many levels of phrases hang under this word; a list is one level."""
        levels = [(self, 0)]
        for word, level in levels:
            levels.extend((child, level + (child.label != "conj")) for child in word.children)
        return max(level for _, level in levels)


def is_passive(verb: Word) -> bool:
    """Tell whether a verb is a passive participle."""
    if verb.tag not in ("VBN", "VBD"):
        return False
    if auxiliaries := verb.all("aux"):
        last = auxiliaries[-1]
        has = last.text == "'s" and (verb.text == "been" or verb.child("dobj"))  # "she's eaten it"
        return last.lemma in ("be", "get") and not has
    if verb.label == "conj" and verb.head and verb.tag == "VBN" and not verb.child("nsubj"):
        return is_passive(verb.head) and not verb.child("dobj")
    return verb.tag == "VBN" and verb.label in ("acl", "advcl", "xcomp", "oprd")


@dataclass(slots=True, eq=False)
class Sentence:
    """The words of one sentence, without its final punctuation, and the root of their tree."""

    words: list[Word]
    asks: bool = False
    #: Whether it begins inside quotation marks that an earlier sentence opened.
    quoted: bool = False
    root: Word | None = None

    def link(self, analysis: Analysis) -> None:
        """Give the words the tags, heads and labels that a parser found."""
        for word, (tag, head, label) in zip(self.words, analysis, strict=True):
            word.tag, word.label = tag, label
            if head < 0:
                self.root = word
            else:
                word.head = self.words[head]
                word.head.children.append(word)


#: For each word of a sentence: its tag, the index of its head (-1 for the root) and its label.
type Analysis = list[tuple[str, int, str]]
