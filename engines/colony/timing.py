"""What a player would lose by producing, storing or ending the turn too soon."""

from typing import assert_never

from engines.colony import abilities as a
from engines.colony import planning, previews
from engines.colony.components import Components
from engines.colony.dice import stable_among, unstable_among, without
from engines.colony.rules import activate, exchange, storage, supply
from engines.colony.state import Card, State
from engines.colony.view import View, as_state
from engines.colony.vocabulary import Verb


def producers(view: View, box: Components) -> list[str]:
    return [card.id for card in activate.producers(as_state(view), box)]


def waiting(view: View, box: Components) -> set[str]:
    """The producers that have a reason not to run yet."""
    return {*upgradable_first(view, box), *undersupplied(view, box)}


def upgradable_first(view: View, box: Components) -> list[str]:
    """The cards that have yet to produce, and can surely be upgraded before they do.

    Those that take the fewest exchanges come first.
    """
    state = as_state(view)
    means = (*state.player.dice, *activate.unproduced(state, box))
    ways = {
        card.id: planning.reach(view, box, view.active, without(means, dice))
        for card, dice in _outputs(state, box)
        if not card.upgraded
    }
    cards = (card for card, reach in ways.items() if planning.ANY_UPGRADE in reach)
    return sorted(cards, key=lambda card: len(ways[card][planning.ANY_UPGRADE]))


def undersupplied(view: View, box: Components) -> list[str]:
    """The producers that the solo supply may fail, unless dice are first spent back into it."""
    if (left := view.supply) is None:
        return []
    state = as_state(view)
    coming = activate.unproduced(state, box)
    # Unstable dice stand in for the stable ones that are lacking.
    lacking = max(0, len(stable_among(coming)) - left.stable)
    if len(unstable_among(coming)) + lacking > left.unstable:
        return [card.id for card, dice in _outputs(state, box) if dice]
    if lacking and _stored_dice_count(state, box):
        return [card.id for card, dice in _outputs(state, box) if stable_among(dice)]
    return []


def storing_matters(view: View, box: Components) -> bool:
    """Whether some way to put the dice away could be better than the one that is proposed."""
    state = as_state(view)
    if not state.solo:
        return not previews.wins_by_ending_turn(view, box)
    # With nobody to attack or trade, a Vault is as good as the Warehouse.
    return bool(storage.left_out(state.player, box)) and _stored_dice_count(state, box)


def unused(view: View, box: Components) -> list[str]:
    """The cards that would give something lasting at no risk, now or after production."""
    state = as_state(view)
    state.player.dice += unstable_among(activate.unproduced(state, box))
    found = []
    for move in activate.moves(state, box):
        card = state.player.card(move.target or move.piece)
        is_use = move.verb in (Verb.USE, Verb.REACTIVATE)
        if is_use and card is not None and _is_free_gain(state, box, card.ability(box)):
            found.append(move.piece)
    return list(dict.fromkeys(found))


def _is_free_gain(state: State, box: Components, ability: a.Ability | None) -> bool:
    can_keep = _can_keep_another(state, box)
    match ability:
        case a.Produce():
            has_stable = bool(stable_among(activate.output(ability)))
            return (has_stable and can_keep) or (ability.chipis > 0 and _goes_on(state, box))
        case a.Exchange() | a.Split() | a.Pawn() | a.Tweak() | a.Stabilize():
            return can_keep and exchange.can_feed(ability, unstable_among(state.player.dice))
        case a.Compensate():
            return can_keep
        case a.Rob():
            return can_keep and any(state.players[seat].warehouse for seat in state.opponents())
        case a.Raid(lost_on=lost_on):
            return can_keep and lost_on is None
        case a.Recycle():
            return _goes_on(state, box)
        case a.Track():
            return True
        case a.Reroll() | a.Trade() | a.Swindle():
            return False
        case a.Store() | a.Vault() | a.Construct() | a.Upgrade() | a.Gamble() | a.Reactivate():
            return False
        case a.Block() | a.Fence() | a.Absorb() | a.CountUpgrades() | a.CountStored() | None:
            return False
        case _:
            assert_never(ability)


def _outputs(state: State, box: Components) -> list[tuple[Card, list[str]]]:
    """The Production cards that are ready, each with the dice that it would bring."""
    return [
        (card, activate.output(ability))
        for card in activate.producers(state, box)
        if isinstance(ability := card.ability(box), a.Produce)
    ]


def _can_keep_another(state: State, box: Components) -> bool:
    """Whether one more stable die could be had and stored, and would be of any use."""
    has_room = len(stable_among(state.player.dice)) < storage.space(state.player, box)
    is_supplied = not state.solo or supply.stable_left(state, box) > 0
    return has_room and is_supplied and _stored_dice_count(state, box)


def _stored_dice_count(state: State, box: Components) -> bool:
    return _goes_on(state, box) or bool(state.player.able_to(a.CountStored, box))


def _goes_on(state: State, box: Components) -> bool:
    return not state.solo or supply.turns_left(state, box) > 0
