"""The facts derived from a user's statements, as text. It is a cache: they can be made again."""

from verbkb import cache
from verbkb.engine import Store
from verbkb.errors import StorageError
from verbkb.terms import encode, term
from verbkb.version import VERSION


def dump(store: Store) -> str:
    """Return a store's own facts, less its options, as Prolog text."""
    facts = (fact for fact in store.own_facts() if fact.name != "option")
    return _heading() + "".join(f"{encode(fact)}.\n" for fact in facts)


def is_current(text: str) -> bool:
    """Tell whether this version of verbkb and this build of ``kb/`` derived the facts."""
    return text.startswith(_heading())


def restore(store: Store, text: str) -> bool:
    """Give a store the facts that `dump` wrote. If the text is anything else, do nothing."""
    try:
        store.call("store/saved:load_derived", text)
    except StorageError:
        return False
    return True


def _heading() -> str:
    manifest = cache.facts_folder() / "manifest.pl"
    build = cache.checksum(manifest) if manifest.is_file() else ""
    return (
        "% Derived from statements.jsonl, for load_kb/1. Do not edit.\n"
        f"{encode(term('derived_with', VERSION, build))}.\n"
    )
