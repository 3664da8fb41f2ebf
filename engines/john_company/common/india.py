"""Regions, empires and orders: how they stand, and the changes that events share."""

from engines.john_company.common.company import cubes_left
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened


def controlled(state: State, presidency: str | None = None) -> list[str]:
    """The Company's regions, or those associated with one Presidency."""
    return [
        name
        for name, region in state.regions.items()
        if region.presidency is not None and presidency in (None, region.presidency)
    ]


def is_dominated(state: State, region: str) -> bool:
    return state.regions[region].empire not in (None, region)


def is_sovereign(state: State, region: str) -> bool:
    return state.regions[region].presidency is None and not is_dominated(state, region)


def strength(state: State, region: str) -> int:
    """The region's tower, or all the towers of its empire."""
    empire = state.regions[region].empire
    if empire is None:
        return state.regions[region].tower
    return sum(other.tower for other in state.regions.values() if other.empire == empire)


def open_orders(state: State, box: Components, region: str) -> list[str]:
    return [order for order in box.orders_in[region] if order not in state.closed]


def closed_orders(state: State, box: Components, region: str) -> list[str]:
    return [order for order in box.orders_in[region] if order in state.closed]


def levels_left(state: State, box: Components) -> int:
    return box.supply.tower_levels - sum(region.tower for region in state.regions.values())


def change_tower(table: Table, region: str, levels: int) -> None:
    """Raise or lower the region's tower, as far as the tower and the supply allow."""
    place = table.state.regions[region]
    levels = max(-place.tower, min(levels, levels_left(table.state, table.components)))
    if levels:
        place.tower += levels
        kind = Happened.TOWER_ROSE if levels > 0 else Happened.TOWER_FELL
        table.tell(kind, region=region, levels=abs(levels), tower=place.tower)


def add_unrest(table: Table, region: str, cubes: int = 1, by: int | None = None) -> None:
    place = table.state.regions[region]
    if cubes := min(cubes, cubes_left(table.state, table.components)):
        place.unrest += cubes
        tell(table, Happened.UNREST_GREW, by, region=region, cubes=cubes, unrest=place.unrest)


def lower_flag(table: Table, region: str) -> None:
    """Take the region out of its empire, which ends if that was its capital or last province."""
    state = table.state
    capital = state.regions[region].empire
    if capital is None:
        return
    state.regions[region].empire = None
    rest = [other for other in state.regions.values() if other.empire == capital]
    if region == capital or len(rest) == 1:
        for other in rest:
            other.empire = None
        state.flags[state.flags.index(capital)] = None
        table.tell(Happened.EMPIRE_ENDED, capital=capital)


def annex(table: Table, capital: str, region: str) -> None:
    state = table.state
    lower_flag(table, region)
    if capital not in state.flags:
        if None not in state.flags:
            table.tell(Happened.NO_FLAG_LEFT, capital=capital, region=region)
            return
        state.flags[state.flags.index(None)] = capital
        state.regions[capital].empire = capital
    state.regions[region].empire = capital
    table.tell(Happened.ANNEXED, capital=capital, region=region, strength=strength(state, capital))


def reopen(table: Table, orders: list[str], by: int | None = None) -> None:
    for order in orders:
        table.state.closed.remove(order)
        tell(table, Happened.ORDER_OPENED, by, order=order)


def restore_order(table: Table, region: str) -> None:
    reopen(table, closed_orders(table.state, table.components, region))
    if cubes := table.state.regions[region].unrest:
        table.state.regions[region].unrest = 0
        table.tell(Happened.UNREST_CLEARED, region=region, cubes=cubes)


def close_order(table: Table, order: str) -> None:
    state = table.state
    state.closed.append(order)
    state.firm_fills = [it for it in state.firm_fills if it != order]
    fill = state.filled.pop(order, None)
    table.tell(Happened.ORDER_CLOSED, order=order)
    if fill is not None and fill.writer is not None:
        table.tell(Happened.WRITER_LOST, fill.writer, order=order)


def close_northernmost(table: Table, region: str) -> None:
    if orders := open_orders(table.state, table.components, region):
        close_order(table, orders[0])
    else:
        cascade(table, region)


def close_all(table: Table, region: str) -> None:
    orders = open_orders(table.state, table.components, region)
    for order in orders:
        close_order(table, order)
    if not orders:
        cascade(table, region)


def cascade(table: Table, region: str) -> None:
    state, box = table.state, table.components
    if region in state.events.cascaded:
        return
    state.events.cascaded.append(region)
    own = box.orders_in[region]
    linked = {other for order in own for other in box.orders[order].connections}
    reached = [order for order in box.orders if order in linked and order not in own]
    table.tell(Happened.CASCADE, region=region, orders=tuple(reached))
    already_closed = [order for order in reached if order in state.closed]
    for order in reached:
        if order not in already_closed:
            close_order(table, order)
    for order in already_closed:
        close_northernmost(table, box.orders[order].region)
