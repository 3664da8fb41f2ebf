"""What a choice of goods really gives, once bonuses and limits are counted."""

from msgspec import Struct

from engines.compania.components import Components
from engines.compania.effects import Double, Gain
from engines.compania.goods import RESOURCES, Good, Goods
from engines.compania.rules import cards
from engines.compania.rules.area import action_at, bonuses_of
from engines.compania.rules.gains import TRACKS, compensation_at_limit
from engines.compania.state import State


class Room(Struct, frozen=True):
    free: dict[Good, int]
    """How many more of each limited good the seat can take."""
    at_limit: int
    """The Kilogold for each die or worker that does not fit."""
    for_no_cards: int
    bonuses: dict[Good, int]
    """What the tile in use adds to the first gain of each good."""
    is_first: bool
    """Whether the bonuses are sure to be due. A tile that gives often may have paid them."""

    def received(self, good: Good, amount: int) -> Goods:
        bonus = self.bonuses.get(good, 0) if self.is_first else 0
        wanted = amount + bonus
        free = self.free.get(good, wanted)
        if wanted <= free or good in RESOURCES:
            return Goods.of(good, min(wanted, free))
        if good is Good.CARDS:
            return Goods(cards=amount if amount <= free else 0, kilogold=self.for_no_cards)
        return Goods.of(good, free) + Goods(kilogold=(wanted - free) * self.at_limit)

    def may_add_bonus(self, good: Good, amount: int) -> bool:
        """Whether a bonus that `received` leaves out could still come."""
        is_full = good in RESOURCES and amount >= self.free[good]
        return good in self.bonuses and not self.is_first and not is_full


def room(state: State, box: Components, seat: int) -> Room:
    player, limits = state.players[seat], box.limits
    free = {good: limits.resources - player.stock(good) for good in RESOURCES}
    free |= {good: getattr(limits, track) - player.stock(track) for good, track in TRACKS.items()}
    free[Good.CARDS] = cards.available(state)
    bonuses, is_first = {}, True
    if (space := player.ledger.active) is not None and state.board[space].leaders == (seat,):
        action, bonuses = action_at(state, box, space), bonuses_of(state, box, seat)
        is_first = isinstance(action, Double) or (isinstance(action, Gain) and not action.mixed)
    at_limit = compensation_at_limit(state, box, seat)
    return Room(free, at_limit, limits.compensation, bonuses, is_first)
