"""The ways to pay for an action and to end a turn, as pure functions of a view and the components.

An *action* is a `BUILD`, `UPGRADE`, `USE` or `REACTIVATE` move. One that takes dice always opens a
payment, so the sequences of moves given here can be played in one go.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from engines.colony import planning, prices
from engines.colony.abilities import (
    Ability,
    Exchange,
    Trade,
    Upgrade,
)
from engines.colony.components import Components
from engines.colony.dice import Dice, distinct, without
from engines.colony.ids import seat_id
from engines.colony.prices import Price
from engines.colony.rules import activate, cleanup, defense, exchange, storage, trade
from engines.colony.state import Player
from engines.colony.view import View, as_state
from engines.colony.vocabulary import END_TURN, SETTLE, Refusal, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


def price_of(view: View, box: Components, action: Move) -> Price | None:
    """What the active player's action costs, if it has a price and not just a choice of dice."""
    player = as_state(view).player
    if action.verb == Verb.BUILD:
        return box.cards[action.piece].cost
    if action.verb == Verb.UPGRADE:
        return next((ability.price for _, ability in player.able_to(Upgrade, box)), None)
    ability = _activated(player, box, action)
    return ability.price if isinstance(ability, Exchange) else None


def proposed(view: View, box: Components, action: Move) -> Dice:
    """The dice that would finish paying for an action, or none if it has no price."""
    if (price := price_of(view, box, action)) is None:
        return ()
    if action.verb in (Verb.USE, Verb.REACTIVATE):
        return planning.exchange_payment(view, box, _subject(action), price)
    return prices.sensible(price, view.laid, view.players[view.active].dice) or ()


def paying(view: View, box: Components, action: Move) -> tuple[Move, ...]:
    """The moves that lay the `proposed` dice."""
    if (price := price_of(view, box, action)) is None:
        return ()
    dice = proposed(view, box, action)
    settled = prices.sensible(price, view.laid, view.players[view.active].dice) or ()
    if sorted(dice) == sorted(settled):
        return (SETTLE,) if dice else ()
    return tuple(Move(Verb.PAY, die, _subject(action)) for die in dice)


def after_laying(view: View, die: str) -> View:
    players = list(view.players)
    player = players[view.active]
    players[view.active] = replace(player, dice=tuple(without(player.dice, [die])))
    return replace(view, players=tuple(players), laid=(*view.laid, die))


def by_hand(view: View, box: Components, action: Move) -> dict[str, tuple[Move, Move]]:
    """The moves that lay each die that can be dropped on an action's card or stack."""
    player = as_state(view).player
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


def offer_openings(view: View, box: Components, action: Move) -> list[tuple[Move, Move]]:
    """The moves that start an offer at a Trade card, with each die and each partner."""
    state = as_state(view)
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
    return activate.unproduced(as_state(view), box)


def left_out(view: View, box: Components) -> list[str]:
    """The active player's stable dice that Cleanup proposes to give up."""
    return storage.left_out(as_state(view).player, box)


def ending_turn(view: View, box: Components) -> tuple[Move, ...]:
    """The moves that end the turn, with the dice stored as proposed."""
    return (END_TURN, SETTLE) if storage.has_choice(as_state(view).player, box) else (END_TURN,)


def wins_by_ending_turn(view: View, box: Components) -> bool:
    sheet = cleanup.coming_sheet(as_state(view).player, box)
    return view.target is not None and sum(sheet.values()) >= view.target


def defenses(view: View, box: Components, seat: int) -> list[Note]:
    return defense.described(as_state(view).players[seat], seat, box)


def _subject(action: Move) -> str:
    return action.target or action.piece


def _activated(player: Player, box: Components, action: Move) -> Ability | None:
    card = player.card(_subject(action)) if action.verb in (Verb.USE, Verb.REACTIVATE) else None
    return None if card is None else card.ability(box)
