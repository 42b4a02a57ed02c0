"""Finds SWI-Prolog and talks to it."""

from verbkb.engine.store import Store

__all__ = ["Store"]
