"""What players gain and pay."""

from collections.abc import Mapping
from enum import auto
from itertools import chain
from typing import Annotated, TypeAlias

from msgspec import Meta

from engines.core.moves import IdEnum


class Good(IdEnum):
    ORIROCK = auto()
    SHARD = auto()
    ORIRON = auto()
    PURE = auto()
    GOLD = auto()
    POINTS = auto()


ORIROCK, SHARD, ORIRON, PURE, GOLD, POINTS = Good
COMMON = (ORIROCK, SHARD, ORIRON)
RESOURCES = (*COMMON, PURE)

Goods: TypeAlias = dict[Good, Annotated[int, Meta(ge=0)]]


def lots(goods: Mapping[Good, int]) -> tuple[str | int, ...]:
    """The goods as a fact for a prompt or the log: good, amount, good, amount."""
    return tuple(chain.from_iterable(goods.items()))


def shortfall(stock: Mapping[Good, int], cost: Goods) -> Goods:
    """What the stock lacks. Points have no floor, so they can always be paid."""
    return {
        good: amount - stock[good]
        for good, amount in cost.items()
        if amount > stock[good] and good is not POINTS
    }


def affords(stock: Mapping[Good, int], cost: Goods, substitutes: int = 0) -> bool:
    """Whether the cost can be met, if so many markers may stand for common resources."""
    for good, amount in cost.items():
        if amount > stock[good] and good is not POINTS:
            substitutes -= amount - stock[good]
            if substitutes < 0 or good not in COMMON:
                return False
    return True
