"""Rule files for other engines: one module for each kind of format."""

from verbkb.export.formats import LIKELY, format_for, write
from verbkb.export.selection import Selection

__all__ = ["LIKELY", "Selection", "format_for", "write"]
