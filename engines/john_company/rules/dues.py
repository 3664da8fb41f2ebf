"""Taxes and upkeep: a family that is short may raise cash before it gives anything up."""

from collections.abc import Callable
from typing import TypeAlias

from engines.core.events import Note, note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.common.agenda import clockwise
from engines.john_company.common.company import vacate
from engines.john_company.common.holdings import is_crown, lose_enterprise
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import CrownEvent
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask
from engines.john_company.names import CHAIRMAN
from engines.john_company.rules.revenue import cover_shortfall
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

Charges: TypeAlias = list[tuple[str, int]]
"""Each piece that must be paid for, and its cost."""


def total(charges: Charges) -> int:
    return sum(cost for _, cost in charges)


async def collect(table: Table, charges: Callable[[int], Charges], prompt: Prompt) -> None:
    """Collect charges from everybody at once, so that no piece escapes by changing hands."""
    state = table.state
    order = clockwise(state, state.prime_minister)
    players = [it for it in order if not is_crown(state, it)]
    while short := [it for it in players if total(charges(it)) > state.families[it].cash]:
        await _make_ends_meet(table, short[0], charges, prompt)
    unpaid = 0
    for family in order:
        due = total(charges(family))
        if paid := min(due, state.families[family].cash):
            state.families[family].cash -= paid
            kind = Happened.UPKEEP_PAID if prompt is Prompt.SHORT_OF_UPKEEP else Happened.TAX_PAID
            table.foretell(Foretold.UPKEEP if kind is Happened.UPKEEP_PAID else Foretold.TAX)
            table.tell(kind, family, amount=paid)
        unpaid += due - paid
    if unpaid:
        await _royal_privilege(table, unpaid)


async def _royal_privilege(table: Table, unpaid: int) -> None:
    """Have the Company pay what the Crown cannot."""
    state = table.state
    taken = min(unpaid, state.balance)
    state.balance -= taken
    table.tell(CrownEvent.ROYAL_PRIVILEGE, state.seats, amount=unpaid, balance=state.balance)
    await cover_shortfall(table, unpaid - taken)


async def _make_ends_meet(
    table: Table, family: int, charges: Callable[[int], Charges], prompt: Prompt
) -> None:
    own = table.state.families[family]

    def asked() -> Note:
        due = total(charges(family))
        return note(prompt, due=due, short=due - own.cash)

    def moves() -> list[Move]:
        owed = charges(family)
        forfeits = dict.fromkeys(Move(Verb.FORFEIT, item, amount=cost) for item, cost in owed)
        return list(forfeits) if total(owed) > own.cash else []

    def why_not(move: Move) -> Note | None:
        return note(Refusal.NOT_CHARGED) if move.verb == Verb.FORFEIT else None

    move = await ask(table, family, asked, moves, why_not, pause=True)
    if move != PASS:
        _forfeit(table.state, table.components, family, move.piece)
        table.tell(Happened.FORFEITED, family, item=move.piece)


def _forfeit(state: State, box: Components, family: int, item: str) -> None:
    own = state.families[family]
    if item == ids.SHARE:
        own.shares -= 1
    elif item == ids.CHAIR_SHARE:
        vacate(state, CHAIRMAN)
    elif ids.kind_of(item) == "prize":
        own.prizes.remove(ids.number_of(item))
    else:
        lose_enterprise(state, family, ids.name_of(item))
        if box.cards[ids.name_of(item)].prestige:
            state.london_discards.append(ids.name_of(item))
