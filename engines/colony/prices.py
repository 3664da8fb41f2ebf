"""Prices in dice, and the ways to pay them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from engines.colony.dice import FACE, FACES, STABLE, UNSTABLE, Face, distinct, is_stable, tally
from engines.core.fields import about

Slots = Annotated[int, Meta(ge=0, le=9)]


class Price(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    """A price in dice. Stable and unstable dice pay alike."""

    faces: Annotated[
        tuple[Face, ...],
        Meta(max_length=9),
        about("The pips of each die that shows a face, as in 3, 4, 4."),
    ] = ()
    matching: Annotated[
        Slots, about("How many further dice must all show one face, whichever it is.")
    ] = 0
    any: Annotated[Slots, about("How many further dice may show any face.")] = 0

    @cached_property
    def size(self) -> int:
        return len(self.faces) + self.matching + self.any

    @cached_property
    def fact(self) -> tuple[int, ...]:
        """The price as a note carries it."""
        return self.matching, self.any, *self.faces

    @cached_property
    def readings(self) -> tuple[tuple[int, ...], ...]:
        """The faces asked for, once for each face that the matching dice could show."""
        if not self.matching:
            return (self.faces,)
        return tuple(self.faces + (face,) * self.matching for face in FACES)

    @cached_property
    def needs(self) -> tuple[tuple[tuple[int, int], ...], ...]:
        """Each reading as pairs of a face and how many of it."""
        return tuple(
            tuple((face, faces.count(face)) for face in sorted(set(faces)))
            for faces in self.readings
        )

    def is_met_by(self, counts: Sequence[int], total: int) -> bool:
        """Whether `total` dice, whose `tally` is `counts`, can pay the price."""
        if total < self.size:
            return False
        for need in self.needs:
            for face, number in need:
                if counts[face] < number:
                    break
            else:
                return True
        return False


def _remainders(
    price: Price, laid: Sequence[str], pool: Sequence[str]
) -> list[tuple[list[int], int]]:
    """The faces still owed and the free slots, for each reading that the pool can complete."""
    counts, total = tally([*laid, *pool]), len(laid) + len(pool)
    found = []
    for faces, need in zip(price.readings, price.needs, strict=True):
        if total < price.size or any(counts[face] < number for face, number in need):
            continue
        owed, free = list(faces), price.any
        for die in laid:
            if FACE[die] in owed:
                owed.remove(FACE[die])
            else:
                free -= 1
        if free >= 0:
            found.append((owed, free))
    return found


def acceptable(price: Price, laid: Sequence[str], pool: Sequence[str]) -> list[str]:
    """The dice of the pool that can be laid next, such that the payment can still be finished."""
    wanted: set[int] = set()
    for owed, free in _remainders(price, laid, pool):
        wanted.update(FACES if free else owed)
    return [die for die in distinct(pool) if FACE[die] in wanted]


def sensible(price: Price, laid: Sequence[str], pool: Sequence[str]) -> tuple[str, ...] | None:
    """The rest of a payment: unstable dice first, then the stable face that is most plentiful."""
    payments = []
    for owed, free in _remainders(price, laid, pool):
        rest, paid = list(pool), []
        for face in owed:
            paid.append(UNSTABLE[face] if UNSTABLE[face] in rest else STABLE[face])
            rest.remove(paid[-1])
        for _ in range(free):
            paid.append(min(rest, key=lambda die: (is_stable(die), -rest.count(die), die)))
            rest.remove(paid[-1])
        payments.append(tuple(paid))
    return min(payments, key=lambda paid: sum(map(is_stable, paid)), default=None)


def shortfall(price: Price, dice: Sequence[str]) -> Price:
    """The fewest further dice that would meet the price. Its `size` is 0 if none are missing."""
    options = []
    for faces in price.readings:
        counts, missing = tally(dice), []
        for face in faces:
            if counts[face]:
                counts[face] -= 1
            else:
                missing.append(face)
        options.append(Price(tuple(sorted(missing)), any=max(0, price.any - sum(counts))))
    best = min(options, key=lambda option: option.size)
    if price.matching and all(option.size == best.size for option in options):
        fixed = shortfall(Price(price.faces), dice).faces
        if len(best.faces) - len(fixed) == price.matching:
            return Price(fixed, price.matching, best.any)
    return best
