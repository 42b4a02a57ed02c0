"""Words, and the dependency trees that the parsers make of them.

Tags are those of the Penn Treebank and labels those of spaCy's English models, except that a
passive is not marked: its subject is ``nsubj`` and its agent an ordinary ``prep``.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

FINITE = frozenset({"VBD", "VBZ", "VBP"})
VERBS = FINITE | {"VB", "VBG", "VBN"}
NOUNS = frozenset({"NN", "NNS", "NNP"})
ADJECTIVES = frozenset({"JJ", "JJR", "JJS"})


@dataclass(slots=True, eq=False)
class Word:
    """A word in lower case, where it stands in the text, and its place in the tree.

    The tag ``GAP`` marks where a relative clause lacks the noun that it restricts, and ``VAR``
    a pattern's variable.
    """

    text: str
    start: int
    end: int
    tag: str = ""
    lemma: str = ""
    label: str = ""
    head: "Word | None" = field(default=None, repr=False)
    children: "list[Word]" = field(default_factory=list, repr=False)
    antecedent: "Word | None" = field(default=None, repr=False)

    def child(self, *labels: str) -> "Word | None":
        """Return the first dependent that has one of the labels."""
        for child in self.children:
            if child.label in labels:
                return child
        return None

    def all(self, *labels: str) -> "list[Word]":
        """Return the dependents that have one of the labels, from left to right."""
        return [child for child in self.children if child.label in labels]

    def attach(self, head: "Word", label: str) -> None:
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

    def subtree(self) -> "Iterator[Word]":
        """Yield this word and all that depend on it, heads first."""
        queue = [self]
        for word in queue:
            queue.extend(word.children)
            yield word

    def conjuncts(self) -> "list[Word]":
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


@dataclass(slots=True, eq=False)
class Sentence:
    """The words of one sentence, without its final punctuation, and the root of their tree."""

    words: list[Word]
    asks: bool = False
    #: Whether it begins inside quotation marks that an earlier sentence opened.
    quoted: bool = False
    root: Word | None = None

    def link(self, analysis: "Analysis") -> None:
        """Give the words the tags, heads and labels that a parser found."""
        for word, (tag, head, label) in zip(self.words, analysis, strict=True):
            word.tag, word.label = tag, label
            if head < 0:
                self.root = word
            else:
                word.head = self.words[head]
                word.head.children.append(word)


#: For each word of a sentence: its tag, the index of its head (-1 for the root) and its label.
Analysis = list[tuple[str, int, str]]
