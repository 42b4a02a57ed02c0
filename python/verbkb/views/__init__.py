"""Text, HTML and SVG for results. It knows nothing of verbs: a result gives it a shape to draw."""

from verbkb.views.drawn import Drawn, Listing

__all__ = ["Drawn", "Listing"]
