"""A definition's text, cut into plain clauses that each start with their verb.

Semicolons separate parts that each hold. Within a part, verbs joined by "or" or "and" become
clauses of their own, each with the words that they share. Hedged words are left out.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise

from verbkb.lexicon import Lexicon
from verbkb.morphology import folded

type Words = tuple[str, ...]

#: Stands where a definition gives its typical object in parentheses.
TYPICAL_OBJECT = "()"

_TOKEN = re.compile(r"\([^()]*\)?|e\.g\.|i\.e\.|etc\.|esp\.|\w+(?:['-]\w+)*'?|,")
_LABEL = re.compile(r"^\s*(?:\([^()]*\)|[\w ]{1,20}:)\s*")
_STOP = re.compile(r";|(?<=\w{3})(?<!etc)(?<!esp)\.\s")
_LEAD_IN = re.compile(
    r"^\s*(?:(?:vt?|vi|verb)\.\s*|(?:the )?(?:act|action|process|practice) of "
    r"|(?:to [\w -]{1,30} )?(?:means|is)(?= to ) )"
)
_JOINERS = (",", "or", "and")
_FIRST_PERSON = {
    **dict.fromkeys(("oneself", "yourself", "itself", "themselves"), "ourselves"),
    **dict.fromkeys(("one's", "ones", "your"), "our"),
}


@dataclass(frozen=True, slots=True)
class Part:
    """What stands between two semicolons."""

    clauses: tuple[Words, ...]
    #: Whether one clause holds at least ("or"), rather than all of them ("and").
    alternatives: bool
    #: Whether the clauses keep all that the part says.
    whole: bool


@cache
def word_classes() -> Mapping[str, frozenset[str]]:
    """Return the words of each class that shapes a definition."""
    return {name: frozenset(words.split()) for name, words, _ in _table("definitions_words.tsv")}


@cache
def _idioms() -> tuple[re.Pattern[str], Mapping[str, str]]:
    """Return a pattern that finds any idiom, and the plain words for each."""
    plain = {phrase: words.strip("-") for phrase, words in _table("definitions_idioms.tsv")}
    longest_first = "|".join(sorted(plain, key=len, reverse=True))
    return re.compile(rf"(?<![^\t])(?:{longest_first})(?![^\t])".replace(" ", r"\t")), plain


def _table(name: str) -> list[list[str]]:
    text = files(__package__).joinpath(name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")][1:]


def is_a(word: str, *classes: str) -> bool:
    """Tell whether a word is in any of these classes."""
    known = word_classes()
    return any(word in known[name] for name in classes)


def share(word: str, pos: str, lexicon: Lexicon) -> float:
    """Return how often a word is the part of speech ``pos``. A verb must be in its base form."""
    if is_a(word, "preposition", "determiner", "subordinator") or word in _JOINERS:
        return 0.0
    counts = {
        kind: max((lexicon.frequency(lemma, kind) for lemma in lemmas), default=0.0)
        for kind in "vnar"
        if (lemmas := lexicon.lemmas(word, kind))
    }
    if pos not in counts or (pos == "v" and word not in lexicon.lemmas(word, "v")):
        return 0.0
    return counts[pos] / sum(counts.values())


def split(definition: str, lexicon: Lexicon) -> list[Part]:
    """Return the parts of a definition that start with a verb."""
    texts = _STOP.split(folded(definition).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    pieces = [piece for text in texts for piece in _LABEL.sub("", text).split(":")]
    found = [_part(piece, lexicon, first=not index) for index, piece in enumerate(pieces)]
    remarks = any(piece.strip() and not part for piece, part in zip(pieces, found, strict=True))
    return [
        Part(part.clauses, part.alternatives, part.whole and not remarks) for part in found if part
    ]


def _part(text: str, lexicon: Lexicon, *, first: bool) -> Part | None:
    words = _in_first_person(_TOKEN.findall(_LEAD_IN.sub("", text)))
    words = words[1:] if words[:1] == ["to"] or words[:1] == ["either"] else words
    words = _verb_first(_uninflected(words, lexicon) if first else words, lexicon)
    if not words or '"' in text[:2] or not _starts_clause(words, lexicon, first=first):
        return None
    words = _with_manners_listed(words)
    plain = _without_idioms(_without_parentheses(words)) or words
    clauses, joiners = _clauses(plain, lexicon)
    kept = [_plain_indefinites(_unhedged(clause, lexicon), lexicon) for clause in clauses]
    shared = _with_shared_words(kept, lexicon)
    alternatives = "or" in joiners or not joiners
    if alternatives:
        shared = [each for clause in shared for each in _with_each_preposition(clause)]
        shared = [each for clause in shared for each in _with_each_state(clause)]
    whole = plain == words and kept == clauses and not (alternatives and "and" in joiners)
    return Part(tuple(dict.fromkeys(map(tuple, shared))), alternatives, whole)


def _with_manners_listed(words: Sequence[str]) -> list[str]:
    """Return "quickly with care" for "quickly and with care", which a parser misreads."""
    padded = ("", *words, "")
    return [
        word
        for before, word, after in zip(padded, words, padded[2:], strict=False)
        if not (word == "and" and before.endswith("ly") and is_a(after, "preposition"))
    ]


def _without_idioms(words: Sequence[str]) -> list[str]:
    pattern, plain = _idioms()
    text = pattern.sub(lambda idiom: plain[idiom[0].replace("\t", " ")], "\t".join(words))
    return text.split()


def _with_each_preposition(clause: list[str]) -> list[list[str]]:
    """Return "go into a place" and "go out of a place" for "go into or out of a place"."""
    marks = "".join(
        "p" if is_a(word, "preposition", "particle") else "|" if word == "or" else "."
        for word in clause
    )
    if not (match := re.search(r"(p+)\|(p+)", marks)):
        return [clause]
    before, after = clause[: match.start()], clause[match.end() :]
    first, second = (clause[slice(*match.span(group))] for group in (1, 2))
    if second[-1] == "by" and len(second) > 1:
        first = [*first, "by"]
    return [[*before, *first, *after], [*before, *second, *after]]


def _with_each_state(clause: list[str]) -> list[list[str]]:
    """Return "cause to be wet" and "cause to be soaked" for "cause to be wet or soaked".

    A parser takes a participle after "or" for another main verb.
    """
    pattern = r"((?:.* )?(?:be|become|make|get) )((?:[\w-]+ , )*[\w-]+(?: ,)? or \w+ed)"
    if not (match := re.fullmatch(pattern, " ".join(clause))):
        return [clause]
    return [[*match[1].split(), word] for word in match[2].split() if word not in _JOINERS]


def _in_first_person(words: Sequence[str]) -> list[str]:
    """Let "one" be the carrier sentence's subject, and "somebody or something" be one word."""
    text = "\t".join(_FIRST_PERSON.get(word, word) for word in words)
    text = re.sub(r"\bsome(?:thing|body|one)\tor\tsome(?:thing|body|one)\b", "something", text)
    text = re.sub(r"\b(that|where|which|when|what|until|than)\tone\b", r"\1\twe", text)
    return re.sub(r"\byou\b", "we", text).split("\t") if text else []


def _uninflected(words: list[str], lexicon: Lexicon) -> list[str]:
    """Return "pick and pack goods" for "picks and packs goods" or "picking and packing goods"."""
    ending = next((end for end in ("s", "ing") if words and words[0].endswith(end)), None)
    if ending is None or words[0] in lexicon.lemmas(words[0], "v") or "of" in words[1:2]:
        return words
    plain = list(words)
    for at, word in enumerate(words):
        joined = at == 0 or (words[at - 1] in _JOINERS and (at < 4 or ending == "ing"))
        if joined and word.endswith(ending) and (verbs := lexicon.lemmas(word, "v")):
            plain[at] = verbs[0]
        elif word == "by":
            break
    return plain


def _verb_first(words: list[str], lexicon: Lexicon) -> list[str]:
    """Move an adverb that stands before the verb to the end."""
    if len(words) > 1 and not is_a(words[0], "hedge", "negating"):
        first, *rest = words
        if share(first, "r", lexicon) > 0.5 and share(rest[0], "v", lexicon):
            return [*rest, first]
    return words


def _starts_clause(words: Sequence[str], lexicon: Lexicon, *, first: bool) -> bool:
    """A definition's first word is its verb. After a semicolon, a remark may stand instead."""
    verb = words[1] if words[0] == "not" and len(words) > 1 else words[0]
    if is_a(verb, "hedge"):
        return False
    return share(verb, "v", lexicon) > (0 if first or "of" not in words[1:2] else 0.5)


def _without_parentheses(words: Sequence[str]) -> list[str]:
    """Drop what is in parentheses, but mark a typical object and keep a stranded preposition."""
    kept: list[str] = []
    for word in words:
        if not word.startswith("("):
            kept.append(word)
            continue
        inner = _TOKEN.findall(word.strip("()"))
        if not inner or is_a(inner[0], "hedge", "subordinator") or inner[0] in ("as", "or", "such"):
            continue
        if not is_a(inner[0], "preposition"):
            before = kept[-1] if kept else ""
            verb = len(kept) == 1 or (len(kept) > 1 and kept[-2] in (*_JOINERS, "to"))
            if verb or is_a(before, "preposition", "particle"):
                kept.append(TYPICAL_OBJECT)
        elif len(inner) == 1 or (len(inner) == 2 and is_a(inner[1], "indefinite")):
            kept += inner
        elif inner[0] == "of" and "the" in kept[-3:]:  # "adjust the pitch (of pianos)"
            kept += ["of", TYPICAL_OBJECT]
    return kept


def _clauses(words: list[str], lexicon: Lexicon) -> tuple[list[list[str]], list[str]]:
    """Cut before each further main verb. Return the clauses, and the words that joined them."""
    clauses: list[list[str]] = [[]]
    joiners: list[str] = []
    index = 0
    while index < len(words):
        end = index
        while end < len(words) and words[end] in _JOINERS:
            end += 1
        rest = words[end:]
        if end > index and rest[:1] == ["to"] and "to" not in clauses[-1]:
            rest = rest[1:]
        if end > index and rest and _is_main_verb(clauses[-1], rest, lexicon):
            joiners.append(words[end - 1])
            clauses.append([])
            index = len(words) - len(rest)
        clauses[-1].append(words[index])
        index += 1
    return clauses, joiners


def _is_bare(clause: Sequence[str]) -> bool:
    """Tell whether a clause is only its verb, with any particles and prepositions."""
    return all(is_a(word, "particle", "preposition") for word in clause[1:])


def _is_main_verb(clause: Sequence[str], rest: Sequence[str], lexicon: Lexicon) -> bool:
    """Tell whether the word after a conjunction is joined to the verb of ``clause``."""
    word, following = rest[0], rest[1] if len(rest) > 1 else ""
    verbal = share(word, "v", lexicon)
    if not verbal or is_a(word, "particle") or (following == "of" and verbal < 0.9):
        return False
    if _is_bare(clause) or (word, following) == ("cause", "to"):
        return True
    if any(is_a(earlier, "subordinator", "hedge") for earlier in clause) and word != clause[0]:
        return False
    infinitives = [
        later
        for earlier, later in pairwise(clause)
        if earlier == "to" and share(later, "v", lexicon) > 0.1
    ]
    if infinitives:
        return word == clause[0] or (word in ("cause", "make") and clause[0] in ("cause", "make"))
    if word == clause[0] or is_a(following, "determiner") or following == TYPICAL_OBJECT:
        return True
    previous = clause[-1]
    if previous == TYPICAL_OBJECT or is_a(previous, "preposition", "particle", "indefinite"):
        return verbal > 0.2
    if clause[0] in ("be", "become") and following == "with" and verbal > 0.2:
        return True
    after_noun = share(previous, "n", lexicon) > 0.15
    if is_a(following, "particle") or (following.endswith("ly") and verbal > 0.3):
        return True
    if after_noun and not following and lexicon.lemmas(word, "n"):
        return False
    return verbal > (0.93 if after_noun else 0.6)


def _unhedged(clause: list[str], lexicon: Lexicon) -> list[str]:
    """Return a clause up to its first hedge, example or afterthought."""
    for index in range(1, len(clause)):
        if not _starts_hedge(clause, index, lexicon):
            continue
        before, after = clause[:index], clause[index + 1 :]
        if is_a(clause[index], "hedge") and before[-1] in ("a", "an", "the") and after[1:]:
            return _unhedged([*before, *after[1:]], lexicon)
        doubted = "or" in clause[index - 1 : index + 2] and "as" in clause[index : index + 3]
        while before[-1] in _JOINERS:
            before.pop()
        if clause[index].startswith("etc"):  # An open list: none of its members need be there.
            starts = [at for at, word in enumerate(before) if is_a(word, "preposition")]
            return before[: starts[-1]] if starts and not is_a(before[0], "incomplete") else before
        if doubted:  # "with or as if with a cloak": no cloak need be there
            repeated = next((word for word in after if word in before[1:]), None)
            if repeated and is_a(repeated, "preposition"):
                return before[: len(before) - 1 - before[::-1].index(repeated)]
        if is_a(clause[index], "hedge") and is_a(before[-1], "determiner", "copula"):
            return [*before, *after[:1]] if is_a(before[-1], "copula") else before
        return before
    return clause[:-1] if clause[-1] in _JOINERS else clause


def _plain_indefinites(clause: list[str], lexicon: Lexicon) -> list[str]:
    """Return "give something to" for "give something useful to", and likewise for "what"."""
    if "what" in clause[1:]:
        return [*clause[: clause.index("what", 1)], "something"]
    start = next((at + 1 for at, word in enumerate(clause) if is_a(word, "indefinite")), 0)
    if not start or is_a(clause[0], "resultative"):
        return clause
    end = start
    while end < len(clause) and (clause[end] in _JOINERS or share(clause[end], "a", lexicon) > 0.5):
        end += 1
    ends = end == len(clause) or is_a(clause[end], "preposition")
    return [*clause[:start], *clause[end:]] if ends and clause[start:end] != ["else"] else clause


def _starts_hedge(clause: Sequence[str], index: int, lexicon: Lexicon) -> bool:
    previous, word, following = (*clause[index - 1 : index + 2], "")[:3]
    if is_a(word, "hedge") or (word == "either" and is_a(following, "preposition")):
        return True
    if (word, following) in (("such", "as"), ("for", "example"), ("for", "instance")):
        return True
    if word == "like":
        return is_a(following, "determiner") and share(previous, "n", lexicon) > 0.3
    if word == "as":
        return previous in ("or", "and") or (is_a(following, "comparison") and following != "an")
    if word != ",":
        return False
    if is_a(following, "preposition", "subordinator") or following in ("either", "not", "but"):
        return True
    if (
        following.endswith("ing")
        and not previous.endswith("ing")
        and share(previous, "a", lexicon) < 0.5
        and "or" not in clause[index:][:4]
    ):
        return True
    listed = any(joiner in clause[index + 1 :] for joiner in ("or", "and"))
    adjectives = all(lexicon.lemmas(each, "a") for each in (previous, following))
    return not (listed or (adjectives and index + 2 < len(clause)))


def _with_shared_words(clauses: list[list[str]], lexicon: Lexicon) -> list[list[str]]:
    """Give a bare verb the words after the next one: "attack or hit with torpedoes"."""
    result = [clauses[-1]]
    donor = clauses[-1]
    for clause in reversed(clauses[:-1]):
        if _is_bare(clause):
            result.append([*clause, *_shared(clause, donor, lexicon)])
        else:
            result.append(donor := clause)
    return result[::-1]


def _shared(clause: Sequence[str], donor: Sequence[str], lexicon: Lexicon) -> list[str]:
    verb, (other, *rest) = clause[0], donor
    if rest[:1] == ["to"] and len(rest) > 1 and share(rest[1], "v", lexicon) > 0.3:
        if is_a(verb, "raising", "controlling") and verb != rest[1] and other != "try":
            return rest
        other, *rest = rest[1:]
    if is_a(other, "copula") and is_a(verb, "copula", "resultative"):
        return rest
    while rest and is_a(rest[0], "particle") and (rest[0] != "together" or clause[1:]):
        rest = rest[1:]
    if not rest:
        return []
    ends_open = len(clause) > 1 and is_a(clause[-1], "preposition")
    if is_a(rest[0], "preposition"):
        if ends_open:
            return rest if rest[0] == "by" else rest[1:]
        stranded = len(rest) == 1 and lexicon.lemmas(f"{other}_{rest[0]}", "v")
        return [] if stranded and not lexicon.lemmas(f"{verb}_{rest[0]}", "v") else rest
    if ends_open and is_a(rest[-1], "preposition"):
        return []
    if is_a(other, "light") and not is_a(verb, "light") and not _is_noun_phrase(rest):
        return []
    return [] if other in ("be", "become") else rest


def _is_noun_phrase(words: Sequence[str]) -> bool:
    """Tell whether the words after a light verb are a plain object, and not part of an idiom."""
    return is_a(words[0], "determiner") and not is_a(words[-1], "preposition")
