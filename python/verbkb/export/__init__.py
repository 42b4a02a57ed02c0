"""Rule files for other engines: one module for each kind of format."""

from verbkb.export.formats import format_for, write
from verbkb.export.selection import Job, Scope, Selection

__all__ = ["Job", "Scope", "Selection", "format_for", "write"]
