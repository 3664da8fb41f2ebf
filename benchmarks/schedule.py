"""The games that a benchmark plays, as its command line asks for them."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import Any

import engines
from desktop.commands.arguments import positive
from engines.ai.bots import Bot
from engines.arena import Series, next_move
from engines.core import internals
from engines.core.events import Event
from engines.core.options import GameInfo, Options


@dataclass(frozen=True)
class Played:
    """A finished game. Its lists go by seat, but for `seats`."""

    match: engines.Match
    result: engines.Result
    levels: Sequence[str]
    seats: Sequence[int]
    """The seat of each entrant."""
    opening: Any
    """The state at the first decision."""
    moves: Sequence[engines.Move]
    seconds: Sequence[Sequence[float]]
    """The CPU time of each move."""

    @property
    def state(self) -> Any:
        return internals.position_of(self.match).state

    @property
    def events(self) -> Sequence[Event]:
        return internals.history_of(self.match).events

    @property
    def ending(self) -> str:
        outcome = internals.position_of(self.match).outcome
        assert outcome is not None
        return outcome.reason.kind

    def win(self, seat: int) -> float:
        """The seat's share of the victory."""
        winners = self.result.winners
        return 1 / len(winners) if seat in winners else 0

    def margin(self, seat: int) -> float:
        """The seat's score less the mean of the others'."""
        scores = list(self.result.scores)
        return scores.pop(seat) - fmean(scores or [0])


@dataclass(frozen=True)
class Schedule:
    """Numbered games that go round the tables, and change options after each lap.

    A lap of a single table takes every entrant through every seat.
    """

    game: str
    tables: Sequence[Sequence[str]]
    """The entrants' levels."""
    mixes: Sequence[Options]
    numbers: range
    seed: int
    budget: int | None = None
    is_paired: bool = False

    def series(self, number: int) -> Series:
        levels = self.tables[number % len(self.tables)]
        lap = number // (len(self.tables) if len(self.tables) > 1 else len(levels))
        options = self.mixes[lap % len(self.mixes)]
        return Series(self.game, levels, self.seed, options, self.budget, self.is_paired)


def play(
    series: Series, number: int, match: engines.Match, bots: Sequence[Bot], *, asides: bool = True
) -> Played:
    opening = internals.position_of(match).branch().state
    moves, seconds = [], [list[float]() for _ in bots]
    while (decision := match.decision) is not None:
        started = time.process_time()
        move = next_move(match, bots) if asides else bots[decision.seat].choose(match)
        mover = decision.seat if move.aside_of is None else move.aside_of
        seconds[mover].append(time.process_time() - started)
        moves.append(move)
        match.play(move)
    assert match.result is not None
    seats = [series.seat_of(entrant, number) for entrant in range(len(bots))]
    levels = [series.levels[seats.index(seat)] for seat in range(len(bots))]
    return Played(match, match.result, levels, seats, opening, moves, seconds)


def parser_for(command: str, description: str) -> ArgumentParser:
    """The arguments that `strength`, `balance` and `coverage` share."""
    parser = ArgumentParser(f"python -m benchmarks.{command}", description=description)
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("--level", default="normal", help="LEVEL or LEVEL:STYLE; default: normal")
    parser.add_argument("--players", type=counts, metavar="N,...", help="the counts to go round")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="KEY=VALUE,...",
        help="one of the game's options, with the values to go round; may be repeated",
    )
    parser.add_argument("--games", type=positive, default=200, metavar="N", help="default: 200")
    parser.add_argument("--first", type=int, default=0, metavar="N", help="the first game's number")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument("--budget", type=positive, metavar="N", help="default: each level's own")
    parser.add_argument("--paired", action="store_true", help="play each deal from every seat")
    return parser


def counts(text: str) -> list[int]:
    return [positive(word) for word in text.split(",")]


def schedule_for(
    parser: ArgumentParser, arguments: Namespace, tables: Sequence[Sequence[str]]
) -> Schedule:
    """Stops with a usage error if any of its games could not be set up."""
    try:
        mixes = _mixes(engines.games()[arguments.game], arguments.option)
        for levels, options in product(tables, mixes):
            Series(arguments.game, levels, options=options).set_up(0)
    except engines.BoardroomError as error:
        parser.error(str(error))
    numbers = range(arguments.first, arguments.first + arguments.games)
    return Schedule(
        arguments.game, tables, mixes, numbers, arguments.seed, arguments.budget, arguments.paired
    )


def _mixes(info: GameInfo, settings: Sequence[str]) -> list[Options]:
    """Every combination of the values given. Free text is one value, commas and all."""
    values = {}
    for key, _, text in (setting.partition("=") for setting in settings):
        is_text = key in info.options and info.options[key].is_text
        words = [text] if is_text else text.split(",")
        values[key] = [info.resolve({key: word})[key] for word in words]
    return [dict(zip(values, mix, strict=True)) for mix in product(*values.values())]
