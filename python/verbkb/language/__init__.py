"""English to logical forms and back: one reader for definitions, sentences and questions."""

from verbkb.language.reader import Reader

__all__ = ["Reader"]
