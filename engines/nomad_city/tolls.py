"""Tolls: the cheapest path to a site, and the cheapest network that joins several to a city."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from heapq import heappop, heappush

from msgspec import Struct

from engines.nomad_city.board import Board

# Weights that rank ways by toll, then by how little goes to opponents, then by length.
TOLL, TO_RIVAL, HOP = 10_000, 100, 1


class Leg(Struct, frozen=True):
    route: str
    toll: int
    payee: int | None
    """The seat that is paid; None where the toll goes to the bank, or there is none."""


class Haul(Struct, frozen=True):
    """Sites, and the routes that join them to a city, in order outward from it."""

    sites: tuple[str, ...]
    legs: tuple[Leg, ...]

    @property
    def toll(self) -> int:
        return sum(leg.toll for leg in self.legs)


class Roads:
    """The routes as one player must pay for them.

    `pinned` routes, each with its payee, are those that the player insists on. They count as paid.
    """

    def __init__(
        self,
        board: Board,
        influence: Mapping[str, Sequence[int]],
        highways: Collection[str],
        seat: int,
        city: str,
        toll: int,
        points: Sequence[int] = (),
        pinned: Mapping[str, int | None] | None = None,
    ) -> None:
        self.board = board
        self.influence = influence
        self.city = city
        self.toll = toll
        self.points = points
        self.pinned = pinned or {}
        self.free = [r for r in board.routes if seat in influence[r] or r in highways]
        self._tolled = board.masks.copy()
        self._open = [self._tolled.pop(route, 0) for route in (*self.free, *self.pinned)]
        self.home = self.spread(board.bit[city])
        """The sites that cost nothing more to reach."""

    def spread(self, sites: int) -> int:
        """The sites, and all that free or pinned routes join to them."""
        before = 0
        while sites != before:
            before = sites
            for mask in self._open:
                if mask & sites:
                    sites |= mask
        return sites

    def rings(self, start: int, most: int) -> list[int]:
        """The sites within 0, 1, 2 and up to `most` tolls of `start`."""
        rings = [self.spread(start)]
        while len(rings) <= most:
            inner = outer = rings[-1]
            for mask in self._tolled.values():
                if mask & inner:
                    outer |= mask
            if outer == inner:
                break
            rings.append(self.spread(outer))
        return rings

    def within(self, gold: int) -> int:
        """The sites that so much Gold can reach."""
        return self.rings(self.home, gold // self.toll)[-1]

    def payees(self, route: str) -> list[int | None]:
        """The seats that may be paid for the route, the opponent with the fewest points first."""
        if route in self.free or not self.influence[route]:
            return [None]
        owners = sorted(set(self.influence[route]))
        return [*sorted(owners, key=self.points.__getitem__)] if self.points else [*owners]

    def leg(self, route: str) -> Leg:
        payee = self.pinned[route] if route in self.pinned else self.payees(route)[0]
        return Leg(route, 0 if route in self.free else self.toll, payee)

    @property
    def committed(self) -> int:
        """The toll for the pinned routes."""
        return self.toll * sum(route not in self.free for route in self.pinned)

    def path(self, site: str) -> Haul:
        return self._haul((site,), self._tolled)

    def network(self, sites: Iterable[str]) -> Haul:
        """The cheapest way to join all the sites to the city, paying for each route once."""
        chosen = tuple(sites)
        return self._haul(chosen, self._cheapest_links(chosen))

    def worthwhile(self, values: Mapping[str, float], gold: int) -> tuple[list[str], int]:
        """Sites that repay their tolls, within a budget, and an upper bound on those tolls.

        Greedy: the path with the most value for its toll is added until the Gold runs out, and the
        best stage is kept.
        """
        bit = self.board.bit
        prizes = [(bit[site], value) for site, value in values.items() if not bit[site] & self.home]
        reached = best = self.home
        spent = best_spent = 0
        profit = best_profit = 0.0
        links = [self.spread(mask) for mask in self._tolled.values()] if prizes else []
        while prizes:
            value, tolls, cover = _best_branch(reached, links, prizes, (gold - spent) // self.toll)
            if not tolls:
                break
            reached, spent = cover, spent + tolls * self.toll
            profit += value - tolls * self.toll
            prizes = [prize for prize in prizes if not prize[0] & reached]
            if profit > best_profit:
                best, best_spent, best_profit = reached, spent, profit
        return [site for site in values if bit[site] & best], best_spent

    def _weight(self, route: str) -> int:
        if route in self._tolled:
            return TOLL + TO_RIVAL * bool(self.influence[route])
        return 0 if route in self.pinned else HOP

    def _cheapest_links(self, sites: Sequence[str]) -> list[str]:
        """The tolled routes of a minimum Steiner tree."""
        bit = self.board.bit
        islands = {self.home, *(self.spread(bit[s]) for s in sites if not bit[s] & self.home)}
        if len(islands) == 1:
            return []
        routes = sorted(self._tolled, key=self._weight)
        masks = [self._tolled[route] for route in routes]

        def touching(area: int) -> int:
            return sum(1 << index for index, mask in enumerate(masks) if mask & area)

        groups = [touching(island) for island in sorted(islands)]
        reach = [touching(self.spread(mask)) for mask in masks]
        chosen = _steiner(groups, reach, [self._weight(route) for route in routes])
        return [route for index, route in enumerate(routes) if chosen >> index & 1]

    def _haul(self, sites: tuple[str, ...], tolled: Collection[str]) -> Haul:
        """Dijkstra's tree over the open routes and these tolled ones, cut back to the sites."""
        board = self.board
        arrival: dict[str, tuple[str, str] | None] = {self.city: None}
        order: list[str] = []
        waiting: list[tuple[int, str, str]] = []
        fresh, distance = [self.city], 0
        while not all(site in arrival for site in sites):
            for site in fresh:
                for route in board.routes_at[site]:
                    if route not in order and (route in tolled or route not in self._tolled):
                        heappush(waiting, (distance + self._weight(route), route, site))
            distance, route, source = heappop(waiting)
            order.append(route)
            fresh = [site for site in board.routes[route].sites if site not in arrival]
            arrival.update(dict.fromkeys(fresh, (route, source)))
        used = set()
        for site in sites:
            while (step := arrival[site]) is not None:
                route, site = step
                used.add(route)
        routes = [route for route in dict.fromkeys(order) if route in used]
        if self.pinned:
            routes = self._without_detours(sites, routes)
        return Haul(sites, tuple(map(self.leg, routes)))

    def _without_detours(self, sites: Sequence[str], routes: list[str]) -> list[str]:
        """The haul without any pinned route that the others make needless."""
        wanted = sum(self.board.bit[site] for site in sites)
        for route in reversed(routes):
            joined, reached = self._outward([other for other in routes if other != route])
            if not wanted & ~reached:
                routes = joined
        return routes

    def _outward(self, routes: list[str]) -> tuple[list[str], int]:
        """The routes that are joined to the city, in order outward, and their sites."""
        masks, reached = self.board.masks, self.board.bit[self.city]
        joined: list[str] = []
        while route := next((r for r in routes if masks[r] & reached and masks[r] & ~reached), ""):
            joined.append(route)
            reached |= masks[route]
        return joined, reached


def _best_branch(
    reached: int, links: list[int], prizes: list[tuple[int, float]], most: int
) -> tuple[float, int, int]:
    """The path from `reached` with the most value for each toll: its value, tolls and sites."""
    best, best_rate = (0.0, 0, reached), 0.0
    wanted = sum(bit for bit, _ in prizes)
    covers, unused = [reached], [link for link in links if link & ~reached]
    for tolls in range(1, most + 1):
        further, rest = [], []
        for link in unused:
            for cover in covers:
                if cover & link:
                    further.append(cover | link)
                    if link & wanted:
                        value = sum(worth for bit, worth in prizes if bit & further[-1])
                        if value / tolls > best_rate:
                            best, best_rate = (value, tolls, further[-1]), value / tolls
                    break
            else:
                rest.append(link)
        if not rest:
            break
        covers, unused = further, rest
    return best


def _steiner(groups: list[int], reach: list[int], weights: list[int]) -> int:
    """The lightest set of links that joins all the groups, by branch and bound.

    A group is known by the set of links that touch it, and `reach` holds those that touch each
    link. Some link must leave the most hemmed-in group: each is tried, and then ruled out.
    """
    best_weight, best = sum(weights) + 1, 0

    def search(groups: list[int], allowed: int, chosen: int, weight: int) -> None:
        nonlocal best_weight, best
        if len(groups) == 1:
            if weight < best_weight:
                best_weight, best = weight, chosen
            return
        exits = sorted((group & allowed for group in groups), key=int.bit_count)
        bound, claimed = weight, 0
        for links in exits:
            if not links & claimed:
                bound, claimed = bound + TOLL, claimed | links
        links = exits[0]
        while links and bound < best_weight:
            link = links & -links
            index = link.bit_length() - 1
            links, allowed = links ^ link, allowed ^ link
            merged, apart = reach[index], []
            for group in groups:
                if group & link:
                    merged |= group
                else:
                    apart.append(group)
            search([*apart, merged], allowed, chosen | link, weight + weights[index])

    search(groups, (1 << len(weights)) - 1, 0, 0)
    return best
