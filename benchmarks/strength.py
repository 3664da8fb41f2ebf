"""How one level does against others, with seats rotated, and how long each thinks.

    python -m benchmarks.strength GAME [RIVAL ...] [--level LEVEL] [--players N] [--games N]

One seat has the level, and all the others the rival's. With one player there is no rival.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from benchmarks.coverage import Coverage
from benchmarks.schedule import Schedule, parser_for, play, schedule_for
from engines.arena import win_interval
from engines.core.options import spell
from training.duel import mean_and_error

RIVALS = ("random", "greedy", "easy")


def report(schedule: Schedule, asides: bool, coverage: Coverage) -> Iterator[str]:
    wins: dict[str, list[float]] = defaultdict(list)
    scores: dict[str, list[int]] = defaultdict(list)
    seconds: dict[str, list[Sequence[float]]] = defaultdict(list)
    margins: dict[int, list[float]] = defaultdict(list)
    endings = Counter[str]()
    for number in schedule.numbers:
        series = schedule.series(number)
        played = play(series, number, *series.set_up(number), asides=asides)
        coverage.add(played)
        endings[played.ending] += 1
        mix = " ".join(f"{key}={spell(value)}" for key, value in series.options.items())
        wins[mix].append(played.win(played.seats[0]))
        deal = number // len(series.levels) if schedule.is_paired else number
        margins[deal].append(played.margin(played.seats[0]))
        for entrant, seat in enumerate(played.seats):
            side = f"{'rival ' if entrant else ''}{played.levels[seat]}"
            scores[side].append(played.result.scores[seat])
            seconds[side].append(played.seconds[seat])
    won, games = sum(map(sum, wins.values())), len(schedule.numbers)
    low, high = win_interval(won, games)
    yield f"{next(iter(scores))} wins {won / games:.1%} ({low:.0%} to {high:.0%}) of {games} games"
    margin, error = mean_and_error([fmean(games) for games in margins.values()])
    if len(scores) > 1:
        yield f"  margin {margin:+.2f}, with a standard error of {error:.2f}"
    if len(wins) > 1:
        yield from (f"  with {mix}: {fmean(shares):.1%}" for mix, shares in wins.items())
    if len(endings) > 1:
        yield from (f"  ends by {it}: {count / games:.1%}" for it, count in endings.most_common())
    for side, times in seconds.items():
        slowest = max(max(game, default=0) for game in times)
        yield (
            f"  {side}: mean score {fmean(scores[side]):.1f}; "
            f"thinks {fmean(map(sum, times)):.2f} s a game, and {slowest:.2f} s at most"
        )


def main(words: Sequence[str] | None = None) -> None:
    parser = parser_for("strength", "Play one level of bot against others.")
    parser.add_argument("rivals", nargs="*", metavar="RIVAL", help=f"default: {', '.join(RIVALS)}")
    parser.add_argument("--no-asides", action="store_true", help="no seat acts out of turn")
    parser.add_argument("--unused", action="store_true", help="also list what no seat used")
    arguments = parser.parse_intermixed_args(words)
    counts, rivals = arguments.players or [2], arguments.rivals or RIVALS
    schedules = [
        schedule_for(parser, arguments, [[arguments.level, *[rival] * (count - 1)]])
        for count in counts
        for rival in (rivals if count > 1 else rivals[:1])
    ]
    coverage = Coverage(arguments.game)
    for schedule in schedules:
        print(*report(schedule, not arguments.no_asides, coverage), sep="\n", flush=True)
    if arguments.unused:
        coverage.print()


if __name__ == "__main__":
    main()
