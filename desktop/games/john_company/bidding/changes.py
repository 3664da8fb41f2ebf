"""How a plan that was redrawn after a deal differs from the one before."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from desktop.games.john_company.bidding.sale import Sale, announced_by
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.telling import moves_in
from engines.john_company.rules.deals.interests.items import Item
from engines.john_company.vocabulary import Happened, Verb

SUMS = (Verb.ALLOCATE, Verb.SPEND, Verb.ENVOY, Verb.PAY_DIVIDENDS, Verb.VOTE_FOR, Verb.VOTE_AGAINST)
"""The moves that are the same move, only larger or smaller, if their amounts differ."""
IN_POUNDS = SUMS[:3]
ENDS_OF_BUSINESS = (
    Happened.PHASE_BEGAN,
    Happened.ACTS,
    Happened.HIRED,
    Happened.CALLED_ON,
    Happened.CHECKED,
    Happened.VOTING_BEGAN,
    Happened.LAW_DRAWN,
)


def _tally(moves: Iterable[Move]) -> Counter[Move]:
    tally = Counter[Move]()
    for move in moves:
        if move.verb in SUMS:
            tally[Move(move.verb, target=move.target)] += move.amount
        elif move.verb != Verb.FINISH:
            tally[move] += 1
    return tally


def _place_of(move: Move) -> str:
    return ids.DEBT if move.verb == Verb.BORROW else move.target


class Changes(NamedTuple):
    before: Counter[Move]
    """The earlier plan, less what the deal has had carried out."""
    after: Counter[Move]

    def stamp(self, item: Item) -> str:
        """A word or two for an item that the earlier plan lacked, or had in another size."""
        keys = [*_tally(item.moves)]
        if item.is_omission or item.place == ids.DEBT:
            there = (it for it in self.before if _place_of(it) == item.place)
            keys = keys or [*there]
        changed = [it for it in keys if self.before[it] != self.after[it]]
        if not changed:
            return ""
        was = self.before[changed[0]]
        if was and len(changed) == 1 and (changed[0].verb in SUMS or len(keys) == 1):
            return f"Was {'£' * (changed[0].verb in IN_POUNDS)}{was}"
        return "Changed" if any(self.before[it] for it in keys) else "New"

    def dropped_from(self, items: Iterable[Item]) -> list[Move]:
        """The earlier moves that are gone, and of which no item's stamp tells."""
        told = {ids.DEBT, *(it.place for it in items if it.is_omission)}
        gone = (it for it in self.before if it not in self.after and _place_of(it) not in told)
        return [
            Move(it.verb, ids.ALL, it.target, self.before[it]) if it.verb in SUMS else it
            for it in gone
        ]


def changes_in(sale: Sale) -> Changes | None:
    """None unless a deal lies between the plan and an earlier one for the same business."""
    if sale.announced_at is None:
        return None
    log, done, has_dealt = sale.sketch.sight.log, list[Move](), False
    for entry in reversed(log[: sale.announced_at]):
        if entry.kind == Happened.DEAL_STRUCK:
            term: Any = entry.facts["term"]
            done, has_dealt = done + moves_in(term[1:] if term else ()), True
        elif entry.kind == Happened.PLAN_ANNOUNCED:
            if not has_dealt or entry.seat != sale.seller:
                return None
            return Changes(_tally(announced_by(entry)) - _tally(done), _tally(sale.plan))
        elif entry.kind in ENDS_OF_BUSINESS:
            return None
    return None
