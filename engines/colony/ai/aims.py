"""How near some dice are to the purchases that a player is saving up for."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engines.colony.dice import FACE, FACES
from engines.colony.prices import Price

Tally: TypeAlias = int
"""How many dice show each face, as the digits of one number, which is quick to add and to hash."""

BASE = 1024
DIGITS = [BASE ** (face - 1) for face in FACES]
DIGIT = {die: DIGITS[face - 1] for die, face in FACE.items()}
AIMS = 6
"""The number of best purchases against which dice are valued."""
NEAR_MISS = 0.7
"""What is left of an aim's pull for each die that it lacks."""


class Aim(NamedTuple):
    profit: float
    price: Price


class Aims:
    def __init__(self, purchases: Iterable[Aim]) -> None:
        self.all = sorted(purchases, key=lambda aim: -aim.profit)
        self.best = [Aim(max(0.1, profit), price) for profit, price in self.all[:AIMS]]
        self._pulls: dict[Tally, float] = {}

    def pull(self, dice: Iterable[str]) -> float:
        counts = tallied(dice)
        if (pull := self._pulls.get(counts)) is None:
            pulls = [profit * NEAR_MISS ** lacking(price, counts) for profit, price in self.best]
            pull = self._pulls[counts] = 0.8 * max(pulls, default=0) + 0.2 * sum(pulls)
        return pull


def tallied(dice: Iterable[str]) -> Tally:
    return sum(map(DIGIT.__getitem__, dice))


@lru_cache(maxsize=1 << 16)
def lacking(price: Price, counts: Tally) -> float:
    """The dice that a tally lacks for a price. One of any face counts as half."""
    fewest = missing(price, counts)
    return fewest + max(0, price.size - fewest - sum(_digits(counts))) / 2


@lru_cache(maxsize=1 << 17)
def missing(price: Price, counts: Tally) -> int:
    """The dice of particular faces that a tally lacks for a price."""
    fewest, held = price.size, _digits(counts)
    for need in price.needs:
        short = 0
        for face, number in need:
            if held[face] < number:
                short += number - held[face]
        if short < fewest:
            fewest = short
    return fewest


@lru_cache(maxsize=1 << 14)
def _digits(counts: Tally) -> tuple[int, ...]:
    return 0, *[counts // digit % BASE for digit in DIGITS]
