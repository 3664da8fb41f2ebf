"""A family that must place a piece, and has none in its supply, takes one off a prize."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.core.table import Lister
from engines.john_company import ids
from engines.john_company.common.holdings import members_in_supply
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Verb

Asking: TypeAlias = Callable[[int, Note, Lister], Awaitable[Move]]


def placeable(state: State, family: int) -> int:
    """How many pieces the family could place, with those on its prizes."""
    return members_in_supply(state, family) + len(state.families[family].prizes)


async def take_off_a_prize(table: Table, family: int, ask: Asking) -> None:
    own = table.state.families[family]
    moves = [Move(Verb.FORFEIT, ids.prize(prize)) for prize in dict.fromkeys(own.prizes)]
    move = await ask(family, note(Prompt.RECALL), lambda: moves)
    own.prizes.remove(ids.number_of(move.piece))
    table.tell(Happened.FORFEITED, family, item=move.piece)


def give_up_least_prizes(state: State) -> None:
    """Have each family that has placed too many pieces leave its least prizes, for a forecast."""
    for family, own in enumerate(state.families):
        if own.prizes and (lacking := -members_in_supply(state, family)) > 0:
            own.prizes = sorted(own.prizes)[lacking:]
