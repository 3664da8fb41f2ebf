"""The one source of chance: SplitMix64, whose whole state is a seed and a position."""

import secrets
from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

from msgspec import Struct

from engines.core.errors import SetupError

T = TypeVar("T")

MASK = (1 << 64) - 1


def as_seed(seed: object) -> int:
    if not isinstance(seed, int):
        raise SetupError(f"A seed is a whole number, not {seed!r}.")
    return seed & MASK


def seed_or_new(seed: object) -> int:
    return secrets.randbelow(10**9) if seed is None else as_seed(seed)


class Chance(Struct, forbid_unknown_fields=True, gc=False):
    """A random number generator that is tiny to checkpoint and alike in every Python version."""

    seed: int
    position: int = 0
    script: tuple[int, ...] = ()
    """Faces that the next rolls will show, for tests."""

    def copy(self) -> "Chance":
        return Chance(self.seed, self.position, self.script)

    def reseed(self, seed: int) -> None:
        self.seed, self.position, self.script = seed, 0, ()

    def below(self, bound: int) -> int:
        self.position += 1
        z = (self.seed + self.position * 0x9E3779B97F4A7C15) & MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
        return ((z ^ (z >> 31)) * bound) >> 64

    def roll(self, sides: int = 6) -> int:
        face = self.below(sides) + 1
        if self.script:
            face, self.script = self.script[0], self.script[1:]
        return face

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, odds: Mapping[T, float]) -> T:
        """One of the keys, each as likely as its share of the values."""
        bounds = list(accumulate(odds.values()))
        return list(odds)[bisect(bounds, bounds[-1] * self.below(1 << 32) / (1 << 32))]

    def draw(self, pile: list[T]) -> T:
        """Take an item at random. Such a pile has no order to shuffle, hide or re-deal."""
        return pile.pop(self.below(len(pile)))

    def deal(self, pile: list[T]) -> T:
        """Draw an item on which nothing depends until somebody chooses it. A preview goes on."""
        return self.draw(pile)

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def next_seed(self) -> int:
        return self.below(1 << 63)
