"""What a player would work out at the table, as pure functions of a view and the components.

An *action* is a `BUILD`, `UPGRADE`, `USE` or `REACTIVATE` move. One that takes dice always opens a
payment, so the sequences of moves given here can be played in one go.
"""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from engines.colony import prices
from engines.colony.abilities import (
    Ability,
    Construct,
    Exchange,
    RaiseTracker,
    RollTracker,
    SetTracker,
    Track,
    Trade,
    Upgrade,
)
from engines.colony.components import Components
from engines.colony.dice import HIGHEST, distinct, stable_among, without
from engines.colony.ids import seat_id
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.prices import Price
from engines.colony.rules import activate, exchange, scoring, storage, trade
from engines.colony.state import Card, Player, State
from engines.colony.view import View
from engines.colony.vocabulary import SETTLE, Refusal, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


class Quote(Struct, frozen=True):
    """What a build or an upgrade would take and bring."""

    payment: tuple[str, ...]
    """The sensible payment, unstable dice first; empty while something is missing."""
    points: tuple[int, int]
    """The least and the most that the score changes by. They differ only if dice are rolled."""


class Storing(Struct, frozen=True):
    """What Cleanup would do with the active play area, if left to itself."""

    dropped: tuple[str, ...]
    """Stable dice without room."""
    score: int


def build_quote(view: View, box: Components, seat: int, kind: str) -> Quote:
    """The quote for building a card. Out of turn it counts the dice in store."""
    cards = _player(view, seat).cards
    return _quote(view, box, seat, box.cards[kind].cost, cards, Card(kind, kind))


def upgrade_quote(view: View, box: Components, seat: int, card_id: str) -> Quote | None:
    """The quote for an upgrade; None if it is done already, or there is no Upgrade card."""
    player = _player(view, seat)
    card, upgraders = player.card(card_id), player.able_to(Upgrade, box)
    if card is None or card.upgraded or not upgraders:
        return None
    others = [other for other in player.cards if other is not card]
    return _quote(view, box, seat, upgraders[0][1].price, others, replace(card, upgraded=True))


def price_of(view: View, box: Components, action: Move) -> Price | None:
    """What the active player's action costs, if it has a price and not just a choice of dice."""
    player = _player(view, view.active)
    if action.verb == Verb.BUILD:
        return box.cards[action.piece].cost
    if action.verb == Verb.UPGRADE:
        return next((ability.price for _, ability in player.able_to(Upgrade, box)), None)
    ability = _activated(player, box, action)
    return ability.price if isinstance(ability, Exchange) else None


def purchases(view: View, box: Components, seat: int) -> dict[Move, Price]:
    """The price of each build, and of an upgrade, that only dice stand in the way of.

    Out of turn these are the builds of the seat's next turn.
    """
    player = _player(view, seat)
    builds = {Move(Verb.BUILD, kind): box.cards[kind].cost for kind, n in view.stacks.items() if n}
    if seat != view.active:
        return builds
    found = builds if any(not card.used for card, _ in player.able_to(Construct, box)) else {}
    if any(not (card.upgraded or card.fresh) for card in player.cards):
        for card, ability in player.able_to(Upgrade, box):
            if not card.used:
                found[Move(Verb.UPGRADE)] = ability.price
    return found


def in_one_click(view: View, box: Components, action: Move) -> tuple[Move, ...]:
    """The action, paid for sensibly if it has a price."""
    return (action,) if price_of(view, box, action) is None else (action, SETTLE)


def by_hand(view: View, box: Components, action: Move) -> dict[str, tuple[Move, Move]]:
    """The moves that lay each die that can be dropped on an action's card or stack."""
    player = _player(view, view.active)
    dice = []
    if (price := price_of(view, box, action)) is not None:
        dice = prices.acceptable(price, (), player.dice)
    elif isinstance(ability := _activated(player, box, action), exchange.Exchanger):
        dice = distinct(filter(exchange.fits(ability), player.dice))
    return {die: (action, Move(Verb.PAY, die, _subject(action))) for die in dice}


def why_not_lay(view: View, box: Components, action: Move, die: str) -> Note | None:
    """Why the die cannot be dropped on an action's card or stack, or None if it can."""
    if die in by_hand(view, box, action):
        return None
    return note(Refusal.DOES_NOT_FIT, card=_subject(action), die=die)


def why_not_spend(view: View, box: Components, offered: Iterable[Move], die: str) -> Note | None:
    """Why none of the actions on offer takes the die, or None if one does."""
    for action in offered:
        trades = (move for _, move in offer_openings(view, box, action) if move.verb == Verb.GIVE)
        if die in by_hand(view, box, action) or any(move.piece == die for move in trades):
            return None
    return note(Refusal.FITS_NOWHERE)


def rest_of_payment(view: View, box: Components, purpose: str) -> tuple[str, ...]:
    """What `SETTLE` would add to the laid dice. `purpose` is the payment prompt's fact."""
    price = price_of(view, box, Move(purpose, view.focus)) if view.focus else None
    dice = view.players[view.active].dice
    return () if price is None else prices.sensible(price, view.laid, dice) or ()


def offer_openings(view: View, box: Components, action: Move) -> list[tuple[Move, Move]]:
    """The moves that start an offer at a Trade card, with each die and each partner."""
    state = _state(view)
    if not isinstance(_activated(state.player, box, action), Trade):
        return []
    ours, found = trade.holdings(state, view.active), []
    for seat in trade.partners(state):
        theirs, target = trade.holdings(state, seat), seat_id(seat)
        found += [Move(Verb.GIVE, die, target) for die in trade.additions(ours, (), theirs, ())]
        found += [Move(Verb.REQUEST, die, target) for die in trade.additions(theirs, (), ours, ())]
    return [(action, move) for move in found]


def unproduced(view: View, box: Components) -> tuple[str, ...]:
    """The dice that the active player's cards have yet to produce."""
    return activate.unproduced(_state(view), box)


def storing(view: View, box: Components) -> Storing:
    player = _player(view, view.active)
    stable, stored = stable_among(player.dice), storage.in_store(player, box)
    room = storage.capacity(player, box) - len(player.warehouse)
    room += sum(space for _, space in storage.open_vaults(player, box))
    dropped = storage.surplus(stable, room, storage.wants_pairs(player, box))
    kept = tuple(without(stable, dropped))
    cards = [replace(card, fresh=False) for card in player.cards]
    score = sum(scoring.card_points(cards, (*stored, *kept), box))
    return Storing(tuple(dropped), score)


def solo_turns_left(view: View, box: Components) -> int | None:
    """The most turns that can still begin, if no stable die is kept; None unless solo."""
    if view.supply is None:
        return None
    trackers = sum(card.tracker > 0 for card in view.players[0].cards)
    lost_a_turn = SCAVENGE_DICE - 1
    dice = box.limits.solo_stable - trackers - lost_a_turn * view.round
    return max(0, (dice - 1) // lost_a_turn)


def _quote(
    view: View, box: Components, seat: int, price: Price, others: list[Card], card: Card
) -> Quote:
    player = _player(view, seat)
    dice = [*player.dice, *storage.in_store(player, box)]
    dice += view.laid if seat == view.active else ()
    payment = prices.sensible(price, (), dice) or ()
    side = box.cards[card.kind].side(card.upgraded)
    trackers = (card.tracker, card.tracker)
    match side.arrival if isinstance(side.ability, Track) else None:
        case SetTracker(value):
            trackers = (value, value)
        case RaiseTracker(by):
            trackers = (min(HIGHEST, card.tracker + by),) * 2
        case RollTracker():
            trackers = (1, HIGHEST)
    room = storage.capacity(player, box) + sum(n for _, n in storage.open_vaults(player, box))
    left = stable_among(without(dice, payment))
    left = without(left, storage.surplus(left, room, keep_pairs=True))
    before = sum(scoring.card_points(player.cards, left, box))
    least, most = (
        sum(scoring.card_points([*others, replace(card, tracker=value)], left, box)) - before
        for value in trackers
    )
    return Quote(payment, (least, most))


def _subject(action: Move) -> str:
    return action.target or action.piece


def _activated(player: Player, box: Components, action: Move) -> Ability | None:
    card = player.card(_subject(action)) if action.verb in (Verb.USE, Verb.REACTIVATE) else None
    return None if card is None else card.ability(box)


def _player(view: View, seat: int) -> Player:
    """A player as the rules know one, so that a preview asks them instead of restating them."""
    seen = view.players[seat]
    cards = [Card(c.id, c.kind, c.upgraded, c.used, c.fresh, c.tracker, c.dice) for c in seen.cards]
    return Player(cards, list(seen.dice), list(seen.warehouse), muted=list(seen.muted))


def _state(view: View) -> State:
    players = [_player(view, seat) for seat in range(len(view.players))]
    return State(players, view.stacks, active=view.active)
