"""Builds ``kb/``. Each stage is a module here with ``build() -> Iterable[Compound]``."""

#: In order. A stage sees the facts of the stages before it, and no others.
STAGES = (
    "lexicon",
    "logic",
    "rules",
    "verbnet",
    "meanings",
    "written",
    "distilled",
    "physics",
    "calibration",
)
