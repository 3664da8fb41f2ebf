"""What a move would do, found by playing it on a copy as far as its outcome is certain."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import chain, pairwise
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from engines.core.chance import Chance
from engines.core.events import Event, Note
from engines.core.forecast import Forecast, Sheets
from engines.core.game import Outcome
from engines.core.moves import PASS, Move
from engines.core.position import Position
from engines.core.table import Table

S = TypeVar("S")
T = TypeVar("T")


class Halt(Enum):
    """Why a preview goes no further."""

    DONE = auto()
    QUESTION = auto()
    ROLL = auto()
    REVEAL = auto()


class Preview(Struct, frozen=True):
    seat: int
    losses: Sheets
    gains: Sheets
    """By the keys of `Game.stocks`. What is paid and then gained back is in both."""
    before: Forecast
    after: Forecast
    remarks: tuple[Note, ...]
    """What the rules foretold on the way, such as the odds of a roll."""
    told: int
    """The number of events that it covers."""
    halt: Halt
    asked: int | None
    """The seat that has the next choice in the matter."""
    prompt: Note | None
    """What the mover is asked next, if that is something new."""
    outcome: Outcome | None
    agreeing: tuple[int, ...]
    """The rivals who are taken to give their assent."""


def preview(position: Position[Any, Any], moves: Sequence[Move], knower: int | None) -> Preview:
    """Preview one seat's moves, of which the first is on offer, by what `knower` may know."""
    question, game, box = position.question, position.table.game, position.components
    assert question is not None
    seat = question.seat if moves[0].aside_of is None else moves[0].aside_of
    rehearsal = _Rehearsal(position)
    table, state = rehearsal.table, rehearsal.state
    before, stocks = game.forecast(state, box, knower), [game.stocks(state, box, knower)]
    table.watcher = lambda event: stocks.append(game.stocks(state, box, knower))
    halt = rehearsal.play_out(seat, moves)
    told = len(stocks) - 1
    stocks.append(game.stocks(state, box, knower))
    following = table.question if halt is Halt.QUESTION else None
    prompt = None
    if following and following.seat == seat and following.prompt.kind != question.prompt.kind:
        prompt = following.prompt if knower == seat or game.sitting(state) is None else None
    return Preview(
        seat,
        losses=rises(stocks[::-1], game.is_netted),
        gains=rises(stocks, game.is_netted),
        before=before,
        after=game.forecast(state, box, knower),
        remarks=tuple(table.foretold or ()),
        told=told,
        halt=halt,
        asked=following.seat if following else None,
        prompt=prompt,
        outcome=rehearsal.outcome,
        agreeing=tuple(dict.fromkeys(rehearsal.agreeing)),
    )


def state_after(position: Position[S, Any], moves: Sequence[Move]) -> S:
    """The table at the point where a preview of the deciding seat's moves halts."""
    assert position.question is not None
    rehearsal = _Rehearsal(position)
    rehearsal.play_out(position.question.seat, moves)
    state: S = rehearsal.state
    return state


def rises(course: Sequence[Sheets], is_netted: Callable[[str], bool]) -> Sheets:
    """How much each stock rose in all, from each moment to the next."""

    def rise(amounts: Sequence[dict[str, int]], key: str) -> int:
        counted = (amounts[0], amounts[-1]) if is_netted(key) else amounts
        return sum(max(0, new.get(key, 0) - old.get(key, 0)) for old, new in pairwise(counted))

    def of_seat(amounts: Sequence[dict[str, int]]) -> dict[str, int]:
        keys = dict.fromkeys(chain(*reversed(amounts)))
        return {key: risen for key in keys if (risen := rise(amounts, key))}

    return tuple(map(of_seat, zip(*course, strict=True)))


class _Halted(Exception):
    def __init__(self, halt: Halt) -> None:
        self.halt = halt


class _UnknownChance(Chance):
    """Chance that replays the past, and once it is sealed refuses to say what comes."""

    is_sealed: bool = False

    def copy(self) -> _UnknownChance:
        return _UnknownChance(*astuple(self))

    def below(self, bound: int) -> int:
        if self.is_sealed:
            raise _Halted(Halt.REVEAL)
        return super().below(bound)

    def roll(self, sides: int = 6) -> int:
        if self.is_sealed:
            raise _Halted(Halt.ROLL)
        return super().roll(sides)

    def deal(self, pile: list[T]) -> T:
        return pile.pop(super().below(len(pile)))


class _PreviewTable(Table[Any, Any]):
    def reveal(self) -> None:
        if self.is_previewed:
            raise _Halted(Halt.REVEAL)


class _Rehearsal(Position[Any, Any]):
    table_type = _PreviewTable

    def __init__(self, position: Position[Any, Any]) -> None:
        self._moves: deque[Move] = deque()
        self.agreeing: list[int] = []
        start = replace(
            position.checkpoint, chance=_UnknownChance(*astuple(position.checkpoint.chance))
        )
        game, box = position.table.game, position.components
        super().__init__(
            game, box, start, position.answers, None, position.next_version, self._is_done
        )

    def play_out(self, seat: int, moves: Sequence[Move]) -> Halt:
        table, log = self.table, list[Event]()
        assert isinstance(table.chance, _UnknownChance)
        table.events, table.foretold, table.chance.is_sealed = log, [], True
        self._moves.extend(moves)
        try:
            while (move := self._next_move(seat)) is not None:
                self.play(move)
        except _Halted as halted:
            return halted.halt
        return Halt.DONE if self.question is None else Halt.QUESTION

    def _next_move(self, seat: int) -> Move | None:
        question, moves = self.question, self._moves
        if question is None:
            return None
        if moves and seat in (question.seat, moves[0].aside_of) and self.offered(moves[0]):
            return moves.popleft()
        if question.seat != seat and (assent := self.table.game.assent(self.state, question)):
            self.agreeing.append(question.seat)
            return assent
        # A pause in which somebody might break in is no choice: nobody is taken to do so.
        return PASS if question.window and question.moves == (PASS,) else None

    def _is_done(self, state: object) -> bool:
        table = self.table
        return table.is_previewed and not self._moves and not table.game.carries_on(state)

    def _end_step(self) -> None:
        self.table.version = self.next_version
