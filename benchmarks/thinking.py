"""How long a level takes over a decision at its default budget, with no clock to cut it short.

    python -m benchmarks.thinking [GAME ...] [--level LEVEL] [--games N]

One seat of the level plays `normal` ones, at each player count in turn. Times are CPU time.
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from statistics import median, quantiles

import engines
from engines.arena import Series, next_move
from engines.registry import find_game


def thinking_times(game: str, level: str, number: int) -> Iterator[float]:
    counts = find_game(game).info.player_counts
    series = Series(game, [level, *["normal"] * (counts[number % len(counts)] - 1)])
    match, bots = series.set_up(number)
    while (decision := match.decision) is not None:
        started = time.process_time()
        move = next_move(match, bots)
        if decision.seat == series.seat_of(0, number):
            yield time.process_time() - started
        match.play(move)


def main() -> None:
    parser = ArgumentParser(description="Measure how long a level thinks.")
    parser.add_argument("titles", nargs="*", default=list(engines.games()), metavar="GAME")
    parser.add_argument("--level", choices=("hard", "master"), default="hard")
    parser.add_argument("--games", type=int, default=12)
    arguments = parser.parse_args()
    for game in arguments.titles:
        games = (thinking_times(game, arguments.level, it) for it in range(arguments.games))
        times = [seconds for played in games for seconds in played]
        print(
            f"{game}: {len(times):,} decisions; median {median(times) * 1000:.1f} ms, "
            f"99th percentile {quantiles(times, n=100)[-1]:.2f} s, longest {max(times):.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
