"""`boardroom games`"""

from argparse import ArgumentParser, Namespace

from msgspec.structs import asdict

import engines
from desktop.commands.arguments import add_json, print_json, print_table
from engines.core.options import GameInfo, spell
from engines.scenarios.catalogue import challenges_of, lessons_of, targets_of
from engines.scenarios.scenario import Scenario


def describe(parser: ArgumentParser) -> None:
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    if arguments.json:
        print_json({game: _report(game, info) for game, info in engines.games().items()})
        return 0
    for game, info in engines.games().items():
        print(f"{game}: {info.title}, {info.player_counts[0]} to {info.player_counts[-1]} players")
        for key, option in info.options.items():
            choices = "|".join(map(spell, option.choices)) or "TEXT"
            default = spell(option.default) or "none"
            print(f"  {key}={choices} (default {default})\n      {option.help}")
        for heading, scenarios in (("Lessons", lessons_of), ("Challenges", challenges_of)):
            print(f"  {heading}:")
            print_table([(it.id, it.title) for it in scenarios(game)], indent=" " * 6)
    return 0


def _report(game: str, info: GameInfo) -> dict[str, object]:
    def described(it: Scenario) -> dict[str, object]:
        return {"id": it.id, "title": it.title, "summary": it.summary}

    def with_medals(it: Scenario) -> dict[str, object]:
        medals = targets_of(game, it)._asdict()
        return described(it) | {"kind": it.kind, "measure": it.measure, "medals": medals}

    return asdict(info) | {
        "lessons": [described(it) for it in lessons_of(game)],
        "challenges": [with_medals(it) for it in challenges_of(game)],
    }
