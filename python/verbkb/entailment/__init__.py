"""Entailment, questions and consequences: reads what was asked, and words what Prolog proves."""

from verbkb.entailment.entailer import Entailer
from verbkb.entailment.event import Event

__all__ = ["Entailer", "Event"]
