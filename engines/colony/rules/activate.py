"""The Activate phase, one action to a step."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from engines.colony import abilities
from engines.colony.abilities import Compensate, Construct, Produce, Reactivate, Track
from engines.colony.components import Components
from engines.colony.dice import HIGHEST, STABLE, UNSTABLE, without
from engines.colony.ids import seat_in
from engines.colony.layout import CardType
from engines.colony.rules import attack, building, exchange, supply, trade
from engines.colony.state import Card, Phase, State, Table
from engines.colony.vocabulary import END_TURN, PRODUCE, Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

ACTIVATE = note(Prompt.ACTIVATE)
REACTIVATED_TYPES = (CardType.PRODUCTION, CardType.ATTACK, CardType.EXCHANGE, CardType.TRADE)


async def take_action(table: Table) -> None:
    state, box = table.state, table.components
    move = await table.choose(
        state.active,
        ACTIVATE,
        partial(moves, state, box),
        partial(why_not, state, box),
        window=True,
    )
    card = state.player.card(move.piece)
    if move == END_TURN:
        _end_phase(table)
    elif move == PRODUCE:
        for producer in producers(state, box):
            await _use(table, producer)
    elif card is None:
        await building.build(table, move.piece)
    elif move.verb == Verb.USE:
        await _use(table, card)
    elif move.verb == Verb.UPGRADE:
        await building.upgrade(table, card)
    elif move.verb == Verb.DISCARD:
        building.discard(table, card)
    else:
        await _reactivate(table, card, move.target)
    state.focus = None


def moves(state: State, box: Components) -> list[Move]:
    found, producing, cards = [], False, state.player.cards
    for card in cards:
        ability = box.abilities[card.kind][card.upgraded]
        if type(ability) in USES:
            if obstacle(state, box, card) is None:
                found.append(Move(Verb.USE, card.id))
                producing = producing or isinstance(ability, Produce | Compensate)
        elif isinstance(ability, Reactivate):
            found += [
                Move(Verb.REACTIVATE, card.id, other.id)
                for other in cards
                if other.used and reactivation_obstacle(state, box, card, other) is None
            ]
    found += building.moves(state, box)
    return [PRODUCE, *found, END_TURN] if producing else [*found, END_TURN]


def producers(state: State, box: Components) -> list[Card]:
    """The cards that yield something for nothing, and have yet to."""
    return [
        card
        for card in state.player.cards
        if isinstance(card.ability(box), Produce | Compensate)
        and obstacle(state, box, card) is None
    ]


def unproduced(state: State, box: Components) -> tuple[str, ...]:
    """The dice that the `producers` would bring from an ample supply."""
    dice: list[str] = []
    for card in producers(state, box):
        ability = card.ability(box)
        dice += output(ability) if isinstance(ability, Produce) else card.dice
    return tuple(sorted(dice))


def output(ability: Produce) -> list[str]:
    return [(STABLE if ability.stable else UNSTABLE)[face] for face in ability.faces]


def obstacle(state: State, box: Components, card: Card, again: bool = False) -> Refusal | None:
    """What keeps the active player from activating this card of theirs."""
    ability = box.abilities[card.kind][card.upgraded]
    if type(ability) not in USES:
        if isinstance(ability, abilities.Store):
            return Refusal.STORES_LATER
        return Refusal.NEEDS_A_CARD if isinstance(ability, Reactivate) else Refusal.PASSIVE
    if card.fresh:
        return Refusal.JUST_BUILT
    if isinstance(ability, Compensate):
        return None if card.dice else Refusal.NOTHING_TO_COLLECT
    if card.used and not again:
        return Refusal.ALREADY_USED
    if isinstance(ability, Produce):
        return None
    if isinstance(ability, exchange.Exchanger):
        return None if exchange.can_feed(ability, state.player.dice) else Refusal.NO_FITTING_DICE
    if isinstance(ability, Track):
        return _deposit_obstacle(state, card, ability)
    if state.solo:
        return Refusal.NOT_IN_SOLO
    if isinstance(ability, abilities.Trade) and not trade.partners(state):
        return Refusal.NO_PARTNER
    if isinstance(ability, abilities.Swindle) and not attack.marks(state):
        return Refusal.NO_VICTIM
    return None


def why_not(state: State, box: Components, move: Move) -> Note | None:
    player = state.player
    if move == PRODUCE:
        return note(Refusal.NOTHING_TO_PRODUCE)
    if move.verb == Verb.BUILD:
        return building.why_not_build(state, box, move.piece, unproduced(state, box))
    if move.verb == Verb.DROP:
        return note(Refusal.NOT_GIVEN_BACK)
    if move.verb == Verb.GIVE:
        return _why_not_offer(state, box, move)
    if move.verb not in (Verb.USE, Verb.UPGRADE, Verb.DISCARD, Verb.REACTIVATE):
        return None
    card, other = player.card(move.piece), player.card(move.target or move.piece)
    if card is None or other is None:
        return note(Refusal.NOT_YOUR_CARD)
    if move.verb == Verb.UPGRADE:
        return building.why_not_upgrade(player, box, card, unproduced(state, box))
    if move.verb == Verb.DISCARD:
        return note(Refusal.ONE_DISCARD if state.turn.discarded else Refusal.NOT_BEHIND)
    if move.verb == Verb.USE:
        refusal = obstacle(state, box, card)
    elif isinstance(card.ability(box), Reactivate):
        refusal = reactivation_obstacle(state, box, card, other)
        card = card if card.used or card.fresh else other
    else:
        return None
    return None if refusal is None else note(refusal, card=card.id)


def _why_not_offer(state: State, box: Components, move: Move) -> Note | None:
    cards = [card for card, _ in state.player.able_to(abilities.Trade, box)]
    # The trade's own refusal says more than NO_PARTNER, since it speaks of the seat that was meant.
    if any(obstacle(state, box, card) in (None, Refusal.NO_PARTNER) for card in cards):
        return trade.why_not_open(state, move)
    seat = seat_in(move.target)
    return note(Refusal.NO_TRADE_CARD, other=seat) if seat in state.opponents() else None


def _deposit_obstacle(state: State, card: Card, ability: Track) -> Refusal | None:
    if not ability.deposit:
        return Refusal.PASSIVE
    if card.tracker >= HIGHEST:
        return Refusal.TRACKER_FULL
    owed = supply.stable(ability.deposit)
    short = any(state.player.dice.count(die) < owed.count(die) for die in owed)
    return Refusal.NO_FITTING_DICE if short else None


def reactivation_obstacle(state: State, box: Components, card: Card, other: Card) -> Refusal | None:
    ability = card.ability(box)
    assert isinstance(ability, Reactivate)
    if card.fresh or card.used:
        return Refusal.JUST_BUILT if card.fresh else Refusal.ALREADY_USED
    if box.cards[other.kind].type not in REACTIVATED_TYPES:
        return Refusal.WRONG_TYPE
    if not other.used:
        return Refusal.NOT_YET_USED
    if other.upgraded and not ability.upgraded_too:
        return Refusal.NEEDS_UPGRADED_REACTIVATOR
    return obstacle(state, box, other, again=True)


async def _use(table: Table, card: Card) -> bool:
    """Activate the card. False if that came to nothing and the card is as it was."""
    ability = card.ability(table.components)
    return await USES[type(ability)](table, card, ability)


async def _reactivate(table: Table, card: Card, target: str) -> None:
    """Run another card again at once. Left ready instead, it could be upgraded first."""
    other = table.state.player.card(target)
    assert other is not None
    table.foretell(Remark.SPENDS_REACTIVATOR, card=card.id)
    if await _use(table, other):
        card.used = True
        table.tell(Happened.REACTIVATED, table.state.active, card=card.id, target=target)


async def _produce(table: Table, card: Card, ability: Produce) -> bool:
    card.used = True
    supply.gain(table, card.id, output(ability))
    supply.gain_chipis(table, card.id, ability.chipis)
    return True


async def _collect(table: Table, card: Card, ability: Compensate) -> bool:
    dice, card.dice = card.dice, ()
    supply.gain(table, card.id, dice)
    return True


async def _deposit(table: Table, card: Card, ability: Track) -> bool:
    player, paid = table.state.player, tuple(supply.stable(ability.deposit))
    player.dice = without(player.dice, paid)
    card.tracker += 1
    table.tell(Happened.DEPOSITED, table.state.active, card=card.id, paid=paid, value=card.tracker)
    return True


def _end_phase(table: Table) -> None:
    state = table.state
    if not state.turn.built:
        for card, ability in state.player.able_to(Construct, table.components):
            supply.gain_chipis(table, card.id, ability.chipis)
    state.phase = Phase.CLEANUP


USES: dict[type, Callable[[Table, Card, Any], Awaitable[bool]]] = {
    Produce: _produce,
    Compensate: _collect,
    Track: _deposit,
    abilities.Exchange: exchange.convert,
    abilities.Split: exchange.convert,
    abilities.Pawn: exchange.convert,
    abilities.Tweak: exchange.convert,
    abilities.Stabilize: exchange.stabilize,
    abilities.Recycle: exchange.recycle,
    abilities.Reroll: exchange.reroll,
    abilities.Trade: trade.trade,
    abilities.Raid: attack.raid,
    abilities.Rob: attack.rob,
    abilities.Swindle: attack.swindle,
}
"""The abilities that a player activates."""
