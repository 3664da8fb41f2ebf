"""The routes that a President or a firm can trade along."""

from functools import lru_cache
from typing import TypeAlias

from engines.john_company.common.agenda import clockwise
from engines.john_company.common.company import acting
from engines.john_company.components import Components, Network
from engines.john_company.state import State

Route: TypeAlias = tuple[str, ...]
"""Orders in the sequence of filling, from the home port."""


def fillable(state: State, box: Components, home: str) -> frozenset[str]:
    """The open orders outside other Presidents' home regions that the Company has not filled."""
    return frozenset(
        name
        for name, order in box.orders.items()
        if name not in state.closed
        and name not in state.filled
        and (order.region == home or order.region not in box.presidencies)
    )


def filled_by(state: State, home: str) -> list[str]:
    return [order for order, fill in state.filled.items() if fill.presidency == home]


def next_orders(state: State, box: Components, home: str, route: list[str]) -> list[str]:
    """Where the Trade under way may go after this route."""
    base = box.presidencies[home]
    if len(route) >= len(state.seas[base.sea]):
        return []
    if not route:
        return [base.home_port]
    linked = dict.fromkeys(other for order in route for other in box.orders[order].connections)
    free, regions = fillable(state, box, home) - {*route}, acting(state).regions
    return [order for order in linked if order in free and box.orders[order].region in regions]


def value_of(state: State, box: Components, order: str) -> int:
    """The pounds that filling the order would bring now."""
    printed = box.orders[order]
    again = order in state.firm_fills or order in state.filled
    return printed.refilled_value if again else printed.value


def writers_in_turn(state: State, home: str, president: int) -> list[int]:
    """The President's own writers first, and then the others' clockwise."""
    return sorted(state.presidencies[home].writers, key=clockwise(state, president).index)


def distances(state: State, box: Components, home: str) -> dict[str, int]:
    """The orders that the President could fill with ships enough, and how far each is from port."""
    free, port = fillable(state, box, home), box.presidencies[home].home_port
    steps = {port: 0} if port in free else {}
    reached = list(steps)
    for order in reached:
        for other in box.orders[order].connections:
            if other in free and other not in steps:
                steps[other] = steps[order] + 1
                reached.append(other)
    return steps


def length(state: State, box: Components, home: str) -> int:
    return len(distances(state, box, home))


def every_route(state: State, box: Components, home: str) -> list[Route]:
    base = box.presidencies[home]
    ships = len(state.seas[base.sea])
    return routes_from(box.network, base.home_port, fillable(state, box, home), ships)


@lru_cache(maxsize=256)
def routes_from(network: Network, port: str, free: frozenset[str], most: int) -> list[Route]:
    """Each set of up to so many free orders that hangs together from the port, shortest first."""
    routes: list[Route] = [(port,)] if port in free and most else []
    found = routes.copy()
    for _ in range(most - 1):
        longer: dict[frozenset[str], Route] = {}
        for route in routes:
            for order in route:
                for other in network.orders[order].connections:
                    if other in free and other not in route:
                        longer.setdefault(frozenset((*route, other)), (*route, other))
        routes = list(longer.values())
        found += routes
    return found


def best_routes(state: State, box: Components, home: str) -> dict[tuple[str, ...], Route]:
    """Each set of regions that may be named, with the richest route through just those."""
    base, free = box.presidencies[home], fillable(state, box, home)
    ships = len(state.seas[base.sea])
    return _best_routes(box.network, base.home_port, free, frozenset(state.firm_fills), ships)


@lru_cache(maxsize=2048)
def _best_routes(
    network: Network, port: str, free: frozenset[str], refilled: frozenset[str], ships: int
) -> dict[tuple[str, ...], Route]:
    orders = network.orders
    worth = {
        name: it.refilled_value if name in refilled else it.value for name, it in orders.items()
    }
    best: dict[frozenset[str], tuple[int, Route]] = {}
    for route in routes_from(network, port, free, ships):
        regions = frozenset(orders[order].region for order in route)
        value = sum(worth[order] for order in route)
        if regions not in best or value > best[regions][0]:
            best[regions] = value, route
    home = orders[port].region
    return {(home, *sorted(regions - {home})): route for regions, (_, route) in best.items()}
