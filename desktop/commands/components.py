"""`boardroom components`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.commands.arguments import add_game, print_table
from desktop.commands.window import drawing_off_screen
from engines.core.components import Source
from engines.core.errors import ComponentError
from engines.registry import find_game
from engines.sets.documents import read_set
from engines.sets.provenance import count_sources


def describe(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="export|check", required=True)
    exporting = actions.add_parser("export", help="print the set that comes with a game, as TOML")
    add_game(exporting)
    exporting.set_defaults(run=export)
    checking = actions.add_parser("check", help="read a set, play games on it and draw them")
    checking.add_argument("file", type=Path, metavar="FILE")
    checking.set_defaults(run=check)


def export(arguments: Namespace) -> int:
    # As bytes: TOML is UTF-8, whatever the console's encoding.
    sys.stdout.buffer.write(find_game(arguments.game).components_text.encode())
    return 0


def check(arguments: Namespace) -> int:
    name = arguments.file.name
    game, components = read_set(arguments.file, find_game)
    with drawing_off_screen():
        from desktop.shell.check.report import check_set
    report = check_set(components)
    if report.findings:
        found = "".join(f"\n  {finding}." for finding in report.findings)
        raise ComponentError(f"{name} does not pass the check:{found}")
    sources = count_sources(components)
    print(f"A playable set for {game.info.title}: {report.summary}")
    print_table([("source", "values"), *((source, sources[source]) for source in Source)])
    return 0
