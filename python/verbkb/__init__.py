"""verbkb knows what verbs imply.

>>> import verbkb
>>> kb = verbkb.load()
>>> kb.entails("Brutus assassinated Caesar.", "Caesar died.").label
'entailment'
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from verbkb.errors import (
    Error,
    InputError,
    QueryError,
    SetupError,
    StorageError,
    UnknownWordError,
)

if TYPE_CHECKING:
    from verbkb.answers import Answer, Finding, Proof
    from verbkb.entailment.event import Event
    from verbkb.knowledge import KnowledgeBase, load

__version__ = "0.1.0"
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
    "load",
]

# Each is imported when it is first used, so that importing the package does no work.
_HOMES = {
    "Answer": "answers",
    "Finding": "answers",
    "Proof": "answers",
    "Event": "entailment.event",
    "KnowledgeBase": "knowledge",
    "load": "knowledge",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'verbkb' has no attribute {name!r}")
    return getattr(import_module(f"verbkb.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
