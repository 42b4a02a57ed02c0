"""The command that fetches and checks everything ahead of time."""

from argparse import Namespace

from verbkb.cli.commands import Commands, show
lazy from verbkb import cache
lazy from verbkb.engine.locate import program
lazy from verbkb.engine.store import index_shipped


def add_commands(commands: Commands) -> None:
    """Add setup."""
    commands.add("setup", "fetch what is missing, and check the shipped facts", _setup)


def _setup(options: Namespace) -> None:
    places = {
        "swipl": program(),
        "parser": cache.parser_model(),
        "library": cache.ROOT / "prolog" / "verbkb.pl",
        "facts": cache.facts_folder(),
        "cache": cache.folder(),
    }
    index_shipped()
    if options.json:
        show(options, {name: str(path) for name, path in places.items()})
    else:
        show(options, "\n".join(f"{name:8} {path}" for name, path in places.items()))
