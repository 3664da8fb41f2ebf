"""How Compania's `normal` seat does against weaker ones, and how long it thinks.

    python -m benchmarks.compania_strength [RIVAL ...] [--games N]

Two seats, which swap after each game. Every other pair of games has the advanced rules.
"""

import time
from argparse import ArgumentParser
from statistics import fmean

from engines.arena import Series


def duel(rival: str, games: int) -> str:
    wins, scores, rival_scores, seconds = 0.0, [], [], []
    for number in range(games):
        series = Series("compania", ["normal", rival], options={"advanced": number % 4 > 1})
        match, bots = series.set_up(number)
        seat = series.seat_of(0, number)
        while (decision := match.decision) is not None:
            started = time.process_time()
            move = bots[decision.seat].choose(match)
            if decision.seat == seat:
                seconds.append(time.process_time() - started)
            match.play(move)
        result = match.result
        assert result is not None
        wins += (seat in result.winners) / len(result.winners)
        scores.append(result.scores[seat])
        rival_scores.append(result.scores[1 - seat])
    return (
        f"normal v {rival}: wins {wins / games:.1%} of {games} games, mean scores "
        f"{fmean(scores):.0f} to {fmean(rival_scores):.0f}; thinks {sum(seconds) / games:.2f} s "
        f"a game, and {max(seconds):.2f} s at most"
    )


def main() -> None:
    parser = ArgumentParser(description="Measure Compania's normal seat.")
    parser.add_argument("rivals", nargs="*", default=["random", "greedy", "easy"])
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    for rival in arguments.rivals:
        print(duel(rival, arguments.games), flush=True)


if __name__ == "__main__":
    main()
