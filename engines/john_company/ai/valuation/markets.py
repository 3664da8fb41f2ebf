"""What ships could earn on the orders as they stand, or as they might."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from engines.john_company.components import Components, Network
from engines.john_company.state import State

MOST_SHIPS = 7
ROUTES_KEPT = 3
PENALTY_COST = 1.6
"""What each further region costs a Trade, in pounds."""


class Voyage(NamedTuple):
    value: int
    penalty: int

    @property
    def net(self) -> float:
        return self.value - PENALTY_COST * self.penalty


def voyage(
    state: State, box: Components, home: str, ships: int, opened: Collection[str] = ()
) -> Voyage:
    """A good Trade for a Presidency with so many ships, were these orders opened."""
    closed = frozenset(state.closed).difference(opened)
    found = _voyages(box.network, box.presidencies[home].home_port, closed, tuple(box.presidencies))
    return found[min(ships, len(found) - 1)]


def fleet(state: State, box: Components, home: str) -> int:
    return len(state.seas[box.presidencies[home].sea])


def next_ship(state: State, box: Components, home: str, ships: int) -> float:
    """The earnings of one more ship, counting half of a richer order that it brings in reach."""
    now, one, two = (voyage(state, box, home, ships + more).net for more in range(3))
    return max(one - now, (two - now) / 2)


def opening(state: State, box: Components, orders: Collection[str]) -> float:
    """What opening these orders adds to a turn's trade, if a ship or two follow."""
    gains = []
    for home in box.presidencies:
        ships = max(fleet(state, box, home) + 1, 2)
        after = voyage(state, box, home, ships, orders)
        gains.append(after.net - voyage(state, box, home, ships).net)
    return max(gains)


def firm_income(state: State, box: Components, home: str, ships: int) -> int:
    """The income of a firm that trades from a port.

    It may enter any region, and fills one order more than it has ships.
    """
    found = _voyages(box.network, box.presidencies[home].home_port, frozenset(state.closed), ())
    return found[min(ships + 1, len(found) - 1)].value if ships else 0


def firm_incomes(state: State, box: Components) -> tuple[int, ...]:
    """A firm's income from the best home port, by number of ships."""
    ports = tuple(it.home_port for it in box.presidencies.values())
    return _firm_incomes(box.network, ports, frozenset(state.closed))


@lru_cache(maxsize=256)
def _firm_incomes(
    network: Network, ports: tuple[str, ...], closed: frozenset[str]
) -> tuple[int, ...]:
    each = [_voyages(network, port, closed, ()) for port in ports]
    return (0, *(max(it[: ships + 2][-1].value for it in each) for ships in range(1, MOST_SHIPS)))


@lru_cache(maxsize=4096)
def _voyages(
    network: Network, port: str, closed: frozenset[str], homes: tuple[str, ...]
) -> tuple[Voyage, ...]:
    """The best voyage for each number of ships, following up only a few routes of each length."""
    orders, home = network.orders, network.orders[port].region
    barred = closed.union(
        name for name, it in orders.items() if it.region in homes and it.region != home
    )

    def rate(route: tuple[str, ...]) -> Voyage:
        regions = {orders[order].region for order in route}
        return Voyage(sum(orders[order].value for order in route), len(regions) - 1)

    found = [Voyage(0, 0)]
    routes: list[tuple[str, ...]] = [] if port in barred else [(port,)]
    while routes and len(found) <= MOST_SHIPS:
        routes = sorted(routes, key=lambda route: (-rate(route).net, route))[:ROUTES_KEPT]
        found.append(rate(routes[0]))
        routes = list(
            {
                tuple(sorted((*route, other)))
                for route in routes
                for order in route
                for other in orders[order].connections
                if other not in barred and other not in route
            }
        )
    return tuple(found)
