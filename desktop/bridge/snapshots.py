"""One moment of a game as a seat sees it: now, some moves ahead in a hint, or in a review."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from desktop.bridge.foresight import Foresight
from engines import Match, Move
from engines.core import internals
from engines.core.events import LogEntry, Note
from engines.core.recaps import Recap
from engines.core.standings import Standings


class Snapshot(NamedTuple):
    """The part of the table's `Sight` that comes from the game."""

    view: Any
    seat: int | None
    log: Sequence[LogEntry]
    label: Callable[[Move], str]
    prompt: Note | None = None
    moves: tuple[Move, ...] = ()
    event: LogEntry | None = None
    why_not: Callable[[Move], str | None] = lambda move: None
    deciding: int | None = None
    may_look: Sequence[int] = ()
    standings: Standings | None = None
    recaps: Mapping[int, Recap] = {}


def looking_on(
    match: Match, seat: int | None, log: Sequence[LogEntry], shows_rivals: bool = True
) -> Snapshot:
    """A snapshot for a seat, with no move on offer."""
    standings = Foresight(seat, seat, shows_rivals).standings(match)
    return Snapshot(match.view(seat), seat, log, match.label, standings=standings)


def deciding(match: Match, log: Sequence[LogEntry]) -> Snapshot:
    question = internals.position_of(match).question
    assert question is not None
    snapshot = looking_on(match, question.seat, log)
    moves = (*question.moves, *match.asides(question.seat))
    return snapshot._replace(prompt=question.prompt, moves=moves)


def ahead(
    match: Match, seat: int, moves: Sequence[Move], log: Sequence[LogEntry]
) -> Iterator[Snapshot]:
    """A snapshot before each of the seat's moves, in a fork. Each holds until the next is taken."""
    fork = match.fork(seat)
    for number, move in enumerate(moves, 1):
        if not is_open_to(fork, seat, move):
            return
        yield deciding(fork, log)
        if number < len(moves):
            fork.play(move)


def is_open_to(match: Match, seat: int | None, move: Move) -> bool:
    decision = match.decision
    if decision is None or decision.seat != seat:
        return False
    return move in (decision.moves if move.aside_of is None else match.asides(seat))
