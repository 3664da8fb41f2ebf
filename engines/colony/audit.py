"""Counts the pieces and checks the limits."""

from collections import Counter
from collections.abc import Iterator

from engines.colony.abilities import Compensate, Gamble, Vault
from engines.colony.components import Components
from engines.colony.dice import FACE, HIGHEST, stable_among, unstable_among
from engines.colony.layout import VARIABLE_STACKS, Group
from engines.colony.rules import scoring, storage, supply
from engines.colony.rules.setup import variable_stacks
from engines.colony.state import Phase, State


def audit(state: State, box: Components) -> list[str]:
    faults = [*_cards(state, box), *_dice(state, box)]
    for seat in range(len(state.players)):
        faults += (f"seat {seat} {fault}" for fault in _player(state, box, seat))
    return faults


def _cards(state: State, box: Components) -> Iterator[str]:
    cards = [card for player in state.players for card in player.cards]
    if len({card.id for card in cards}) < len(cards):
        yield "two cards share an id"
    held = Counter(card.kind for card in cards)
    for kind in dict.fromkeys([*state.stacks, *held]):
        design, left = box.cards[kind], state.stacks.get(kind, 0)
        if left < 0 or left + held[kind] > (design.copies or len(state.players)):
            yield f"{kind}: {held[kind]} are held and {left} left"
        if kind not in state.stacks and design.group is not Group.STARTING:
            yield f"{kind} is not in this game"
    if state.phase is not Phase.SET_UP and len(variable_stacks(state, box)) != VARIABLE_STACKS:
        yield f"there are not {VARIABLE_STACKS} variable stacks"


def _dice(state: State, box: Components) -> Iterator[str]:
    dice = supply.dice_out(state)
    if not set(dice) <= FACE.keys():
        yield "a die has no face"
    if state.draft and state.phase is not Phase.SCAVENGE:
        yield "scavenged dice were left behind"
    if state.laid and state.focus is None:
        yield "dice are laid on nothing"
    if state.solo:
        if len(stable_among(dice)) + state.boxed > box.limits.solo_stable:
            yield "more stable dice are out than the supply had"
        if supply.unstable_left(state, box) < 0:
            yield "more unstable dice are out than the supply had"


def _player(state: State, box: Components, seat: int) -> Iterator[str]:
    player = state.players[seat]
    room = storage.capacity(player, box) - len(player.warehouse)
    if room < 0:
        yield "has an overfull Warehouse"
    if unstable_among(player.warehouse):
        yield "stores unstable dice"
    if player.chipis < 0:
        yield "owes CHIPIs"
    if seat != state.active:
        if player.dice and room:
            yield "has dice outside a Warehouse with room"
        if player.score != scoring.total(player, box):
            yield "has a marker that differs from the cards"
    for card in player.cards:
        # A Shield keeps its dice when it is upgraded, even to a side that would gain fewer.
        sides = box.abilities[card.kind][: card.upgraded + 1]
        holds = max(it.dice if isinstance(it, Vault | Gamble | Compensate) else 0 for it in sides)
        if len(card.dice) > holds or unstable_among(card.dice):
            yield f"has dice that do not belong on {card.id}"
        if not 0 <= card.tracker <= HIGHEST:
            yield f"has a tracker of {card.tracker} on {card.id}"
