"""What a game adds to the benchmarks, as the `HOOK` of `benchmarks/games/<id>.py`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import TypeAlias

import engines
from benchmarks.report import Catalogue, Figure
from benchmarks.schedule import Played, Schedule, play, schedule_for
from engines.ai.bots import Bot
from engines.arena import Series

Study: TypeAlias = Callable[[Schedule], None]
"""A measurement that plays games in a way of its own, and prints its own report."""


@dataclass(frozen=True)
class Hook:
    figures: Callable[[Played], Iterable[Figure]] = lambda played: ()
    catalogue: Callable[[Played], Catalogue] = lambda played: {}
    """The components that could have come into play in this game."""
    used: Callable[[Played], Iterable[str]] = lambda played: ()
    """Those that did."""
    set_up: Callable[[Series, int], tuple[engines.Match, list[Bot]]] = Series.set_up
    balance_studies: Mapping[str, Study] = field(default_factory=dict)
    coverage_studies: Mapping[str, Study] = field(default_factory=dict)
    habits: Callable[[Played, int], Mapping[str, float]] = lambda played, seat: {}
    """What a seat did that sets the styles apart, as a person across the table would count it."""

    def play(self, schedule: Schedule) -> Iterator[Played]:
        for number in schedule.numbers:
            series = schedule.series(number)
            yield play(series, number, *self.set_up(series, number))


def hook_for(game: str) -> Hook:
    name = f"benchmarks.games.{game}"
    hook: Hook = import_module(name).HOOK if find_spec(name) else Hook()
    return hook


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seats", metavar="A,B,...", help="in place of --level and --players")
    parser.add_argument("--study", help="one of the game's own measurements, in place of the usual")


def run(
    parser: ArgumentParser,
    arguments: Namespace,
    players: Sequence[int],
    usual: Study,
    studies: Mapping[str, Study],
) -> None:
    """Run the study asked for, or else the usual one. `players` are the default counts."""
    if arguments.study not in (None, *studies):
        known = ", ".join(studies) or "none"
        parser.error(f"{arguments.game} has no study {arguments.study!r}; it has {known}")
    if arguments.seats and arguments.players:
        parser.error("give --seats or --players, not both")
    if arguments.seats:
        tables = [arguments.seats.split(",")]
    else:
        tables = [[arguments.level] * count for count in arguments.players or players]
    studies.get(arguments.study, usual)(schedule_for(parser, arguments, tables))
