"""How fast the rules run: random decisions a second, and the time to fork in mid-game.

    python -m benchmarks.speed [GAME] [--games N]

Everything goes through the public API, with the log kept, and is measured in CPU time.
"""

import gc
import time
from argparse import ArgumentParser
from functools import partial
from statistics import fmean, median
from timeit import Timer

import engines
from engines.core.chance import Chance

FORKS, REPEATS = 4, 5
"""A position's time is the median of its batches, or one garbage collection would set it."""
FORK_POSITIONS = 40


def play(game: str, players: int, seed: int) -> tuple[list[engines.Move], int]:
    """A random game's moves, and how many of them were one of two or more."""
    match, chance = engines.new_match(game, players, seed), Chance(seed + 1)
    moves, choices = [], 0
    while (decision := match.decision) is not None:
        moves.append(chance.pick(decision.moves))
        choices += len(decision.moves) > 1
        match.play(moves[-1])
    return moves, choices


def fork_seconds(game: str, players: int, seed: int) -> list[float]:
    """The time to fork at positions spread over the middle third of a game."""
    moves, _ = play(game, players, seed)
    third = len(moves) // 3
    stops = range(third, 2 * third, max(1, third // FORK_POSITIONS))
    match, seconds = engines.new_match(game, players, seed), []
    for number, move in enumerate(moves[: stops.stop]):
        if number in stops:
            fork = partial(match.fork, number % players, number)
            timer = Timer(fork, "gc.enable()", time.process_time, {"gc": gc})
            seconds.append(median(timer.repeat(REPEATS, FORKS)) / FORKS)
        match.play(move)
    return seconds


def report(game: str, games: int) -> None:
    print(f"{game}\n  players  moves/game  decisions/s  choices/s  fork µs: median  mean   max")
    for players in engines.games()[game].player_counts:
        play(game, players, 0)
        started = time.process_time()
        played = [play(game, players, seed) for seed in range(games)]
        seconds = time.process_time() - started
        decisions = sum(len(moves) for moves, _ in played)
        choices = sum(count for _, count in played)
        forks = [1e6 * each for seed in range(3) for each in fork_seconds(game, players, seed)]
        print(
            f"  {players:7}  {decisions / games:10.0f}  {decisions / seconds:11,.0f}"
            f"  {choices / seconds:9,.0f}  {median(forks):15.0f} {fmean(forks):5.0f}"
            f" {max(forks):5.0f}"
        )


def main() -> None:
    parser = ArgumentParser(description="Measure random play and forks.")
    parser.add_argument("game", nargs="?", choices=engines.games(), help="default: all")
    parser.add_argument("--games", type=int, default=30, help="for each player count")
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else engines.games():
        report(game, arguments.games)
    print("Choices are the decisions with two or more moves. Forced moves count as neither.")


if __name__ == "__main__":
    main()
