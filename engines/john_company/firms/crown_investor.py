"""The Crown's investments in the players' firms."""

from collections.abc import Iterator

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import schedule
from engines.john_company.common.holdings import majority, shares_of
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, stops, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Business, Favor, Rule
from engines.john_company.firms import charter
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.state import State, Step, Table, Task, copy_of


def _stake(state: State, box: Components, manager: int) -> str | None:
    """The Crown's stake in a firm: a Company share if it can use one, and else a workshop."""
    return next(iter(charter.stakes(state, box, state.seats, state.firms[manager])), None)


def _shares_after(state: State, box: Components, manager: int) -> list[int]:
    firm = state.firms[manager]
    return firm.shares if charter.is_full(box, firm) else [*firm.shares, state.seats]


def _is_willing(state: State, box: Components, manager: int) -> bool:
    after = _shares_after(state, box, manager)
    leads_company = shares_of(state, state.seats) >= majority(state)
    modest = 2 * after.count(state.seats) <= len(after)
    return leads_company and modest and _stake(state, box, manager) is not None


def rescues(state: State, box: Components, manager: int) -> list[Move]:
    after, stake = _shares_after(state, box, manager), _stake(state, box, manager)
    if stake is None or after.count(state.seats) > after.count(manager):
        return []
    return [Move(Favor.REVENUE_RESCUE_FIRM, stake, ids.firm(manager))]


def _plan(state: State, box: Components) -> list[Deed]:
    invited = [
        ids.number_of(it.target) for it in cubes.bought(state, Favor.FIRMS_INVITE_INVESTMENT)
    ]
    seeks = survey.conduct(state, box).invests and not cubes.bought(
        state, Favor.FIRMS_REFUSE_INVESTMENT
    )
    firms = invited or [it for it in state.firms if seeks and _is_willing(state, box, it)]
    if not firms:
        return []
    manager, tie = ai_cards.by_button(state, firms)
    if not (invited or tie or survey.is_solo(state)) and manager == crown_of(state).button:
        manager, tie = ai_cards.by_button(state, range(state.seats))
    move = Move(FirmVerb.INVEST, _stake(state, box, manager) or "", ids.firm(manager))
    return [Deed(move, Rule.FAVOR if invited else Rule.INVESTMENT, tie)]


def _favors(state: State, box: Components, family: int) -> Iterator[Move]:
    if family in state.firms and _is_willing(state, box, family):
        firm = ids.firm(family)
        yield Move(Favor.FIRMS_INVITE_INVESTMENT, target=firm)
        if survey.is_solo(state):
            yield Move(Favor.FIRMS_REFUSE_INVESTMENT, "", firm, state.firms[family].value)


async def invest(table: Table) -> None:
    """Have the Crown invest after the players, who may then spend its money. Favors come singly."""
    state, box = table.state, table.components
    while True:
        await stops.stop(
            table,
            Business.INVESTMENT,
            lambda: _plan(copy_of(state), box),
            lambda family: () if crown_of(state).bought else _favors(state, box, family),
            always=bool(_plan(copy_of(state), box)),
        )
        deeds, crown_of(state).bought = _plan(state, box), []
        for deed in deeds:
            if _is_willing(state, box, manager := ids.number_of(deed.move.target)):
                await charter.invest(table, state.seats, manager, stops.adopt(table, deed).piece)
                if state.agenda[:1] != [Task(Step.INVEST, family=manager)]:
                    schedule(state, Task(Step.INVEST, family=manager))
        if not deeds or deeds[0].rule is not Rule.FAVOR:
            return
