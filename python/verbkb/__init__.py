"""verbkb knows what verbs imply.

>>> import verbkb
>>> kb = verbkb.load()
>>> kb.entails("Brutus assassinated Caesar.", "Caesar died.").label
'entailment'
"""

from verbkb.errors import (
    Error,
    InputError,
    QueryError,
    SetupError,
    StorageError,
    UnknownWordError,
)
lazy from verbkb.answers import Answer, Finding, Proof
lazy from verbkb.entailment.event import Event
lazy from verbkb.knowledge import KnowledgeBase, load
lazy from verbkb.version import VERSION as __version__

__all__ = [
    "Answer",
    "Error",
    "Event",
    "Finding",
    "InputError",
    "KnowledgeBase",
    "Proof",
    "QueryError",
    "SetupError",
    "StorageError",
    "UnknownWordError",
    "__version__",
    "load",
]
