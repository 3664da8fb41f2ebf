"""Drawing and discarding building cards."""

from collections.abc import Sequence

from engines.compania.state import State, Table
from engines.compania.vocabulary import Happened, Refusal, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

NOT_IN_HAND = note(Refusal.NOT_IN_HAND)


def onlookers(state: State) -> tuple[int, ...]:
    """The seats that see every hand."""
    return tuple(range(len(state.players))) if state.open_hands else ()


def draw(table: Table, seat: int, number: int) -> bool:
    """Draw that many cards, or else none at all and take Kilogold instead."""
    state = table.state
    player = state.players[seat]
    if number > len(state.deck) + sum(len(other.discards) for other in state.players):
        kilogold = table.components.limits.compensation
        player.kilogold += kilogold
        table.tell(Happened.DECK_SHORT, seat, kilogold=kilogold)
        return False
    for _ in range(number):
        if not state.deck:
            _reshuffle(table)
        player.hand.append(table.chance.draw(state.deck))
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
    witnesses = onlookers(table.state)
    table.tell(Happened.DISCARDED, seat, secrets={"card": move.piece}, witnesses=witnesses)
    return True


def _reshuffle(table: Table) -> None:
    for player in table.state.players:
        table.state.deck += player.discards
        player.discards.clear()
    table.tell(Happened.RESHUFFLED)
