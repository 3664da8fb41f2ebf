"""Random games over every player count and option combination, audited at every decision.

    python -m benchmarks.random_games GAME [--games N] [--first N]

Asides are fuzzed too. It lists what never happened, and exits with 1 if any game broke.
"""

import ast
import sys
import time
import traceback
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterable
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import Any

import engines
from engines.ai.trials import audited_game
from engines.core import internals
from engines.core.chance import Chance
from engines.core.game import Game
from engines.core.options import Options
from engines.registry import find_game


def combinations(info: engines.GameInfo) -> dict[int, list[Options]]:
    """For each player count, every mix of the options that apply to it."""
    mixes = {}
    for players in info.player_counts:
        choices = {
            k: o.choices for k, o in info.options.items() if o.applies_to(players) and not o.is_text
        }
        mixes[players] = [
            dict(zip(choices, mix, strict=True)) for mix in product(*choices.values())
        ]
        Chance(players).shuffle(mixes[players])
    return mixes


def play(match: engines.Match, chance: Chance, fired: dict[str, set[str]]) -> int:
    decisions = 0
    for move in audited_game(match, chance):
        question, decision = internals.position_of(match).question, match.decision
        assert question is not None and decision is not None
        assert decision.prompt and match.label(move)
        fired["prompts"].add(question.prompt.kind)
        decisions += 1
    outcome = internals.position_of(match).outcome
    assert outcome is not None and match.result is not None
    fired["endings"].add(outcome.reason.kind)
    history = internals.history_of(match)
    fired["verbs"].update(answer.move.verb for answer in history.answers)
    for event in history.events:
        fired["events"].add(event.kind)
        for reader in (None, *event.witnesses[:1]):
            internals.entry_for(match, event, reader)
    return decisions


def declared(game: Game[Any, Any]) -> dict[str, Iterable[str]]:
    wording = game.wording
    return {
        "verbs": verbs_of(game),
        "prompts": wording.prompts,
        "events": wording.events,
        "endings": wording.endings,
    }


def verbs_of(game: Game[Any, Any]) -> set[str]:
    """The members of the game's `Verb` enum, and each literal in a `Move("...")` of its source."""
    verbs: set[str] = set()
    for name, module in list(sys.modules.items()):
        if name.startswith(f"engines.{game.id}."):
            verbs.update(getattr(module, "Verb", ()))
    for file in Path(import_module(f"engines.{game.id}").__path__[0]).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("Move"), [ast.Constant(str(verb)), *_]):
                    verbs.add(verb)
    return verbs


def main() -> int:
    parser = ArgumentParser(description="Play random games and look for faults.")
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    arguments = parser.parse_args()
    game = find_game(arguments.game)
    mixes, counts = combinations(game.info), game.info.player_counts
    fired: dict[str, set[str]] = defaultdict(set)
    covered, decisions, broken = set(), 0, 0
    for number in range(arguments.first, arguments.first + arguments.games):
        lap, place = divmod(number, len(counts))
        players = counts[place]
        mix = lap % len(mixes[players])
        covered.add((players, mix))
        try:
            match = engines.new_match(game.id, players, number, mixes[players][mix])
            decisions += play(match, Chance(Chance(number).next_seed()), fired)
        except Exception:
            broken += 1
            print(f"--first {number} --games 1 breaks: {players} players, {mixes[players][mix]}")
            traceback.print_exc(limit=-3, file=sys.stdout)
    print(
        f"{arguments.games - broken:,} of {arguments.games:,} games ended without a fault, over "
        f"{len(covered)} of {sum(map(len, mixes.values()))} combinations: "
        f"{decisions:,} decisions in {time.process_time():.0f} s of CPU time."
    )
    for kind, names in declared(game).items():
        unused = sorted(set(names) - fired[kind])
        print(f"{kind.title()}: {len(fired[kind])} fired; never: {', '.join(unused) or 'none'}")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
