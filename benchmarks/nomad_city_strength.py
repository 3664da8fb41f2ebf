"""How Nomad City's `normal` does against other levels, in two-player games with seats rotated.

    python -m benchmarks.nomad_city_strength [LEVEL]... [--games N] [--seed N]

Half of each level's games use the Corporation Module. At the end it lists what no seat ever used.
"""

import time
from argparse import ArgumentParser
from statistics import fmean

from benchmarks.nomad_city_coverage import fired, report
from engines.arena import Series


def duel(level: str, games: int, seed: int, seen: set[str]) -> str:
    wins: dict[bool, list[float]] = {False: [], True: []}
    seconds = [0.0, 0.0]
    scores: list[list[int]] = [[], []]
    for number in range(games):
        module = number % 4 >= 2
        series = Series("nomad_city", ("normal", level), seed, {"corporations": module})
        match, bots = series.set_up(number)
        seats = [series.seat_of(entrant, number) for entrant in (0, 1)]
        while (decision := match.decision) is not None:
            started = time.process_time()
            move = bots[decision.seat].choose(match)
            seconds[seats.index(decision.seat)] += time.process_time() - started
            match.play(move)
        result = match.result
        assert result is not None
        wins[module].append((seats[0] in result.winners) / len(result.winners))
        for entrant, seat in enumerate(seats):
            scores[entrant].append(result.scores[seat])
        seen.update(fired(match))
    return (
        f"wins {fmean(wins[False] + wins[True]):.1%} "
        f"(base {fmean(wins[False]):.0%}, module {fmean(wins[True]):.0%}), "
        f"scores {fmean(scores[0]):.1f} to {fmean(scores[1]):.1f}, "
        f"CPU a game {seconds[0] / games:.2f} s and {seconds[1] / games:.2f} s"
    )


def main() -> None:
    parser = ArgumentParser(description="Play normal against other levels.")
    parser.add_argument("levels", nargs="*", default=["random", "greedy", "easy"])
    parser.add_argument("--games", type=int, default=200, help="at least 4")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 4:
        parser.error("--games must be at least 4: both seats, with and without the module")
    seen: set[str] = set()
    for level in arguments.levels:
        print(f"normal v {level}: {duel(level, arguments.games, arguments.seed, seen)}", flush=True)
    report(seen)


if __name__ == "__main__":
    main()
