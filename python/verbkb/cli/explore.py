"""The command that serves the local web page."""

import sys
from argparse import Namespace
lazy import webbrowser

from verbkb.cli.commands import Commands, open_kb, show
lazy from verbkb.explore import Server


def add_commands(commands: Commands) -> None:
    """Add explore."""
    parser = commands.add("explore", "browse proofs, verbs and scales on a local page", _explore)
    parser.add_argument(
        "--port", type=int, metavar="N", help="default 8741, or a free one if that is taken"
    )
    parser.add_argument("--open", action="store_true", help="open the page in a browser")


def _explore(options: Namespace) -> None:
    with Server(open_kb(options), options.port) as server:
        show(options, {"url": server.url} if options.json else f"{server.url}  (Ctrl-C stops it)")
        sys.stdout.flush()
        if options.open:
            webbrowser.open(server.url)
        server.serve_forever()
