"""The Crown as a President: the order of acting, and the Trade."""

from collections.abc import Collection, Iterator
from functools import partial

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import routes
from engines.john_company.common.agenda import again
from engines.john_company.common.company import acting
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.routes import Route
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import conduct
from engines.john_company.crown.vocabulary import Business, Favor, Rule
from engines.john_company.crown_steps import commander, deeds, governors
from engines.john_company.rules.offices import presidency, trade
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Verb

FIRST, LAST = "first", "last"
"""The targets of a favor that changes the order of acting."""


def _office(home: str) -> str:
    return ids.office(names.president_of(home))


def _order(state: State, box: Components, home: str) -> list[str]:
    """The positions still to act, with the President's office standing for the Trade."""
    ages = list(state.offices)

    def age(position: str) -> int:
        place = ids.place_of(position)
        return ages.index(place) if place in ages else len(ages)

    order = sorted(presidency.waiting(state, box, home), key=age)
    if survey.presides(state, home) and not acting(state).traded:
        order.append(_office(home))
    for favor in cubes.bought(state, Favor.PRESIDENCY_REORDER):
        if favor.piece in order:
            order.remove(favor.piece)
            order.insert(0 if favor.target == FIRST else len(order), favor.piece)
    return order


def _regions(box: Components, route: Route) -> list[str]:
    home, *others = (box.orders[order].region for order in route)
    return [home, *sorted({*others} - {home})]


def _best(state: State, box: Components, home: str, found: Collection[Route]) -> Route:
    """The best route: by value, then orders at home, then nearness, then how far south it lies."""
    steps, southward = routes.distances(state, box, home), list(box.orders)

    def merit(route: Route) -> tuple[int, ...]:
        return (
            sum(routes.value_of(state, box, order) for order in route),
            sum(box.orders[order].region == home for order in route),
            -sum(steps[order] for order in route),
            *sorted(map(southward.index, route), reverse=True),
        )

    return max(found, key=merit)


def trade_dice(state: State, box: Components, home: str) -> int:
    return cubes.dice_needed(state, Favor.TRADE_DICE, _office(home), conduct(state, box).trade_dice)


def _trading(home: str, state: State, box: Components) -> Iterator[Deed]:
    if trade.why_not_trade(state, box, home) is not None:
        return
    treasury, dice = state.offices[names.president_of(home)].treasury, trade_dice(state, box, home)
    every = routes.every_route(state, box, home)
    if affordable := [it for it in every if dice + len(_regions(box, it)) - 1 <= treasury]:
        regions = _regions(box, _best(state, box, home, affordable))
        spend = min(treasury, dice + len(regions) - 1 + box.crown.trade_extra_spend)
        yield Deed(Move(Verb.TRADE, ids.several(regions), amount=spend), Rule.TRADE)


def _crowns(state: State, order: list[str]) -> list[str]:
    positions = (it for it in order if ids.kind_of(it) != "office")
    return [it for it in positions if is_crown(state, ids.number_of(it))]


def _region_of(position: str) -> str | None:
    return names.governed_by(ids.place_of(position))


def procedure(home: str, state: State, box: Components) -> Iterator[Deed]:
    """The deeds of a Crown President.

    Play leaves the procedure at each position, so only a rehearsal goes on into that position's
    deeds.
    """
    rule = Rule.FAVOR if cubes.bought(state, Favor.PRESIDENCY_REORDER) else Rule.ACTING_ORDER
    for position in _order(state, box, home):
        if position == _office(home):
            yield from _trading(home, state, box)
            continue
        yield Deed(Move(Verb.CALL_ON, position), rule)
        if not _crowns(state, [position]):
            continue
        if (region := _region_of(position)) is not None:
            yield from governors.administering(region, state, box)
        else:
            yield from commander.procedure(home, state, box)


def favors(home: str, state: State, box: Components, family: int) -> Iterator[Move]:
    order = _order(state, box, home)
    may_trade = trade.why_not_trade(state, box, home) is None
    if survey.presides(state, home):
        able = [it for it in order if may_trade or it != _office(home)]
        yield from (Move(Favor.PRESIDENCY_REORDER, it, FIRST) for it in able[1:])
        yield from (Move(Favor.PRESIDENCY_REORDER, it, LAST) for it in able[:-1] if len(able) > 2)
    for position in _crowns(state, order):
        if (region := _region_of(position)) is not None:
            yield from governors.governor_favors(region, state, box, family)
        else:
            yield from commander.favors(home, state, box, family)
    if may_trade:
        yield from cubes.dice_favors(Favor.TRADE_DICE, _office(home), trade_dice(state, box, home))


def _placing(home: str, state: State, box: Components) -> Iterator[Deed]:
    named = set(acting(state).regions)
    every = routes.every_route(state, box, home)
    route = _best(state, box, home, [it for it in every if named.issuperset(_regions(box, it))])
    booked = {it.target: it.piece for it in cubes.bought(state, Favor.TRADE_MY_WRITER)}
    free = state.presidencies[home].writers.copy()
    for piece in booked.values():
        free.remove(ids.number_of(piece))
    displaced = []
    for target in map(ids.order, route):
        if target in booked:
            if state.seats in free:
                displaced.append(free.pop())
            yield Deed(Move(Verb.FILL, booked[target], target), Rule.FAVOR)
        elif pool := free or displaced:
            family, tie = ai_cards.own_first(state, pool)
            pool.remove(family)
            yield Deed(Move(Verb.FILL, ids.writer(home, family), target), Rule.FILL, tie)
        else:
            yield Deed(Move(Verb.FILL, ids.TOKEN, target), Rule.FILL)


def _writer_favors(home: str, state: State, box: Components, family: int) -> Iterator[Move]:
    plan, own = deeds.rehearse(state, box, partial(_placing, home)), ids.writer(home, family)
    if sum(it.move.piece == own for it in plan) < state.presidencies[home].writers.count(family):
        for deed in plan:
            if deed.move.piece != own and deed.rule is not Rule.FAVOR:
                yield Move(Favor.TRADE_MY_WRITER, own, deed.move.target)


async def _fill_orders(table: Table, family: int, home: str) -> None:
    survey.crown_of(table.state).briefed = []
    await deeds.follow(
        table, Business.FILL, _office(home), partial(_placing, home), partial(_writer_favors, home)
    )


async def act(table: Table) -> None:
    state, home = table.state, table.state.task.subject
    move = await deeds.follow(
        table,
        Business.PRESIDENCY,
        _office(home),
        partial(procedure, home),
        partial(favors, home),
        covering=_crowns(state, _order(state, table.components, home)),
    )
    if move is None:
        return
    again(state)
    if move.verb == Verb.CALL_ON:
        presidency.call_on(table, state.seats, move.piece)
    else:
        acting(state).regions = ids.each_of(move.piece)
        await trade.attempt(table, state.seats, home, move.amount, _fill_orders)
