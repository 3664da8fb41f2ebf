"""The Crown in the election of the Chairman."""

from collections.abc import Iterator

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.holdings import is_crown, total_shares
from engines.john_company.crown import cubes, stops
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Business, Favor, Rule
from engines.john_company.state import Hiring, State, Table
from engines.john_company.vocabulary import Verb

CHAIR = ids.office(names.CHAIRMAN)


def controller(state: State) -> int | None:
    """The family with over half the shares, or with half of them and the last Chairman."""
    for family, own in enumerate(state.families):
        if 2 * own.shares + (family == state.chair_marker) > total_shares(state):
            return family
    return None


def backing(state: State, family: int) -> int:
    """How many of the Crown's shares the family has paid to have behind it."""
    paid = () if state.crown is None else state.crown.bought
    support = (it for it in paid if it.move.verb == Favor.HIRING_BUY_SUPPORT)
    return sum(it.move.amount for it in support if it.family == family)


def _choice(state: State) -> Deed:
    buyers = (it for it in crown_of(state).bought if it.move.verb == Favor.HIRING_BUY_CHAIR)
    buyer = next((it.family for it in buyers if state.families[it.family].shares), None)
    support = Move(Verb.SUPPORT, ids.SHARE, ids.family(state.seats if buyer is None else buyer))
    return Deed(support, Rule.ELECTION if buyer is None else Rule.FAVOR)


async def canvass(table: Table, hiring: Hiring) -> None:
    """Sell the Chair, or else the support of the Crown's shares, before the ballots."""
    state, boss = table.state, controller(table.state)

    def favors(family: int) -> Iterator[Move]:
        if not state.families[family].shares or hiring.preferred is not None:
            return
        if boss is not None:
            yield Move(Favor.HIRING_BUY_CHAIR, ids.SHARE, ids.family(family))
            return
        spare = state.families[state.seats].shares - backing(state, 0) - backing(state, 1)
        for shares in range(1, spare + 1):
            yield Move(Favor.HIRING_BUY_SUPPORT, ids.SHARE, ids.family(family), shares)

    if boss is None:
        await stops.stop(table, Business.ELECTION, list, favors, subject=CHAIR, scarce=True)
    elif is_crown(state, boss):
        contested = any(own.shares for own in state.families[: state.seats])
        await stops.stop(
            table,
            Business.ELECTION,
            lambda: [_choice(state)],
            favors,
            subject=CHAIR,
            always=contested,
        )
        if hiring.preferred is None:
            hiring.preferred = ids.number_of(stops.adopt(table, _choice(state)).target)


def pay_for_the_chair(table: Table, winner: int) -> None:
    boss = controller(table.state)
    if is_crown(table.state, winner) and boss is not None and boss != winner:
        cubes.settle(table, boss, Favor.HIRING_ELECT_CROWN)
