"""Drawing and discarding building cards."""

from collections.abc import Mapping, Sequence

from engines.compania.state import State, Table
from engines.compania.vocabulary import Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

NOT_IN_HAND = note(Refusal.NOT_IN_HAND)
DISCARD = note(Prompt.DISCARD)
"""Asks for one of the discards that are due."""


def onlookers(state: State) -> tuple[int, ...]:
    """The seats that see every hand."""
    return tuple(range(len(state.players))) if state.open_hands else ()


def share_out(table: Table, wishes: Mapping[int, int]) -> None:
    """Judge a draw that these seats make at once, although they take their sittings in turn."""
    state, wishes = table.state, {seat: number for seat, number in wishes.items() if number}
    # In version 1 each draw was judged by itself.
    if table.version < 2 or len(wishes) < 2:
        return
    if any(_occasion(state) in state.players[seat].ledger.set_aside for seat in wishes):
        return
    served = sum(wishes.values()) <= available(state)
    for seat, number in wishes.items():
        state.players[seat].ledger.set_aside[_occasion(state)] = number if served else 0


def draw(table: Table, seat: int, number: int) -> bool:
    """Draw that many cards, or else none at all and take Kilogold instead."""
    state = table.state
    player = state.players[seat]
    too_few_for_all = player.ledger.set_aside.pop(_occasion(state), None) == 0
    if too_few_for_all or number > available(state):
        kilogold = table.components.limits.compensation
        player.kilogold += kilogold
        event = Happened.DECK_SHORT_FOR_ALL if too_few_for_all else Happened.DECK_SHORT
        table.foretell(Remark.DECK_SHORT, kilogold=kilogold)
        table.tell(event, seat, kilogold=kilogold)
        return False
    for _ in range(number):
        if not state.deck:
            _reshuffle(table)
        player.hand.append(table.chance.deal(state.deck))
    table.tell(
        Happened.DREW,
        seat,
        number=number,
        secrets={"cards": tuple(player.hand[-number:])},
        witnesses=onlookers(state),
    )
    return True


async def discard(table: Table, seat: int, prompt: Note, instead: Sequence[Move] = ()) -> bool:
    """Have the seat discard one card, unless it picks one of the moves offered `instead`."""
    player = table.state.players[seat]
    move = await table.choose(
        seat,
        prompt,
        lambda: [*(Move(Verb.DISCARD, card) for card in player.hand), *instead],
        lambda move: NOT_IN_HAND if move.verb == Verb.DISCARD else None,
    )
    if move in instead:
        return False
    player.hand.remove(move.piece)
    player.discards.append(move.piece)
    if prompt == DISCARD:
        player.ledger.discards_due -= 1
    witnesses = onlookers(table.state)
    table.tell(Happened.DISCARDED, seat, secrets={"card": move.piece}, witnesses=witnesses)
    return True


def _occasion(state: State) -> str:
    """The occasion of a draw: the space of a tile, or else the abilities of this step."""
    return state.player.ledger.active or state.step


def available(state: State) -> int:
    return len(state.deck) + sum(
        len(player.discards) - sum(player.ledger.set_aside.values()) for player in state.players
    )


def _reshuffle(table: Table) -> None:
    for player in table.state.players:
        table.state.deck += player.discards
        player.discards.clear()
    table.tell(Happened.RESHUFFLED)
