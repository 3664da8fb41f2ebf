"""`boardroom simulate`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import fmean

from msgspec import Struct

from desktop.commands.arguments import (
    add_json,
    add_table,
    positive,
    print_json,
    print_table,
    read_components,
)
from engines.arena import Series, win_interval
from engines.core.seats import LEVELS
from engines.core.wording import counted


class Tally(Struct):
    game: str
    components: str | None
    seats: list[str]
    seed: int
    games: int
    finished: int
    decisions: int
    cpu_seconds: float
    wins: list[float]
    intervals: list[tuple[float, float]]
    mean_scores: list[float | None]


def describe(parser: ArgumentParser) -> None:
    add_table(parser, LEVELS)
    parser.add_argument("--games", type=positive, default=10, metavar="N", help="default: 10")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--budget", type=positive, metavar="N", help="positions a bot may weigh for a decision"
    )
    parser.add_argument(
        "--jobs", type=positive, metavar="N", help="processes to play in; default: one a core"
    )
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    file = arguments.components
    series = Series(
        arguments.game,
        arguments.seats,
        arguments.seed,
        dict(arguments.options),
        arguments.budget,
        components=None if file is None else read_components(arguments.game, file).components,
    )
    tally = _tally(series, file, arguments.games, arguments.jobs or arguments.games)
    if arguments.json:
        print_json(tally)
        return 0
    where = "" if file is None else f" on the set in {file}"
    print(
        f"{tally.finished} of {counted(tally.games, 'game')} finished{where}: "
        f"{tally.decisions:,} decisions in {tally.cpu_seconds:.1f} s of CPU time."
    )
    rows = [
        (
            level,
            f"{wins:g}",
            f"{wins / tally.games:.1%}",
            f"{low:.1%}-{high:.1%}",
            "-" if mean is None else f"{mean:.1f}",
        )
        for level, wins, (low, high), mean in zip(
            tally.seats, tally.wins, tally.intervals, tally.mean_scores, strict=True
        )
    ]
    print_table([("player", "wins", "share", "95% interval", "mean score"), *rows])
    return 0


def _tally(series: Series, file: Path | None, games: int, jobs: int) -> Tally:
    records = []
    for record in series.records(games, jobs):
        records.append(record)
        if sys.stderr.isatty():
            end = "\n" if len(records) == games else ""
            print(f"\rPlayed {len(records)} of {games}", end=end, file=sys.stderr, flush=True)
    scores = [record.scores for record in records if record.scores is not None]
    entrants = range(len(series.levels))
    wins = [sum(record.wins[entrant] for record in records) for entrant in entrants]
    return Tally(
        game=series.game,
        components=None if file is None else str(file),
        seats=list(series.levels),
        seed=series.seed,
        games=games,
        finished=len(scores),
        decisions=sum(record.decisions for record in records),
        cpu_seconds=sum(record.cpu_seconds for record in records),
        wins=wins,
        intervals=[win_interval(won, games) for won in wins],
        mean_scores=[fmean(s[entrant] for s in scores) if scores else None for entrant in entrants],
    )
