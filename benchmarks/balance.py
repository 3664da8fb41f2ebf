"""How a game plays out among bots: scores, wins and endings, and the game's own figures.

python -m benchmarks.balance GAME [--players N,...] [--option KEY=VALUE,...] [--games N]
"""

import time
from collections.abc import Iterator, Sequence

from benchmarks.hook import add_arguments, hook_for, run
from benchmarks.report import Figure, print_figures
from benchmarks.schedule import Played, Schedule, parser_for
from engines.registry import find_game


def common_figures(played: Played) -> Iterator[Figure]:
    scores = played.result.scores
    yield "Score", "best of the table", max(scores)
    for entrant, seat in enumerate(played.seats, 1):
        name = f"entrant {entrant}, {played.levels[seat]}"
        yield "Score", "every seat", scores[seat]
        yield "Score", name, scores[seat]
        yield "Wins", name, played.win(seat)
        yield "Wins", f"seat {seat + 1}", played.win(seat)
    for ending in find_game(played.match.game).wording.endings:
        yield "Endings", ending, ending == played.ending


def report(schedule: Schedule) -> None:
    hook, figures = hook_for(schedule.game), list[Figure]()
    for played in hook.play(schedule):
        figures += (*common_figures(played), *hook.figures(played))
    print(f"{len(schedule.numbers)} games in {time.process_time():.0f} s of CPU time.")
    print_figures(figures)


def main(words: Sequence[str] | None = None) -> None:
    parser = parser_for("balance", "Measure how a game plays out among bots, by default two.")
    add_arguments(parser)
    arguments = parser.parse_args(words)
    run(parser, arguments, [2], report, hook_for(arguments.game).balance_studies)


if __name__ == "__main__":
    main()
