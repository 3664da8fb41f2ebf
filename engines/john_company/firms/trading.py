"""Firms check as a Presidency opens, and fill orders by initiative beside the Company."""

from collections.abc import Awaitable, Callable, Sequence

from engines.core.events import note
from engines.core.moves import PASS, Move
from engines.john_company import ids, names
from engines.john_company.common import routes
from engines.john_company.common.telling import retract
from engines.john_company.components import Components
from engines.john_company.firms.charter import change_value, managers
from engines.john_company.firms.state import Firm
from engines.john_company.firms.vocabulary import FirmEvent, FirmPrompt, FirmRefusal, FirmVerb
from engines.john_company.foresight.vocabulary import Foretold, Stake
from engines.john_company.mechanics import success
from engines.john_company.mechanics.asking import ask
from engines.john_company.names import Result, Venture
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb


def initiative(ships: int, faces: Sequence[int]) -> int:
    return ships - sum(face <= success.HIGHEST_SUCCESS for face in faces)


async def make_checks(table: Table) -> None:
    state, sea = table.state, table.components.presidencies[table.state.task.subject].sea
    waiting = [it for it in managers(state) if not state.firms[it].revealed]
    for manager in waiting:
        table.reveal()
        firm = state.firms[manager]
        if firm.strategy == sea:
            firm.revealed = True
        else:
            firm.ruled_out.append(sea)
    for manager in (it for it in waiting if state.firms[it].revealed):
        firm = state.firms[manager]
        table.tell(FirmEvent.STRATEGY_SHOWN, manager, sea=sea, bid=firm.bid)
        table.foretell(Stake.FIRM_ODDS, dice=firm.bid)
        result = await success.make_check(table, manager, Venture.FIRM, ids.firm(manager), firm.bid)
        if result is Result.SUCCESS and state.check is not None:
            firm.initiative = initiative(len(firm.ships), state.check.faces)
            table.tell(FirmEvent.INITIATIVE, manager, initiative=firm.initiative)


async def fill_in_order(
    table: Table, home: str, decider: int, company: Callable[[], Awaitable[None]] | None = None
) -> None:
    """Let firms and the Company fill orders by initiative.

    `company` fills the President's orders, just after a successful check.
    """
    state, sea = table.state, table.components.presidencies[home].sea
    queue = {
        ids.firm(manager): firm.initiative
        for manager, firm in sorted(state.firms.items())
        if firm.strategy == sea and firm.initiative is not None and not firm.traded
    }
    office = ids.office(names.president_of(home))
    if company is not None and state.check is not None:
        own = initiative(len(state.seas[sea]), state.check.faces)
        if queue:
            table.tell(FirmEvent.COMPANY_INITIATIVE, decider, initiative=own)
        queue = {office: own, **queue}
    while queue:
        moves = [Move(FirmVerb.GO_NEXT, it) for it in queue if queue[it] == min(queue.values())]
        move = moves[0]
        if len(moves) > 1:
            prompt = note(FirmPrompt.INITIATIVE, initiative=queue[move.piece])
            move = await ask(table, decider, prompt, moves.copy)
        del queue[move.piece]
        if company is not None and move.piece == office:
            await company()
        else:
            await _trade(table, ids.number_of(move.piece), home)


async def trade_without_the_company(table: Table) -> None:
    await fill_in_order(table, table.state.task.subject, table.state.chair_marker)


def best_route(state: State, box: Components, firm: Firm, home: str) -> routes.Route:
    """The richest route for a firm.

    It may go anywhere that is open, and fills one order more than it has ships.
    """
    free, port = frozenset(box.orders) - {*state.closed}, box.presidencies[home].home_port
    worth = {order: routes.value_of(state, box, order) for order in free}
    found = routes.routes_from(box.network, port, free, len(firm.ships) + 1)
    return max(found, key=lambda route: (len(route), sum(worth[it] for it in route)), default=())


def _fills(state: State, box: Components, manager: int, home: str) -> list[Move]:
    firm, piece = state.firms[manager], ids.firm(manager)
    linked = [other for order in firm.route for other in box.orders[order].connections]
    orders = dict.fromkeys(linked or [box.presidencies[home].home_port])
    moves = [
        Move(Verb.FILL, piece, ids.order(order), routes.value_of(state, box, order))
        for order in orders
        if order not in (*state.closed, *firm.route) and len(firm.route) <= len(firm.ships)
    ]
    return [Move(Verb.FILL_ALL, piece), *moves] if moves and not firm.route else moves


async def _trade(table: Table, manager: int, home: str) -> None:
    state, box, firm = table.state, table.components, table.state.firms[manager]
    firm.traded = True
    while (
        move := await ask(
            table,
            manager,
            note(FirmPrompt.FIRM_FILL, presidency=home, left=len(firm.ships) + 1 - len(firm.route)),
            lambda: _fills(state, box, manager, home),
            lambda move: note(FirmRefusal.OFF_THE_ROUTE) if move.verb == Verb.FILL else None,
        )
    ) != PASS:
        whole = move.verb == Verb.FILL_ALL
        for order in best_route(state, box, firm, home) if whole else [ids.name_of(move.target)]:
            value = routes.value_of(state, box, order)
            firm.route.append(order)
            firm.india += value
            if order not in state.firm_fills:
                state.firm_fills.append(order)
            table.tell(FirmEvent.FIRM_FILLED, manager, order=order, value=value)
        retract(table, Foretold.ROUTE)
        table.foretell(Foretold.ROUTE, orders=tuple(firm.route))
    if not firm.route:
        table.tell(FirmEvent.FIRM_SHUT_OUT, manager, presidency=home)
    change_value(table, manager, firm.india // box.charter.income_per_value)
