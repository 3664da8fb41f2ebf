"""`boardroom games`"""

from argparse import ArgumentParser, Namespace

import engines
from desktop.commands.arguments import add_json, print_json
from engines.core.options import spell


def describe(parser: ArgumentParser) -> None:
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    if arguments.json:
        print_json(engines.games())
        return 0
    for game, info in engines.games().items():
        print(f"{game}: {info.title}, {info.player_counts[0]} to {info.player_counts[-1]} players")
        for key, option in info.options.items():
            choices = "|".join(map(spell, option.choices)) or "TEXT"
            default = spell(option.default) or "none"
            print(f"  {key}={choices} (default {default})\n      {option.help}")
    return 0
