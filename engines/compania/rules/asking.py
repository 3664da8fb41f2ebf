"""Moves and small questions that every phase shares."""

from collections.abc import Sequence

from engines.compania.state import Table
from engines.compania.vocabulary import Refusal, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

ACCEPT = Move(Verb.ACCEPT)
DECLINE = Move(Verb.DECLINE)
FINISH = Move(Verb.FINISH)
NOT_ON_OFFER = note(Refusal.NOT_ON_OFFER)


async def one_of(table: Table, seat: int, prompt: Note, moves: Sequence[Move]) -> Move:
    """Choose among moves that depend on nothing hidden, so that no re-deal can change them."""
    return await table.choose(seat, prompt, lambda: moves, lambda _: NOT_ON_OFFER)
