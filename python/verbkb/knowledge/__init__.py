"""The knowledge base that users hold: its methods, its batches, and saving it."""

from verbkb.knowledge.base import KnowledgeBase, load

__all__ = ["KnowledgeBase", "load"]
