"""A game's negotiations, pieced together from its log alone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from engines.core.events import Event
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.telling import moves_in
from engines.john_company.vocabulary import Happened

Lot: TypeAlias = tuple[int, str, int]
"""A giver, an item and how many of it."""

OFFERS = (Happened.OFFERED, Happened.BID_MADE, Happened.COUNTERED)
ENDINGS = (Happened.DEAL_STRUCK, Happened.DECLINED, Happened.WITHDREW, Happened.BID_LAPSED)


@dataclass(frozen=True)
class Offer:
    """Two of these are equal if one family has put the same terms to the same other."""

    author: int
    reader: int
    lots: frozenset[Lot]
    moves: tuple[Move, ...]

    @classmethod
    def of(cls, author: int, facts: Mapping[str, Any]) -> "Offer":
        sides = {author: facts["gives"], facts["other"]: facts["gets"]}
        lots = (
            (giver, item, number)
            for giver, parts in sides.items()
            for item, number in zip(parts[::2], parts[1::2], strict=True)
        )
        moves = moves_in(facts["term"][1:]) if facts["term"] else ()
        return cls(author, facts["other"], frozenset(lots), tuple(moves))

    @property
    def goods(self) -> set[Lot]:
        return {it for it in self.lots - self.pledges if it[1] != ids.CASH}

    @property
    def pledges(self) -> set[Lot]:
        return {it for it in self.lots if ids.is_obligation(it[1])}

    def paid_by(self, family: int) -> int:
        """The family's net payment."""
        return sum(n if by == family else -n for by, item, n in self.lots if item == ids.CASH)


@dataclass
class Negotiation:
    """All from the opening of a deal to its end. A raised bid belongs to the same one."""

    opener: int
    other: int
    turn: int
    is_invited: bool
    """Whether the other family had just asked for bids."""
    offers: list[Offer] = field(default_factory=list)
    ending: str = ""
    is_bid: bool = False

    @property
    def is_struck(self) -> bool:
        return self.ending == Happened.DEAL_STRUCK


class Minutes:
    def __init__(self, events: Iterable[Event]) -> None:
        self.negotiations: list[Negotiation] = []
        self.sales: list[set[int]] = []
        """The bidders of each run of bids that overlapped."""
        self.repeats: list[Offer] = []
        """Offers that had already been declined, countered or left to lapse."""
        self._turn = 0
        self._inviter: int | None = None
        self._open: Negotiation | None = None
        self._bids: dict[int, Negotiation] = {}
        self._refused: set[Offer] = set()
        for event in events:
            self._read(event.kind, event.seat, event.facts)

    def _read(self, kind: str, family: int | None, facts: Mapping[str, Any]) -> None:
        if kind == Happened.PHASE_BEGAN:
            self._turn, self._inviter = facts["turn"], None
        elif family is None:
            return
        elif kind == Happened.BIDS_ASKED:
            self._inviter = family
        elif kind == Happened.DEAL_OPENED:
            other = facts["other"]
            self._open = Negotiation(family, other, self._turn, other == self._inviter)
            self.negotiations.append(self._open)
        elif kind in OFFERS:
            self._offer(kind, Offer.of(family, facts))
        elif kind in ENDINGS:
            self._end(kind, family, facts["other"])
        elif kind != Happened.NO_BID:
            self._inviter = None

    def _at_hand(self, family: int, other: int) -> Negotiation:
        """The open negotiation, or else the standing bid that one of the two has taken up."""
        if self._open is None:
            self._open = self._bids.pop(family if family in self._bids else other)
        return self._open

    def _offer(self, kind: str, offer: Offer) -> None:
        talks = self._at_hand(offer.author, offer.reader)
        if kind == Happened.COUNTERED:
            self._refused.add(talks.offers[-1])
        if offer in self._refused:
            self.repeats.append(offer)
        talks.offers.append(offer)
        if kind == Happened.BID_MADE:
            if not (self._bids or talks.is_bid):
                self.sales.append(set())
            self.sales[-1].add(talks.opener)
            talks.is_bid, self._open = True, None
            self._bids[talks.opener] = talks

    def _end(self, kind: str, family: int, other: int) -> None:
        talks = self._at_hand(family, other)
        talks.ending, self._open = kind, None
        if talks.offers and not talks.is_struck:
            last = talks.offers[-1]
            if not (kind == Happened.WITHDREW and family == last.author):
                self._refused.add(last)
