"""What the dice and the draws of a finished game gave each seat, beside what they usually give."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from engines.ai.coach.coach import Coach, coach_for
from engines.ai.coach.course import replay
from engines.ai.coach.estimates import Amount
from engines.core.chance import Chance
from engines.core.match import Match
from engines.core.moves import Move
from engines.core.position import Position


class Throw(NamedTuple):
    """A move after which dice were rolled or cards were drawn."""

    position: Position[Any, Any]
    move: Move
    start: int
    end: int
    """The stretch of the game's random numbers that it used."""


def throws(match: Match) -> Iterator[Throw]:
    last: tuple[Position[Any, Any], Move, int] | None = None
    for position, answer in replay(match):
        drawn = position.table.chance.position
        if last is not None and drawn > last[2]:
            yield Throw(*last, drawn)
        last = None if answer is None else (position.branch(), answer.move, drawn)


def luck_of(throw: Throw, seats: Sequence[int], trials: int) -> list[Amount]:
    """For each seat, its lead after the throw as it fell, less its lead after other throws.

    Both are played on to a settled moment with the same later dice, so little else differs.
    """
    coach, seeds = coach_for(throw.position.table.game.id), Chance(throw.start, throw.end)
    gains: list[list[float]] = [[] for _ in seats]
    for _ in range(trials):
        seed = seeds.next_seed()
        real, usual = (_settled(coach, throw, at, seed) for at in (throw.end, throw.start))
        for seat, found in zip(seats, gains, strict=True):
            box = throw.position.components
            found.append(coach.lead(real, box, seat) - coach.lead(usual, box, seat))
    return list(map(Amount.of, gains))


class _Diverging(Chance):
    """The game's own numbers up to a place in their stream, and others from there on."""

    parting: int = 0
    other: int = 0

    def copy(self) -> "_Diverging":
        return _Diverging(*astuple(self))

    def reseed(self, seed: int) -> None:
        super().reseed(seed)
        self.other = seed

    def below(self, bound: int) -> int:
        if self.position >= self.parting:
            self.seed = self.other
        return super().below(bound)


def _settled(coach: Coach[Any, Any], throw: Throw, parting: int, seed: int) -> Any:
    start, real = throw.position, throw.position.checkpoint.chance
    dice = _Diverging(real.seed, real.position, parting=parting, other=seed)
    checkpoint = replace(start.checkpoint, chance=dice)
    position = Position(start.table.game, start.components, checkpoint, start.answers)
    position.play(throw.move)
    if (question := position.question) is not None:
        position.until = coach.evaluation.is_settled
        coach.play_on(position, question.seat, Chance(seed))
    return position.state
