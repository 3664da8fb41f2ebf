"""The Trade action, and Trade in China."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.company import acting, dismiss, law_amount, officeholder
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.india import controlled
from engines.john_company.common.routes import (
    best_routes,
    every_route,
    filled_by,
    next_orders,
    value_of,
    writers_in_turn,
)
from engines.john_company.common.telling import by_family, retract, tell
from engines.john_company.components import Components
from engines.john_company.crown.cubes import settle
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms.trading import fill_in_order
from engines.john_company.foresight.vocabulary import Foretold, Stake
from engines.john_company.mechanics.asking import FINISH, amounts, ask
from engines.john_company.mechanics.success import foretell_office_check, make_check
from engines.john_company.names import CHINA, SUPERINTENDENT, Law, Result, Venture
from engines.john_company.rules.deals.promises import claim_bonus
from engines.john_company.rules.revenue import foretell_ruin
from engines.john_company.state import Fill, State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

Filling: TypeAlias = Callable[[Table, int, str], Awaitable[None]]
"""How a President fills the orders of a Trade."""

FILL_ALL = Move(Verb.FILL_ALL)


def why_not_trade(state: State, box: Components, home: str) -> Note | None:
    office, base = state.offices[names.president_of(home)], box.presidencies[home]
    if office.holder is None:
        return note(Refusal.NO_PRESIDENT)
    if acting(state).traded:
        return note(Refusal.ONE_TRADE)
    if not state.seas[base.sea]:
        return note(Refusal.NO_SHIPS)
    if base.home_port in state.closed:
        return note(Refusal.PORT_CLOSED)
    return None if office.treasury else note(Refusal.TOO_DEAR, cost=1, cash=0)


def why_not_declare(state: State, box: Components, home: str, regions: list[str]) -> Note | None:
    if reason := why_not_trade(state, box, home):
        return reason
    if foreign := [it for it in regions if it in box.presidencies and it != home]:
        return note(Refusal.ANOTHERS_REGION, region=foreign[0])
    if len(regions) > (treasury := state.offices[names.president_of(home)].treasury):
        return note(Refusal.TOO_DEAR, cost=len(regions), cash=treasury)
    return note(Refusal.OUT_OF_REACH)


def declarations(state: State, box: Components, home: str) -> list[Move]:
    """The Trades that may be declared. Each further region costs a die, and one must be left."""
    if why_not_trade(state, box, home) is not None:
        return []
    treasury = state.offices[names.president_of(home)].treasury
    return [
        Move(Verb.TRADE, ids.several(regions))
        for regions in best_routes(state, box, home)
        if len(regions) <= treasury
    ]


def spends(state: State, home: str) -> list[Move]:
    """What may be spent on the regions that have been named."""
    treasury = state.offices[names.president_of(home)].treasury
    return stakes(treasury, len(acting(state).regions))


def stakes(treasury: int, regions: int) -> list[Move]:
    return [Move(Verb.SPEND, amount=it) for it in amounts(treasury, regions)]


async def trade(table: Table, family: int, home: str, regions: list[str]) -> None:
    state, operation = table.state, acting(table.state)
    office, penalty = names.president_of(home), len(regions) - 1
    operation.regions = regions
    treasury = state.offices[office].treasury
    table.foretell(Stake.WHOLE_TREASURY, treasury=treasury)
    _foretell_trade(table, family, home, treasury - penalty)
    move = await ask(
        table,
        family,
        note(Prompt.SPEND, regions=tuple(regions), penalty=penalty),
        lambda: spends(state, home),
        lambda move: note(Refusal.SPEND_BETWEEN, least=penalty + 1, most=treasury),
        pause=True,
    )
    await attempt(table, family, home, move.amount, _fill_orders)


async def attempt(table: Table, family: int, home: str, spend: int, fill_orders: Filling) -> None:
    """Trade in the regions that have been named."""
    state, operation, office = table.state, acting(table.state), names.president_of(home)
    regions, penalty = tuple(operation.regions), len(operation.regions) - 1
    state.offices[office].treasury -= spend
    tell(table, Happened.DECLARED, family, regions=regions, cost=spend, penalty=penalty)

    async def fill_and_pay() -> None:
        await fill_orders(table, family, home)
        await _pay_bonuses(table, family, home)

    retract(table, *Stake)
    _foretell_trade(table, family, home, spend - penalty)
    result = await make_check(table, family, Venture.TRADE, office, spend - penalty)
    if result is Result.SUCCESS:
        operation.traded = True
        await fill_in_order(table, home, family, fill_and_pay)
    elif result is Result.CATASTROPHE:
        dismiss(table, office)
    operation.regions = []


def _foretell_trade(table: Table, family: int, home: str, dice: int) -> None:
    if not table.is_previewed:
        return
    state, box = table.state, table.components
    route = best_routes(state, box, home)[tuple(acting(state).regions)]
    income, cash = proceeds(state, box, home, family, route)
    paid = by_family(state, cash)
    foretell_office_check(
        table, family, dice, Stake.TRADE, orders=len(route), income=income, cash=paid
    )


def proceeds(
    state: State, box: Components, home: str, president: int, route: Sequence[str]
) -> tuple[int, dict[int, int]]:
    """What the Company and each family gain by the route, with the President's writers first."""
    writers = writers_in_turn(state, home, president)[: len(route)]
    bonus, cash, diverted = bonuses(state, box, len(route), writers)
    cash[president] = cash.get(president, 0) + bonus
    return diverted + sum(value_of(state, box, order) for order in route), cash


def _fills(state: State, box: Components, home: str) -> list[Move]:
    writers = [ids.writer(home, it) for it in dict.fromkeys(state.presidencies[home].writers)]
    moves = [
        Move(Verb.FILL, piece, ids.order(order))
        for order in next_orders(state, box, home, filled_by(state, home))
        for piece in writers or [ids.TOKEN]
    ]
    if filled_by(state, home):
        return moves
    several = len(best_routes(state, box, home)[tuple(acting(state).regions)]) > 1
    return [FILL_ALL, *moves] if several else moves


def _has_one_outcome(state: State, box: Components, home: str) -> bool:
    """Whether the same orders are filled by the same pieces, whatever the President does."""
    named, writers = set(acting(state).regions), state.presidencies[home].writers
    every = every_route(state, box, home)
    within = [it for it in every if all(box.orders[order].region in named for order in it)]
    length = max(map(len, within), default=0)
    is_lone = sum(len(route) == length for route in within) == 1
    return is_lone and len(set(writers)) <= 1 and not 1 < len(writers) < length


async def _fill_orders(table: Table, family: int, home: str) -> None:
    state, box = table.state, table.components
    is_forced = table.version >= 3 and _has_one_outcome(state, box, home)
    while True:
        move = await ask(
            table,
            family,
            note(Prompt.FILL, presidency=home),
            lambda: _fills(state, box, home)[: 1 if is_forced else None],
            lambda move: note(Refusal.NOT_ON_ROUTE) if move.verb == Verb.FILL else None,
        )
        if move == FILL_ALL:
            for order in best_routes(state, box, home)[tuple(acting(state).regions)]:
                writers = (ids.writer(home, it) for it in writers_in_turn(state, home, family))
                placing = Move(Verb.FILL, next(writers, ids.TOKEN), ids.order(order))
                fill(table, family, home, placing)
        if move.verb != Verb.FILL:
            break
        fill(table, family, home, move)
        _foretell_bonuses(table, family, home)
    retract(table, Foretold.TRADE_BONUSES)


def _foretell_bonuses(table: Table, family: int, home: str) -> None:
    if not table.is_previewed:
        return
    state = table.state
    retract(table, Foretold.TRADE_BONUSES)
    orders, writers = len(filled_by(state, home)), _writers_placed(state, home)
    bonus, cash, _ = bonuses(state, table.components, orders, writers)
    cash[family] = cash.get(family, 0) + bonus
    table.foretell(Foretold.TRADE_BONUSES, cash=by_family(state, cash))


def _writers_placed(state: State, home: str) -> list[int]:
    fills = (state.filled[order] for order in filled_by(state, home))
    return [it.writer for it in fills if it.writer is not None]


def fill(table: Table, family: int, home: str, move: Move) -> None:
    state, order = table.state, ids.name_of(move.target)
    value = value_of(state, table.components, order)
    writer = None if move.piece == ids.TOKEN else ids.number_of(move.piece)
    if writer is not None:
        state.presidencies[home].writers.remove(writer)
    state.filled[order] = Fill(home, writer)
    state.balance += value
    if table.is_previewed:
        retract(table, Foretold.ROUTE)
        table.foretell(Foretold.ROUTE, orders=tuple(filled_by(state, home)))
    tell(table, Happened.FILLED, family, order=order, piece=move.piece, value=value)


def bonuses(
    state: State, box: Components, orders: int, writers: Sequence[int]
) -> tuple[int, dict[int, int], int]:
    """What a Trade pays the President and each writer's family, and what laws send the Company."""
    each = 1 + law_amount(state, box, Law.WRITER_PRIVILEGES, 0)
    president, diverted = orders, 0
    wages = {family: each * writers.count(family) for family in writers}
    if Law.TRADE_REGULATIONS in state.laws:
        president, diverted = 0, orders
    if Law.WRITER_GRAFT_REFORM in state.laws:
        wages, diverted = {}, diverted + sum(wages.values())
    return president, wages, diverted


async def _pay_bonuses(table: Table, family: int, home: str) -> None:
    state, route, office = table.state, filled_by(table.state, home), names.president_of(home)
    writers = _writers_placed(state, home)
    bonus, wages, diverted = bonuses(state, table.components, len(route), writers)
    pay_bonus(table, family, office, bonus)
    for owner, amount in wages.items():
        state.families[owner].cash += amount
        table.tell(Happened.WRITERS_PAID, owner, amount=amount, writers=writers.count(owner))
    if state.seats in writers and not is_crown(state, family):
        settle(table, family, Favor.TRADE_CROWN_WRITERS, writers.count(state.seats))
    if diverted:
        state.balance += diverted
        table.tell(Happened.DIVERTED, amount=diverted)
    await claim_bonus(table, family, office, bonus)


def pay_bonus(table: Table, family: int, office: str, bonus: int) -> None:
    if bonus:
        table.state.families[family].cash += bonus
        table.tell(Happened.BONUS_EARNED, family, office=office, amount=bonus)


def exports(state: State, box: Components) -> int:
    return sum(box.regions[region].exports for region in controlled(state))


def china_income(state: State, box: Components) -> int:
    each = law_amount(state, box, Law.ENVOY_TO_CHINA, box.money.china_per_export)
    return each * exports(state, box)


async def trade_in_china(table: Table) -> None:
    state, box = table.state, table.components
    family, dice = officeholder(state, SUPERINTENDENT), len(state.seas[CHINA])
    icons, income = exports(state, box), china_income(state, box)
    if not (dice and icons):
        return
    choice = (Move(Verb.TRADE_IN_CHINA, amount=dice), FINISH)
    if await ask(table, family, note(Prompt.CHINA, income=income), lambda: choice) != FINISH:
        await sail_to_china(table, family)
    else:
        foretell_ruin(table)


async def sail_to_china(table: Table, family: int) -> None:
    state, box = table.state, table.components
    icons, income, dice = exports(state, box), china_income(state, box), len(state.seas[CHINA])
    foretell_office_check(table, family, dice, Stake.CHINA_TRADE, income=income, bonus=icons)
    result = await make_check(table, family, Venture.CHINA, SUPERINTENDENT, dice)
    if result is Result.CATASTROPHE:
        dismiss(table, SUPERINTENDENT)
    elif result is Result.SUCCESS:
        state.balance += income
        table.tell(Happened.CHINA_PAID, exports=icons, amount=income)
        pay_bonus(table, family, SUPERINTENDENT, icons)
        await claim_bonus(table, family, SUPERINTENDENT, icons)
