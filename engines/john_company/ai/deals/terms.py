"""A deal as one family sees it, and the moves that write it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.rules.deals.terms import BIND, UNBIND, bind, steps_for
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Verb

Lots: TypeAlias = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Terms:
    other: int
    gives: Lots = ()
    gets: Lots = ()
    pays: int = 0
    """Cash to the other family, or below 0 from it."""
    moves: tuple[Move, ...] = ()
    """The binding term."""

    @classmethod
    def of(cls, deal: Deal, family: int, *, last: bool = False) -> Terms:
        other, lots = deal.partner_of(family), deal.last_gives if last else deal.gives
        gives, gets = (_goods(lots[it].items()) for it in (family, other))
        pays = lots[family].get(ids.CASH, 0) - lots[other].get(ids.CASH, 0)
        return cls(other, gives, gets, pays, tuple(deal.last_moves if last else deal.moves))

    def turned(self, family: int) -> Terms:
        """The family's terms, as the other side reads them."""
        return Terms(family, self.gets, self.gives, -self.pays, self.moves)

    def giving(self, item: str, number: int = 1) -> Terms:
        return replace(self, gives=_goods((dict(self.gives) | {item: number}).items()))

    def getting(self, item: str, number: int = 1) -> Terms:
        return replace(self, gets=_goods((dict(self.gets) | {item: number}).items()))

    def lots(self, family: int) -> dict[int, dict[str, int]]:
        lots = {family: dict(self.gives), self.other: dict(self.gets)}
        if self.pays:
            lots[family if self.pays > 0 else self.other][ids.CASH] = abs(self.pays)
        return lots

    def as_deal(self, family: int, window: Question) -> Deal:
        deal = Deal(
            opener=family,
            other=self.other,
            author=family,
            at_hand=window.prompt.kind,
            decider=window.seat,
            gives=self.lots(family),
        )
        bind(deal, self.moves)
        return deal

    def next_edit(self, deal: Deal, family: int) -> Move | None:
        """The next move that brings the terms on the table nearer to these."""
        for giver, wanted in self.lots(family).items():
            listed = deal.gives[giver]
            for item in {**listed, **wanted}:
                if change := wanted.get(item, 0) - listed.get(item, 0):
                    step = max(it for it in steps_for(item) if it <= abs(change))
                    verb = Verb.ADD if change > 0 else Verb.REMOVE
                    return Move(verb, item, ids.family(giver), step)
        if tuple(deal.moves) != self.moves[: len(deal.moves)]:
            return UNBIND
        return BIND if len(deal.moves) < len(self.moves) else None


def _goods(lots: Iterable[tuple[str, int]]) -> Lots:
    return tuple(sorted((item, number) for item, number in lots if number and item != ids.CASH))
