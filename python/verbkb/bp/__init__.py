"""Loopy belief propagation on pairwise factor graphs. It knows nothing of verbs."""

from verbkb.bp.graph import FactorGraph, Messages, Solution

__all__ = ["FactorGraph", "Messages", "Solution"]
