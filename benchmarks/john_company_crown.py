"""Games against the Crown: faults, the favors that never come up, and how often play stops.

    python -m benchmarks.john_company_crown [--games N] [--players 1,2] [--bot LEVEL]

The games rotate through the scenarios, player counts, difficulties and ways of dealing. Random
players, whose asides are fuzzed, ruin the Company early; a computer family reaches whole turns.
"""

import sys
import time
import traceback
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, product
from statistics import median, quantiles

import engines
from engines.ai.trials import audited_game
from engines.core import internals
from engines.core.chance import Chance
from engines.john_company.crown.vocabulary import CrownPrompt, Favor, Level, Rule
from engines.john_company.names import SCENARIOS, Phase


def moves_of(match: engines.Match, level: str, seed: int) -> Iterator[engines.Move]:
    """Yields each move before it is made. Nobody runs past a stop."""
    if level == "random":
        yield from audited_game(match, Chance(seed))
        return
    bot = engines.bot(level, seed=seed)
    while match.decision is not None:
        move = bot.choose(match)
        move = engines.Move("pass") if move.verb == "run" else move
        yield move
        match.play(move)


def play(match: engines.Match, level: str, seed: int, seen: set[object]) -> list[int]:
    """The stops in each turn that reached its Upkeep. One that follows a favor is the same stop."""
    stops, whole, bargaining = Counter[int](), set(), False
    for move in moves_of(match, level, seed):
        position = internals.position_of(match)
        state, question = position.state, position.question
        assert question is not None and match.label(move)
        asides = (aside for seat in range(state.seats) for aside in match.asides(seat))
        seen.update(it.verb for it in (*question.moves, *asides))
        stopped = question.prompt.kind == CrownPrompt.CROWN_STOP
        stops[state.turn] += stopped and not bargaining
        bargaining = stopped and move.verb not in ("pass", "run")
    for event in internals.history_of(match).events:
        seen.update((event.facts.get("favor"), ("rule", event.facts.get("rule"))))
        if event.facts.get("phase") == Phase.UPKEEP:
            whole.add(event.facts["turn"])
    return [count for turn, count in stops.items() if turn in whole]


def main() -> int:
    parser = ArgumentParser(description="Play John Company against the Crown.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", default="1,2", help="the player counts, with commas")
    parser.add_argument("--bot", default="random", help="the level that plays every seat")
    arguments = parser.parse_args()
    counts = [int(players) for players in arguments.players.split(",")]
    setups = cycle(product((False, True), Level, SCENARIOS, counts))
    seen: set[object] = set()
    stops: dict[int, list[int]] = {players: [] for players in counts}
    broken = 0
    for seed, (draft, level, scenario, players) in zip(
        range(arguments.games), setups, strict=False
    ):
        options = {"draft": draft, "difficulty": level.value, "scenario": scenario}
        try:
            match = engines.new_match("john_company", players, seed, options)
            stops[players] += play(match, arguments.bot, seed, seen)
        except Exception:
            broken += 1
            print(f"Seed {seed} breaks: {players} players, {options}")
            traceback.print_exc(limit=-3, file=sys.stdout)
    print(
        f"{arguments.games - broken:,} of {arguments.games:,} games ended without a fault, in "
        f"{time.process_time():.0f} s of CPU time."
    )
    print("Favors never offered:", ", ".join(it for it in Favor if it not in seen) or "none")
    print(
        "Reasons never logged:", ", ".join(it for it in Rule if ("rule", it) not in seen) or "none"
    )
    for players, turns in stops.items():
        if len(turns) > 1 and any(turns):
            print(
                f"Stops a turn with {players}: median {median(turns):g}, ninth decile "
                f"{quantiles(turns, n=10)[-1]:g}, most {max(turns)}, over {len(turns)} turns."
            )
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
