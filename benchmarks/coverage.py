"""Which of a game's components and events never come into play among bots.

python -m benchmarks.coverage GAME [--level LEVEL] [--players N,...] [--games N]
"""

from collections import defaultdict
from collections.abc import Sequence

import engines
from benchmarks.hook import add_arguments, hook_for, run
from benchmarks.report import print_coverage
from benchmarks.schedule import Played, Schedule, parser_for
from engines.registry import find_game


class Coverage:
    """What could have come into play in the games added, and what did."""

    def __init__(self, game: str) -> None:
        self._hook, self._events = hook_for(game), find_game(game).wording.events
        self._catalogue: dict[str, set[str]] = defaultdict(set)
        self._used, self._happened = set[str](), set[str]()

    def add(self, played: Played) -> None:
        for group, names in self._hook.catalogue(played).items():
            self._catalogue[group].update(names)
        self._used.update(self._hook.used(played))
        self._happened.update(event.kind for event in played.events)

    def print(self) -> None:
        print_coverage({group: sorted(it) for group, it in self._catalogue.items()}, self._used)
        print_coverage({"events": self._events}, self._happened)


def report(schedule: Schedule) -> None:
    coverage = Coverage(schedule.game)
    for played in hook_for(schedule.game).play(schedule):
        coverage.add(played)
    coverage.print()


def main(words: Sequence[str] | None = None) -> None:
    parser = parser_for("coverage", "List what bots never use, by default at every player count.")
    add_arguments(parser)
    arguments = parser.parse_args(words)
    players = engines.games()[arguments.game].player_counts
    run(parser, arguments, players, report, hook_for(arguments.game).coverage_studies)


if __name__ == "__main__":
    main()
