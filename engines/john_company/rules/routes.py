"""The routes that a President can trade along."""

from functools import lru_cache
from typing import TypeAlias

from engines.john_company.components import Components, Network
from engines.john_company.state import State

Route: TypeAlias = tuple[str, ...]
"""Orders in the sequence of filling, from the home port."""


def fillable(state: State, box: Components, home: str) -> frozenset[str]:
    """The open, empty orders outside the other Presidents' home regions."""
    return frozenset(
        name
        for name, order in box.orders.items()
        if name not in state.closed
        and name not in state.filled
        and (order.region == home or order.region not in box.presidencies)
    )


def best_routes(state: State, box: Components, home: str) -> dict[tuple[str, ...], Route]:
    """Each set of regions that may be named, with the richest route through just those."""
    base = box.presidencies[home]
    ships = len(state.seas[base.sea])
    return _best_routes(box.network, base.home_port, fillable(state, box, home), ships)


@lru_cache(maxsize=2048)
def _best_routes(
    network: Network, port: str, free: frozenset[str], ships: int
) -> dict[tuple[str, ...], Route]:
    orders = network.orders
    best: dict[frozenset[str], tuple[int, Route]] = {}
    routes: list[Route] = [(port,)] if port in free else []
    for _ in range(ships):
        longer: dict[frozenset[str], Route] = {}
        for route in routes:
            regions = frozenset(orders[order].region for order in route)
            value = sum(orders[order].value for order in route)
            if regions not in best or value > best[regions][0]:
                best[regions] = value, route
            for order in route:
                for other in orders[order].connections:
                    if other in free and other not in route:
                        longer.setdefault(frozenset((*route, other)), (*route, other))
        routes = list(longer.values())
    home = orders[port].region
    return {(home, *sorted(regions - {home})): route for regions, (_, route) in best.items()}
