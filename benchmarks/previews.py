"""How long a preview takes, from the pointer's rest to the words, in late positions.

    python -m benchmarks.previews [GAME] [--games 3]

`normal` plays every seat, at the fewest and at the most seats. At each decision in the last
quarter of a game, every move and aside on offer is previewed.
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from statistics import quantiles

import engines
from desktop.bridge.foresight import Foresight
from engines import Match


def late_positions(game: str, players: int, seed: int) -> Iterator[Match]:
    match, moves = engines.new_match(game, players, seed), []
    bots = [engines.bot("normal", seed + seat) for seat in range(players)]
    while match.decision is not None:
        moves.append(bots[match.decision.seat].choose(match))
        match.play(moves[-1])
    match = engines.new_match(game, players, seed)
    for number, move in enumerate(moves):
        if number >= len(moves) * 3 // 4:
            yield match
        match.play(move)


def milliseconds(match: Match) -> Iterator[float]:
    assert match.decision is not None
    seat = match.decision.seat
    for move in (*match.decision.moves, *match.asides(seat)):
        start = time.perf_counter()
        Foresight(seat, seat).consequence(match, [move])
        yield 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=engines.games())
    parser.add_argument("--games", type=int, default=3, help="for each number of seats")
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else engines.games():
        counts = engines.games()[game].player_counts
        times = [
            each
            for players in (min(counts), max(counts))
            for seed in range(arguments.games)
            for match in late_positions(game, players, seed)
            for each in milliseconds(match)
        ]
        cuts = quantiles(times, n=20)
        print(
            f"{game}: {len(times)} previews, median {cuts[9]:.1f} ms, "
            f"95th percentile {cuts[18]:.1f} ms, longest {max(times):.1f} ms"
        )


if __name__ == "__main__":
    main()
