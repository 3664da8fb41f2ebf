"""Finding a family member to place."""

from functools import partial

from engines.john_company.common.holdings import members_in_supply
from engines.john_company.common.recall import take_off_a_prize
from engines.john_company.mechanics.asking import ask_alone
from engines.john_company.state import Table


async def free_a_member(table: Table, family: int) -> bool:
    """See that there is a piece to place, taking one off a prize if need be."""
    if members_in_supply(table.state, family):
        return True
    if not table.state.families[family].prizes:
        return False
    await take_off_a_prize(table, family, partial(ask_alone, table))
    return True
