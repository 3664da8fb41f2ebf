"""All that can be gained or paid, singly and in bundles."""

from __future__ import annotations

from enum import auto
from functools import cache
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import astuple

from engines.core.fields import about
from engines.core.moves import IdEnum

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]


class Good(IdEnum):
    MACHINES = auto()
    ELECTRICITY = auto()
    CRYSTAL = auto()
    KILOGOLD = auto()
    CARDS = auto()
    SHIPYARD = auto()
    """The Shipyard action: one more die."""
    LABOR = auto()
    """The Labor Bureau action: one step up the dice-sum track."""


RESOURCES = (Good.MACHINES, Good.ELECTRICITY, Good.CRYSTAL)


class Goods(
    Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True, forbid_unknown_fields=True
):
    """A bundle, with a field for each `Good`."""

    machines: Amount = 0
    electricity: Amount = 0
    crystal: Amount = 0
    kilogold: Amount = 0
    cards: Annotated[Amount, about("Building cards.")] = 0
    shipyard: Annotated[Amount, about("Each Shipyard action gives one more die.")] = 0
    labor: Annotated[Amount, about("Each action gives one more worker.", title="Labor Bureau")] = 0

    @classmethod
    def of(cls, good: str, amount: int = 1) -> Goods:
        return cls(**{good: amount})

    def __getitem__(self, good: str) -> int:
        amount: int = getattr(self, good)
        return amount

    def __bool__(self) -> bool:
        return self != NOTHING

    def __add__(self, other: Goods) -> Goods:
        return Goods(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __sub__(self, other: Goods) -> Goods:
        """Subtract good by good, stopping at zero."""
        return Goods(*(max(0, a - b) for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __mul__(self, times: int) -> Goods:
        return Goods(*(amount * times for amount in astuple(self)))

    @property
    def resources(self) -> int:
        return self.machines + self.electricity + self.crystal

    @property
    def lots(self) -> tuple[tuple[Good, int], ...]:
        """Each good that is in the bundle, with its amount."""
        return _lots(self)

    @property
    def fact(self) -> tuple[int | str, ...]:
        """The lots laid end to end, which is how a log line holds them."""
        return _fact(self)


NOTHING = Goods()


@cache
def _lots(goods: Goods) -> tuple[tuple[Good, int], ...]:
    return tuple((good, goods[good]) for good in Good if goods[good])


@cache
def _fact(goods: Goods) -> tuple[int | str, ...]:
    return tuple(part for lot in goods.lots for part in lot)
