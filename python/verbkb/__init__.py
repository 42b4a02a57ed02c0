"""verbkb knows what verbs imply."""
