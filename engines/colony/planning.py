"""What is within a player's reach, and what they would lose by acting too soon."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from msgspec.structs import replace

from engines.colony import abilities as a
from engines.colony import exchanges, prices
from engines.colony.components import Components
from engines.colony.dice import FACE, Dice, is_stable, stable_among, unstable_among, without
from engines.colony.exchanges import Step, Tool
from engines.colony.prices import Price
from engines.colony.rules import activate, building, exchange, scoring, storage, supply
from engines.colony.state import Card, Player, State
from engines.colony.view import View, as_state
from engines.colony.vocabulary import Verb
from engines.core.moves import Move

Reach: TypeAlias = dict[Move, tuple[Step, ...]]
"""The purchases that can be paid for, each with the exchanges that it takes, the best first."""

ANY_UPGRADE = Move(Verb.UPGRADE)
MOST_EXCHANGES = 4
UNSTABLE_FIRST = {die: float(is_stable(die)) for die in FACE}


def purchases(view: View, box: Components, seat: int) -> dict[Move, Price]:
    """The price of each build, and of an upgrade, that only dice stand in the way of.

    Those that add the most points come first. Out of turn they are those of the next turn.
    """
    player, found = as_state(view).players[seat], {}
    if any(not card.used for card, _ in player.able_to(a.Construct, box)):
        kinds = [kind for kind, left in view.stacks.items() if left]
        kinds.sort(key=lambda kind: -_points_added(player, box, kind))
        found = {Move(Verb.BUILD, kind): box.cards[kind].cost for kind in kinds}
    if building.upgrades(player):
        for card, ability in player.able_to(a.Upgrade, box):
            if not card.used:
                found[ANY_UPGRADE] = ability.price
    return found


def points_added(view: View, box: Components, seat: int, kind: str) -> int:
    """What one more card of this kind scores as it lies, before any tracker or stored die."""
    return _points_added(as_state(view).players[seat], box, kind)


def reach(view: View, box: Components, seat: int, dice: Sequence[str]) -> Reach:
    """What the seat could buy with these dice, and its ready Exchange cards."""
    held = tuple(sorted(dice))
    tools = _tools(replace(as_state(view), active=seat), box, held)
    found = {move: _route(price, held, tools) for move, price in purchases(view, box, seat).items()}
    return {move: steps for move, steps in found.items() if steps is not None}


def moves_for(view: View, box: Components, steps: Iterable[Step]) -> list[Move]:
    """The moves that make the exchanges, without the choices that the rules would skip."""
    abilities = {card.id: card.ability(box) for card in as_state(view).player.cards}
    moves = []
    for step in steps:
        ability = abilities[step.card]
        assert isinstance(ability, a.Converter)
        has_choice = len(exchange.yields(ability, step.paid[0])) > 1
        moves += (step if has_choice else step._replace(lot=())).moves()
    return moves


def supply_covers(view: View, steps: Sequence[Step]) -> bool:
    """Whether the solo supply is sure to give the dice that the exchanges count on.

    Only the last may give unstable dice, since each of the others may name one as a payment.
    """
    if (left := view.supply) is None:
        return True
    *earlier, last = (len(step.lot) for step in steps)
    return left.stable >= sum(earlier) and left.stable + left.unstable >= sum(earlier) + last


def exchange_payment(view: View, box: Components, card_id: str, price: Price) -> Dice:
    """The rest of a payment for a die of any face: the dice that keep the best purchases open."""
    state = as_state(view)
    pool, laid = state.player.dice, view.laid
    means = (*pool, *activate.unproduced(state, box))
    wanted = purchases(view, box, view.active)
    plans = reach(replace(view, focus=None), box, view.active, (*means, *laid)).values()
    first_steps = [steps[0] for steps in plans if steps and steps[0].card == card_id]
    plainest = tuple(sorted(prices.sensible(price, laid, pool) or ()))

    def merit(paid: Dice) -> tuple[list[bool], int, int, int, bool]:
        left = _faces(without(means, paid))
        lacks = [_lack(cost, left) for cost in wanted.values()]
        begun = sum(sorted(step.paid) == sorted((*laid, *paid)) for step in first_steps)
        is_open = [lack <= 1 for lack in lacks]
        return is_open, begun, len(unstable_among(paid)), -sum(lacks), paid == plainest

    handfuls = dict.fromkeys(combinations(sorted(pool), len(plainest)))
    fitting = (paid for paid in handfuls if prices.sensible(price, (), (*laid, *paid)))
    return max(fitting, key=merit)


def completed_by_exchange(view: View, box: Components, paid: Dice) -> list[Move]:
    """The purchases that only a die of the right face for these dice would pay for."""
    state = as_state(view)
    means = (*state.player.dice, *activate.unproduced(state, box))
    return [
        move
        for move, price in purchases(view, box, view.active).items()
        if _lack(price, _faces(means)) and _lack(price, _faces(without(means, paid))) == 1
    ]


def producers(view: View, box: Components) -> list[str]:
    return [card.id for card in activate.producers(as_state(view), box)]


def should_wait(view: View, box: Components) -> bool:
    """Whether running all production now is sure to pass up a better yield."""
    coming, left = activate.unproduced(as_state(view), box), view.supply
    is_short = left is not None and (
        left.stable < len(stable_among(coming)) or left.unstable < len(unstable_among(coming))
    )
    return is_short or bool(upgradable_first(view, box))


def harmless_production(view: View, box: Components) -> list[str]:
    """The cards whose production could not turn out better by waiting."""
    state = as_state(view)
    if state.solo and _may_run_short(state, box):
        return []
    cards = activate.producers(state, box)
    return [card.id for card in cards if not _might_upgrade_first(state, box, card)]


def upgradable_first(view: View, box: Components) -> list[str]:
    """The cards that have yet to produce, and can surely be upgraded before they do."""
    state = as_state(view)
    return [
        card.id
        for card in activate.producers(state, box)
        if _gains_by_upgrade(card, box)
        and ANY_UPGRADE in reach(view, box, view.active, _dice_without(state, box, card))
    ]


def unused(view: View, box: Components, offered: Iterable[Move]) -> list[str]:
    """The cards on offer that would give something lasting, at no risk, if they were used."""
    state = as_state(view)
    found = []
    for move in offered:
        card = state.player.card(move.target or move.piece)
        is_use = move.verb in (Verb.USE, Verb.REACTIVATE)
        if is_use and card is not None and _is_free_gain(state, box, card):
            found.append(move.piece)
    return list(dict.fromkeys(found))


def _is_free_gain(state: State, box: Components, card: Card) -> bool:
    player = state.player
    has_room = len(stable_among(player.dice)) < storage.space(player, box)
    match card.ability(box):
        case a.Produce(faces, stable, chipis):
            return bool(chipis or (faces and stable and has_room))
        case a.Compensate() | a.Stabilize():
            return has_room
        case a.Rob():
            return has_room and any(state.players[seat].warehouse for seat in state.opponents())
        case a.Raid(lost_on=None):
            return has_room
        case a.Recycle() | a.Track():
            return True
    return False


def _points_added(player: Player, box: Components, kind: str) -> int:
    return scoring.card_points([*player.cards, Card(kind, kind)], (), box)[-1]


def _tools(state: State, box: Components, dice: Dice) -> tuple[Tool, ...]:
    """Reactivations come first, since a route takes the last of equal tools."""
    player = state.player
    player.dice, uses, repeats = list(dice), [], []
    for card in player.cards:
        if not isinstance(ability := card.ability(box), a.Converter) or card.fresh:
            continue
        if not card.used and card.id != state.focus:
            uses.append(Tool(Move(Verb.USE, card.id), ability))
        for other, _ in player.able_to(a.Reactivate, box):
            spent = replace(card, used=True)
            if activate.reactivation_obstacle(state, box, other, spent) is None:
                repeats.append(Tool(Move(Verb.REACTIVATE, other.id, card.id), ability))
    return (*repeats, *uses)


@lru_cache(maxsize=512)
def _route(price: Price, dice: Dice, tools: tuple[Tool, ...]) -> tuple[Step, ...] | None:
    """The fewest exchanges that meet the price."""
    for most in range(min(MOST_EXCHANGES, len(tools)) + 1):
        for route in exchanges.routes(price, dice, tools, UNSTABLE_FIRST, most):
            return route.steps
    return None


def _faces(dice: Iterable[str]) -> tuple[int, ...]:
    return tuple(sorted(FACE[die] for die in dice))


@lru_cache(maxsize=4096)
def _lack(price: Price, faces: tuple[int, ...]) -> int:
    return prices.shortfall(price, supply.stable(faces)).size


def _gains_by_upgrade(card: Card, box: Components) -> bool:
    return not card.upgraded and isinstance(card.ability(box), a.Produce)


def _dice_without(state: State, box: Components, card: Card) -> list[str]:
    """The player's dice after all production but this card's."""
    ability = card.ability(box)
    assert isinstance(ability, a.Produce)
    coming = without(activate.unproduced(state, box), activate.output(ability))
    return [*state.player.dice, *coming]


def _might_upgrade_first(state: State, box: Components, card: Card) -> bool:
    """Whether even the best of luck could pay for the card's upgrade before it produces."""
    upgraders = [it for other, it in state.player.able_to(a.Upgrade, box) if not other.used]
    if not upgraders or not _gains_by_upgrade(card, box):
        return False
    dice = _dice_without(state, box, card)
    gifts = [box.cards[kind].basic.arrival for kind, left in state.stacks.items() if left]
    dice += supply.stable(face for it in gifts if isinstance(it, a.Gain) for face in it.faces)
    return prices.shortfall(upgraders[0].price, dice).size <= _most_new_faces(state, box)


def _may_run_short(state: State, box: Components) -> bool:
    """Whether the solo supply might fail production, or whatever the player does after it."""
    player, coming = state.player, activate.unproduced(state, box)
    each = [_most_drawn(card.ability(box)) for card in player.cards]
    repeats = len(player.able_to(a.Reactivate, box))
    # One die more is for the gift of a card that is built or upgraded.
    drawn = sum(each) + repeats * max(each) + 1
    stable, unstable = max(0, supply.stable_left(state, box)), supply.unstable_left(state, box)
    if stable < drawn:
        return bool(stable_among(coming)) or stable + unstable < drawn
    return unstable < len(unstable_among(coming))


def _most_drawn(ability: a.Ability | None) -> int:
    match ability:
        case a.Produce(faces):
            return len(faces)
        case a.Split(number) | a.Stabilize(number):
            return number
    return int(isinstance(ability, a.Converter))


def _most_new_faces(state: State, box: Components) -> int:
    """An upper limit to the dice that the turn can yet bring or change, apart from production."""
    player = state.player
    cards = [card for card in player.cards if not card.fresh]
    each = [_most_brought(state, card.ability(box)) for card in cards]
    ready = sum(number for card, number in zip(cards, each, strict=True) if not card.used)
    produced = [len(ability.faces) for _, ability in player.able_to(a.Produce, box)]
    repeats = sum(not card.used for card, _ in player.able_to(a.Reactivate, box))
    discard = 0 if state.turn.discarded else building.deficit(state, state.active)
    return ready + repeats * max([0, *each, *produced]) + discard


def _most_brought(state: State, ability: a.Ability | None) -> int:
    theirs = sum(len(state.players[seat].warehouse) for seat in state.opponents())
    match ability:
        case a.Split(parts):
            return parts
        case a.Exchange() | a.Pawn() | a.Tweak():
            return 1
        case a.Reroll(dice):
            return dice or len(FACE)
        case a.Raid(haul=haul) if not state.solo:
            return max(1, len(haul))
        case a.Rob() | a.Swindle():
            return min(theirs, ability.dice * len(state.opponents()))
        case a.Trade() if theirs:
            return theirs + ability.own_rolls + len(ability.gifts)
    return 0
