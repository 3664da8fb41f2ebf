"""Whose interests a plan or a binding term touches."""

from collections.abc import Sequence

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import holdings
from engines.john_company.common.company import holder_of, treasuries
from engines.john_company.common.ships import unfitted
from engines.john_company.components import Components
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb


def concerned(
    state: State, box: Components, family: int, at_hand: str, moves: Sequence[Move]
) -> set[int]:
    """The other families that have a stake in these moves of the family's."""
    found: set[int | None] = set()
    seats = range(state.seats)
    match at_hand:
        case Prompt.HIRE if state.hiring is not None:
            found = {*state.hiring.pool}
        case Prompt.ALLOCATE | Prompt.BORROW:
            found = {holder_of(state, office) for office in treasuries(state, box)}
        case Prompt.DIVIDENDS | Prompt.ELECT | Prompt.BREAK_DEADLOCK:
            found = {it for it in seats if holdings.shares_of(state, it)}
        case Prompt.SHIPPING:
            found = {holdings.owner_of(state, ship) for ship in unfitted(state, box)}
            found |= {holder_of(state, names.president_of(it)) for it in box.presidencies}
        case Prompt.PRESIDE | Prompt.SPEND:
            found = {*state.presidencies[state.task.subject].writers}
        case Prompt.COMMAND if any(move.verb != Verb.FINISH for move in moves):
            home = state.task.subject
            found = {*state.presidencies[home].officers, holder_of(state, names.president_of(home))}
        case Prompt.DIRECT | Prompt.MILITARY | Prompt.ASSIGN:
            owned = ("writer", "officer", "trainee")
            found = {ids.number_of(it.piece) for it in moves if ids.kind_of(it.piece) in owned}
        case Prompt.SELECT_LAW | Prompt.POLICY | Prompt.NEW_POLICY:
            found = {*seats}
    return {it for it in seats if it in found and it != family}
