"""How fast the rules run, beside Catanatron: random decisions a second, and the time to fork.

    python -m benchmarks.speed [GAME] [--games N] [--every-count]

Only decisions with two or more moves count, on both sides, though the time is that of the whole
game. Boardroom is driven through its public API, with the log kept. All is measured in CPU time.
Catanatron comes with `pip install ".[benchmarks]"`; without it there is no comparison.
"""

import gc
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from statistics import median
from timeit import Timer
from typing import NamedTuple

import engines
from engines.core.chance import Chance

PLAYERS = 4
YARDSTICK = "catanatron", PLAYERS
GAMES_A_TURN = 10
FORKS, REPEATS = 4, 5
"""A position's time is the median of its batches, or one garbage collection would set it."""
FORK_GAMES, FORK_POSITIONS = 3, 40

Fork = Callable[[], object]
RandomGame = Callable[[int], Iterator[Fork]]
"""Plays from a seed, and yields a way to fork at each decision with two or more moves."""


class Speed(NamedTuple):
    decisions: float
    rate: float
    forks: list[float]


def boardroom(game: str, players: int, seed: int) -> Iterator[Fork]:
    match, chance = engines.new_match(game, players, seed), Chance(seed + 1)
    fork = partial(match.fork, seed % players, seed)
    while (decision := match.decision) is not None:
        if len(decision.moves) > 1:
            yield fork
        match.play(chance.pick(decision.moves))


def catanatron(seed: int) -> Iterator[Fork]:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    game = Game([RandomPlayer(colour) for colour in Color], seed + 1)
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        if len(game.state.playable_actions) > 1:
            yield game.copy
        game.play_tick()


def fork_seconds(play: RandomGame, seed: int) -> Iterator[float]:
    """At positions spread over the middle third of a game."""
    third = sum(1 for _ in play(seed)) // 3
    stops = range(third, 2 * third, max(1, third // FORK_POSITIONS))
    for number, fork in zip(range(stops.stop), play(seed), strict=False):
        if number in stops:
            timer = Timer(fork, "gc.enable()", time.process_time, {"gc": gc})
            yield median(timer.repeat(REPEATS, FORKS)) / FORKS


def measure(plays: Sequence[RandomGame], games: int) -> list[Speed]:
    """The engines take turns, a few games each, so that the machine's moods fall on all alike."""
    forks = [[it for seed in range(FORK_GAMES) for it in fork_seconds(p, seed)] for p in plays]
    decisions, seconds = [0] * len(plays), [0.0] * len(plays)
    for first in range(0, games, GAMES_A_TURN):
        seeds = range(first, min(games, first + GAMES_A_TURN))
        for number, play in enumerate(plays):
            started = time.process_time()
            decisions[number] += sum(1 for seed in seeds for _ in play(seed))
            seconds[number] += time.process_time() - started
    return [
        Speed(count / games, count / spent, times)
        for count, spent, times in zip(decisions, seconds, forks, strict=True)
    ]


def report(name: str, players: int, speed: Speed, yardstick: Speed | None) -> None:
    ratio = "" if yardstick is None else f"{speed.rate / yardstick.rate:.2f}"
    print(
        f"{name:13} {players:7} {speed.decisions:14.0f} {speed.rate:11,.0f} {ratio:>12}"
        f" {1e6 * median(speed.forks):15.0f} {1e6 * max(speed.forks):5.0f}"
    )


def main() -> None:
    parser = ArgumentParser(description="Measure random play and forks.")
    parser.add_argument("game", nargs="?", choices=engines.games(), help="default: all")
    parser.add_argument("--games", type=int, default=30, help="for each line")
    parser.add_argument("--every-count", action="store_true", help=f"not just {PLAYERS} players")
    arguments = parser.parse_args()
    print("              players decisions/game decisions/s x Catanatron fork µs: median worst")
    plays: dict[tuple[str, int], RandomGame] = {}
    if find_spec("catanatron"):
        plays[YARDSTICK] = catanatron
    for game in [arguments.game] if arguments.game else engines.games():
        for players in engines.games()[game].player_counts if arguments.every_count else [PLAYERS]:
            plays[game, players] = partial(boardroom, game, players)
    speeds = dict(zip(plays, measure([*plays.values()], arguments.games), strict=True))
    for (name, players), speed in speeds.items():
        report(name, players, speed, speeds.get(YARDSTICK))


if __name__ == "__main__":
    main()
